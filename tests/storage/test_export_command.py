import csv

import pytest
from fake_models import create_tutor
from learner_helpers import play_scene, sqlite_only
from typer.testing import CliRunner

from tutor.cli import app
from tutor.paths import SCENES_DIRECTORY
from tutor.storage.export import format_anki_csv
from tutor.storage.records import Card


@pytest.fixture
def run_command(fake_tutor, monkeypatch):
    monkeypatch.setattr("tutor.cli.options.create_tutor", lambda **_: fake_tutor)
    play_scene(fake_tutor, "mei", "A tea, please.")
    return lambda *arguments: CliRunner().invoke(app, [*map(str, arguments)])


@sqlite_only
@pytest.mark.parametrize("action", ["export", "anki"])
def test_a_mistyped_name_does_not_overwrite_the_backup(run_command, tmp_path, action):
    file = tmp_path / "backup.json"
    assert run_command("learner", "mei", "export", file).exit_code == 0
    backup = file.read_text(encoding="utf-8")
    result = run_command("learner", "mie", action, file)
    assert result.exit_code == 1 and "Nothing is stored for the learner 'mie'" in result.output
    assert file.read_text(encoding="utf-8") == backup and "A tea, please." in backup


@sqlite_only
@pytest.mark.parametrize("command", [("learner", "mei", "export"), ("play", "cafe", "--report")])
@pytest.mark.parametrize(("path", "message"), [("missing/backup.json", "does not exist"), (".", "is a directory")])
def test_an_unusable_output_path_is_a_clear_error(run_command, tmp_path, command, path, message):
    result = run_command(*command, tmp_path / path)
    assert result.exit_code == 1 and message in result.output


def test_anki_first_fields_are_unique():
    words = [("大的", "big"), ("小的", "small"), ("大的 ", "large")]
    text = format_anki_csv([Card(kind="word", prompt=prompt, answer=answer) for prompt, answer in words])
    assert [row[:2] for row in csv.reader(text.splitlines()[3:])] == [["大的", "big / large"], ["小的", "small"]]


def test_scenes_are_found_in_a_data_directory_under_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "d/scenes").mkdir(parents=True)
    (tmp_path / "d/scenes/kiosk.yaml").write_bytes((SCENES_DIRECTORY / "cafe.yaml").read_bytes())
    tutor = create_tutor(data_dir="~/d")
    assert play_scene(tutor, "mei", "A tea, please.", scene="kiosk").unsaved is None
    tutor.close()
    assert (tmp_path / "d/learners.db").exists()
