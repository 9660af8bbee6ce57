"""The bundled scorer on Piper's speech. An error is injected by synthesizing one text and scoring against another."""

import numpy as np
import pytest
from mandarin import synthesize_mandarin
from recordings import (
    RECORDING_FAULTS,
    DeterministicPiper,
    concatenate_sounds,
    generate_noise,
    generate_silence,
    synthesize_line,
    write_sound,
)
from typer.testing import CliRunner

from tutor.audio.decoding import RATE, decode
from tutor.cli import app
from tutor.coach.pronunciation import rejections
from tutor.evaluation.data.augmentation import add_noise
from tutor.models.protocols import VoiceStyle

pytestmark = pytest.mark.models

# The default test voice drops the final stop of an isolated word, and its s in "sink" is weak.
CLEAR_STYLE = VoiceStyle(variant=1, pace=0.95)
LINE = "Could I have a large coffee with milk, please?"


def list_flagged_words(result):
    assert result.problem is None
    return [word.text for word in result.words if word.flagged]


def list_phone_errors(result):
    return [(word.text, p.symbol, p.heard) for word in result.words for p in word.phones if p.heard != p.symbol]


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        "I think we should leave at 8:00.",
        "IT isn’t far, but you would have to walk.",
        "Either tomato is better with a little butter.",
        "I need to get a bottle of water for the next day.",
        "That's £3.20, Mr. Smith.",
    ],
)
def test_fluent_speech_scores_high_without_flags(tutor, line):
    result = tutor.pronounce(synthesize_line(line.replace("IT", "It")), line)
    assert list_flagged_words(result) == []
    assert [word.text for word in result.words] == line.split()
    assert result.total >= 85


def test_british_accent_is_not_flagged(tutor):
    line = "My father parked the car near the water after four."
    recording = DeterministicPiper("en_GB-cori-high").synthesise(line, VoiceStyle())
    assert list_flagged_words(tutor.pronounce(recording, line)) == []


@pytest.mark.parametrize(
    ("spoken_text", "text", "expected_error"),
    [
        ("I sink it is late.", "I think it is late.", ("think", "TH", "S")),
        ("He bought a new west today.", "He bought a new vest today.", ("vest", "V", "W")),
        ("I would like some lice please.", "I would like some rice please.", ("rice", "R", "L")),
        ("We found the bug in the code.", "We found the bugs in the code.", ("bugs", "Z", None)),
        ("Sink.", "think", ("think", "TH", "S")),
    ],
)
def test_substituted_or_deleted_phone_is_identified(tutor, spoken_text, text, expected_error):
    result = tutor.pronounce(
        synthesize_line(spoken_text) if " " in spoken_text else synthesize_line(spoken_text, CLEAR_STYLE), text
    )
    assert list_flagged_words(result) == [expected_error[0]]
    assert list_phone_errors(result) == [expected_error]


@pytest.mark.parametrize("replacement", ["kick", "blorf"])
def test_only_wrong_or_garbled_word_is_flagged(tutor, replacement):
    result = tutor.pronounce(
        synthesize_line(f"I want to {replacement} my room today."), "I want to change my room today."
    )
    assert list_flagged_words(result) == ["change"]
    assert result.words[3].score < 60


# "Comfortable" is correctly reduced by a syllable, but the regressors still lower its score.
@pytest.mark.parametrize(
    ("word", "min_score"), [("think", 80), ("very", 80), ("sheep", 80), ("no", 80), ("comfortable", 60)]
)
def test_single_word_is_scored(tutor, word, min_score):
    result = tutor.pronounce(synthesize_line(f"{word}.", CLEAR_STYLE), word)
    assert list_flagged_words(result) == []
    assert result.words[0].score >= min_score


def test_mispronounced_text_scores_low_and_is_not_rejected(tutor):
    text = "I think this is a very good little restaurant."
    poor = tutor.pronounce(synthesize_line("Eye, sinker, zees, ease, ah, wally, goo, leeto, less too long."), text)
    assert len(list_flagged_words(poor)) >= 3
    assert poor.total < tutor.pronounce(synthesize_line(text), text).total - 15


def test_timestamps_are_relative_to_whole_recording(tutor):
    first = synthesize_line("Good morning.")
    result = tutor.pronounce(
        concatenate_sounds(generate_silence(3), first, generate_silence(2), synthesize_line("Sit down.")),
        "Good morning. Sit down.",
    )
    times = [time for word in result.words for phone in word.phones for time in (phone.start, phone.end)]
    assert times == sorted(times)
    assert 3 < result.words[0].start < 3.5
    assert result.words[1].end < 3 + len(first[1]) / RATE < result.words[2].start - 2


