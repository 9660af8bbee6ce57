"""`tutor deploy`, against a loopback mock of the Hub."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from serving import encode_json, serve_mock

APP_FILES = {"app.py", "README.md", "tutor/ui/talk/static/main.js", "assets/a.safetensors"}


@dataclass
class MockHub:
    """Holds one existing public Space, so `create_repo` does not change its visibility."""

    settings_status: int = 200
    applies_settings: bool = True
    is_private: bool = False
    create_requests: list = field(default_factory=list)
    uploads: dict = field(default_factory=dict)
    """For each path, whether the Space was private when it was committed."""

    def respond(self, path, headers, body):
        url = f"http://{headers['host']}/spaces/class/rehearsal"
        if path.endswith("/repos/create"):
            self.create_requests.append(json.loads(body))
            return encode_json({"url": url})
        if path.endswith("/settings"):
            settings = json.loads(body)
            if self.applies_settings:
                self.is_private = settings.get("private") or settings.get("visibility") == "private"
            return encode_json({}, self.settings_status)
        if "/preupload/" in path:
            files = json.loads(body)["files"]
            return encode_json({"files": [one | {"uploadMode": "regular", "shouldIgnore": False} for one in files]})
        if "/commit/" in path:
            paths = (json.loads(line)["value"].get("path") for line in body.splitlines())
            self.uploads |= dict.fromkeys(filter(None, paths), self.is_private)
            return encode_json({"commitUrl": f"{url}/commit/1", "commitOid": "1"})
        return encode_json([] if "/tree/" in path else {"id": "class/rehearsal", "private": self.is_private})


def run_deploy(hub, directory, *flags):
    for name in (*APP_FILES, ".env", "logins.txt", "tutor/a.db"):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text("text")
    with serve_mock(hub.respond) as url:
        env = os.environ | {"HF_ENDPOINT": url, "HF_TOKEN": "hf_made_up", "HF_HUB_DISABLE_XET": "1"}
        command = [Path(sys.executable).with_name("tutor"), "deploy", "class/rehearsal", *flags]
        return subprocess.run(command, cwd=directory, env=env, capture_output=True, text=True, check=False)


def test_deploy_uploads_the_app_with_its_weights_and_nothing_private(tmp_path):
    result = run_deploy(hub := MockHub(), tmp_path)
    assert result.returncode == 0 and "/spaces/class/rehearsal" in result.stdout
    assert (hub.create_requests[0]["sdk"], hub.create_requests[0]["hardware"]) == ("gradio", "zero-a10g")
    assert set(hub.uploads) == APP_FILES


def test_a_private_deploy_makes_an_existing_space_private_before_uploading(tmp_path):
    assert run_deploy(hub := MockHub(), tmp_path, "--private").returncode == 0
    assert hub.uploads == dict.fromkeys(APP_FILES, True)


@pytest.mark.parametrize("settings_status", [200, 403])
def test_a_private_deploy_uploads_nothing_if_the_space_stays_public(tmp_path, settings_status):
    result = run_deploy(hub := MockHub(settings_status, applies_settings=False), tmp_path, "--private")
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert hub.uploads == {}
