"""Which model parses and words a turn."""

import re
import threading

import pytest
from dialogue_fakes import EMBEDDER, SCENE_ID, FakeChat, FakeStreamingChat, create_tutor

from tutor import ModelError, Tutor
from tutor.generation.generator import TemplateGenerator
from tutor.generation.grounded_generator import GroundedGenerator
from tutor.generation.schema_generator import SmallModelGenerator
from tutor.models.scheduler import Scheduler
from tutor.pipeline import chat_selection
from tutor.pipeline.dialogue_backends import DialogueBackends

PURPOSE, LENGTH = "They say what the boat is for.", "They say how long they need it."
SMALL_CHAT, QUANTIZED_CHAT = FakeChat(), FakeStreamingChat()


@pytest.fixture
def scheduler(models):
    models.scheduler = Scheduler()
    return models.scheduler


@pytest.fixture
def gguf_path(monkeypatch, tmp_path):
    monkeypatch.setattr(chat_selection, "get_gguf_path", lambda _: tmp_path / "chat.gguf")
    return tmp_path / "chat.gguf"


@pytest.fixture
def models(monkeypatch, gguf_path):
    """The default CPU profile, with fakes in place of both chat models."""
    monkeypatch.delenv("TUTOR_CHAT", raising=False)
    monkeypatch.setattr(chat_selection, "create_transformers_chat", lambda *_: SMALL_CHAT)
    monkeypatch.setattr(chat_selection, "create_quantized_chat", lambda *_: QUANTIZED_CHAT)
    return Tutor(profile="cpu", device="cpu", embeddings=EMBEDDER).models


@pytest.fixture
def backends(models, scheduler):
    return DialogueBackends(models._settings, models, get_scene=None)


def test_the_quantized_model_is_shed_after_replies_overlap(backends, scheduler, gguf_path, monkeypatch):
    def make_reply():
        with scheduler.track_reply():
            pass

    gguf_path.touch()
    with scheduler.track_reply():
        assert isinstance(backends.select_generator(), GroundedGenerator)
        (thread := threading.Thread(target=make_reply)).start()
        thread.join()
    assert isinstance(backends.select_generator(), SmallModelGenerator)
    monkeypatch.setattr("tutor.models.scheduler.OVERLOAD_SECONDS", 0)
    assert isinstance(backends.select_generator(), GroundedGenerator)


def test_a_scripted_turn_loads_no_chat_model(backends, models):
    assert isinstance(backends.select_generator(needs_model=False), TemplateGenerator)
    assert models.chat_selector._loader_thread is None and not models.is_loaded("chat")


def test_the_small_model_stands_in_while_the_quantized_one_loads(models, monkeypatch):
    downloaded = threading.Event()
    monkeypatch.setattr(chat_selection, "create_quantized_chat", lambda *_: downloaded.wait(60) and QUANTIZED_CHAT)
    try:
        assert [models.chat_selector.find_ready_chat(), models.chat_selector.find_ready_chat()] == [
            SMALL_CHAT,
            SMALL_CHAT,
        ]
    finally:
        downloaded.set()
    models.chat_selector._loader_thread.join()
    assert models.chat_selector.find_ready_chat() is QUANTIZED_CHAT


def test_the_small_model_stays_if_the_quantized_one_fails_to_load(models, gguf_path, monkeypatch):
    def fail_to_load(*_):
        raise OSError("The file is truncated.")

    gguf_path.touch()
    monkeypatch.setattr(chat_selection, "create_quantized_chat", fail_to_load)
    assert models.chat_selector.find_ready_chat() is SMALL_CHAT


def create_capable_chat(*true_statements):
    """Marks `true_statements` as true, and fails at every other job."""

    def respond(messages, schema):
        if not true_statements or "true" not in schema["properties"]:
            raise ModelError("The chat server is down.")
        numbered = re.findall(r"(?m)^(\d+)\. (.*)$", messages[-1]["content"])
        return {"true": [int(number) for number, text in numbered if text in true_statements]}

    return FakeChat(respond, capable=True)


def test_a_capable_model_drives_the_parse(tmp_path):
    tutor = create_tutor(tmp_path, {"fishing": {PURPOSE: 0.2, LENGTH: 0.2}}, create_capable_chat(PURPOSE, LENGTH))
    turn = tutor.start(SCENE_ID).say("We go fishing for three hour.")
    assert turn.trace.parse["goals"].keys() == {"purpose", "length"}
    assert turn.reply == "That sounds like a fine outing. Three hours it is. How big is your group?"


@pytest.mark.parametrize(("prior", "expected"), [(0.8, {"length"}), (0.999, {"purpose", "length"})])
def test_the_cross_encoder_overrules_a_capable_model_only_when_almost_sure(tmp_path, prior, expected):
    tutor = create_tutor(tmp_path, {"fishing": {PURPOSE: prior, LENGTH: 0.5}}, create_capable_chat(LENGTH))
    assert tutor.start(SCENE_ID).say("We go fishing for three hour.").trace.parse["goals"].keys() == expected


def test_the_cross_encoder_parses_when_the_capable_model_fails(tmp_path):
    tutor = create_tutor(tmp_path, {"fishing": {PURPOSE: 0.9}}, create_capable_chat())
    turn = tutor.start(SCENE_ID).say("We go fishing.")
    assert turn.trace.scores["purpose"] == 0.9
    assert turn.reply == "That sounds like a fine outing. How long do you need it?"
