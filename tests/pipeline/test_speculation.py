"""Preparing a reply while its line is still being spoken."""

import threading

import pytest
from dialogue_fakes import SCENE_ID, FakeStreamingChat, FakeVoice, create_tutor

from tutor.models.scheduler import Priority, Scheduler, SpeculationCancelledError
from tutor.pipeline.speculation import Speculator

SCORES = {"fishing": {"They say what the boat is for.": 1.0}}
TIMEOUT_SECONDS = 30


def prefill_and_wait(talk, partial_text):
    talk.prefill_reply(partial_text)
    talk._pipeline.speculator._latest.result(TIMEOUT_SECONDS)


def test_first_clause_is_synthesized_before_the_line_ends(tmp_path, monkeypatch):
    clauses, synthesise = [], FakeVoice.synthesise
    monkeypatch.setattr(FakeVoice, "synthesise", lambda *args: clauses.append(args[1]) or synthesise(*args))
    talk = create_tutor(tmp_path, SCORES, FakeStreamingChat()).start(SCENE_ID)
    state = talk.state
    prefill_and_wait(talk, "We go fishing")
    assert talk.state is state
    assert clauses == ["That sounds like a fine outing."]
    next(talk.say("We go fishing with our cousins.").speech())
    assert len(clauses) == 1


@pytest.mark.parametrize("scene_id", [SCENE_ID, "free-talk"])
def test_final_prompt_continues_the_partial_one(tmp_path, scene_id):
    chat = FakeStreamingChat("They nest in the tall reeds.")
    talk = create_tutor(tmp_path, SCORES, chat).start(scene_id)
    prefill_and_wait(talk, "Do herons nest beside your?")
    assert chat.prefix[-1]["content"].endswith("Do herons nest beside")
    prefix = chat.prefix
    talk.say("Do herons nest beside your lake?")
    assert chat.prompts[0][:-1] == prefix[:-1]
    assert chat.prompts[0][-1]["content"].startswith(prefix[-1]["content"])


def test_reply_cancels_running_speculation_and_gets_the_slot():
    scheduler, is_running, has_reply, steps = Scheduler(), threading.Event(), threading.Event(), []

    def run_two_steps():
        with scheduler.acquire_slot(Priority.REPLY):
            is_running.set()
            has_reply.wait(TIMEOUT_SECONDS)
            scheduler.yield_slot()
            steps.append("speculation")

    future = Speculator(scheduler).submit_task(run_two_steps)
    is_running.wait(TIMEOUT_SECONDS)
    with scheduler.track_reply():
        has_reply.set()
        with scheduler.acquire_slot(Priority.REPLY):
            steps.append("reply")
    future.result(TIMEOUT_SECONDS)
    assert steps == ["reply"]


def test_speculation_requested_before_a_finished_reply_does_not_run():
    scheduler = Scheduler()
    started_reply_count = scheduler.started_reply_count
    with scheduler.track_reply():
        pass
    with pytest.raises(SpeculationCancelledError), scheduler.run_speculatively(started_reply_count):
        pytest.fail("Stale speculation ran.")
    assert not scheduler.is_speculating
