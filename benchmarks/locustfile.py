"""Load test: concurrent learners on a running server, each speaking every 15 s. See docs/performance.md."""

import json
import random
import time
from contextlib import contextmanager
from itertools import count, cycle

import requests
from locust import User, events, task
from page_client import PageClient

from tutor.audio.decoding import decode
from tutor.evaluation.benchmarks.scripts import LEARNER_VOICES, SCRIPTS
from tutor.models.tts.piper import Piper

TURN_INTERVAL_SECONDS, RETRY_INTERVAL_SECONDS = 15, 3
RECORDINGS_BY_SCENE = {}
_user_seeds = count()


@events.init.add_listener
def synthesize_recordings(**_):
    """Fill `RECORDINGS_BY_SCENE` with the synthesized lines of the benchmark's scripts."""
    voice = Piper()
    for scene, script in SCRIPTS.items():
        RECORDINGS_BY_SCENE[scene] = [
            decode(voice.synthesise(line, style)) for line, style in zip(script, cycle(LEARNER_VOICES))
        ]


class Learner(User):
    """A simulated user who plays one scene after another."""

    def on_start(self):
        """Create this user's HTTP client and seeded random generator."""
        self.page, self.rng = PageClient(requests.Session(), self.host), random.Random(next(_user_seeds))

    @task
    def play_scene(self):
        """Play a random scene, timing each request and checking that no turn is lost or misrouted."""
        page, scene = self.page, self.rng.choice(list(RECORDINGS_BY_SCENE))
        with self.time_request("wait for a seat"):
            while page.send_command("start", scene=scene).get("queuePosition"):
                time.sleep(RETRY_INTERVAL_SECONDS)
        conversation_id, previous_lines = page.view["id"], []
        time.sleep(self.rng.uniform(0, TURN_INTERVAL_SECONDS))
        for line in RECORDINGS_BY_SCENE[scene]:
            next_turn_time = time.monotonic() + TURN_INTERVAL_SECONDS
            with self.time_request("first sound"):
                response = page.send_recording(line)
                state = json.loads(page.view["saved"])
                lines = [turn["heard"] for turn in state["turns"]]
                assert response["firstClause"], "no sound"
                assert (state["id"], state["scene"]) == (conversation_id, scene), "another learner's conversation"
                assert lines[:-1] == previous_lines and lines[-1], "a lost turn"
                previous_lines = lines
            self.fetch_clauses_and_feedback(len(previous_lines), deadline=next_turn_time)
            time.sleep(max(0, next_turn_time - time.monotonic()))
            if page.view["ended"]:
                break
        with self.time_request("leave"):
            page.send_command("finish")
            page.call_function("close_conversation")

    def fetch_clauses_and_feedback(self, turn_count, deadline):
        """Fetch the remaining clauses of the last turn, then poll for its feedback until `deadline`."""
        with self.time_request("later clauses"):
            next(
                clause
                for clause in count(1)
                if not self.page.call_function("get_clause", line=turn_count, clause=clause)["sound"]
            )
        with self.time_request("feedback, or giving up on it"):
            while (
                self.page.call_function("get_feedback", index=turn_count - 1, ended=False).get("deferred")
                and time.monotonic() < deadline
            ):
                time.sleep(RETRY_INTERVAL_SECONDS)

    @contextmanager
    def time_request(self, name):
        """Report the duration of the block, and any exception that it raises, to Locust as the request `name`."""
        start, failure = time.perf_counter(), None
        try:
            yield
        except Exception as error:
            failure = error
        elapsed_ms = 1000 * (time.perf_counter() - start)
        events.request.fire(request_type="", name=name, response_time=elapsed_ms, response_length=0, exception=failure)
