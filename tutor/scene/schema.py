"""The scene file format. docs/scenes.md is its manual."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import ClassVar, Literal

from pydantic import Field

from tutor.scene.slots import FREE, Hint, Price, Slot, Ways
from tutor.scene.wording import NO_PHRASES, FrozenModel, Level, Patterns, Strings, Text, Wording

Category = Literal["daily", "travel", "work", "study"]
Condition = dict[str, Strings]
"""Slots, goals or `due`, each with the values that it may have; `any` is any value but none, no and zero."""


class VoiceCard(FrozenModel):
    """The speech synthesis settings of a character."""

    gender: Literal["female", "male"] = "female"
    variant: int = Field(default=0, ge=0)
    pace: float = Field(default=1.0, ge=0.5, le=2)
    pitch: float = Field(default=1.0, ge=0.7, le=1.4)


class Character(FrozenModel):
    """A person whom the tutor plays."""

    name: str
    title: Text
    role: str
    manner: str
    aim: str = ""
    """What they want out of the conversation."""
    background: str = ""
    """Their life and opinions, addressed to them, for the chat model in free talk or when it `improvises`."""
    improvises: bool = False
    """The chat model answers from the conversation, and may invent details, where the scene has no sure answer."""
    voice: VoiceCard = VoiceCard()


class Topic(FrozenModel):
    """Something that the learner may bring up, and the character's answer."""

    description: str = ""
    """What the learner asks or says, as one statement for the parser."""
    phrases: Patterns = NO_PHRASES
    examples: Strings = ()
    say: Wording
    ways: Ways = {}
    offers: str = ""
    """What a "yes, please" to this answer asks for, in a learner's words."""
    when: Condition = {}
    unless: Condition = {}
    minor: bool = False
    """Left unsaid when the character has more to say."""
    generic: bool = False
    """Not written for this scene. A character that `improvises` says it only if the parser is certain."""


class Bounds(FrozenModel):
    """An inclusive numeric range."""

    least: Price = FREE
    most: Price | None = None

    def contains_value(self, figure: Decimal) -> bool:
        """Whether `figure` is between `least` and `most`, inclusive."""
        return self.least <= figure and (self.most is None or figure <= self.most)


class Move(FrozenModel):
    """Something that the learner does in words."""

    description: str = ""
    """What the learner does, as one statement for the parser."""
    phrases: Patterns = NO_PHRASES
    examples: Strings = ()
    figure: Bounds | None = None
    """An answer that names a number within these, such as an offer."""
    say: Wording | None = None
    check: Wording | None = None
    """A yes/no question that confirms this answer when the parse is uncertain."""
    ways: Ways = {}
    goto: str | None = None
    charge: Price = FREE
    keep_open: bool = False


class Goal(Move):
    """Met by giving its `slot`, by its own phrases or examples at any time, or by one of its `answers` once asked."""

    label: Text | None = None
    level: Level = "A2"
    when: Condition = {}
    unless: Condition = {}
    slot: str | None = None
    while_giving: Strings = ()
    answers: dict[str, Move] = {}
    any_answer: bool = False
    only_when_asked: bool = False
    """The goal responds to something in its `ask`, so no earlier line can meet it."""
    say_only: bool = False
    """A line that meets the goal gets no fact and no reaction, because the next goal's `ask` answers it."""
    generic: bool = False
    """`ask` is an offer and then a question. A character that `improvises` makes an offer of its own instead."""
    ask: Wording | None = None
    ask_briefly: Wording | None = None
    """One-sentence form of `ask`, for a reply with no room for two."""
    again: Wording | None = None
    skip: Wording | None = None
    hint: Hint | None = None
    pressure: Literal["light", "normal", "essential"] = "normal"
    """Light goals give way to whatever the learner says next; essential ones are never skipped."""
    repeats_on: Strings = ()
    pays: bool = False

    @property
    def expects_condition(self) -> bool:
        """Whether its hint teaches a conditional answer, which then meets it like any other."""
        return bool(self.hint and re.search(r"(?<!wondering )\b(?:if|as long as|depends)\b", self.hint.example))


