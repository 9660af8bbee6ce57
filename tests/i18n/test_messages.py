import pickle
import subprocess
import sys
from types import SimpleNamespace

import pytest
from jinja2 import Environment

from tutor.coach.outcome import Outcome, Result
from tutor.coach.report.html import render_report_file
from tutor.coach.scoring import Scores
from tutor.errors import InputError, TutorError
from tutor.i18n import UnknownLanguageError, gettext, ngettext, pgettext
from tutor.i18n.jinja import install_translations
from tutor.scene.wording import Text
from tutor.settings import Settings
from tutor.text.validation import validate_line

ESPERANTO = r"""
msgid ""
msgstr ""
"Language: eo\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "That line is empty. Type or say something first."
msgstr "Tiu linio estas malplena."

msgid "Goals"
msgstr "Celoj"

msgid "Hello, {name}"
msgstr "<b>Saluton</b>, {name}"

msgctxt "sport"
msgid "Goals"
msgstr "Goloj"

msgid "{count} turn"
msgid_plural "{count} turns"
msgstr[0] "{count} vico"
msgstr[1] "{count} vicoj"

#, fuzzy
msgid "Scores"
msgstr "Poentoj"
"""


@pytest.fixture
def esperanto(tmp_path, monkeypatch):
    path = tmp_path / "eo.po"
    path.write_text(ESPERANTO, encoding="utf-8")
    monkeypatch.setenv("TUTOR_NATIVE_LANGUAGE", str(path))


def render_template(source, **values):
    environment = Environment(autoescape=True)
    install_translations(environment)
    return environment.from_string(source).render(values)


def test_default_language_is_simplified_chinese(monkeypatch):
    monkeypatch.delenv("TUTOR_NATIVE_LANGUAGE", raising=False)
    assert gettext("Not measured: {measures}", measures=[gettext("Grammar"), gettext("Task")]).to_dict() == {
        "en": "Not measured: Grammar, Task",
        "zh": "未评估：语法、任务",
    }
    assert render_template("{{ get_catalog().language_tag }} {{ get_catalog().language_name }}") == "zh-Hans 中文"


def test_another_catalog_translates_an_error(esperanto):
    with pytest.raises(InputError, match="That line is empty") as caught:
        validate_line(" ")
    assert caught.value.zh == "Tiu linio estas malplena."


def test_another_catalog_translates_the_report(esperanto):
    empty = dict.fromkeys(["goals", "strengths", "errors", "rewordings", "sounds", "criteria", "next_step"], ())
    report = SimpleNamespace(
        title=Text(en="Café", zh="Kafejo"),
        level="A2",
        outcome=Outcome(Result.UNFINISHED, Text(en="Stopped.", zh="Haltis.")),
        turns=0,
        expressions_used=(),
        expressions_missed=(),
        scores=Scores(None, None, None, None, None),
        **empty,
    )
    html = render_report_file(report, "zh")
    assert '<span class="en">Goals</span><span class="zh" lang="eo">Celoj</span>' in html
    assert "> Esperanto</label>" in html
    assert "zh-Hans" not in html


def test_context_and_count_select_the_translation(esperanto):
    assert (gettext("Goals").zh, pgettext("sport", "Goals").zh) == ("Celoj", "Goloj")
    assert [ngettext("{count} turn", "{count} turns", count).to_dict() for count in (1, 2)] == [
        {"en": "1 turn", "zh": "1 vico"},
        {"en": "2 turns", "zh": "2 vicoj"},
    ]


def test_missing_and_fuzzy_translations_fall_back_to_english(esperanto):
    assert (gettext("Listen").zh, gettext("Scores").zh) == ("Listen", "Scores")


def test_values_and_translations_are_escaped(esperanto):
    name, escaped = '<i>"{name}"', "&lt;i&gt;&#34;{name}&#34;"
    english, native = f"Hello, {escaped}", f"&lt;b&gt;Saluton&lt;/b&gt;, {escaped}"
    assert render_template('{{ _("Hello, {name}", name=name) }}', name=name) == (
        f'<span class="en">{english}</span><span class="zh" lang="eo">{native}</span>'
    )
    assert render_template('{{ _("Hello, {name}", name=name) | both_plain }}', name=name) == f"{english} {native}"


def test_error_keeps_both_languages_when_pickled(esperanto):
    error = pickle.loads(pickle.dumps(InputError(gettext("Goals"))))
    assert (str(error), error.zh) == ("Goals", "Celoj")


@pytest.mark.parametrize(
    ("language", "expected"),
    [("xx", "TUTOR_NATIVE_LANGUAGE='xx'.*Choose from .*zh-Hans"), ("absent.po", "cannot read")],
)
def test_unknown_language_is_reported(monkeypatch, language, expected):
    monkeypatch.setenv("TUTOR_NATIVE_LANGUAGE", language)
    with pytest.raises(UnknownLanguageError, match=expected):
        gettext("Goals").to_dict()
    with pytest.raises(TutorError, match=expected):
        Settings.from_overrides()


def test_importing_the_command_loads_no_catalog():
    code = "import sys, tutor, tutor.cli; print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
