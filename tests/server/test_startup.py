"""Checks that run before any model is loaded."""

import shutil
import socket

import pytest
from serving import free_port, serve_page
from typer.testing import CliRunner

from tutor import Tutor, TutorError
from tutor.cli import app
from tutor.paths import SCENES_DIRECTORY
from tutor.settings import Settings


def test_a_busy_port_is_reported_before_any_model_loads(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        # Loading either model would fail with another message.
        models = ["--asr", str(tmp_path), "--voice", str(tmp_path)]
        result = CliRunner().invoke(app, ["serve", "--port", str(port), *models])
    assert result.exit_code == 1
    assert f"Cannot listen on 127.0.0.1:{port}" in result.stderr and "--port" in result.stderr


@pytest.mark.parametrize("on_space", [True, False])
def test_an_unreachable_database_is_reported_and_replaced_only_on_a_space(on_space, monkeypatch, caplog, tmp_path):
    monkeypatch.setenv("SPACE_ID", "class/rehearsal" if on_space else "")
    tutor = Tutor(database=f"postgresql://tutor:sesame@127.0.0.1:{free_port()}/tutor", data_dir=tmp_path)
    with serve_page(tutor):
        assert "TUTOR_DATABASE: The learner database cannot be reached" in caplog.text
    assert "sesame" not in caplog.text
    assert (tutor.settings.database is None) == on_space


def test_a_tilde_is_expanded_in_every_path_setting(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUTOR_LOGINS", "~/logins.txt")
    (tmp_path / "d/scenes").mkdir(parents=True)
    shutil.copy(SCENES_DIRECTORY / "cafe.yaml", tmp_path / "d/scenes/my-cafe.yaml")
    assert "my-cafe" in Tutor(data_dir="~/d").scenes
    settings = Settings.from_overrides(asr="~/asr", voice="coqui:~/voice", database="sqlite:///~/a.db", chat_key="~key")
    assert (settings.logins, settings.asr) == (tmp_path / "logins.txt", str(tmp_path / "asr"))
    assert (settings.voice, settings.database) == (f"coqui:{tmp_path}/voice", f"sqlite:///{tmp_path}/a.db")
    assert settings.chat_key == "~key"
    with pytest.raises(TutorError, match=r"data_dir.*no home directory"):
        Settings.from_overrides(data_dir="~no-such-user/d")
