"""The Prometheus alert rules, and the metrics that they read."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import requests
import yaml
from fake_models import BagOfWordsEmbedder, UndecidedScorer, create_tutor
from prometheus_client import REGISTRY
from prometheus_client.parser import text_string_to_metric_families
from serving import serve_mock, serve_page

from tutor import Tutor, conversation, metrics
from tutor.models.scheduler import SpeculationCancelledError
from tutor.server.memory_limit import read_memory_limit

MONITORING_DIRECTORY = Path(__file__).parents[2] / "monitoring"
RULES = yaml.safe_load((MONITORING_DIRECTORY / "alerts.yaml").read_bytes())["groups"][0]["rules"]
SCRAPE_LABELS = {"instance", "job"}


def get_model_counts(model):
    names = ("rehearsal_model_calls_total", "rehearsal_model_failures_total")
    return np.array([REGISTRY.get_sample_value(name, {"model": model}) for name in names])


@pytest.mark.skipif(not shutil.which("promtool"), reason="promtool is not on PATH")
@pytest.mark.parametrize("arguments", ["check rules alerts.yaml", "test rules alerts.test.yaml"])
def test_promtool_accepts_rules(arguments):
    result = subprocess.run(["promtool", *arguments.split()], cwd=MONITORING_DIRECTORY, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_alert_has_a_firing_and_a_silent_case_and_is_documented():
    tests = yaml.safe_load((MONITORING_DIRECTORY / "alerts.test.yaml").read_bytes())["tests"]
    cases = {(case["alertname"], bool(case["exp_alerts"])) for test in tests for case in test["alert_rule_test"]}
    assert cases == {(rule["alert"], is_firing) for rule in RULES for is_firing in (True, False)}
    manual = (MONITORING_DIRECTORY.parent / "docs/hosting.md").read_text(encoding="utf-8")
    assert [rule["alert"] for rule in RULES if rule["alert"] not in manual] == []


@pytest.mark.skipif(sys.platform != "linux", reason="Process metrics are exported only on Linux")
def test_every_metric_and_label_in_rules_is_exported(tmp_path):
    with serve_page(create_tutor(data_dir=tmp_path)) as url:
        families = text_string_to_metric_families(requests.get(f"{url}/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    for rule in RULES:
        expression = re.sub(r"\[\w+]|ignoring \(\w+\)|\band\b", "", rule["expr"])
        selectors = re.findall(r"\b([a-z_]\w*)\b(?!\()(?:\{(.*?)})?", expression)
        assert selectors
        label_names = set(SCRAPE_LABELS)
        for name, matchers in selectors:
            expected_labels = dict(re.findall(r'(\w+)="(.*?)"', matchers))
            assert len(expected_labels) == matchers.count('"') / 2
            matches = [s for s in samples if s.name == name and expected_labels.items() <= s.labels.items()]
            assert matches, f"{name}{{{matchers}}} is not exported"
            label_names.update(matches[0].labels)
        assert set(re.findall(r"(?:\$labels\.|ignoring \()(\w+)", json.dumps(rule))) <= label_names
    values = {sample.name: sample.value for sample in samples}
    assert 0 < values["process_resident_memory_bytes"] < values["rehearsal_memory_limit_bytes"] < float("inf")


@pytest.mark.parametrize(("step_seconds", "expected_fast_count"), [(4, 1), (6, 0)])
def test_turn_duration_includes_computation_and_commit(monkeypatch, step_seconds, expected_fast_count):
    def get_counts():
        fast_count = REGISTRY.get_sample_value("rehearsal_turn_seconds_bucket", {"le": "10.0"})
        return np.array([REGISTRY.get_sample_value("rehearsal_turn_seconds_count"), fast_count])

    readings = iter(range(0, 1000, step_seconds))
    monkeypatch.setattr(conversation, "time", SimpleNamespace(perf_counter=lambda: next(readings)))
    before = get_counts()
    create_tutor().start("cafe").say("A latte, please.")
    assert list(get_counts() - before) == [1, expected_fast_count]


@pytest.mark.parametrize("status", [200, 400])
def test_chat_error_is_a_failure_and_guardrail_rejection_is_not(status):
    rejected_line = "As an AI language model, I charge £987."

    def answer(_path, _headers, body):
        fields = json.loads(body)["response_format"]["json_schema"]["schema"]["properties"]
        content = json.dumps({name: {"true": [], "news": "good"}.get(name, rejected_line) for name in fields})
        chunk = json.dumps({"choices": [{"index": 0, "delta": {"content": content}}]})
        return status, "text/event-stream", [f"data: {chunk}\n\n"]

    before = get_model_counts("chat")
    fallback_count = REGISTRY.get_sample_value("rehearsal_fallbacks_total", {"kind": "scene_wording"}) or 0
    with serve_mock(answer) as url:
        tutor = Tutor(
            profile="cpu",
            chat="any",
            chat_url=url,
            chat_timeout=60,
            embeddings=BagOfWordsEmbedder(),
            parser=UndecidedScorer(),
        )
        assert "987" not in tutor.start("cafe").say("A latte, please.").reply
    assert REGISTRY.get_sample_value("rehearsal_fallbacks_total", {"kind": "scene_wording"}) > fallback_count
    call_count, failure_count = get_model_counts("chat") - before
    assert call_count > 0
    assert failure_count == (0 if status == 200 else call_count)


def test_voice_error_is_a_failure():
    class BrokenVoice:
        def synthesise(self, text, style):
            raise RuntimeError("The voice is broken.")

    before = get_model_counts("voice")
    with pytest.raises(RuntimeError):
        list(create_tutor(voice=BrokenVoice()).start("cafe").greeting_speech())
    assert list(get_model_counts("voice") - before) == [1, 1]


@pytest.mark.parametrize("interruption", [GeneratorExit, SpeculationCancelledError])
def test_abandoned_call_is_not_a_failure(interruption):
    before = get_model_counts("chat")
    with pytest.raises(interruption), metrics.count_model_call("chat"):
        raise interruption
    assert list(get_model_counts("chat") - before) == [1, 0]


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/", {"memory.max": "4096\n"}, 4096),
        ("0::/school/app", {"school/memory.max": "2048", "school/app/memory.max": "max"}, 2048),
        ("5:cpu:/x\n4:memory:/docker/1", {"memory/memory.limit_in_bytes": "1024"}, 1024),
        ("0::/", {"memory.max": "max"}, None),
    ],
)
def test_memory_limit_is_lowest_enclosing_limit(tmp_path, membership, files, expected):
    physical_bytes = read_memory_limit(tmp_path)
    contents = {"proc/self/cgroup": membership} | {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in contents.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert read_memory_limit(tmp_path) == (expected or physical_bytes)
