import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.coach.word_card import build_word_card
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.lexicon.readings import Reading, find_readings, find_word_phones, list_line_pronunciations
from tutor.scene.glossary import Glossary
from tutor.text.tokenizer import split_words


def list_accepted(marked_line):
    """Return the accepted pronunciations of the word in square brackets."""
    index = next(index for index, word in enumerate(split_words(marked_line)) if "[" in word)
    return [" ".join(phones) for phones in list_line_pronunciations(re.sub(r"[\[\]]", "", marked_line))[index]]


@pytest.mark.parametrize(
    ("line", "expected", "excluded"),
    [
        ("She [read] the contract yesterday.", "R EH D", "R IY D"),
        ("Could you [read] it aloud?", "R IY D", "R EH D"),
        ("My parents [live] by the sea.", "L IH V", "L AY V"),
        ("There is [live] jazz on Fridays.", "L AY V", "L IH V"),
        ("A cold [wind] was blowing.", "W IH N D", "W AY N D"),
        ("You have to [wind] the clock.", "W AY N D", "W IH N D"),
        ("We [close] at nine…", "K L OW Z", "K L OW S"),
        ("Well… it’s very [close]!", "K L OW S", "K L OW Z"),
        ("Can I [record] this call?", "R AH K AO R D", "R EH K ER D"),
        ("I [used] to smoke.", "Y UW S T", "Y UW Z D"),
        ("We'd like [separate] bills.", "S EH P ER IH T", "S EH P ER EY T"),
        ("My sister works in [IT].", "AY T IY", "IH T"),
        ("He moved to the [US] in May.", "Y UW EH S", "AH S"),
        ("Vitamin [A] is good for you.", "EY", "AH"),
    ],
)
def test_context_selects_one_reading_and_excludes_the_other(line, expected, excluded):
    accepted = list_accepted(line)
    assert accepted[0] == expected
    assert excluded not in accepted


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("They [read] the news.", {"R IY D", "R EH D"}),
        ("[live]", {"L IH V", "L AY V"}),
        ("What is your [address]?", {"AE D R EH S", "AH D R EH S"}),
        ("I LIKE [IT] A LOT", {"IH T"}),
        ("[A] latte, please.", {"AH", "EY"}),
    ],
)
def test_ambiguous_context_excludes_nothing(line, expected):
    assert expected <= set(list_accepted(line))


def test_line_without_heteronyms_has_dictionary_pronunciations():
    line = "Two coffees — and a muffin, 谢谢."
    assert find_readings(line) == ()
    assert list_line_pronunciations(line) == list(map(get_pronunciations, split_words(line)))


@settings(deadline=None)
@given(st.lists(st.sampled_from(["read", "A", "IT", "live's", "½", "…", "你", "9 a.m", "-", " ", " ", "ﬁ", "é"])))
def test_one_entry_per_word(parts):
    line = "".join(parts)
    assert len(list_line_pronunciations(line)) == len(split_words(line))


def test_single_word_takes_reading_of_its_occurrence():
    line = "We live for live music."
    assert [" ".join(find_word_phones("live", line, index)) for index in (0, 1)] == ["L IH1 V", "L AY1 V"]
    assert find_word_phones("live", "Another line.") == ("L", "IH1", "V")
    assert find_word_phones("music", line) == ()


def test_listed_pronunciation_covers_the_stem_of_a_possessive():
    assert find_readings("It's WeChat's fault.") == (Reading(5, 11, ("W", "IY1", "CH", "AE2", "T")),)


def test_word_card_shows_the_reading_that_the_voice_and_scorer_use():
    line = "Ask Qian in IT to rebook it."
    cards = [build_word_card(word, Glossary(), line, 0) for word in ("Qian", "IT", "rebook")]
    assert [card.ipa for card in cards] == ["tʃjɛn", "ˌaɪˈti", "ˌɹiˈbʊk"]
