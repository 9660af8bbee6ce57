"""The bundled catalogs match the source, and the source contains no inline translations."""

import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tutor.i18n.catalog import list_catalogs

ROOT = Path(__file__).parents[2]
CHINESE = re.compile("[\u3400-\u9fff]+")
# Linguistic data, as opposed to interface text: every line that contains Chinese must match one of these.
LINGUISTIC_DATA = re.compile(
    "|".join(
        [
            "以下是普通话的句子",  # Whisper's prompt
            '"你好"',  # The parser's warm-up input
            "怎么|什么",  # Patterns that match a learner's question
            r"英镑|便士|第\{|中午以前",  # Numerals and units
            '"的", "地"|屄',  # Suffixes and excluded characters of the dictionary
        ]
    )
)
# These translate content, and contain Chinese only as patterns, numerals and prompt examples.
TRANSLATION_MODULES = [
    *("generation/authored_translations.py", "generation/translation_guardrails.py"),
    *("generation/translation_prompts.py", "lexicon/chinese_names.py"),
    *("lexicon/number_comparison.py", "nlu/foreign_language.py"),
]

for_each_catalog = pytest.mark.parametrize("path", list_catalogs().values(), ids=list_catalogs().keys())


def read_catalog(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def list_keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def list_placeholders(text):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    template = tmp_path_factory.mktemp("i18n") / "messages.pot"
    command = [sys.executable, "-m", "babel.messages.frontend", "-q", "extract", "-o", template, "tutor"]
    subprocess.run(command, cwd=ROOT, check=True)
    return read_catalog(template)


def test_extraction_covers_python_and_templates(extracted):
    assert {(None, "There is nothing to undo."), (None, "What went well")} <= list_keys(extracted)


@for_each_catalog
def test_catalog_has_exactly_the_extracted_messages(path, extracted):
    catalog = read_catalog(path)
    assert list_keys(catalog) == list_keys(extracted)
    assert not catalog.obsolete
    assert str(catalog.locale) == path.stem


@for_each_catalog
def test_every_translation_has_the_placeholders_of_its_msgid(path):
    for message in read_catalog(path):
        if not message.id:
            continue
        msgid, translations = (
            (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
        )
        assert all(translations) and not message.fuzzy, f"{msgid!r} is not translated"
        for translation in translations:
            assert list_placeholders(translation) == list_placeholders(msgid), translation


def test_source_contains_no_chinese_interface_text():
    paths = [path for path in (ROOT / "tutor").rglob("*") if path.suffix in (".py", ".html", ".js", ".css")]
    inline = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in paths
        for line in path.read_text(encoding="utf-8").splitlines()
        if (CHINESE.search(line) and not is_linguistic_data(path, line)) or (path.suffix != ".py" and "zh-Hans" in line)
    ]
    assert paths
    assert inline == []


def is_linguistic_data(path, line):
    if path.relative_to(ROOT / "tutor").as_posix() in TRANSLATION_MODULES:
        return True
    return path.relative_to(ROOT).parts[1] in ("lexicon", "models", "nlu", "pipeline") and LINGUISTIC_DATA.search(line)
