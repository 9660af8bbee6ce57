"""Plays spoken turns of varied lengths, and prints resident memory every 50: python benchmarks/memory.py [TURN_COUNT]

Every recording is new audio. Each turn is spoken, coached and stored, and each conversation is closed, as on the page.
"""

import argparse
import random
import tempfile
import time
from contextlib import suppress
from itertools import cycle

import numpy as np
import psutil

from tutor import Tutor
from tutor.audio.decoding import RATE, decode
from tutor.models.protocols import VoiceStyle

REPORT_INTERVAL_TURNS = 50
MAX_TURNS_PER_SCENE = 10
SCENE_COUNT = 8
SENTENCE_COUNTS = (1, 1, 1, 1, 1, 1, 2, 2, 3, 5)


def synthesize_line(tutor, scene, rng):
    """Return a recording of a few of the example lines of `scene`, in a random voice and at a random pace."""
    examples = [goal.hint.example for goal in scene.goals.values() if goal.hint]
    text = " ".join(rng.choices(examples, k=rng.choice(SENTENCE_COUNTS)))
    style = VoiceStyle(rng.choice(["female", "male"]), rng.randrange(2), pace=rng.uniform(0.8, 1.2))
    return RATE, np.pad(decode(tutor.models.voice.synthesise(text, style)), rng.randrange(RATE // 10, RATE // 2))


def play_turns(tutor, rng):
    """Yield after each turn, indefinitely."""
    for scene_id in cycle(rng.sample(sorted(tutor.scenes), SCENE_COUNT)):
        talk = tutor.start(scene_id, f"learner {rng.randrange(20)}", seed=rng.randrange(2**31))
        talk.prepare()
        while not talk.done and len(talk.turns) < MAX_TURNS_PER_SCENE:
            turn = talk.say(synthesize_line(tutor, talk.scene, rng))
            list(turn.speech())
            turn.feedback()
            yield
        talk.finish()
        talk.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("turn_count", type=int, nargs="?", default=1000)
    turn_count, process = parser.parse_args().turn_count, psutil.Process()
    with tempfile.TemporaryDirectory() as data_directory:
        tutor = Tutor(data_dir=data_directory)
        tutor.warm()
        turns, start = play_turns(tutor, random.Random(0)), time.perf_counter()
        print("| Turns | Resident memory | Elapsed |\n|---|---|---|")
        with suppress(KeyboardInterrupt):
            for index in range(turn_count + 1):
                if index:
                    next(turns)
                if index % REPORT_INTERVAL_TURNS == 0 or index == turn_count:
                    megabytes = process.memory_info().rss / 1e6
                    print(f"| {index} | {megabytes:,.0f} MB | {time.perf_counter() - start:.0f} s |", flush=True)
        tutor.close()


if __name__ == "__main__":
    main()
