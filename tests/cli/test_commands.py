import time
from functools import partial

import miniaudio
import pytest
from recordings import synthesize_line, write_recording
from typer.testing import CliRunner

from tutor.audio import devices
from tutor.cli import app


@pytest.fixture
def null_audio_devices(monkeypatch):
    for device_class in ("PlaybackDevice", "CaptureDevice"):
        monkeypatch.setattr(
            miniaudio, device_class, partial(getattr(miniaudio, device_class), backends=[miniaudio.Backend.NULL])
        )


@pytest.mark.models
def test_play_command_completes_a_scene(tmp_path, loaded_models):
    recording_path = write_recording(tmp_path / "my line.wav", "I am flying to London.")
    lines = [
        "/hint",
        f"/audio {recording_path}",
        "/edit I am flying to Dublin",
        "/audio missing.wav",
        "/what",
        "Here you are",
    ]
    lines += ["No bags", "Window", "/undo", "Aisle", "No, thanks"]
    options = ["--no-events", "--no-sound", "--save-audio", str(tmp_path / "replies")]
    result = CliRunner().invoke(app, ["play", "airport", *options], input="\n".join(lines))
    assert result.exit_code == 0
    for expected in (
        "Heard: I",
        "Dublin",
        "There is no /what",
        "an aisle seat",
        "Scene complete.",
        "[x] Choose a seat",
    ):
        assert expected in result.output
    assert len(list((tmp_path / "replies").glob("*.wav"))) == 9


def test_play_command_rejects_an_unknown_scene():
    result = CliRunner().invoke(app, ["play", "moon"])
    assert result.exit_code == 1
    assert "Choose from airport, bank, cafe" in result.output


@pytest.mark.models
def test_audio_devices_play_all_clauses_and_record(null_audio_devices):
    clauses = iter([synthesize_line("One."), synthesize_line("Two.")])
    devices.play_sounds(clauses)
    assert next(clauses, None) is None
    rate, samples = devices.record_sound(lambda: time.sleep(0.5))
    assert rate == 16000
    assert samples.size


@pytest.mark.models
@pytest.mark.slow
def test_bench_command_times_both_pipelines(monkeypatch, loaded_models):
    monkeypatch.setattr("tutor.evaluation.benchmarks.latency.SCRIPTS", {"cafe": ["One espresso, please."]})
    monkeypatch.setattr("tutor.evaluation.benchmarks.storage.LINES", ["My sister want a tea."])
    small_model_options = ["--asr", "openai/whisper-tiny", "--chat", "HuggingFaceTB/SmolLM2-135M-Instruct"]
    result = CliRunner().invoke(app, ["bench", "--turns", "1", "--stored", "10", *small_model_options])
    assert result.exit_code == 0, result.output
    assert "| All | 1 |" in result.output
    assert "| wav2vec2 |" in result.output
