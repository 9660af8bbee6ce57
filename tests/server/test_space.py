import json
import os
import subprocess
import sys
import threading
from contextvars import ContextVar
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml
from serving import encode_json, serve_mock

from tutor import Tutor
from tutor.models.scheduler import Priority
from tutor.pipeline.executors import GPU_DURATION_SECONDS, ZeroGpuExecutor
from tutor.settings import CPU_PROFILE, GPU_PROFILES, SMALL_CHAT_MODEL, Settings, select_profile_models

ROOT = Path(__file__).parents[2]


def test_the_front_matter_makes_the_repository_a_space():
    front = yaml.safe_load((ROOT / "README.md").read_text(encoding="utf-8").split("---")[1])
    assert (front["sdk"], front["python_version"], front["app_file"]) == ("gradio", "3.12", "app.py")
    assert front["sdk_version"].split(".")[0] == version("gradio").split(".")[0]
    used_models = {*CPU_PROFILE.values(), *select_profile_models(max(GPU_PROFILES)).values()}
    used_models |= {SMALL_CHAT_MODEL, Settings().parser}
    assert used_models <= {entry.split()[0] for entry in front["preload_from_hub"]} <= {*front["models"]}
    assert "spaces" not in (ROOT / "requirements.txt").read_text()


@pytest.mark.models
def test_each_turn_is_one_forked_call_until_the_quota_is_spent():
    asked, released = [], []

    def zero_gpu(path, *_):
        if not path.startswith("/schedule"):
            released.extend([path] * path.startswith("/release"))
            return encode_json({})
        asked.append(path)
        granted = {"idle": False, "nvidiaIndex": 0, "nvidiaUUID": "card", "allowToken": "token"}
        return encode_json(granted) if len(asked) == 1 else encode_json({"left": 3, "wait": 3600}, 429)

    with serve_mock(zero_gpu) as url:
        env = os.environ | {"SPACES_ZERO_GPU": "true", "SPACES_ZERO_DEVICE_API_URL": url}
        script = Path(__file__).with_name("zero_gpu_visit.py")
        env["PYTHONPATH"] = str(script.parents[1])
        printed = subprocess.run([sys.executable, script], env=env, check=True, stdout=subprocess.PIPE).stdout.decode()
    slots = json.loads(printed.splitlines()[-1])
    assert [item["item"] for item in slots[-1]["order"]] == ["cappuccino", "muffin"]
    assert len(asked) == 2 and int(asked[0].split("durationSeconds=")[1].split("&")[0]) <= 2 * GPU_DURATION_SECONDS
    assert len(released) == 1 and "fail=false" in released[0]


@pytest.mark.models
def test_a_queued_gpu_call_does_not_block_coaching_and_the_turn_falls_back_to_the_cpu(tutor):
    sign_in_token, tokens = ContextVar("sign_in_token", default=None), []
    coached, released = threading.Event(), threading.Event()

    def wait_in_queue(*_):
        tokens.append(sign_in_token.get())
        with tutor.models.scheduler.acquire_slot(Priority.BACKGROUND):
            coached.set()
        released.wait()
        raise RuntimeError("No GPU was available")

    def create_executor(pipeline):
        return ZeroGpuExecutor(pipeline, tutor.services.pipeline, lambda duration: lambda _: wait_in_queue, timeout=3)

    talk = Tutor(models=tutor.models, create_executor=create_executor).start("cafe")
    sign_in_token.set("mei")
    try:
        # The outer reply blocks background work except while the turn waits for the GPU.
        with tutor.models.scheduler.track_reply():
            assert talk.say("A large latte, please.").slots["order"][0]["item"] == "latte"
            assert coached.is_set()
        assert len(talk.say("And a muffin.").slots["order"]) == 2
    finally:
        released.set()
    assert tokens == ["mei"]
    assert tutor.models.scheduler.reply_count == 0
