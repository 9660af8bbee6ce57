import gzip
import random

import pytest

from tutor.coach.grammar.labels import CHANGES, INSERTIONS, apply_label
from tutor.models.encoders.error_tagger import ErrorTagger
from tutor.models.scheduler import Priority
from tutor.training.grammar import error_injection, train
from tutor.training.grammar.alignment import align_words
from tutor.training.grammar.corpus import CORPUS_PATH, generate_pairs, read_marked_lines, render_line

SENTENCES = ["She has bought two tickets for the concert.", "Where do your friends live?", "It is quickly done."]


def test_labels_revert_injected_errors(monkeypatch):
    corrupted_count = 0
    for seed in range(200):
        words = error_injection.generate_example(SENTENCES, seed % 3, random.Random(seed))
        with monkeypatch.context() as patch:
            patch.setattr(error_injection, "ERROR_RATES", (0.0,) * len(error_injection.ERROR_RATES))
            expected_words = error_injection.generate_example(SENTENCES, seed % 3, random.Random(seed))
        corrected_texts = []
        for word in words:
            corrected_texts += [word.insertion] if word.insertion else []
            corrected_texts += apply_label(word.text, word.change) if word.change else [word.text]
        assert corrected_texts == [word.text for word in expected_words]
        corrupted_count += words != expected_words
    assert corrupted_count > 50


@pytest.mark.parametrize(
    ("marked_line", "expected"),
    [
        ("She [live>has lived] here since May.", [("live", "has VBN", "")]),
        ("I [have>have had] it for [>a] week.", [("have", "have VBN", ""), ("week", "", "a")]),
        ("We met. He [is>was] [very>] nice.", [("is", "was", ""), ("very", "-", "")]),
        ("Where [you are>are you] from?", [("you", "<>", "")]),
        ("Please [open>turn on] the light.", [("open", "?", "")]),
        ("Tell me where [is>] the exit [>is].", [("is", "?", ""), (".", "", "?")]),
    ],
)
def test_alignment_labels_each_marked_error(marked_line, expected):
    words = align_words(*next(generate_pairs(marked_line)))
    assert [word for word in words if word.change or word.insertion] == expected


def test_corpus_marks_are_well_formed_and_held_out_lines_are_not_trained_on():
    training_lines, held_out_lines = read_marked_lines(CORPUS_PATH), read_marked_lines(CORPUS_PATH, held_out=True)
    assert len(training_lines) > 5 * len(held_out_lines) > 0
    assert set(training_lines).isdisjoint(held_out_lines)
    assert [line for line in training_lines + held_out_lines if {*"[>]"} & {*render_line(line, ())}] == []


@pytest.mark.models
def test_training_writes_weights_that_the_tagger_loads(tutor, tmp_path, monkeypatch):
    monkeypatch.setattr(train, "SHARD_COUNT", 1)
    monkeypatch.setattr(train, "SENTENCES_PER_SHARD", 90)
    marked_path = tmp_path / "learner_lines.txt"
    marked_path.write_text("She [live>has lived] here since May.\nWhere [you are>are you] from?\n")
    monkeypatch.setattr(train, "CORPUS_PATH", marked_path)
    corpus, weights_path = tmp_path / "sentences.txt.gz", tmp_path / "tagger.safetensors"
    corpus.write_bytes(gzip.compress("\n".join(SENTENCES).encode()))
    train.train_error_tagger([corpus], tmp_path, weights_path, tutor.settings.tagger, tutor.models.hardware)
    tagger = ErrorTagger(tutor.settings.tagger, tutor.models.hardware, tutor.models.scheduler, weights_path)
    logits = tagger.logits(["Hi", "."], Priority.FOLLOW_UP)
    assert logits.shape == (2, len(CHANGES) + len(INSERTIONS))