@pytest.mark.parametrize("truncated_ratio", [0.5, 1.0])
def test_truncated_first_word_is_not_penalized(tutor, truncated_ratio):
    line = "Strawberry cake is my favourite."
    whole = tutor.pronounce(synthesize_line(line), line)
    first = whole.words[0]
    result = tutor.pronounce(
        (RATE, synthesize_line(line)[1][int((first.start + truncated_ratio * (first.end - first.start)) * RATE) :]),
        line,
    )
    assert "Strawberry" not in list_flagged_words(result)
    assert result.total > whole.total - 10


def test_score_is_robust_to_noise_at_15_db_snr(tutor):
    result = tutor.pronounce((RATE, add_noise(synthesize_line(LINE)[1], 15, np.random.default_rng(0))), LINE)
    assert list_flagged_words(result) == []
    assert result.total >= 80


@pytest.mark.parametrize(
    ("encoding", "gain"), [({"format": "webm"}, 1), ({"rate": 8000}, 1), ({"rate": 44100, "layout": "stereo"}, 0.01)]
)
def test_score_is_robust_to_format_and_gain(tutor, tmp_path, encoding, gain):
    result = tutor.pronounce(
        write_sound(tmp_path / "line.wav", (RATE, gain * synthesize_line(LINE)[1]), **encoding), LINE
    )
    assert list_flagged_words(result) == []
    assert result.total == pytest.approx(tutor.pronounce(synthesize_line(LINE), LINE).total, abs=6)


@pytest.mark.parametrize("fault", RECORDING_FAULTS)
def test_score_is_robust_to_recording_fault(tutor, fault):
    result = tutor.pronounce((RATE, RECORDING_FAULTS[fault](synthesize_line(LINE)[1])), LINE)
    assert list_flagged_words(result) == []
    assert result.total == pytest.approx(tutor.pronounce(synthesize_line(LINE), LINE).total, abs=3)


@pytest.mark.parametrize(
    ("create_sound", "reason"),
    [
        (lambda: generate_silence(2), rejections.SILENT),
        (lambda: (RATE, np.zeros(5, np.float32)), rejections.SILENT),
        (lambda: generate_noise(2), rejections.NO_SPEECH),
        (
            lambda: concatenate_sounds(generate_silence(1), generate_noise(0.2, 0.3), generate_silence(1)),
            rejections.NO_SPEECH,
        ),
        (
            lambda: (
                RATE,
                synthesize_line(LINE)[1]
                + generate_noise(9, synthesize_line(LINE)[1].std())[1][: len(synthesize_line(LINE)[1])],
            ),
            rejections.NOISY,
        ),
        (lambda: (RATE, np.clip(20 * synthesize_line(LINE)[1], -1, 1)), rejections.DISTORTED),
        (lambda: synthesize_mandarin("wo3 xiang3 yao4 yi4 bei1 ka1 fei1 xie4 xie4 ni3"), rejections.NOT_ENGLISH),
        (lambda: synthesize_line("My train leaves on Sunday morning at nine."), rejections.OTHER_TEXT),
    ],
)
def test_unusable_recording_has_reason_and_no_score(tutor, create_sound, reason):
    result = tutor.pronounce(create_sound(), LINE)
    assert (result.problem, result.problem_zh, result.total, result.words) == (reason.en, reason.zh, None, ())


def test_non_english_text_is_rejected_and_non_english_word_is_unscored(tutor):
    assert tutor.pronounce(synthesize_line(LINE), "你好 ...").problem == rejections.NO_WORDS.en
    assert tutor.pronounce(synthesize_line(LINE), f"{LINE} 谢谢").words[-1].score is None


def test_transcript_is_never_rejected_as_other_text(tutor):
    assert (
        tutor.models.scorer.score_recording(
            decode(synthesize_line(LINE)), "My train leaves on Sunday.", heard=True
        ).problem
        is None
    )


def test_spoken_text_has_highest_likelihood(tutor):
    recording = tutor.models.scorer.listen(decode(synthesize_line("I sink so.", CLEAR_STYLE)))
    assert recording.fit("I sink so") > recording.fit("I think so") > recording.fit("I want tea") > recording.fit("")


@pytest.mark.slow
def test_three_minute_recording_is_fully_scored(tutor):
    repeat_count = int(180 * RATE / len(synthesize_line(LINE)[1]))
    result = tutor.pronounce(
        concatenate_sounds(*[synthesize_line(LINE)] * repeat_count), " ".join([LINE] * repeat_count)
    )
    assert len(list_flagged_words(result)) <= len(result.words) / 100
    assert result.words[-1].end > 175


def test_pronounce_command_prints_error_or_rejection(tmp_path, loaded_models):
    def run_pronounce_command(sound):
        return CliRunner().invoke(
            app, ["pronounce", str(write_sound(tmp_path / "a.wav", sound)), "--text", "I think so."]
        )

    assert "/θ/ sounded like /s/" in run_pronounce_command(synthesize_line("I sink so.", CLEAR_STYLE)).output
    rejected = run_pronounce_command(generate_silence(1))
    assert (rejected.exit_code, rejected.output.strip()) == (1, rejections.SILENT.en)
