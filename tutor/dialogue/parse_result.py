"""The parser's output for one learner line, and the policy's input."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from tutor.dialogue.state import Intent
from tutor.scene.schema import Topic
from tutor.scene.wording import Wording


@dataclass(frozen=True)
class Quote:
    """A slot value whose price or availability the learner asked about, without choosing it."""

    slot: str
    value: Any
    """A value of the slot or, for an order, one (option, value) without an item."""
    wants_price: bool
    words: str


@dataclass(frozen=True)
class Lookup:
    """An English word with its Chinese translation and English definition, where known."""

    word: str
    zh: str = ""
    means: str = ""


class OfferStance(StrEnum):
    """The learner's response to an offer."""

    ACCEPT = "accept"
    REFUSE = "refuse"
    CONDITIONAL = "conditional"
    UNSURE = "unsure"


@dataclass(frozen=True)
class GoalEvidence:
    """The text and confidence with which a line met a goal."""

    span: str
    """The words that met the goal."""
    confidence: float
    """The probability that the chosen answer is the intended one."""
    values: dict[str, str] = field(default_factory=dict)
    """The learner's own details, for `{duration}` and `{figure}` in the acknowledgement."""


@dataclass(frozen=True)
class ParseResult:
    """The intent, slot changes, goals and questions that one line contains."""

    text: str = ""
    intent: Intent = Intent.ACT
    slots: dict[str, Any] = field(default_factory=dict)
    """New values. None withdraws one."""
    loose: dict[str, Any] | None = None
    """Order options that are not yet attached to an item. None leaves them unchanged."""
    goals: dict[str, str] = field(default_factory=dict)
    """The name of the matched answer, by goal met."""
    evidence: dict[str, GoalEvidence] = field(default_factory=dict)
    """By goal. A goal without an entry is certain."""
    stance: OfferStance | None = None
    is_repair: bool = False
    """The learner says that their last line was misunderstood."""
    was_told: bool = False
    """The learner says that they have already answered."""
    needs_rephrasing: bool = False
    question: str = ""
    """A question that the scene has no answer for."""
    fallback: str = "react"
    """The stock wording for `question` or `volunteered` if the chat model writes nothing."""
    related_facts: tuple[Topic, ...] = ()
    """Knowledge entries that bear on `question` without answering it."""
    is_regulated: bool = False
    """`question` is about medicine, law or money, where the character says only what the scene does."""
    scores: dict[str, float] = field(default_factory=dict)
    """The probability of each statement that was scored, by label."""
    topics: tuple[Topic, ...] = ()
    quotes: tuple[Quote, ...] = ()
    stock_lines: tuple[str, ...] = ()
    """Names of stock wording that the line calls for, such as `not_sold`."""
    clarifying_question: Wording | None = None
    """A question about words that may have been misheard."""
    volunteered: str = ""
    recalled_memory: str = ""
    """A related memory from another conversation."""
    is_courtesy: bool = False
    """The line is only a "yes", "okay" or "thanks"."""
    lookups: tuple[Lookup, ...] = ()
    phrase: str = ""
    """The English translation of the line."""
    is_translation_rejected: bool = False
    """`phrase` is empty because every translation failed a check."""
    definition: Lookup | None = None
    """The definition of a word asked about in a line that also sets a slot."""
    is_leaving: bool = False
    wants_slower: bool = False
    wants_easier: bool | None = None
    """The answer to an offer of an easier level."""
    is_self_harm: bool = False
    follow_ups: tuple[str, ...] = ()
    """In free talk, the questions that would fit next, the best first."""

    @property
    def has_scene_content(self) -> bool:
        """Whether the line sets a slot, or has an authored answer other than minor small talk."""
        return bool(
            self.slots or self.quotes or self.clarifying_question or any(not topic.minor for topic in self.topics)
        )


def format_fact_label(fact: str) -> str:
    """Return "?fact", the key of `fact` in `ParseResult.scores`."""
    return f"?{fact}"