class Event(Goal):
    """A goal that may be inserted after the goal `after`."""

    after: str
    ask: Wording
    changes: Strings = ()
    """The slots that an answer may change. "I ordered tea, not a latte" is a complaint and not a new order."""


class Ending(FrozenModel):
    """A closing line with the condition that selects it."""

    when: Condition = Field(min_length=1)
    say: Wording


class EndingOutcome(Text):
    """What an ending means for the task in the brief, as one sentence addressed to the learner."""

    result: Literal["achieved", "partly", "not_achieved"]


class Stage(FrozenModel):
    """A group of goals, followed by one of the stages in `next` or by an ending."""

    goals: dict[str, Goal] = {}
    next: Strings = ()
    when: Condition = {}
    ending: Wording | None = None
    generic: bool = False
    """`ending` was not written for this scene. A character that `improvises` closes in its own words."""
    other_endings: dict[str, Ending] = {}
    """The first whose condition holds is said instead."""
    outcome: EndingOutcome | None = None
    """The report's first sentence when the conversation ends in this stage."""


class Expression(Text):
    """A useful phrase in English and Chinese."""

    slot: str | None = None
    """The slot whose value replaces "…"."""


class Entry(FrozenModel):
    """A glossary entry: an English definition, a Chinese translation and an example."""

    means: str
    zh: str
    example: str = ""


class Scene(FrozenModel):
    """A role play: its characters, slots, stages, events and facts."""

    interruption_error_count: ClassVar[int | None] = 3
    """The number of occurrences of an error at which the coach interrupts. None defers all feedback to the end."""
    shows_goals_ahead: ClassVar[bool] = True
    is_open: ClassVar[bool] = False
    """Whether any line, of any length, counts as an answer."""

    id: str
    format: int = Field(default=1, ge=1, le=2)
    title: Text
    emoji: str = "💬"
    category: Category = "daily"
    level: Level = "A2"
    """The level that it suits best. It can be played at any."""
    brief: Text
    character: Character
    others: tuple[Character, ...] = Field(default=(), max_length=3)
    """They say the lines that start with their name and a colon."""
    keeps_memories: bool = False
    """The learner plays themselves and no invented role, so their remarks are remembered as true."""
    currency: str = "£"
    greeting: Wording
    vocabulary: Strings = ()
    sound_alikes: dict[str, Wording] = {}
    """Words that cannot be trusted when heard, each with the question that settles them."""
    grammar: Strings = ()
    """The grammar points in assets/focus.yaml that the scene elicits."""
    slots: dict[str, Slot] = {}
    stages: dict[str, Stage] = Field(min_length=1)
    events: dict[str, Event] = {}
    facts: dict[str, Topic] = {}
    small_talk: dict[str, Topic] = {}
    wording: dict[str, Wording] = {}
    expressions: tuple[Expression, ...] = ()
    glossary: dict[str, Entry] = {}

    @cached_property
    def goals(self) -> dict[str, Goal]:
        """The goals of every stage, then the events."""
        return {name: goal for stage in self.stages.values() for name, goal in stage.goals.items()} | {**self.events}

    def is_decisive(self, name: str) -> bool:
        """Whether the answer to the goal `name` books, charges or agrees something, or chooses a stage or an ending."""
        conditions = [stage.when for stage in self.stages.values()]
        conditions += [ending.when for stage in self.stages.values() for ending in stage.other_endings.values()]
        return any(name in condition for condition in conditions) or any(
            move.check or move.goto or move.charge for move in self.goals[name].answers.values()
        )

    @property
    def cast(self) -> tuple[Character, ...]:
        """The main character, then the others."""
        return self.character, *self.others

    def iter_hints(self) -> Iterator[Hint]:
        """Return an iterator over the hints of all goals and events."""
        return (goal.hint for goal in self.goals.values() if goal.hint)
