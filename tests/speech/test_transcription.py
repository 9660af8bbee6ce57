import re

import pytest
from mandarin import synthesize_mandarin
from recordings import (
    RECORDING_FAULTS,
    concatenate_sounds,
    generate_noise,
    generate_silence,
    synthesize_line,
    write_sound,
)

from tutor.audio.decoding import RATE
from tutor.errors import ModelError
from tutor.models.asr.whisper import Whisper
from tutor.models.protocols import Transcript, VoiceStyle
from tutor.models.runtime.hardware import choose_hardware
from tutor.models.scheduler import Scheduler
from tutor.speech.transcription import transcribe_recording

pytestmark = pytest.mark.models
SCHEDULER = Scheduler()
LINE = "Could I have a large coffee please"
MENU = ["latte", "mocha", "cortado", "cappuccino", "macchiato", "espresso", "muffin", "oat milk", "decaf"]


@pytest.fixture
def recogniser(tutor):
    return tutor.models.recogniser


def normalize_words(text):
    return " ".join(re.findall(r"[\w']+", text.lower()))


@pytest.mark.parametrize(
    "sound",
    [
        generate_silence(3),
        generate_noise(3),
        generate_noise(3, level=0.3),
        generate_noise(0.2, level=0.5),
        concatenate_sounds(generate_silence(1), generate_noise(0.2, 0.5), generate_silence(1)),
    ],
    ids=["silence", "hiss", "loud hiss", "click", "click in silence"],
)
def test_non_speech_yields_empty_transcript(recogniser, sound):
    assert transcribe_recording(sound, recogniser, SCHEDULER, MENU) == Transcript()


@pytest.mark.parametrize("line", ["Thank you.", "Thank you for watching.", "Yes.", "No."])
def test_short_utterance_before_silence_is_transcribed_once(recogniser, line):
    assert normalize_words(
        transcribe_recording(
            concatenate_sounds(synthesize_line(line, VoiceStyle("male")), generate_silence(3)),
            recogniser,
            SCHEDULER,
            MENU,
        ).text
    ) == normalize_words(line)


@pytest.mark.parametrize(
    ("sentence", "count"), [("Is there a lift?", 2), ("Please open the door.", 2), ("Come with me.", 3)]
)
def test_repeated_sentence_is_transcribed_as_said(recogniser, sentence, count):
    line = " ".join([sentence] * count)
    transcript = transcribe_recording(synthesize_line(line), recogniser, SCHEDULER)
    assert normalize_words(transcript.text) == normalize_words(line)
    assert not transcript.unsure


@pytest.mark.parametrize("line", ["zero zero zero zero one", "five five five five five two"])
def test_repeated_digits_are_all_transcribed(recogniser, line):
    assert normalize_words(transcribe_recording(synthesize_line(line), recogniser, SCHEDULER).text) == line


def test_spelled_letters_are_transcribed_as_letters(recogniser):
    assert normalize_words(transcribe_recording(synthesize_line("Z, H, O, U"), recogniser, SCHEDULER).text) == "z h o u"


def test_speech_around_pause_is_transcribed_together(recogniser):
    transcript = transcribe_recording(
        concatenate_sounds(synthesize_line("I would like"), generate_silence(2), synthesize_line("a large coffee")),
        recogniser,
        SCHEDULER,
    )
    assert normalize_words(transcript.text) == "i would like a large coffee"


def test_clipped_first_word_preserves_remaining_words(recogniser):
    transcript = transcribe_recording((RATE, synthesize_line(LINE)[1][int(0.35 * RATE) :]), recogniser, SCHEDULER)
    assert normalize_words(transcript.text).endswith("have a large coffee please")
    assert not transcript.unsure


@pytest.mark.parametrize(
    "options",
    [
        {"format": "ogg"},
        {"format": "webm", "layout": "stereo"},
        {"format": "mp3", "rate": 44100},
        {"format": "m4a"},
        {"format": "float wav"},
        {"rate": 8000},
    ],
    ids=str,
)
def test_transcript_is_independent_of_file_format(recogniser, tmp_path, options):
    assert normalize_words(
        transcribe_recording(
            write_sound(tmp_path / "a.wav", synthesize_line(LINE), **options), recogniser, SCHEDULER
        ).text
    ) == normalize_words(LINE)


