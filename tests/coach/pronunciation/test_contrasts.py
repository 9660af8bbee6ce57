import numpy as np
import pytest
from recordings import synthesize_line

from tutor.coach.pronunciation.alignment import Alignment
from tutor.coach.pronunciation.contrasts import apply_contrasts
from tutor.coach.pronunciation.features import LABELS
from tutor.coach.pronunciation.judge import MAX_FLAGGED_WORD_SCORE, Verdict
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.models.protocols import VoiceStyle


def judge_word(word, index, spoken_phone, margin):
    """Return the verdict of a perfectly scored `word` whose phone at `index` has `margin` for `spoken_phone`."""
    labels = np.array([LABELS[phone] for phone in get_pronunciations(word)[0]])
    frames = np.arange(len(labels))
    margins = np.full((len(labels), len(LABELS) + 1), -30.0)
    margins[index, LABELS[spoken_phone]] = margin
    verdict = Verdict(np.ones(len(labels)), labels, np.zeros(len(labels), bool), np.ones(1), 1.0, 1.0)
    return apply_contrasts(verdict, margins, Alignment(labels, np.zeros_like(labels), frames, frames, 0.0), word)


def test_scores_fall_with_the_margin_and_a_small_margin_is_not_flagged():
    verdicts = [judge_word("ship", 1, "IY", margin) for margin in (-25, -12, 0, 8)]
    for scores in ([verdict.words[0] for verdict in verdicts], [verdict.total for verdict in verdicts]):
        assert scores[0] == pytest.approx(1, abs=0.005)
        assert scores[0] > scores[1] > scores[2] > scores[3]
    assert not any(verdict.flagged.any() for verdict in verdicts)


def test_large_margin_flags_and_names_the_phone():
    verdict = judge_word("ship", 1, "IY", 25)
    assert verdict.flagged.tolist() == [False, True, False]
    assert verdict.heard[1] == LABELS["IY"]
    assert verdict.words[0] <= MAX_FLAGGED_WORD_SCORE


@pytest.mark.parametrize(("word", "spoken_phone"), [("fish", "IY"), ("been", "IY")])
def test_nonword_or_accepted_variant_is_not_penalized(word, spoken_phone):
    assert judge_word(word, 1, spoken_phone, 25).words[0] == judge_word(word, 1, spoken_phone, -30).words[0] > 0.995


@pytest.mark.models
@pytest.mark.parametrize(("word", "other_word"), [("hit", "heat"), ("said", "sad"), ("luck", "lock")])
def test_other_word_of_a_pair_scores_lower(tutor, word, other_word):
    correct, swapped = (
        tutor.pronounce(synthesize_line(f"{spoken}.", VoiceStyle(variant=1, pace=0.95)), word).words[0].score
        for spoken in (word, other_word)
    )
    assert swapped < correct
