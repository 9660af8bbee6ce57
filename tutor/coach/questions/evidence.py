"""The types that the coach's answers are built from, and the answer itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.grammar.result import Correction
from tutor.coach.questions.examples import QuestionKind
from tutor.coach.word_card import WordCard
from tutor.dialogue.agenda import GoalStatus
from tutor.dialogue.state import State
from tutor.i18n import Bilingual, gettext
from tutor.scene.schema import Scene
from tutor.scene.wording import Text


@dataclass(frozen=True)
class CoachAnswer:
    """The coach's answer to one question."""

    kind: QuestionKind
    text: Text
    suggestion: str = ""
    """English for the learner to say. It is authored, or has passed the checks of its source."""
    is_known: bool = True
    """False if the coach could not answer, in which case `text` says so."""


@dataclass(frozen=True)
class Finding:
    """The parts of a `CoachAnswer`, with `sentences` still to be joined."""

    sentences: Sequence[Bilingual]
    suggestion: str = ""
    is_known: bool = True

    def build_answer(self, kind: QuestionKind) -> CoachAnswer:
        text = Text.from_message(self.sentences[0])
        for sentence in self.sentences[1:]:
            text = Text.from_message(gettext("{sentence} {next_sentence}", sentence=text, next_sentence=sentence))
        return CoachAnswer(kind, text, self.suggestion, self.is_known)


class Evidence(Protocol):
    """Read-only access to one conversation and the coach's tools. A method runs its models only when called."""

    @property
    def scene(self) -> Scene: ...

    @property
    def state(self) -> State: ...

    @property
    def goals(self) -> Sequence[GoalStatus]: ...

    def assess_lines(self) -> list[AssessedLine]:
        """Return the learner's assessed lines, oldest first."""

    def correct_text(self, text: str) -> Correction: ...

    def is_acceptable(self, text: str) -> bool: ...

    def is_probably_correct(self, text: str) -> bool:
        """Return whether `text` passes a more lenient check than `is_acceptable`, too weak for a model sentence."""

    def rephrase_line(self, correction: Correction) -> str | None:
        """Return a verified, fluent version of `correction.text`, or None."""

    def look_up_term(self, term: str, line: str) -> WordCard: ...

    def translate_to_chinese(self, line: str) -> str:
        """Return `line` as a Chinese sentence, or "" if there is no verified translation."""

    def translate_to_english(self, line: str) -> str:
        """Return the Chinese or mixed `line` in English, or "" if there is no verified translation."""
