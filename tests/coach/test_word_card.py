import pytest

from tutor import InputError, Tutor
from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.levels import get_cefr_level

look_up = Tutor().look_up


@pytest.mark.parametrize(
    ("written", "headword", "chinese"),
    [
        ("“Umbrellas,”", "umbrella", "雨伞"),
        ("WENT", "go", "去"),
        ("children's", "child", "孩子"),
        ("cheaper?", "cheap", "便宜"),
        ("Don’t", "don't", "不要"),
        ("cafés", "cafe", "咖啡馆"),
        ("cortados", "cortado", "可塔朵"),
        ("Wi-Fi", "wifi", "无线网"),
        ("left", "left", "左边"),
        ("monday.", "Monday", "星期一"),
        ("no", "no", "不"),
        ("twenty-five", "twenty-five", "25"),
        ("£3.20.", "£3.20", "3.20英镑"),
        ("23kg", "23kg", "23公斤"),
        ("3rd", "3rd", "第3"),
    ],
)
def test_surface_form_resolves_to_headword(written, headword, chinese):
    card = look_up(written, "cafe")
    assert card.word == headword
    assert chinese in card.zh
    assert card.ipa


@pytest.mark.parametrize("word", ["blorf", "Mei", "Rosie", "nut-free", "daren't"])
def test_unknown_word_has_ipa_but_no_meaning(word):
    card = look_up(word, "cafe")
    assert (card.word, card.zh, card.means, card.example) == (word, "", "", "")
    assert card.ipa


@pytest.mark.parametrize(
    ("word", "ipa"),
    [
        ("went", "wɛnt"),
        ("about", "əˈbaʊt"),
        ("explained", "ɪkˈspleɪnd"),
        ("£2", "tu paʊndz"),
        ("9 am", "naɪn eɪ ɛm"),
        ("a.m.", "eɪ ɛm"),
        ("thirty", "ˈθɝdi"),
    ],
)
def test_ipa_matches_clicked_form_and_marks_stress(word, ipa):
    assert look_up(word).ipa == ipa


def test_phrase_in_line_takes_precedence_over_word():
    card = look_up("passes.", "airport", "Here are your boarding passes.")
    assert (card.word, card.zh, card.level) == ("boarding pass", "登机牌", None)
    assert card.means and card.example


@pytest.mark.parametrize(
    ("word", "scene", "line"),
    [
        ("pass", "airport", "We are boarding. Pass me your bag."),
        ("milk", "cafe", "Oat milk or whole milk?"),
        ("like", "cafe", "I wouldn't like that."),
        ("tea", "cafe", "A line without the word."),
    ],
)
def test_ambiguous_or_absent_phrase_falls_back_to_word(word, scene, line):
    assert look_up(word, scene, line).word == word


def test_scene_sense_precedes_general_sense():
    assert look_up("hold", "airport").zh.startswith("货舱；拿着")
    assert "货舱" not in look_up("hold").zh


def test_cefr_level_uses_lemma():
    assert [lemmatize_word(word) for word in ("Saw", "isn't", "evening", "could")] == ["see", "be", "evening", "could"]
    assert [get_cefr_level(word) for word in ("found", "recommended", "London", "12")] == ["A1", "B1", None, None]
    assert look_up("found").level == "A1"


@pytest.mark.parametrize(
    ("word", "scene"), [("", None), ("?!", None), ("你好", None), ("a" * 9999, None), ("a", "moon")]
)
def test_invalid_input_raises_input_error(word, scene):
    with pytest.raises(InputError):
        look_up(word, scene)
