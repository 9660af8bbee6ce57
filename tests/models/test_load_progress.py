"""The server while its models download and load."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from huggingface_hub import hf_hub_download
from serving import free_port, is_listening, serve_mock

from tutor import ModelError, Tutor
from tutor.i18n import gettext
from tutor.models.runtime.hub import load_cache_first
from tutor.models.runtime.load_progress import LoadProgress
from tutor.ui.app import launch_app


@pytest.mark.models
def test_the_port_opens_before_the_models_load_and_closes_if_one_fails(tutor):
    started, released, port = threading.Event(), threading.Event(), free_port()

    class BlockedVoice:
        def synthesise(self, text, style):
            started.set()
            released.wait()
            raise ModelError("The voice is broken.")

    url = f"http://127.0.0.1:{port}"
    with ThreadPoolExecutor(1) as executor:
        launching = executor.submit(
            launch_app, Tutor(models=tutor.models, voice=BlockedVoice()), host="127.0.0.1", port=port
        )
        launching.add_done_callback(lambda _: started.set())
        try:
            started.wait()
            page, health = requests.get(url), requests.get(f"{url}/health")
            assert page.ok and 'data-state="loading"' in page.text and "Speech recognition" in page.text
            assert (health.status_code, health.json()) == (503, {"status": "loading"})
            assert requests.post(f"{url}/gradio_api/run/list_scenes", json={"data": [""]}).status_code == 503
        finally:
            released.set()
        with pytest.raises(ModelError, match="voice is broken"):
            launching.result()
    assert not is_listening(port)


def test_only_required_tasks_decide_readiness():
    progress = LoadProgress()
    required, optional = progress.add_task(gettext("Voices")), progress.add_task(gettext("Chat"), is_optional=True)
    with required.track_progress():
        assert not progress.is_ready
    assert progress.is_ready and optional.state == "waiting"
    with pytest.raises(OSError, match="disk"), optional.track_progress():
        raise OSError("The disk is full.")
    assert progress.is_ready and optional.state == "failed"


def test_a_task_that_is_added_again_replaces_the_failed_one():
    progress = LoadProgress()
    progress.add_task(gettext("Voices")).mark_failed()
    with progress.add_task(gettext("Voices")).track_progress():
        assert len(progress.tasks) == 1
    assert progress.is_ready


def test_a_hub_download_reports_its_bytes_to_the_tracked_task(tmp_path):
    task, size, states = LoadProgress().add_task(gettext("Chat")), 30_000_000, []

    def generate_body():
        # Half of the file is more than the socket buffers hold, so the client has started reading.
        yield "x" * (size // 2)
        states.append((task.state, task.total_bytes))
        yield "x" * (size // 2)

    headers = {"content-length": size, "etag": '"abc"', "x-repo-commit": "a" * 40}
    with serve_mock(lambda *_: (200, "text/plain", generate_body()), headers) as url, task.track_progress():
        load_cache_first(hf_hub_download, "class/model", "weights", endpoint=url, cache_dir=tmp_path, token=False)
        assert (task.state, task.received_bytes) == ("loading", size)
    assert states == [("downloading", size)]
    assert task.state == "ready"
