import numpy as np
import pytest

from tutor import Tutor
from tutor.coach.pronunciation.tips import load_sounds
from tutor.coach.pronunciation.word_synthesis import (
    TAKES,
    WordSpeaker,
    extract_single_word,
    select_loudest_segment,
    verify_take,
)
from tutor.errors import ModelError
from tutor.models.protocols import VoiceStyle
from tutor.models.tts.piper_durations import add_duration_output

STYLE = VoiceStyle("female", 1)
MAX_WRONG_WORD_SCORE = 90
MAX_FAILURE_SHARE = 0.05


class ScriptedVoice:
    """Returns `takes` in order, then repeats the last one."""

    def __init__(self, *takes):
        self.takes, self.texts = takes, []

    def synthesise(self, text, style):
        self.texts.append(text)
        return self.takes[min(len(self.texts), len(self.takes)) - 1]


def pad_sound(sound):
    rate, samples = sound
    return rate, np.pad(samples, rate // 4)


def repeat_sound(sound, count):
    return sound[0], np.tile(sound[1], count)


def create_speaker(tutor, voice, **options):
    return WordSpeaker(Tutor(models=tutor.models, voice=voice).models, **options)


def assert_same_word(tutor, sound, word):
    assert tutor.transcribe(pad_sound(sound)).text.strip(".,!?").lower() == word


@pytest.fixture(scope="module")
def takes(tutor):
    return {word: tutor.speak(word) for word in ("think", "sink")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("job", "job"),
        ('"Job,"', "Job"),
        ("don't", "don't"),
        ("check-in.", "check-in"),
        ("café", "café"),
        ("Sorry?", "Sorry?"),
        ("7", "seven"),
        ("£5", None),
        ("boarding pass", None),
        ("你好", None),
    ],
)
def test_single_word_is_extracted(text, expected):
    assert extract_single_word(text) == expected


def test_carrier_residue_is_dropped_and_a_stop_closure_is_kept():
    vowel, closure, burst, pause, residue = [0.8] * 30, [0.0] * 10, [0.2] * 5, [0.0] * 40, [0.05] * 4
    samples = np.array(vowel + closure + burst + pause + residue, np.float32)
    _, segment = select_loudest_segment((100, samples), min_pause_seconds=0.22)
    assert np.trim_zeros(segment) == pytest.approx(vowel + closure + burst)


def test_model_without_a_duration_tensor_is_unchanged():
    assert add_duration_output(b"model") == b"model"


def test_duration_output_is_added_once():
    model = b"\x12\x0e/Ceil_output_0"
    patched = add_duration_output(model)
    assert patched != model
    assert add_duration_output(patched) == patched


@pytest.mark.models
class TestRealModels:
    @pytest.mark.parametrize(("word", "pace"), [("job", 1.0), ("thick", 1.0), ("appointment", 1.0), ("ticket", 0.75)])
    def test_word_is_spoken_once(self, tutor, word, pace):
        rate, samples = tutor.speak(word, pace)
        assert len(samples) / rate < 1.5 / pace
        assert_same_word(tutor, (rate, samples), word)

    def test_overlong_and_wrong_takes_are_replaced_and_the_result_is_cached(self, tutor, takes):
        voice = ScriptedVoice(repeat_sound(takes["think"], 4), takes["sink"], takes["think"])
        speaker = create_speaker(tutor, voice)
        sound = speaker.speak_word("think", STYLE)
        assert_same_word(tutor, sound, "think")
        assert speaker.speak_word("think", STYLE) is sound
        assert voice.texts == ["think."] * 3

    def test_shortest_take_is_returned_uncached_when_all_are_overlong(self, tutor, takes):
        voice = ScriptedVoice(*(repeat_sound(takes["think"], count) for count in (8, 4, 8)))
        speaker = create_speaker(tutor, voice)
        assert len(speaker.speak_word("think", STYLE)[1]) <= 4 * len(takes["think"][1])
        speaker.speak_word("think", STYLE)
        assert len(voice.texts) == 2 * len(TAKES)

    def test_cache_is_bounded(self, tutor, takes):
        voice = ScriptedVoice(takes["think"], takes["sink"], takes["think"])
        speaker = create_speaker(tutor, voice, cache_bytes=max(samples.nbytes for _, samples in takes.values()))
        for word in ("think", "sink", "think"):
            speaker.speak_word(word, STYLE)
        assert voice.texts == ["think.", "sink.", "think."]

    def test_silent_voice_is_called_once(self, tutor):
        voice = ScriptedVoice((16000, np.zeros(1600, np.float32)))
        rate, samples = Tutor(models=tutor.models, voice=voice).speak("job")
        assert (rate, len(samples), voice.texts) == (16000, 1600, ["job."])

    def test_word_is_spoken_when_the_recogniser_fails(self, tutor, takes):
        class FailingRecogniser:
            def transcribe(self, samples, vocabulary=()):
                raise ModelError("The recogniser is unavailable.")

        voice = ScriptedVoice(repeat_sound(takes["think"], 4), takes["think"])
        sound = Tutor(models=tutor.models, voice=voice, asr=FailingRecogniser()).speak("think")
        assert_same_word(tutor, sound, "think")

    @pytest.mark.slow
    def test_drill_words_are_spoken_correctly_and_pairs_are_distinguished(self, tutor, monkeypatch):
        """Synthesis is random and cannot be seeded per call, so a few of the words and pairs may fail in any run."""
        best_checks = {}

        def record_checks(models, word, sound, pace):
            checks = verify_take(models, word, sound, pace)
            best_checks[word] = max(checks, best_checks.get(word, checks))
            return checks

        monkeypatch.setattr("tutor.coach.pronunciation.word_synthesis.verify_take", record_checks)
        speaker = WordSpeaker(tutor.models)
        pairs = sorted({tuple(pair) for sound in load_sounds().values() for pair in sound.pairs})
        words = {sound.example for sound in load_sounds().values()}.union(*pairs)
        spoken = {word: speaker.speak_word(word, STYLE) for word in sorted(words)}
        rejected = [word for word in spoken if not best_checks[word].passes_all_checks]
        confused = [
            (target, confusion)
            for target, confusion in pairs
            if any(
                word.score > MAX_WRONG_WORD_SCORE
                for word in tutor.pronounce(pad_sound(spoken[confusion]), target).words
            )
        ]
        print(f"{len(words)} words, rejected: {rejected}. {len(pairs)} pairs, confused: {confused}.")
        assert all(checks.has_valid_length for checks in best_checks.values())
        assert len(rejected) <= MAX_FAILURE_SHARE * len(words), rejected
        assert len(confused) <= MAX_FAILURE_SHARE * len(pairs), confused
