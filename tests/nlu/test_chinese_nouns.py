import pytest

from tutor.nlu.chinese_nouns import Noun, find_uncommon_nouns
from tutor.paths import SCENES_DIRECTORY
from tutor.scene.loader import load_scene


def list_words(text):
    return [noun.word for noun in find_uncommon_nouns(text, None)]


def test_nouns_are_unique_and_the_least_frequent_is_first():
    assert list_words("韭菜多少钱？韭菜和香菜都要") == ["香菜", "韭菜"]


def test_tokens_that_form_a_headword_are_joined():
    assert list_words("能借个插线板吗") == ["插线板"]


@pytest.mark.parametrize("text", ["", "No Chinese here.", "公司有问题", "家里跳闸了", "会不会找不到", "我住在曼彻斯特"])
def test_common_nouns_verbs_and_names_are_excluded(text):
    assert list_words(text) == []


def test_definition_is_not_a_sense():
    assert find_uncommon_nouns("韭菜", None) == [Noun("韭菜", ("garlic chives",))]


def test_sense_of_the_scene_is_first():
    scene = load_scene(SCENES_DIRECTORY / "cafe.yaml")
    entry = next(iter(scene.glossary.values())).model_copy(update={"zh": "插线板"})
    scene = scene.model_copy(update={"glossary": {"extension lead": entry}})
    assert find_uncommon_nouns("插线板", scene)[0].senses[:2] == ("extension lead", "power strip")
