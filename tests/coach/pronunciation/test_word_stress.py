import pytest
from recordings import synthesize_line

from tutor.cli.pronunciation_text import format_pronunciation
from tutor.coach.pronunciation.result import PhoneScore, WordScore
from tutor.coach.pronunciation.stress import mark_stressed_syllables
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.text.tokenizer import split_words
from tutor.ui.shared.words import render_word_card


def mark_last_word(text, phones):
    *leading, last = split_words(text)
    scores = tuple(PhoneScore(phone, ARPABET_TO_IPA[phone], 90, phone, 0, 1) for phone in phones.split())
    words = [*(WordScore(word, None) for word in leading), WordScore(last, 90, phones=scores)]
    return mark_stressed_syllables(words, text)[-1]


@pytest.mark.parametrize(
    ("text", "phones", "expected_ipa"),
    [
        ("hotel", "HH OW T EH L", "hoʊˈtɛl"),
        ("Information.", "IH N F ER M EY SH AH N", "ɪnfɝˈmeɪʃʌn"),
        ("extreme", "EH K S T R IY M", "ɛkˈstɹim"),
        # A non-rhotic form, which CMUdict lacks.
        ("important", "IH M P AO T AH N T", "ɪmˈpɔtʌnt"),
        ("13", "TH ER T IY N", "θɝˈtin"),
        ("30", "TH ER T IY", "ˈθɝti"),
        ("There was an increase", "IH N K R IY S", "ˈɪnkɹis"),
        ("Prices will increase", "IH N K R IY S", "ɪnˈkɹis"),
    ],
)
def test_stressed_syllable_is_marked(text, phones, expected_ipa):
    assert mark_last_word(text, phones).stressed_ipa == expected_ipa


@pytest.mark.parametrize(
    ("text", "phones"),
    [
        ("cup", "K AH P"),
        ("outside", "AW T S AY D"),
        ("zorblat", "Z AO R B L AE T"),
        ("21", "T W EH N T IY W AH N"),
        ("你好", ""),
    ],
)
def test_monosyllable_or_uncertain_stress_is_not_marked(text, phones):
    word = mark_last_word(text, phones)
    assert (word.stressed_syllable, word.stressed_ipa) == (None, word.ipa)


@pytest.mark.models
def test_terminal_and_word_card_show_the_stressed_syllable(tutor):
    line = "The hotel is open."
    result = tutor.pronounce(synthesize_line(line), line)
    assert [word.stressed_syllable for word in result.words] == [None, 1, None, 0]
    assert "/hoʊˈtɛl/" in format_pronunciation(result)
    card = render_word_card(tutor, result, 1, None)
    assert "hoʊ·<strong>ˈtɛl</strong>" in card
    assert "重音在第 2 个音节" in card
