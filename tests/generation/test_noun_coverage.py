import pytest

from tutor.generation.noun_coverage import find_missing_nouns
from tutor.nlu.chinese_nouns import find_uncommon_nouns


def list_missing_words(chinese, english, models):
    nouns = find_uncommon_nouns(chinese, None)
    assert nouns
    return [noun.word for noun in find_missing_nouns(nouns, english, models)]


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("有含片吗", "Do you have any lozenges?"),
        ("花洒坏了", "The shower head is broken."),
        ("我要一件毛衣", "I'd like a jumper."),
    ],
)
def test_dictionary_match_needs_no_embedder(chinese, english):
    assert list_missing_words(chinese, english, None) == []


def test_translation_without_words_lacks_every_noun():
    assert list_missing_words("两个柚子", "2.", None) == ["柚子"]


@pytest.mark.models
@pytest.mark.parametrize(
    ("chinese", "english", "expected"),
    [
        ("我不吃香菜", "I don't eat salad.", ["香菜"]),
        ("小票找不到了", "I can't find the small ticket.", ["小票"]),
        ("花洒坏了，地漏也堵了", "The sink is broken and the drain is clogged.", ["花洒"]),
        ("谁是获奖者", "Who is the winner?", []),
    ],
)
def test_synonym_is_accepted_and_a_different_noun_is_not(tutor, chinese, english, expected):
    assert list_missing_words(chinese, english, tutor.models) == expected
