from statistics import fmean

import pytest
from dialogue_fakes import FakeVoice
from fake_models import create_tutor

from tutor import InputError
from tutor.learning.listening.selection import WORD_COUNT_RANGES
from tutor.scene.wording import LEVELS
from tutor.speech.normalization import speakable
from tutor.text.tokenizer import split_words

TWO_SPEAKER_SCENE = """
title: {en: Two desks, zh: 两个柜台}
brief: {en: Ask for help., zh: 寻求帮助。}
character: {name: Ann, title: {en: Clerk, zh: 职员}, role: a clerk, manner: calm, voice: {gender: female}}
others:
  - {name: Bob, title: {en: Manager, zh: 经理}, role: a manager, manner: calm, voice: {gender: male, pace: 1.2}}
greeting: "Hello, I am {me}."
stages:
  only:
    goals:
      help: {any_answer: true, ask: "Bob: What do you need from us today?", label: {en: Ask, zh: 提问}}
    ending: Goodbye.
"""


class RecordingVoice(FakeVoice):
    def __init__(self):
        self.calls = []

    def synthesise(self, text, style):
        self.calls.append((text, style.gender, style.pace))
        return super().synthesise(text, style)


@pytest.fixture(scope="module")
def listening_tutor(tmp_path_factory):
    tutor = create_tutor(voice=RecordingVoice(), data_dir=tmp_path_factory.mktemp("listening"))
    yield tutor
    tutor.close()


def list_texts(listening_set):
    return [line.text for line in listening_set.lines]


@pytest.mark.parametrize("scene", ["cafe", "meeting", "hotel"])
def test_set_has_distinct_complete_lines_of_its_level(listening_tutor, scene):
    mean_lengths = []
    for level in LEVELS:
        lines = listening_tutor.start_listening(scene, level=level).lines
        word_counts = [len(split_words(line.text)) for line in lines]
        assert len({line.text for line in lines}) == 5
        assert set(word_counts) <= set(WORD_COUNT_RANGES[level])
        assert not any(symbol in line.text for line in lines for symbol in "{}|")
        assert {line.translate_text().method for line in lines} == {"authored"}
        mean_lengths.append(fmean(word_counts))
    assert mean_lengths[0] < mean_lengths[-1]


@pytest.mark.slow
def test_every_bundled_line_matches_its_spoken_form(listening_tutor):
    for scene in listening_tutor.scenes:
        for line in listening_tutor.start_listening(scene, line_count=1000).lines:
            if (spoken_form := speakable(line.text)) != line.text:
                assert line.mark_answer(spoken_form).is_correct, line.text


def test_seed_determines_the_set(listening_tutor):
    first, repeated, other = (list_texts(listening_tutor.start_listening("cafe", seed=seed)) for seed in (1, 1, 2))
    assert first == repeated != other


def test_level_defaults_to_the_learners(listening_tutor):
    listening_tutor.learner("mei").choose_level("A2")
    assert listening_tutor.start_listening("cafe", "mei").level == "A2"
    assert listening_tutor.start_listening("cafe", "mei", level="b2").level == "B2+"
    assert listening_tutor.start_listening("cafe").level == "B1"


def test_line_is_spoken_in_its_characters_voice(listening_tutor):
    listening_set = listening_tutor.start_listening(listening_tutor.learner("author").add_scene(TWO_SPEAKER_SCENE))
    assert list_texts(listening_set) == ["What do you need from us today?", "Goodbye."]
    question, ending = listening_set.lines
    question.synthesize_speech(), question.synthesize_speech(slow=True), ending.synthesize_speech()
    assert listening_tutor.models.voice.calls == [
        (question.text, "male", 1.2),
        (question.text, "male", pytest.approx(0.9)),
        ("Goodbye.", "female", 1.0),
    ]


@pytest.mark.parametrize(("scene", "line_count"), [("nowhere", 5), ("cafe", 0)])
def test_invalid_request_is_rejected(listening_tutor, scene, line_count):
    with pytest.raises(InputError):
        listening_tutor.start_listening(scene, line_count=line_count)
