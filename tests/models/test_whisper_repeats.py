import pytest

from tutor.models.asr.whisper_repeats import (
    contains_phrase,
    find_duplicated_phrase,
    find_restarted_sentence,
    has_repeated_digit,
)


def test_duplicated_phrase_needs_two_words():
    assert find_duplicated_phrase("Excuse me. Excuse me!") == ["excuse", "me"]
    assert not find_duplicated_phrase("No, no.")


def test_restart_is_matched_against_the_last_sentence():
    assert find_restarted_sentence("Sorry. Where is it?", [".", " where"]) == ["where", "is", "it"]
    assert not find_restarted_sentence("Sorry. Where is it?", [".", " Sorry"])
    assert not find_restarted_sentence("", [" I"])


def test_half_of_a_phrase_does_not_contain_it():
    phrase = ["open", "the", "front", "door"]
    assert contains_phrase("Please open the door.", phrase)
    assert not contains_phrase("Open the", phrase)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("0001", True), ("9 9 9", True), ("13-8-8-8", True), ("45,000 a year", False), ("Room 200 at 11:15", False)],
)
def test_repeated_digit_is_detected(text, expected):
    assert has_repeated_digit(text) is expected
