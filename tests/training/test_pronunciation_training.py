"""Pronunciation training and evaluation, on a tiny synthesized corpus in speechocean762's format."""

import json

import datasets
import numpy as np
import pytest
import torch
from recordings import synthesize_line, write_sound
from safetensors.torch import load_file

from tutor.audio.decoding import decode, encode_wav
from tutor.coach.pronunciation.contrasts import ContrastClassifier
from tutor.coach.pronunciation.networks import FEATURE_COUNT
from tutor.coach.pronunciation.scorer import EncodedRecording
from tutor.coach.pronunciation.trained_judge import TrainedJudge
from tutor.errors import TutorError
from tutor.evaluation.data.speechocean import load_samples, load_split
from tutor.evaluation.pronunciation_evaluation import evaluate_pronunciation
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.models.scheduler import Priority
from tutor.training.pronunciation import contrast_classifier, dataset
from tutor.training.pronunciation.phoneme_heads import align_phone_scores
from tutor.training.pronunciation.train import EpochCounts, train_pronunciation_scorer

# Each entry is (spoken text, reference text).
LINES = [
    ("I think so", "I think so"),
    ("I kick so", "I think so"),
    ("we like rice", "we like rice"),
    ("we like boom", "we like rice"),
    ("a very long day", "a very long day"),
    ("see the light", "see the light"),
]


def build_corpus_row(index, spoken_text, text):
    words = []
    for spoken_word, word in zip(spoken_text.split(), text.split(), strict=True):
        phones, is_correct = get_pronunciations(word)[0], spoken_word == word
        phone_scores = [2.0 * is_correct] * len(phones)
        words.append(
            {
                "text": word.upper(),
                "phones": phones,
                "phones-accuracy": phone_scores,
                "accuracy": 10 if is_correct else 3,
            }
        )
    scores = dict.fromkeys(["total", "accuracy", "fluency", "prosodic"], 9 if spoken_text == text else 4)
    return {"speaker": str(index), "text": text.upper(), "words": words, **scores}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    directory = tmp_path_factory.mktemp("corpus")
    rows = [
        build_corpus_row(index, spoken_text, text)
        | {"audio": write_sound(directory / f"{index}.wav", synthesize_line(f"{spoken_text}.")).name}
        for index, (spoken_text, text) in enumerate(LINES)
    ]
    for name in ("learner-speech-train.jsonl", "learner-speech.jsonl"):
        (directory / name).write_text("\n".join(map(json.dumps, rows)))
    return str(directory)


def test_phone_scores_are_aligned_to_another_pronunciation():
    word = {"phones": ["P", "AA1", "K"], "phones-accuracy": [2.0, 1.0, 0.0]}
    assert align_phone_scores(["P", "AA", "R", "K"], word) == [2.0, 1.0, 1.0, 0.0]


def test_discriminant_separates_held_out_phones():
    generator = torch.Generator().manual_seed(0)
    labels = torch.arange(400) % 4 + 1
    means, noise = (torch.randn(count, FEATURE_COUNT, generator=generator) for count in (5, 400))
    features = means[labels] + 3 * noise
    classifier = contrast_classifier.fit_discriminant(
        [contrast_classifier.LabelledPhones(features[:300], labels[:300])]
    )
    assert classifier(features[300:]).argmax(1).equal(labels[300:])


@pytest.mark.models
@pytest.mark.slow
def test_contrast_training_writes_loadable_weights(tutor, corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(contrast_classifier, "VOICES", ("en_US-john-medium",))
    rows = load_split(corpus, "train")[:3]
    contrast_classifier.train_contrast_classifier(tutor.models.scorer.judge, rows, 2, tmp_path / "cache", tmp_path)
    classifier = ContrastClassifier()
    classifier.load_state_dict(load_file(tmp_path / "contrasts.safetensors"))
    assert classifier.weight.isfinite().all()
    assert classifier.weight.any()


def test_load_split_raises_for_a_missing_corpus(tmp_path):
    with pytest.raises(TutorError, match="Could not load the test split"):
        load_split(str(tmp_path), "test")


@pytest.mark.models
def test_load_split_reads_parquet_with_embedded_audio(tmp_path):
    row = build_corpus_row(0, *LINES[0]) | {
        "audio": {"bytes": encode_wav(synthesize_line("I think so.")), "path": "0.wav"}
    }
    datasets.Dataset.from_list([row]).to_parquet(tmp_path / "test.parquet")
    [loaded] = load_split(str(tmp_path), "test")
    assert np.allclose(load_samples(loaded), synthesize_line("I think so.")[1], atol=1e-3)


@pytest.mark.models
def test_evaluation_correlates_with_correct_labels(tutor, corpus):
    metrics = evaluate_pronunciation(tutor, load_split(corpus, "test"))
    assert metrics["word r"] > 0.7
    assert metrics["flags fair"] == 1


@pytest.mark.models
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.slow
def test_training_writes_weights_that_the_scorer_loads(tutor, corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "LINE_COUNTS_BY_VOICE", {"en_US-john-medium": 6})
    train_pronunciation_scorer(corpus, tmp_path / "cache", tmp_path, tutor.models.hardware, EpochCounts(1, 1, 1))
    judge = TrainedJudge(tutor.models.hardware, tutor.models.scheduler, tmp_path)
    recording = EncodedRecording(
        judge, None, tutor.models.scheduler, decode(synthesize_line("I think so.")), Priority.FOLLOW_UP
    )
    assert 0 <= recording.score("I think so.", heard=True).total <= 100
