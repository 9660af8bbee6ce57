import pytest

from tutor import Tutor
from tutor.evaluation.data.bundled_lines import BundledLine, list_bundled_lines
from tutor.evaluation.round_trip_evaluation import (
    evaluate_round_trip,
    is_risky,
    list_mismatches,
    list_rare_terms,
    select_covering_lines,
)
from tutor.models.protocols import VoiceStyle
from tutor.pipeline.synthesizer import REFERENCE_VOICE


def test_bundled_lines_are_filled_and_in_their_own_voice():
    scene = Tutor().scenes["cafe"]
    lines = list_bundled_lines([scene])
    assert {line.style for line in lines} == {VoiceStyle(**scene.character.voice.model_dump()), REFERENCE_VOICE}
    assert any("£12.50" in line.text for line in lines)
    assert [line.text for line in lines if "{" in line.text or "|" in line.text] == []


def test_risky_lines_depend_on_normalization_or_context():
    assert all(map(is_risky, ["That's £3.", "Ask your GP.", "We close early.", "Hello, Qian."]))
    assert not is_risky("Good morning, how are you?")


def test_mismatches_ignore_homophones_spacing_and_number_format():
    assert list_mismatches("Check-in is right at two, for £5.", "Checkin is write at 2 for five pounds") == []
    assert list_mismatches("A large tea, please.", "A large key please") == [("tea", "key")]
    assert list_mismatches("Hello.", "") == [("hello", "")]


@pytest.mark.parametrize(
    ("text", "transcript"),
    [
        ("We leave at 10:40.", "We leave at 10.40."),
        ("Hmm, that is odd.", "That is odd."),
        ("The tutor's late.", "The tutors late."),
        ("An iced tea, please.", "An ice tea, please."),
        ("I went to Xiamen.", "I went to Shaman."),
    ],
)
def test_mismatches_ignore_spelling_of_correctly_spoken_word(text, transcript):
    assert list_mismatches(text, transcript) == []


def test_mismatches_include_misheard_name_time_and_vowel():
    assert list_mismatches("I went to Xiamen.", "I went to Salmon.") == [("xiamen", "salmon")]
    assert list_mismatches("We leave at 10:40.", "We leave at 10.14.")
    assert list_mismatches("A big ship.", "A big sheep.") == [("ship", "sheep")]


def test_cover_has_every_rare_term_and_no_redundant_line():
    texts = ["Good morning.", "The satnav is £5.", "That is £7.", "Take a satnav with you.", "I like Chengdu."]
    cover = select_covering_lines([BundledLine("cafe", text, REFERENCE_VOICE) for text in texts])
    assert list_rare_terms(texts[1]) == {"satnav", "£0"}
    assert {line.text for line in cover} == {"The satnav is £5.", "I like Chengdu."}


@pytest.mark.models
def test_round_trip_resumes_from_results_file(tutor, tmp_path):
    line = BundledLine("cafe", "There is live music in the garden tonight.", REFERENCE_VOICE)
    path, failures = tmp_path / "lines.jsonl", []
    assert evaluate_round_trip(tutor, [line], path, 0, failures.append) == {"lines": 1, "transcribed": 0}
    path.write_text('{"key": "trunc')
    metrics = evaluate_round_trip(tutor, [line], path, 600, failures.append)
    assert (metrics["transcribed"], failures) == (1, [])
    assert evaluate_round_trip(tutor, [line], path, 0, failures.append) == metrics
