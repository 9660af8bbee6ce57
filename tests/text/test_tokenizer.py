import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.text.tokenizer import (
    find_terms,
    find_words,
    list_lowercase_words,
    list_normalized_words,
    list_terms,
    normalize_characters,
    normalize_text,
    split_words,
    tokenize_text,
)

TEXTS = st.text() | st.text(" \u3000.,:-'’%£°@_apmI19你é")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'd pay £3.20, twenty-one?", ["I'd", "pay", "£3.20", ",", "twenty-one", "?"]),
        ("Mr. Li at 9:30 a.m.", ["Mr.", "Li", "at", "9:30", "a.m."]),
        ("li@example.com--yes...", ["li@example.com", "--", "yes", "..."]),
        ("你好，isn’t", ["你好", "，", "isn’t"]),
    ],
)
def test_text_is_split_into_words_and_punctuation(text, expected):
    assert [token.text for token in tokenize_text(text)] == expected


def test_offsets_within_a_range_refer_to_the_whole_text():
    assert tokenize_text("Hi. A tea. Bye.", 4, 10) == [("A", 4, 5), ("tea", 6, 9), (".", 9, 10)]


@given(TEXTS)
def test_words_are_runs_of_adjacent_tokens(text):
    spans = []
    for token in tokenize_text(text):
        assert text[token.start : token.end] == token.text
        start = spans.pop()[0] if spans and spans[-1][1] == token.start else token.start
        spans.append((start, token.end))
    expected = [(text[start:end], start, end) for start, end in spans if any(map(str.isalnum, text[start:end]))]
    assert find_words(text) == expected
    assert split_words(text) == [word for word, _, _ in expected]


@given(TEXTS)
def test_term_offsets_refer_to_the_character_normalized_text(text):
    normalized = normalize_characters(text)
    assert [normalized[term.start : term.end] for term in find_terms(text)] == list_terms(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can’t, it's Anna's CAFÉ!", "i can not it is anna cafe"),
        ("£3.20 at7:30, 50% off B12", "3.20 at 7:30 50% off b 12"),
        ("ＯＫ check-in 你好", "okay check in 你好"),
        ("8o'clock", "8 oclock"),
        ("... ?", ""),
    ],
)
def test_normalization_expands_contractions_and_removes_case_and_punctuation(text, expected):
    assert normalize_text(text) == expected


def test_only_the_first_word_of_an_expansion_has_the_original_text():
    assert list_normalized_words("I'd go") == [("i", "I'd"), ("would", ""), ("go", "go")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("£3.20, 50% or 20°C at 9 a.m.", ["£3.20", "50%", "or", "20°C", "at", "9 a.m"]),
        ("Mr. Li’s 10-minute check-in", ["Mr", "Li's", "10", "minute", "check-in"]),
        ("a.m", ["a.m"]),
        ("一杯latte，gate B12 24/7", ["latte", "gate", "B12", "24", "7"]),
    ],
)
def test_terms_keep_units_and_exclude_chinese(text, expected):
    assert list_terms(text) == expected


def test_lowercase_words_keep_contractions_and_split_at_hyphens():
    assert list_lowercase_words("Mr. Li, it's twenty-one.") == ("mr", "li", "it's", "twenty", "one")
