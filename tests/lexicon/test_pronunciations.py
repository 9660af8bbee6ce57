from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from tutor.lexicon.phonemes import PHONES, convert_to_arpabet
from tutor.lexicon.pronunciations import _load_espeak, _phonemize_word, get_pronunciations
from tutor.text.tokenizer import split_words


def list_pronunciations(word):
    return [" ".join(phones) for phones in get_pronunciations(word)]


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("8:00", "EY T AH K L AA K"),
        ("IT", "IH T"),
        ("Mr.", "M IH S T ER"),
        ("B12", "B IY T W EH L V"),
        ("(think)", "TH IH NG K"),
        ("check-in,", "CH EH K IH N"),
    ],
)
def test_first_pronunciation_is_that_of_the_spoken_form(word, expected):
    assert list_pronunciations(word)[0] == expected


def test_curly_and_straight_apostrophes_give_the_same_pronunciations():
    assert get_pronunciations("isn’t") == get_pronunciations("isn't")


def test_words_that_espeak_merges_are_phonemized_separately():
    assert [list_pronunciations(word)[0] for word in split_words("would have to")] == ["W UH D", "HH AE V", "T UW"]


@pytest.mark.parametrize(
    ("word", "variant"),
    [
        ("either", "AY DH ER"),
        ("either", "IY DH ER"),
        ("tomato", "T AH M AA T OW"),
        ("to", "T AH"),
        ("and", "AH N"),
        ("car", "K AA"),
        ("water", "W AO T AH"),
        ("after", "AA F T AH"),
        ("305", "TH R IY OW F AY V"),
    ],
)
def test_weak_forms_and_other_accents_are_accepted(word, variant):
    assert variant in list_pronunciations(word)


@pytest.mark.parametrize(
    ("word", "mispronunciation"), [("very", "V EH IY"), ("bugs", "B AH G"), ("think", "S IH NG K")]
)
def test_mispronunciations_are_not_variants(word, mispronunciation):
    assert mispronunciation not in list_pronunciations(word)


def test_punctuation_is_not_a_word_and_chinese_has_no_pronunciation():
    assert split_words("Well - 你好 ... no!") == ["Well", "你好", "no!"]
    assert get_pronunciations("你好") == ()


def test_ipa_is_converted_to_arpabet():
    assert convert_to_arpabet("tʃˈɜːtʃ") == ("CH", "ER", "CH")
    assert convert_to_arpabet("bˈʌʔn̩") == ("B", "AH", "T", "AH", "N")


def test_concurrent_phonemization_equals_sequential_phonemization():
    parts = product(["bl", "fr", "sn", "kl", "dr"], "aeiou", ["mp", "zz", "nt", "lv"], "aeiou", "bdgkmp")
    nonce_words = ["".join(letters) for letters in parts]
    sequential_results = [_phonemize_word(word) for word in nonce_words]
    with ThreadPoolExecutor(4) as executor:
        assert list(executor.map(_phonemize_word, nonce_words)) == sequential_results
    assert len(sequential_results) == 3000
    assert all(len(phones) >= 5 and set(phones) <= set(PHONES) for phones in sequential_results)
    assert _load_espeak.cache_info().misses == 1
