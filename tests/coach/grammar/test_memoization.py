from types import SimpleNamespace

import numpy as np

from tutor.coach.grammar.memoization import MemoizedLikelihood, MemoizedTagger
from tutor.models.scheduler import Priority


def test_likelihood_scores_each_line_once():
    requests = []
    likelihood = MemoizedLikelihood(lambda lines, _: requests.append(lines) or [-len(line) for line in lines])
    assert likelihood(["a", "bb", "a"], Priority.BACKGROUND) == [-1, -2, -1]
    assert likelihood(["ccc", "bb"], Priority.BACKGROUND) == [-3, -2]
    assert likelihood(["a"], Priority.BACKGROUND) == [-1]
    assert requests == [["a", "bb"], ["ccc"]]


def test_tagger_reads_each_sentence_and_masked_word_once():
    requests = []
    tagger = MemoizedTagger(
        SimpleNamespace(
            logits=lambda words, _: requests.append(words) or np.zeros((len(words), 1)),
            guesses=lambda words, indices, _: requests.append(indices) or [{words[index]: 1.0} for index in indices],
        )
    )
    words = ["He", " go"]
    assert tagger.logits(words, Priority.BACKGROUND) is tagger.logits(list(words), Priority.FOLLOW_UP)
    assert tagger.guesses(words, [1], Priority.BACKGROUND) == [{" go": 1.0}]
    assert tagger.guesses(words, [0, 1], Priority.BACKGROUND) == [{"He": 1.0}, {" go": 1.0}]
    assert requests == [words, [1], [0]]
