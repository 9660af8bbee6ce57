from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from huggingface_hub.utils import filter_repo_objects
from pydantic import BaseModel

from tutor import Tutor
from tutor.generation.authored_translations import AuthoredTranslations
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.common import load_common_content
from tutor.scene.exam import load_papers
from tutor.scene.free_talk import load_topics
from tutor.scene.glossary import Glossary
from tutor.scene.slots import ChoiceSlot, CountSlot, OrderSlot, YesNoSlot
from tutor.scene.wording import PLACEHOLDER, Wording, expand_variants
from tutor.server.deployment import UPLOAD_PATTERNS

TABLE_PATHS = sorted((ASSETS_DIRECTORY / "translations").glob("*.yaml"))
SAMPLE_VALUES = {
    **dict.fromkeys(["name", "me"], "Mei"),
    **dict.fromkeys(["due", "total", "price"], "£4.50"),
    **dict.fromkeys(["details", "order", "thing"], "a latte"),
    **dict.fromkeys(["topic", "subjects"], "music"),
    **dict.fromkeys(["hint", "phrase"], "Hello. A tea, please."),
    "bags": "two bags", "breakfast": "no breakfast", "destination": "Leeds", "duration": "two days", "figure": "45",
    "item": "latte", "main": "the salmon", "nights": "one night", "payment": "by card", "room": "a suite",
    "seat": "a window seat", "serving": "for here",
}  # fmt: skip
# These have tests of their own, except `recall`, which quotes the learner and so needs a model.
EXCLUDED_WORDING = {"define", "define_in_chinese", "cannot_define", "english_word", "hint_idea", "recall"}


@pytest.fixture(scope="module")
def tutor():
    return Tutor(chat=SimpleNamespace(capable=False, complete=pytest.fail))


@pytest.fixture(scope="module")
def scenes(tutor):
    scene_ids = [*tutor.scenes, "free-talk", *(f"ielts/{topic}" for topic in load_papers())]
    return [tutor.scenes[scene_id] for scene_id in scene_ids]


def iter_lines(node):
    if isinstance(node, Wording):
        yield from (variant for lines in node.root.values() for line in lines for variant in expand_variants(line))
    elif isinstance(node, BaseModel):
        yield from iter_lines([getattr(node, name) for name in type(node).model_fields])
    elif isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from iter_lines(child)


def list_untranslated(scene, lines):
    translations = AuthoredTranslations(scene, Glossary(scene))
    filled = (PLACEHOLDER.sub(lambda match: SAMPLE_VALUES[match[1]], line) for line in dict.fromkeys(lines))
    return [(scene.id, one.english) for line in filled for one in translations.split_line(line) if not one.chinese]


def list_slot_values(slot):
    match slot:
        case ChoiceSlot():
            return list(slot.choices)
        case YesNoSlot():
            return [True, False]
        case CountSlot():
            return list(range(slot.least, slot.most + 1))
        case OrderSlot():
            items = [{"item": item, "quantity": quantity} for item in slot.items for quantity in (1, 2)]
            options = [{name: value} for name, option in slot.options.items() for value in option.choices or [True]]
            return [[item] for item in items] + [[items[0] | option] for option in options]
    return []


def test_every_bundled_sentence_has_chinese(scenes):
    common = load_common_content()
    stock = [wording for name, wording in common.wording.items() if name not in EXCLUDED_WORDING]
    missing = list_untranslated(scenes[0], iter_lines([stock, common.small_talk]))
    for scene in scenes:
        missing += list_untranslated(scene, [*iter_lines(scene), *(hint.idea.en for hint in scene.iter_hints())])
    assert not missing


def test_every_slot_value_and_topic_has_chinese(scenes):
    missing = list_untranslated(scenes[0], [f"Let's talk about {topic.name}." for topic in load_topics().values()])
    for scene in scenes:
        values = [(slot, slot.describe_value(one)) for slot in scene.slots.values() for one in list_slot_values(slot)]
        echoes = [(slot.echo or "…").replace("…", text) for slot, text in values]
        missing += list_untranslated(scene, [f"Okay, {text}." for text in (*echoes, *(text for _, text in values))])
    assert not missing


def test_every_entry_has_the_placeholders_of_its_english():
    for path in TABLE_PATHS:
        for english, chinese in yaml.load(path.read_bytes(), yaml.CBaseLoader).items():
            assert set(PLACEHOLDER.findall(english)) == set(PLACEHOLDER.findall(chinese)), (path.name, english)


@pytest.mark.parametrize(
    ("scene", "line", "expected"),
    [
        ("market", "£35, you drive a hard bargain!", "35 英镑，你可真会砍价！"),
        (None, "Good morning! What would you like to drink?", "早上好！您想喝点什么？"),
        ("cafe", "Sure, two large lattes with oat milk and a muffin.", "好嘞，两份大杯拿铁加燕麦奶和一份玛芬蛋糕。"),
        ("cafe", "Great, a tea with no milk.", "好嘞，一份茶不加奶。"),
        ("cafe", 'In English, that\'s "egg" and "ham".', '用英语说是 "egg"、"ham"。'),
        ("cafe", 'You could say: "Hello. A tea, please."', "可以这样说：“Hello. A tea, please.”"),
        ("hotel", "Okay, under Li Wei, for twelve nights.", "好的，名字是 Li Wei，住十二晚。"),
        ("hotel", "It's £1,085.50 a night for a suite.", "一间套房的价格是每晚1,085.50英镑。"),
        ("immigration", "Two and a half months, and I'll hold you to that.", "两个半月，您可要说到做到。"),
        ("group-project", "Jake: Oh, really?", "Jake：哦，真的吗？"),
        ("airport", '"aisle" means the path between the rows of seats.', "“aisle”的意思是“过道”。"),
    ],
)
def test_bundled_line_is_translated_without_a_model(tutor, scene, line, expected):
    translation = tutor.in_chinese(line, scene)
    assert (translation.method, translation.text) == ("authored", expected)


@pytest.mark.parametrize("line", ["Sure, I love parrots.", "Thanks, that's kind of Tom.", "I'm tired.", "Wow, lovely."])
def test_other_sentence_does_not_match_a_template(line):
    assert AuthoredTranslations(None, Glossary()).find_translation(line) is None


def test_deployment_uploads_every_table():
    paths = [Path("assets/translations", path.name).as_posix() for path in TABLE_PATHS]
    assert paths and list(filter_repo_objects(paths, allow_patterns=UPLOAD_PATTERNS)) == paths
