from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from piper_tts import PhonemeType, PiperConfig, PiperVoice
from recordings import concatenate_sounds, synthesize_line

from tutor.audio.decoding import RATE
from tutor.errors import ModelError
from tutor.lexicon.readings import find_pronounced_spans
from tutor.models.protocols import VoiceStyle
from tutor.models.runtime.hub import load_cache_first
from tutor.models.scheduler import Scheduler
from tutor.models.tts.piper import VOICE_REPOSITORY, Piper
from tutor.models.tts.piper_phonemes import phonemize_clause
from tutor.speech.synthesis import Speaker
from tutor.speech.transcription import transcribe_recording

STYLE = VoiceStyle()
LINE = "Your room is on the third floor, and breakfast is served in the garden."


class CountingVoice:
    def __init__(self):
        self.texts = []

    def synthesise(self, text, style):
        self.texts.append(text)
        return RATE, np.full(RATE, 0.5, np.float32)


def test_clauses_are_synthesized_lazily_without_holding_slot():
    voice, scheduler = CountingVoice(), Scheduler()
    sounds = Speaker(voice, scheduler).synthesize_clauses("Good morning! What can I get you?", STYLE)
    assert voice.texts == []
    next(sounds)
    assert voice.texts == ["Good morning!"]
    assert not scheduler._holder


def test_clause_is_cached_per_style():
    voice = CountingVoice()
    speaker = Speaker(voice, Scheduler())
    for text, style in ("It isn't.", STYLE), ("It isn’t.", STYLE), ("It isn't.", replace(STYLE, pace=0.75)):
        list(speaker.synthesize_clauses(text, style))
    assert voice.texts == ["It isn't.", "It isn't."]


@pytest.mark.parametrize("capacity", [100, 8 * RATE])
def test_full_cache_evicts_clauses(capacity):
    voice = CountingVoice()
    list(
        Speaker(voice, Scheduler(), cache_bytes=capacity).synthesize_clauses(
            "Good morning. Good night. Good morning.", STYLE
        )
    )
    assert len(voice.texts) == 3


def test_unspeakable_text_yields_no_audio():
    assert list(Speaker(CountingVoice(), Scheduler()).synthesize_clauses("*smiles* 你好 😀", STYLE)) == []


