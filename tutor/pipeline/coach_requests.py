"""The coach's on-request work. It reads a conversation's state and never changes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.coach.alternatives import Alternative, suggest_alternatives
from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.coach import Coach
from tutor.coach.grammar.result import Correction
from tutor.coach.questions.answering import answer_question
from tutor.coach.questions.evidence import CoachAnswer
from tutor.coach.rephrasing import Rephraser
from tutor.coach.word_card import WordCard, build_word_card
from tutor.dialogue.agenda import GoalStatus
from tutor.dialogue.state import State
from tutor.models.protocols import ChatModel
from tutor.pipeline.turn_pipeline import TurnPipeline
from tutor.scene.glossary import Glossary
from tutor.scene.schema import Scene
from tutor.settings import Settings

LENIENT_EXPECTED_ERRORS = 0.4
"""Below this expected error count, the coach calls a line without edits probably correct."""
TIMEOUT_FACTOR = 5
"""Multiplies `chat_timeout`, because a rephrasing is longer than a reply's generated part and nothing waits for it."""


class CoachRequests:
    """Connects the coach to the parser and the chat model of `pipeline`."""

    def __init__(self, settings: Settings, pipeline: TurnPipeline, coach: Coach) -> None:
        self._pipeline, self._models, self._coach = pipeline, pipeline.models, coach
        self._trust, self._timeout = settings.trust, TIMEOUT_FACTOR * settings.chat_timeout

    def suggest_alternatives(self, state: State, line: AssessedLine) -> list[Alternative]:
        """Return the scene's phrasings of `line`, which belongs to `state`, and its corrected form."""
        if not self._pipeline.scenes.is_playable(state):
            return []
        state_before = state.model_copy(update={"turns": state.turns[: line.index]})
        parse = self._pipeline.parse_line(state_before, line.turn.heard)
        return suggest_alternatives(line.scene, line.before, parse, line.assessment, self._models.embedder)

    def rephrase_turn(self, state: State, index: int) -> str | None:
        """Return a verified, fluent version of the line at `index`, or None. Only an assessed line has one."""
        lines = self._coach.assess_lines(self._pipeline.scenes.get_scene(state), state, index + 1)
        if not lines or lines[-1].index != index:
            return None
        return self.rephrase_line(state, lines[-1].assessment.correction, lines[-1])

    def rephrase_line(self, state: State, correction: Correction, line: AssessedLine | None) -> str | None:
        """Return a verified, fluent version of `correction.text`, which is that of `line` unless that is None."""
        question, key = line.before.line if line else "", _build_cache_key(correction, line)
        if (result := self._coach.rephrasings.get_value(state.id, key)) is None:
            alternatives = self.suggest_alternatives(state, line) if line else []
            phrasings = [alternative.text for alternative in alternatives if alternative.text != correction.corrected]
            rephraser = Rephraser(correction, question, self._models, self._find_chat, self._timeout)
            result = rephraser.rephrase_line(phrasings)
            if result.is_final:
                self._coach.rephrasings.set_value(state.id, key, result)
        return result.text

    def get_cached_rephrasing(self, state: State, line: AssessedLine) -> str | None:
        """Return the result of an earlier rephrasing of `line`, or None. No model is run."""
        result = self._coach.rephrasings.get_value(state.id, _build_cache_key(line.assessment.correction, line))
        return result.text if result else None

    def answer_question(self, state: State, goals: Sequence[GoalStatus], question: str) -> CoachAnswer:
        """Return the coach's answer to `question` in the conversation at `state`, whose checklist is `goals`."""
        scene = self._pipeline.scenes.get_scene(state)
        evidence = _ConversationEvidence(scene, state, goals, self._pipeline, self._coach, self)
        return answer_question(question, evidence, self._models.embedder)

    def _find_chat(self) -> ChatModel | None:
        return self._models.chat_selector.find_large_chat(self._trust)


def _build_cache_key(correction: Correction, line: AssessedLine | None) -> tuple[object, ...]:
    return line and line.turn.revision, line.before.line if line else "", correction.text, correction.corrected


@dataclass(frozen=True)
class _ConversationEvidence:
    """Implements `Evidence` for one question."""

    scene: Scene
    state: State
    goals: Sequence[GoalStatus]
    _pipeline: TurnPipeline
    _coach: Coach
    _requests: CoachRequests

    def assess_lines(self) -> list[AssessedLine]:
        return self._coach.assess_lines(self.scene, self.state)

    def correct_text(self, text: str) -> Correction:
        return self._pipeline.models.corrector.correct_text(text)

    def is_acceptable(self, text: str) -> bool:
        return self._pipeline.models.corrector.is_acceptable(text)

    def is_probably_correct(self, text: str) -> bool:
        return self._pipeline.models.corrector.is_acceptable(text, max_expected_errors=LENIENT_EXPECTED_ERRORS)

    def rephrase_line(self, correction: Correction) -> str | None:
        lines = (line for line in reversed(self.assess_lines()) if line.assessment.correction == correction)
        return self._requests.rephrase_line(self.state, correction, next(lines, None))

    def look_up_term(self, term: str, line: str) -> WordCard:
        return build_word_card(term, self._glossary, line)

    def translate_to_chinese(self, line: str) -> str:
        translation = self._pipeline.translator.translate_to_chinese(line, self.scene)
        return "" if translation.method == "words" else translation.text

    def translate_to_english(self, line: str) -> str:
        return self._pipeline.translator.translate_to_english(line, self.scene, self.state.progress.line).text

    @cached_property
    def _glossary(self) -> Glossary:
        return Glossary(self.scene)
