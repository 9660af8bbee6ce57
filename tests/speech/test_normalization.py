import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.speech.clauses import split_clauses
from tutor.speech.normalization import speakable
from tutor.text.sentences import split_sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("£3.20", "three pounds twenty"),
        ("$7667.47", "seven thousand six hundred and sixty-seven dollars and forty-seven cents"),
        ("£1.00, £0.50 or 40p.", "one pound, fifty pence or forty pence."),
        ("€1,200/night", "one thousand two hundred euros per night"),
        ("8:00", "eight o'clock"),
        ("09:08 am", "nine oh eight eigh M"),
        ("14:35", "fourteen thirty-five"),
        ("Until 6 p.m. today.", "Until six P M today."),
        ("At 6 p.m. See you!", "At six P M. See you!"),
        ("7:00-10:30", "seven o'clock to ten thirty"),
        ("gate B12", "gate B twelve"),
        ("seat 14A", "seat fourteen eigh"),
        ("flight BA2490", "flight B eigh twenty-four ninety"),
        ("room 305.", "room three oh five."),
        ("Room 1200", "Room twelve hundred"),
        ("305 guests", "three hundred and five guests"),
        ("23 kg, 1kg or 2.5 kg", "twenty-three kilos, one kilo or two point five kilos"),
        ("10% off on the 3rd", "ten percent off on the third"),
        ("on 5 May 2026", "on the fifth of May twenty twenty-six"),
        ("020 7946 0958", "oh two oh, seven nine four six, oh nine five eight"),
        ("Mr. Smith & Dr. Li", "Mister Smith and Doctor Li"),
        ("It isn’t", "It isn't"),
        ("A **large** one, *really* hot.", "A large one, really hot."),
        ("*smiles* Hello! *wipes the counter* Tea?", "Hello! Tea?"),
        ("Sure *nods warmly*, here (laughs) it is [pause].", "Sure, here it is."),
        ("Tea (green or black) is fine.", "Tea, green or black, is fine."),
        ("## Drinks\n- tea\n2. `coffee`", "Drinks. tea. coffee"),
        ("See [the menu](menu.html).", "See the menu."),
        ("Enjoy ☕👩‍🍳🇬🇧! :)", "Enjoy!"),
        ("“花生” is “peanuts” in a café.", "is peanuts in a café."),
        ("请说英语。😀", ""),
    ],
)
def test_speakable_returns_spoken_form(text, expected):
    assert speakable(text) == expected


@settings(deadline=None)
@given(st.text("0123456789£$:.,-/ apmABkg%*()[]\n_½²٣") | st.text())
def test_normalized_text_has_no_digits_or_markup(text):
    assert not set(speakable(text)) & set("0123456789£$*[]_\n")
    assert " ".join(split_clauses(text)).replace(" ", "") == speakable(text).replace(" ", "")


@pytest.mark.parametrize(
    "expected",
    [
        ["Hello, Mr. Smith.", "That's £3.20!", "Card?"],
        ["We open at 9 a.m. every day.", "We close at 5 p.m.", "Come early."],
        ["Mr. J. K. Wong is in room No. 5.", "Take lift B.", "It is near St. Paul's."],
        ["hi.", "a latte... with oat milk"],
        ["你好。", "我要咖啡！"],
    ],
)
def test_split_sentences_ignores_abbreviations(expected):
    assert split_sentences(" ".join(expected)) == expected


@pytest.mark.parametrize(
    "expected",
    [
        ["Oh, what a shame,", "I was hoping to see it."],
        ["Great! What size?", "We have small, medium and large."],
        ["Good evening, Mister Smith,", "you are in room three oh five."],
        ["You can leave your bags with us", "while we get the room ready for you."],
    ],
)
def test_first_clause_is_short_with_multiple_words(expected):
    assert split_clauses(" ".join(expected)) == expected


def read_spoken_forms():
    lines = Path(__file__).with_name("spoken_forms.txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" => ") for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(("text", "accepted_forms"), read_spoken_forms())
def test_text_is_normalized_as_a_person_says_it(text, accepted_forms):
    assert " ".join(re.findall(r"[\w']+", speakable(text).lower())) in accepted_forms.split("|")
