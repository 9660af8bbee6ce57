"""Repeatedly forks a process that plays turns, and kills it at a random time. Prints each turn that completed."""

import os
import random
import signal
import sys
import time

from fake_models import create_tutor

import tutor.learner  # noqa: F401 - imported once, before the forks
from tutor import InputError
from tutor.learning.skills import find_used_points


def talk_until_killed(tutor, write_fd):
    try:
        talk = tutor.learner("mei").resume()
    except InputError:
        talk = tutor.start("hotel", "mei")
    os.write(write_fd, b".")
    while True:
        talk = talk if len(talk.state.turns) < 30 else tutor.start("hotel", "mei")
        turn = talk.say(f"{random.SystemRandom().randint(2, 20)} nights")
        os.write(1, f"{talk.state.id}|{turn.index}|{turn.heard}|{talk.unsaved}\n".encode())


def run_simulation(database, kill_count):
    # With no time spent in models, most kills interrupt the storage code.
    tutor = create_tutor(database=database, device="cpu", trust="small")
    tutor.start("hotel").say("We need 2 nights").feedback()

    find_used_points("We need 2 nights")
    random_generator = random.Random(0)
    for _ in range(kill_count):
        read_fd, write_fd = os.pipe()
        if (child_pid := os.fork()) == 0:
            talk_until_killed(tutor, write_fd)
        os.close(write_fd)
        assert os.read(read_fd, 1), "the store did not open after the last kill"
        time.sleep(random_generator.uniform(0.005, 0.4) * random_generator.random())
        os.kill(child_pid, signal.SIGKILL)
        os.waitpid(child_pid, 0)


if __name__ == "__main__":
    run_simulation(sys.argv[1], int(sys.argv[2]))