def test_low_amplitude_recording_is_transcribed(recogniser, tmp_path):
    quiet = write_sound(tmp_path / "a.wav", (RATE, synthesize_line(LINE)[1] * 0.003))
    assert normalize_words(transcribe_recording(quiet, recogniser, SCHEDULER).text) == normalize_words(LINE)


@pytest.mark.parametrize("fault", RECORDING_FAULTS)
def test_transcript_is_independent_of_recording_fault(recogniser, fault):
    sound = RATE, RECORDING_FAULTS[fault](synthesize_line(LINE)[1])
    assert normalize_words(transcribe_recording(sound, recogniser, SCHEDULER).text) == normalize_words(LINE)


@pytest.mark.slow
def test_long_recording_is_transcribed_completely(recogniser):
    cities = ["London", "Paris", "Berlin", "Tokyo", "Sydney", "Chicago", "Madrid", "Boston", "Dublin", "Moscow"]
    sound = concatenate_sounds(
        *(synthesize_line(f"After that we took a long flight to visit our friends in {city}.") for city in cities)
    )
    assert len(sound[1]) > 30 * RATE
    transcript = transcribe_recording(sound, recogniser, SCHEDULER)
    assert re.findall("|".join(cities), transcript.text) == cities
    assert not transcript.unsure


@pytest.mark.parametrize("vocabulary", [[], MENU], ids=["no prompt", "menu"])
@pytest.mark.parametrize("line", ["He go to work every day", "She don't like milk", "I am agree with you"])
def test_grammar_errors_are_preserved(recogniser, line, vocabulary):
    assert normalize_words(
        transcribe_recording(synthesize_line(line), recogniser, SCHEDULER, vocabulary).text
    ) == normalize_words(line)


def test_vocabulary_biases_towards_menu_terms(recogniser):
    sound = synthesize_line("I want a decaf macchiato and a cortado", VoiceStyle("male"))
    assert "decaf macchiato and a cortado" in normalize_words(
        transcribe_recording(sound, recogniser, SCHEDULER, MENU).text
    )


@pytest.mark.parametrize("line", ["One coffee with oat milk please", "A tea without milk please"])
def test_vocabulary_does_not_override_spoken_words(recogniser, line):
    assert normalize_words(
        transcribe_recording(synthesize_line(line, VoiceStyle(variant=1)), recogniser, SCHEDULER, MENU).text
    ) == normalize_words(line)


def test_each_word_has_a_confidence(recogniser):
    transcript = transcribe_recording(synthesize_line(LINE), recogniser, SCHEDULER)
    assert [word.text for word in transcript.words] == transcript.text.split()
    assert all(0.2 < word.confidence <= 1 for word in transcript.words)
    assert (transcript.language, transcript.translation, transcript.unsure) == ("en", None, False)


def test_chinese_is_transcribed_and_translated(recogniser):
    transcript = transcribe_recording(
        synthesize_mandarin("wo3 xiang3 yao4 yi4 bei1 ka1 fei1"), recogniser, SCHEDULER, MENU
    )
    assert transcript.language == "zh"
    assert "咖啡" in transcript.text
    assert "coffee" in transcript.translation.lower()


def test_checkpoint_without_translate_task_gives_no_translation(recogniser, monkeypatch):
    monkeypatch.setattr(recogniser, "_can_translate", False)
    transcript = transcribe_recording(synthesize_mandarin("wo3 xiang3 yao4 yi4 bei1 ka1 fei1"), recogniser, SCHEDULER)
    assert (transcript.language, transcript.translation) == ("zh", None)


def test_smaller_model_can_be_swapped_in():
    assert normalize_words(
        transcribe_recording(
            synthesize_line(LINE), Whisper("openai/whisper-tiny", choose_hardware(), SCHEDULER), SCHEDULER, MENU
        ).text
    ) == normalize_words(LINE)


def test_load_error_includes_model_name(tmp_path):
    with pytest.raises(ModelError, match=tmp_path.name):
        Whisper(str(tmp_path), choose_hardware(), SCHEDULER)
