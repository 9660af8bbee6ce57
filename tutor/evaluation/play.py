"""Plays scenes with a learner who reacts to each reply, and records every turn with its trace."""

import json
import random
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, Protocol

from pydantic import BaseModel

from tutor.api import Tutor
from tutor.dialogue.state import Progress
from tutor.models.chat.messages import (
    build_single_field_schema,
)
from tutor.models.protocols import ChatModel

MAX_TURNS = 16
LEARNER_TIMEOUT_SECONDS = 120.0
_LEARNER_INSTRUCTIONS = (
    "You are a Mandarin speaker with B1 English in a spoken role play. Say your next line, of 5 to 30 words, with the "
    "mistakes that such a speaker makes. React to what was just said. Often answer two things at once, ask a question "
    'of your own, set a condition or disagree. Answer as JSON, {"line": "..."}. Your situation: '
)


class PlayedTurn(BaseModel):
    """One row of a transcript file."""

    conversation: str
    scene: str
    brief: str
    index: int
    character_line: str
    learner_line: str
    """As the character received it, which for a spoken line is the recogniser's text."""
    is_spoken: bool
    reply: str
    done: bool
    trace: dict[str, Any] = {}

    @property
    def id(self) -> str:
        """The turn's unique id: "conversation/index"."""
        return f"{self.conversation}/{self.index}"


class Learner(Protocol):
    """A source of learner lines for a `PlaySession`."""

    def choose_line(self, brief: str, lines: list[str]) -> str:
        """Return the next line, or "" to stop. `lines` alternate, starting and ending with the character's."""

    def receive_last_reply(self, reply: str) -> None:
        """Called with the reply that finishes a conversation, which `choose_line` never sees."""


class ChatLearner:
    """A learner played by a chat model."""

    def __init__(self, chat: ChatModel) -> None:
        self._chat = chat

    def choose_line(self, brief: str, lines: list[str]) -> str:
        """Return the chat model's next line, given the scene's `brief` and the `lines` so far."""
        messages = [{"role": "system", "content": _LEARNER_INSTRUCTIONS + brief}]
        for index, line in enumerate(lines):
            is_learner_line = index % 2 == 1
            messages.append(
                {
                    "role": "assistant" if is_learner_line else "user",
                    "content": json.dumps({"line": line}) if is_learner_line else line,
                }
            )
        schema = build_single_field_schema("line", {"type": "string", "minLength": 2, "maxLength": 300})
        return self._chat.complete(messages, schema, seed=len(lines), timeout=LEARNER_TIMEOUT_SECONDS)["line"]

    def receive_last_reply(self, reply: str) -> None:
        """Ignore `reply`, since the model is stateless."""


class ConsoleLearner:
    """Lines from standard input, one for each reply printed. An empty line ends the conversation."""

    def choose_line(self, brief: str, lines: list[str]) -> str:
        """Print the last of `lines`, after `brief` on the first turn, and return a line of input or "" at EOF."""
        print(lines[-1] if len(lines) > 1 else f"\n{brief}\n{lines[0]}", flush=True)
        try:
            return input("> ").strip()
        except EOFError:
            return ""

    def receive_last_reply(self, reply: str) -> None:
        """Print `reply`."""
        print(reply, flush=True)


class PlaySession:
    """One conversation at B1, with events. A share `spoken_share` of its lines go through synthesis and recognition."""

    def __init__(self, tutor: Tutor, scene: str, seed: int, spoken_share: float = 0.0) -> None:
        self._tutor, self._spoken_share, self._rng = tutor, spoken_share, random.Random(f"{scene}/{seed}")
        self._conversation = tutor.start(scene, level="B1", seed=seed, events=True)
        self._conversation.prepare()
        self.brief, self.lines = self._conversation.scene.brief.en, [self._conversation.greeting]

    @property
    def progress(self) -> Progress:
        """The conversation's current progress."""
        return self._conversation.state.progress

    @property
    def is_finished(self) -> bool:
        """Whether the conversation has ended or reached `MAX_TURNS`."""
        return self._conversation.done or len(self._conversation.turns) >= MAX_TURNS

    def play_line(self, line: str) -> PlayedTurn:
        """Send `line` as text or as synthesized speech, and return the resulting turn."""
        if self._conversation.scene.character.improvises:
            self._conversation.prepare()
        is_spoken = self._rng.random() < self._spoken_share and line.isascii()
        turn = self._conversation.say(self._tutor.speak(line) if is_spoken else line)
        self.lines += [turn.heard or line, turn.reply]
        return PlayedTurn(
            conversation=self._conversation.state.id,
            scene=self._conversation.scene.id,
            brief=self.brief,
            index=turn.index,
            character_line=self.lines[-3],
            learner_line=self.lines[-2],
            is_spoken=is_spoken,
            reply=turn.reply,
            done=turn.done,
            trace=asdict(turn.trace),
        )

    def play_to_end(self, learner: Learner) -> Iterator[PlayedTurn]:
        """Yield turns played by `learner` until the conversation finishes or the learner stops."""
        while not self.is_finished and (line := learner.choose_line(self.brief, self.lines)):
            yield self.play_line(line)
        if self.is_finished:
            learner.receive_last_reply(self.lines[-1])
