import threading

import pytest

from tutor.models.batching import Batcher
from tutor.models.scheduler import Priority, Scheduler, SpeculationCancelledError


def start_waiter(scheduler, priority, completed):
    """Start a thread that acquires the slot, and return it once it is queued."""

    def run_job():
        with scheduler.acquire_slot(priority):
            completed.append(priority)

    queue_length = len(scheduler._wait_queue)
    thread = threading.Thread(target=run_job)
    thread.start()
    while len(scheduler._wait_queue) == queue_length:
        thread.join(0.001)
    return thread


def test_reply_precedes_earlier_background_work():
    scheduler, completed = Scheduler(), []
    with scheduler.acquire_slot(Priority.FOLLOW_UP):
        threads = [start_waiter(scheduler, priority, completed) for priority in (Priority.BACKGROUND, Priority.REPLY)]
    for thread in threads:
        thread.join()
    assert completed == [Priority.REPLY, Priority.BACKGROUND]


def test_background_work_is_deferred_during_reply():
    scheduler, completed = Scheduler(), []
    with scheduler.track_reply():
        thread = start_waiter(scheduler, Priority.BACKGROUND, completed)
        with scheduler.acquire_slot(Priority.REPLY):
            completed.append("reply")
        assert completed == ["reply"]
    thread.join()
    assert completed == ["reply", Priority.BACKGROUND]


def test_yield_slot_runs_higher_priority_waiter():
    scheduler, completed = Scheduler(), []
    with scheduler.acquire_slot(Priority.BACKGROUND):
        thread = start_waiter(scheduler, Priority.REPLY, completed)
        scheduler.yield_slot()
        completed.append("rest of the coaching")
    thread.join()
    assert completed == [Priority.REPLY, "rest of the coaching"]


def test_cancelled_request_leaves_no_item_in_the_next_batch():
    scheduler, cancelled, batches = Scheduler(), threading.Event(), []
    batcher = Batcher(lambda items: batches.append(items) or items, 4, scheduler)
    cancelled.set()
    with scheduler.cancel_on(cancelled), pytest.raises(SpeculationCancelledError):
        batcher.submit_item("cancelled")
    assert batcher.submit_item("next") == "next" and batches == [["next"]]


def test_cancel_event_interrupts_only_speculative_work_that_holds_the_slot():
    scheduler, cancelled = Scheduler(), threading.Event()
    with scheduler.cancel_on(cancelled), scheduler.acquire_slot(Priority.REPLY):
        cancelled.set()
        scheduler.yield_slot()
    cancelled.clear()
    with scheduler.cancel_on(cancelled), scheduler.run_speculatively(0), scheduler.acquire_slot(Priority.PARTIAL):
        cancelled.set()
        with pytest.raises(SpeculationCancelledError):
            scheduler.yield_slot()


@pytest.mark.parametrize("track_work", [Scheduler.track_reply, Scheduler.track_coaching])
def test_idle_work_waits_for_replies_and_coaching_whatever_its_priority(track_work):
    scheduler, completed = Scheduler(), []

    def run_job():
        with scheduler.run_when_idle(), scheduler.acquire_slot(Priority.REPLY):
            completed.append("prefill")

    thread = threading.Thread(target=run_job)
    with track_work(scheduler):
        thread.start()
        while thread.is_alive() and not scheduler.queue_length:
            thread.join(0.001)
        with scheduler.acquire_slot(Priority.FOLLOW_UP):
            completed.append("tracked work")
    thread.join()
    assert completed == ["tracked work", "prefill"]