def estimate_pitch(samples):
    """The median pitch of the loud frames, by autocorrelation."""
    frames = samples[: len(samples) // 800 * 800].reshape(-1, 800)
    loud = frames[frames.std(axis=1) > np.median(frames.std(axis=1))]
    return RATE / np.median([40 + np.correlate(frame, frame, "full")[839:1030].argmax() for frame in loud])


@pytest.mark.models
class TestPiper:
    @pytest.mark.parametrize("style", [STYLE, VoiceStyle(variant=1), VoiceStyle("male")], ids=str)
    def test_lower_pace_increases_duration(self, style):
        assert (
            1.22 < len(synthesize_line(LINE, replace(style, pace=0.75))[1]) / len(synthesize_line(LINE, style)[1]) < 1.5
        )

    def test_pitch_shift_preserves_duration(self):
        baseline, higher = synthesize_line(LINE, STYLE)[1], synthesize_line(LINE, replace(STYLE, pitch=1.12))[1]
        assert estimate_pitch(higher) / estimate_pitch(baseline) == pytest.approx(1.12, abs=0.07)
        assert len(higher) == pytest.approx(len(baseline), rel=0.07)

    def test_male_voice_has_lower_pitch(self):
        assert estimate_pitch(synthesize_line(LINE, VoiceStyle("male"))[1]) < 0.8 * estimate_pitch(
            synthesize_line(LINE, STYLE)[1]
        )

    def test_synthesized_reply_transcribes_without_markup(self, tutor):
        sounds = Speaker(tutor.models.voice, tutor.models.scheduler).synthesize_clauses(
            "*smiles* Good morning, Mr. Smith! You are in **room 305** 😀", STYLE
        )
        text = transcribe_recording(
            concatenate_sounds(*sounds), tutor.models.recogniser, tutor.models.scheduler
        ).text.lower()
        assert text.startswith("good morning")
        assert "smith" in text
        assert text.rstrip(".!").endswith(("305", "five"))

    def test_phonemization_is_thread_safe(self, tutor):
        voice = tutor.models.voice._get_voice(STYLE)
        lines = [LINE, "I would have to ask.", "Either tomato."] * 1000
        with ThreadPoolExecutor(4) as executor:
            assert list(executor.map(voice.phonemize, lines)) == [voice.phonemize(line) for line in lines[:3]] * 1000

    def test_voice_loads_by_name_file_or_directory(self, tmp_path):
        name = "en_US-john-medium"
        assert Piper(name).synthesise("Hello.", STYLE)[1].size
        for suffix in ".onnx", ".onnx.json":
            file = load_cache_first(hf_hub_download, VOICE_REPOSITORY, f"en/en_US/john/medium/{name}{suffix}")
            (tmp_path / f"mine{suffix}").symlink_to(file)
        for source in tmp_path, tmp_path / "mine.onnx":
            assert Piper(str(source)).synthesise("Hello.", STYLE)[1].size


@pytest.mark.parametrize("name", ["", "gone.onnx"])
def test_missing_voice_raises_model_error(tmp_path, name):
    with pytest.raises(ModelError, match="Could not load the voice"):
        Piper(str(tmp_path / name)).synthesise("Hello.", STYLE)


class RecordingPhoneticVoice(CountingVoice):
    def synthesise_with_phones(self, text, spans, style):
        self.texts.append([(text[start:end], " ".join(phones)) for start, end, phones in spans])
        return RATE, np.full(RATE, 0.5, np.float32)


def test_reading_depends_on_whole_sentence_and_is_part_of_cache_key():
    voice = RecordingPhoneticVoice()
    speaker = Speaker(voice, Scheduler(), find_pronounced_spans)
    for ending in ("but that was a year ago.", "and we usually enjoy it."):
        list(speaker.synthesize_clauses(f"We read the paper, {ending}", STYLE))
    assert voice.texts[::2] == [[("read", "R EH1 D")], [("read", "R IY1 D")]]


def test_plain_voice_receives_text_without_markup():
    voice = CountingVoice()
    list(Speaker(voice, Scheduler(), find_pronounced_spans).synthesize_clauses("He read it.", STYLE))
    assert voice.texts == ["He read it."]


@pytest.mark.parametrize(
    ("dialect", "text", "expected"),
    [
        ("en", "He read a live report.", "hiː ɹˈɛd ɐ lˈaɪv ɹɪpˈɔːt."),
        ("en", "The object, please. Record it!", "ðɪʲ ˈɒbdʒɛkt, plˈiːz. ɹəkˈɔːd ɪt!"),
        ("en-us", "The object, please. Record it!", "ðɪʲ ˈɑːbdʒɛkt, plˈiːz. ɹəkˈɔːɹd ɪt!"),
    ],
)
def test_readings_replace_espeak_phonemes_in_dialect_of_voice(dialect, text, expected):
    config = PiperConfig(0, 1, RATE, dialect, {}, PhonemeType.ESPEAK)
    sentences = phonemize_clause(PiperVoice(None, config), text, find_pronounced_spans(text))
    assert " ".join(map("".join, sentences)) == expected


@pytest.mark.parametrize("dialect", ["en", "en-us"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Life's short.", "lˈaɪfs "),
        ("A month's rent.", "mˈʌnθs "),
        ("The note's here.", "ts "),
        ("I typed it.", "tˈaɪpt "),
        ("The dog's here.", "ɡz "),
        ("Enter your PIN now.", "pˈɪn "),
        ("Forty-five pounds.", "i fˈaɪv "),
        ("A SIM card.", "sˈɪm "),
        ("My husband's here.", "hˈʌzbəndz "),
    ],
)
def test_espeak_errors_are_corrected(dialect, text, expected):
    voice = PiperVoice(None, PiperConfig(0, 1, RATE, dialect, {}, PhonemeType.ESPEAK))
    assert expected in "".join(phonemize_clause(voice, text, find_pronounced_spans(text))[0])
