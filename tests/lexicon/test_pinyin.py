import pytest

from tutor.lexicon.pinyin import find_pinyin_names, pronounce_pinyin
from tutor.lexicon.readings import list_line_pronunciations


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Xu", "SH UW1"),
        ("Qian", "CH Y EH1 N"),
        ("Zhou", "JH OW1"),
        ("Zhōu", "JH OW1"),
        ("Cui", "T S W EY1"),
        ("Quan", "CH W EH1 N"),
        ("Lü", "L Y UW1"),
        ("Lyu", "L Y UW1"),
        ("Zhiqiang", "JH ER2 CH Y AA1 NG"),
        ("Xi'an", "SH IY2 AE1 N"),
        ("Xiao-Ming", "SH Y AW2 M IH1 NG"),
        ("Smith", ""),
        ("Xong", ""),
    ],
)
def test_phones_are_composed_from_initials_and_finals(name, expected):
    assert " ".join(pronounce_pinyin(name)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Is this Xu's bag, Ms Qian?", ["Xu", "Qian"]),
        ("Can Li come? He said so.", ["Li"]),
        ("Thank you, Mr. He. You are next.", ["He"]),
        ("Good morning, Sun!", ["Sun"]),
        ("Sun Haoran met Ben Wang.", ["Sun", "Haoran", "Wang"]),
        ("She read The Sun. Men ran. Run!", []),
        ("Taxi for Mike, Susan, Anna and Juan to China, Canada or Cuba.", []),
        ("Antique, Boutique, Change, Cheque, Dance, Human, Man-made, Queue.", []),
    ],
)
def test_english_words_are_names_only_in_name_position(line, expected):
    assert [line[start:end] for start, end, _ in find_pinyin_names(line)] == expected


def test_scorer_accepts_pinyin_reading():
    assert list_line_pronunciations("I am Qian.")[2][0] == ("CH", "Y", "EH", "N")
