import csv
import json

import pytest
from learner_helpers import play_scene, sqlite_only
from typer.testing import CliRunner

from tutor import InputError
from tutor.cli import app
from tutor.storage.export import format_anki_csv
from tutor.storage.records import Card

pytestmark = pytest.mark.models


@pytest.fixture
def mei(real_tutor):
    learner = real_tutor.learner("mei")
    play_scene(real_tutor, learner, "What does decaf mean?", "My sister want to be a pilot.", "A tea, please.")
    learner.keep_word(real_tutor.look_up("umbrella"))
    learner.review(learner.due_cards()[0].id, "decaf")
    learner.choose_level("A2")
    return learner


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_is_complete_and_idempotent(real_tutor, mei, tmp_path, encoding):
    file = tmp_path / "mei.json"
    file.write_text(json.dumps(mei.export(), ensure_ascii=False), encoding=encoding)
    other_learner = real_tutor.learner("elsewhere")
    assert [other_learner.import_(file), other_learner.import_(file)] == [1, 0]
    assert other_learner.export() == mei.export()
    assert other_learner.due_cards() == mei.due_cards()
    assert other_learner.resume().say("Small").slots["order"][0]["size"] == "small"


def test_an_invalid_import_is_rejected_without_writes(real_tutor, mei, tmp_path):
    valid_export = mei.export()
    invalid_export = json.loads(json.dumps(valid_export))
    invalid_export["conversations"].append(invalid_export["conversations"][0] | {"times": {}})
    li = real_tutor.learner("li")
    for source, message in [
        (json.dumps(valid_export)[:-9], "not JSON"),
        ("[" * 100_000, "not JSON"),
        ([], "not a Rehearsal export"),
        (valid_export | {"format": valid_export["format"] + 1}, "newer"),
        (valid_export | {"level": "Z9"}, "level"),
        (invalid_export, "do not match"),
        (tmp_path / "missing.json", "cannot be read"),
    ]:
        with pytest.raises(InputError, match=message):
            li.import_(json.dumps(source) if isinstance(source, list) else source)
    assert li.export() == real_tutor.learner("nobody").export()


def test_the_anki_file_holds_every_card(mei):
    rows = list(csv.reader(line for line in mei.anki_csv().splitlines() if not line.startswith("#")))
    assert {row[1] for row in rows} == {"decaf", "umbrella", "My sister wants to be a pilot."}


def test_a_formula_in_a_cell_is_escaped():
    text = format_anki_csv([Card(kind="correction", prompt='=HYPERLINK("x") he go', answer=" +1 he goes")])
    assert next(csv.reader(text.splitlines()[3:]))[:2] == ['\'=HYPERLINK("x") he go', "' +1 he goes"]


@sqlite_only
def test_the_learner_command_exports_deletes_and_imports(real_tutor, mei, monkeypatch, tmp_path):
    monkeypatch.setattr("tutor.cli.options.create_tutor", lambda **_: real_tutor)

    def run_command(*arguments, answer=None):
        return CliRunner().invoke(app, ["learner", *map(str, arguments)], input=answer).output

    run_command("mei", "export", tmp_path / "mei.json")
    run_command("mei", "delete", answer="y")
    assert "Conversations: 0" in run_command("mei")
    assert "added: 1" in run_command("mei", "import", tmp_path / "mei.json")
    assert "subject and verb (observed)" in run_command("mei")
    assert "umbrella" in run_command("mei", "anki")
