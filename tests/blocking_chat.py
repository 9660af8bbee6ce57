"""A streaming chat model that blocks in mid-reply until the test releases it."""

import threading

TIMEOUT_SECONDS = 60
LEARNER_LINE = "Last weekend I went hiking in the mountains with my sister."
STATEMENT = "That sounds like a really wonderful way to spend a weekend."
QUESTION = "Which part of the walk did your sister enjoy most?"


class BlockingChat:
    capable = False

    def __init__(self):
        self.released, self.finished = threading.Event(), threading.Event()
        self.statement = STATEMENT

    def stream(self, messages, opening, *, seed, timeout):
        first_word, _, rest = QUESTION.partition(" ")
        yield f"{self.statement} {first_word}"
        self.released.wait(TIMEOUT_SECONDS)
        self.finished.set()
        yield f" {rest}"

    def prefill(self, messages, priority):
        """There is no prompt cache to fill."""

    def complete(self, messages, schema, *, seed, timeout, priority=None):
        raise AssertionError("free talk must use stream()")

    def likelihood(self, lines, priority):
        return [0.0] * len(lines)
