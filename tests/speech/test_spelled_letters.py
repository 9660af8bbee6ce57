import pytest

from tutor.models.protocols import HeardWord, Transcript
from tutor.speech.spelled_letters import restore_spelled_letters


def build_transcript(text):
    return Transcript(text, tuple(HeardWord(word, 0.9) for word in text.split()))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Z-H. Oh, you.", "Z-H-O-U."),
        ("It is Y, you, A, N. Thank you.", "It is Y-U-A-N. Thank you."),
        ("Oh, Q, I, you.", "Oh, Q-I-U."),
        ("My name is G. You. O", "My name is G-U-O"),
    ],
)
def test_homophones_among_letters_become_letters(text, expected):
    assert restore_spelled_letters(build_transcript(text)) == build_transcript(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Oh, you.",
        "Gate B. Oh, you.",
        "Thank you. L-I-U.",
        "L-I. Oh, and a tea.",
        "Is it seat A, B, or C? Why?",
        "W-U, you know.",
        "I, I see.",
    ],
)
def test_ordinary_words_are_unchanged(text):
    assert restore_spelled_letters(build_transcript(text)) == build_transcript(text)
