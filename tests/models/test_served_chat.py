import json
import shutil
import subprocess
import time
from itertools import repeat

import pytest
import requests
from serving import encode_json, free_port, is_listening, serve_mock, wait_until

from tutor import ModelError, Tutor
from tutor.models.chat.gguf_conversion import Quantization, convert_to_gguf
from tutor.models.chat.messages import (
    build_single_field_schema,
)
from tutor.models.chat.served_chat import MAX_ATTEMPTS, ServedChat

MESSAGES = [{"role": "user", "content": "What is the capital of France?"}]
CITY_SCHEMA = build_single_field_schema("city", {"type": "string", "enum": ["Lima", "Paris", "Oslo"]})


def build_stream_response(deltas):
    chunks = (json.dumps({"choices": [{"index": 0, "delta": {"content": delta}}]}) for delta in deltas)
    return 200, "text/event-stream", (f"data: {chunk}\n\n" for chunk in chunks)


def request_completion(url, timeout=5):
    return ServedChat(url, "any", "").complete(MESSAGES, CITY_SCHEMA, seed=0, timeout=timeout)


def test_503_is_retried_and_think_block_is_stripped():
    responses = iter([(503, "text/plain", []), build_stream_response(["<think>Hm.</think>", '{"city": ', '"Paris"}'])])
    with serve_mock(lambda *_: next(responses)) as url:
        assert request_completion(url) == {"city": "Paris"}


def test_failing_server_triggers_cooldown_and_never_receives_openai_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-users-own")
    request_headers = []
    with serve_mock(
        lambda _, headers, __: request_headers.append(str(headers)) or (500, "text/plain", ["about France"])
    ) as url:
        chat = ServedChat(url, "any", "")
        for _ in range(3):
            with pytest.raises(ModelError) as error:
                chat.complete(MESSAGES, CITY_SCHEMA, seed=0, timeout=5)
            assert "France" not in str(error.value)
    assert len(request_headers) == MAX_ATTEMPTS
    assert "the-users-own" not in "".join(request_headers)


def test_infinite_stream_times_out():
    infinite_deltas = (time.sleep(0.02) or delta for delta in repeat(" "))
    with (
        serve_mock(lambda *_: build_stream_response(infinite_deltas)) as url,
        pytest.raises(ModelError, match="Timeout"),
    ):
        request_completion(url, timeout=0.3)


def test_schema_violation_is_rejected():
    with (
        serve_mock(lambda *_: build_stream_response(['{"city": "Rome"}'])) as url,
        pytest.raises(ModelError, match="schema"),
    ):
        request_completion(url)


def test_thinking_is_disabled_for_ollama_and_for_template_based_servers():
    bodies = []
    with serve_mock(
        lambda _, __, body: bodies.append(json.loads(body)) or build_stream_response(['{"city": "Paris"}'])
    ) as url:
        assert request_completion(url) == {"city": "Paris"}
    assert (bodies[0]["reasoning_effort"], bodies[0]["chat_template_kwargs"]) == ("none", {"enable_thinking": False})


def test_reasoning_effort_is_omitted_once_a_server_has_rejected_it():
    had_effort = []

    def respond(_, __, body):
        had_effort.append("reasoning_effort" in json.loads(body))
        return (
            encode_json({"error": "bad value"}, 400) if had_effort[-1] else build_stream_response(['{"city": "Paris"}'])
        )

    with serve_mock(respond) as url:
        chat = ServedChat(url, "any", "")
        assert [chat.complete(MESSAGES, CITY_SCHEMA, seed=0, timeout=60) for _ in range(2)] == [{"city": "Paris"}] * 2
    assert had_effort == [True, False, False]


@pytest.mark.parametrize("models", [None, []])
def test_a_server_without_models_raises_a_clear_error(models):
    with (
        serve_mock(lambda *_: encode_json({"object": "list", "data": models})) as url,
        pytest.raises(ModelError, match="lists no models"),
    ):
        ServedChat(url, None, "").complete(MESSAGES, CITY_SCHEMA, seed=0, timeout=60)


def test_a_loopback_server_bypasses_the_proxy(proxied_paths):
    with serve_mock(lambda *_: build_stream_response(['{"city": "Paris"}'])) as url:
        assert request_completion(url) == {"city": "Paris"}
    assert proxied_paths == []


@pytest.mark.models
@pytest.mark.skipif(not shutil.which("llama-server"), reason="llama-server is not on PATH")
def test_scene_falls_back_to_scripted_replies_when_llama_server_exits(tutor, tmp_path):
    convert_to_gguf("HuggingFaceTB/SmolLM2-135M-Instruct", tmp_path / "chat.gguf", Quantization.Q8_0)
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    flags = ["--port", str(port), "--ctx-size", "4096", "--threads", "1", "--api-key", "sesame", "--log-disable"]
    server = subprocess.Popen(["llama-server", "--model", tmp_path / "chat.gguf", *flags])
    try:
        wait_until(lambda: is_listening(port) and requests.get(f"{url}/health").ok, server)
        served = Tutor(models=tutor.models, chat_url=f"{url}/v1", chat_key="sesame", chat_timeout=60)
        assert served.models.chat.complete(MESSAGES, CITY_SCHEMA, seed=0, timeout=60)["city"] in (
            "Lima",
            "Paris",
            "Oslo",
        )
        talk = served.start("cafe")
        turn = talk.say("A small flat white, please.")
        assert turn.by_model and turn.slots["order"][0]["item"] == "flat white"
    finally:
        server.kill()
        server.wait()
    turn = talk.say("And a croissant too.")
    assert "croissant" in turn.reply.lower() and len(turn.slots["order"]) == 2
