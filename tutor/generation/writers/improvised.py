"""The sentences of a character that `improvises`: a response to the line, an offer, or both."""

import re

from tutor.dialogue.cue import Improvisation, ReplyPart, Source
from tutor.generation import prompts
from tutor.generation.generator import ResponseRequest
from tutor.generation.guardrails import REPETITION, check_improvised_sentence
from tutor.generation.writers.base import MIN_SENTENCE_WORDS, ReplyWriter
from tutor.models.protocols import ChatModel, Message, StreamingChatModel
from tutor.text.sentences import split_sentences

MAX_FIRST_SENTENCE_WORDS = 17
"""A longer first sentence is the whole response."""
OFFER_OPENINGS = ("My suggestion is to", "Another option is to")
"""For the first offer and for later ones. Each forces a verb phrase, so the offer is an action."""
RETRY_OPENING = "Well,"
"""Starts a second attempt after the model has repeated itself."""
_AUXILIARY_QUESTION = re.compile(r"\s*(?:Do|Does|Is|Are|Would|Shall|Can|Could|Will|How|What) \w")


class ImprovisedWriter(ReplyWriter):
    """Carries out `plan`. Any question that ends the reply is authored."""

    timeout_factor = 2
    """The model reads the whole line, and may write two sentences."""
    min_clause_words = 4
    """An apology alone is not a reply."""

    def __init__(self, chat: ChatModel, request: ResponseRequest, plan: Improvisation) -> None:
        parts = request.decision.cue.list_parts()
        super().__init__(chat, request, parts[: plan.lead_count])
        self._plan, self._tail = plan, [] if plan.is_closing else parts[-1:]
        # The model sometimes echoes the learner.
        self._earlier += split_sentences(request.parse.text)

    def build_prompt(self) -> list[Message]:
        return prompts.build_improvisation_prompt(self._request.scene, self._request.state, self._request.parse.text)

    def write_sentences(self) -> None:
        self._publish_when_safe()
        if self._plan.max_sentence_count:
            self._write_response(self._plan.opening)
        # The retry and the offer depend on a forced opening.
        if not isinstance(self._chat, StreamingChatModel):
            return
        is_repetition = [draft.reason for draft in self._rejected] == [REPETITION]
        if is_repetition and not (self._written or self._plan.opening):
            self._write_response(RETRY_OPENING)
        if self._plan.offer_question and (self._written or not self._plan.max_sentence_count):
            self._publish_when_safe()
            self._write_offer()

    def _write_response(self, opening: str) -> None:
        sentence, is_recorded = "", False
        for sentence in self._stream_sentences(opening, self._get_text_so_far()):
            is_last = len(self._written) + 1 == self._plan.max_sentence_count
            if is_last and not self._written and len(sentence.split()) < MIN_SENTENCE_WORDS:
                continue
            is_recorded = True
            is_kept = self._record_sentence(sentence, self._find_rejection_reason(sentence))
            if is_last or not is_kept or self._written_word_count > MAX_FIRST_SENTENCE_WORDS:
                break
        if not is_recorded:
            self._record_sentence(sentence, self._find_rejection_reason(sentence))
        self._complete_first_clause()

    def _write_offer(self) -> None:
        first, later = OFFER_OPENINGS
        opening = later if any(first in turn.reply for turn in self._request.state.turns) else first
        sentence = next(self._stream_sentences(opening, self._get_text_so_far()), "")
        if self._record_sentence(sentence, self._find_rejection_reason(sentence)):
            self._tail = [ReplyPart(self._plan.offer_question, Source.WORDING)]

    def _get_text_so_far(self) -> str:
        return " ".join(part.text for part in (*self._lead, *self._written))

    def _accept_first_clause(self, text: str) -> None:
        # An offer is kept whole or not at all, because the authored offer takes its place.
        if self._plan.max_sentence_count:
            super()._accept_first_clause(text)

    def _should_stop(self) -> bool:
        """Whether the model has responded, and is starting a question of its own."""
        return bool(self._written and _AUXILIARY_QUESTION.match(self._unfinished))

    def _find_rejection_reason(self, sentence: str) -> str | None:
        return check_improvised_sentence(sentence, [*self._earlier, *(part.text for part in self._written)])

    def _build_parts(self) -> list[ReplyPart]:
        return [*self._lead, *self._written, *self._tail]
