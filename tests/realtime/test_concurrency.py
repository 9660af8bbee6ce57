from concurrent.futures import ThreadPoolExecutor

import pytest
from recordings import synthesize_line

from tutor import Tutor
from tutor.nlu.scene_parser import SceneParser
from tutor.server.admission import IDLE_TIMEOUT_SECONDS, QUEUE_TIMEOUT_SECONDS, AdmissionController


@pytest.mark.models
def test_concurrent_starts_prepare_scene_once(tutor, monkeypatch):
    constructor_calls = []
    monkeypatch.setattr(
        "tutor.pipeline.dialogue_backends.SceneParser",
        lambda *arguments: constructor_calls.append(1) or SceneParser(*arguments),
    )
    shared_tutor = Tutor(models=tutor.models)
    with ThreadPoolExecutor(8) as pool:
        turns = list(pool.map(lambda _: shared_tutor.start("hotel").say("Two nights."), range(8)))
    assert constructor_calls == [1] and all(turn.slots["nights"] == 2 for turn in turns)


def test_admission_is_fifo_after_release_or_idle_timeout():
    now = [0]
    controller = AdmissionController(2, lambda: now[0])
    assert [controller.request_slot(name) for name in "abcda"] == [0, 0, 1, 2, 0]
    controller.release_slot("a")
    assert [controller.request_slot(name) for name in "dcd"] == [1, 0, 1]
    now[0] += QUEUE_TIMEOUT_SECONDS + 1
    assert controller.request_slot("e") == 1
    now[0] += IDLE_TIMEOUT_SECONDS
    assert controller.request_slot("e") == 0


@pytest.mark.models
def test_batched_transcripts_match_their_recordings(tutor):
    drinks = ["espresso", "cappuccino", "hot chocolate", "flat white", "americano", "latte"]
    sounds = [synthesize_line(f"I would like one {drink}, please.") for drink in drinks]
    with ThreadPoolExecutor(len(drinks)) as pool:
        turns = pool.map(lambda sound: tutor.start("cafe").say(sound), sounds)
    assert [turn.slots["order"][0]["item"] for turn in turns] == drinks
