import re
from collections.abc import Mapping

import pytest
import yaml
from pydantic import BaseModel

from tutor import Tutor
from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.senses import load_glosses
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.common import load_common_content, load_library
from tutor.scene.glossary import Glossary
from tutor.scene.wording import PLACEHOLDER, Wording, expand_variants

SCENES = Tutor().scenes
SPOKEN_FIELDS = {"say", "says", "ask", "again", "skip", "ending", "echo", "noun", "plural", "openings", "means"}
INVENTED_WORDS = {"Northwind", "coffeebean"}


def iter_spoken_text(part, is_spoken=False):
    """Every piece of text, in a scene or in raw YAML, that can end up in a character's line."""
    if isinstance(part, Wording):
        yield from iter_spoken_text(part.root, True)
    elif isinstance(part, BaseModel):
        yield from iter_spoken_text({name: getattr(part, name) for name in type(part).model_fields})
    elif isinstance(part, Mapping):
        for name, value in part.items():
            if name in ("items", "choices", "options") and isinstance(value, Mapping):
                yield from (key for key, choice in value.items() if not getattr(choice, "says", None))
            yield from iter_spoken_text(value, is_spoken or name in SPOKEN_FIELDS)
    elif isinstance(part, list | tuple):
        for value in part:
            yield from iter_spoken_text(value, is_spoken)
    elif isinstance(part, str) and is_spoken:
        yield from expand_variants(PLACEHOLDER.sub(",", part))


def list_unglossed_words(lines, glossary):
    words = {
        written
        for line in set(lines)
        for written, meaning in glossary.gloss_line(line)
        if not (meaning.zh and meaning.is_authored)
    }
    return sorted(word for word in words - INVENTED_WORDS if not re.search(r"\d", word))


@pytest.mark.parametrize("scene", SCENES)
def test_every_word_of_a_scene_has_a_gloss(scene):
    scene = SCENES[scene]
    assert set(list_unglossed_words(iter_spoken_text(scene), Glossary(scene))) <= {
        character.name for character in scene.cast
    }


def test_every_word_that_any_character_can_say_has_a_gloss():
    remarks = yaml.load((ASSETS_DIRECTORY / "remarks.yaml").read_bytes(), yaml.CBaseLoader)
    shared = [
        load_common_content().wording,
        load_common_content().small_talk,
        load_common_content().glossary,
        load_library(),
        remarks,
    ]
    assert list_unglossed_words(iter_spoken_text(shared), Glossary()) == []


@pytest.mark.parametrize("scene", [None, *SCENES])
def test_every_glossary_entry_has_an_example_that_uses_it(scene):
    entries = SCENES[scene].glossary if scene else load_common_content().glossary
    for word, entry in entries.items():
        assert word.split()[0].lower() in entry.example.lower(), word


def test_glosses_are_chinese_and_cover_over_three_thousand_lemmas():
    listed = yaml.compose((ASSETS_DIRECTORY / "glosses.yaml").read_bytes(), yaml.CBaseLoader).value
    assert len(listed) == len(load_glosses()), "a headword appears twice"
    assert [word for word, zh in load_glosses().values() if not re.search(r"[\u4e00-\u9fff]", zh)] == []
    assert len({lemmatize_word(word) for word in load_glosses() if word.isalpha()}) > 3000
