import pytest

from tutor.cache import TTL_SECONDS, ConversationCache
from tutor.coach.pronunciation.result import PhoneScore, Pronunciation, WordScore
from tutor.coach.pronunciation.tips import get_word_tip, load_sounds, select_unprompted_tips
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.lexicon.pronunciations import get_pronunciations


def build_word_score(symbol, heard, score=20):
    is_flagged = heard != symbol
    return WordScore(
        "word,", score, is_flagged, (PhoneScore(symbol, ARPABET_TO_IPA[symbol], score, heard, 0, 1, is_flagged),)
    )


def build_pronunciation(*words):
    return Pronunciation(50, words=words)


def test_every_phone_has_tip_and_minimal_pairs():
    assert load_sounds().keys() == ARPABET_TO_IPA.keys()
    for symbol, sound in load_sounds().items():
        assert any(symbol in phones for phones in get_pronunciations(sound.example))
        assert sound.instead.keys() <= ARPABET_TO_IPA.keys()
        for first, second in sound.pairs:
            assert any(symbol in phones for phones in get_pronunciations(first)), first
            assert get_pronunciations(first)[0] != get_pronunciations(second)[0], first


@pytest.mark.parametrize(
    ("symbol", "heard", "expected_text"),
    [("TH", "S", "between them"), ("V", "W", "Don't round"), ("TH", "K", "between your teeth"), ("D", None, "missing")],
)
def test_tip_matches_spoken_phone(symbol, heard, expected_text):
    tip = get_word_tip(build_word_score(symbol, heard))
    assert expected_text in tip.en
    assert (tip.word, tip.heard) == ("word", heard)


def test_high_scoring_word_has_no_tip():
    assert get_word_tip(build_word_score("TH", "TH", 95)) is None


def test_unprompted_tip_needs_repeated_error_and_has_cooldown():
    th, v = build_word_score("TH", "S"), build_word_score("V", "W")
    tips = select_unprompted_tips(
        [
            build_pronunciation(th),
            None,
            build_pronunciation(v),
            build_pronunciation(th, v),
            build_pronunciation(th, v),
            build_pronunciation(th, v),
        ]
    )
    assert [tip and tip.symbol for tip in tips] == [None, None, None, "TH", "V", None]


def test_cache_entry_expires_after_ttl():
    now = [0.0]
    cache = ConversationCache(10, clock=lambda: now[0])
    cache.set_value("talk", 1, "sound")
    assert (cache.get_value("talk", 1), cache.get_value("other", 1)) == ("sound", None)
    now[0] = TTL_SECONDS + 1
    assert cache.get_value("talk", 1) is None
