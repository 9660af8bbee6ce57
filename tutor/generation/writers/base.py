"""Streams the chat model's sentences, and checks each sentence or clause before it is kept or published."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from tutor import metrics
from tutor.dialogue.cue import ReplyPart, Source
from tutor.generation.generator import RejectedDraft, Response, ResponseRequest
from tutor.models.chat.messages import build_single_field_schema
from tutor.models.protocols import ChatModel, Message, StreamingChatModel
from tutor.speech.clauses import CLAUSE_BOUNDARY
from tutor.text.sentences import split_sentences

TYPICAL_SENTENCE_WORDS = 12
WORDS_WRITTEN_PER_WORD_SPOKEN = 2
"""On two cores. With the typical length, this predicts when authored parts can start without a gap after them."""
MIN_SENTENCE_WORDS = 3
"""A shorter sentence, such as "Oh dear!", is not yet an answer."""
QUESTION_START = re.compile(r"\s*(?:Wh|How|(?:Do|Does|Did|Is|Are|Was|Were|Have|Has|Can|Could|Will|Would|So|And|But)\b)")
_SENTENCE_END = re.compile(r"(?:[?!]|[a-z]{2}\.)$")


class ReplyWriter(ABC):
    """Writes one reply. `lead` is the authored start of it."""

    timeout_factor: ClassVar[float] = 1
    min_clause_words: ClassVar[int] = 2

    def __init__(self, chat: ChatModel, request: ResponseRequest, lead: list[ReplyPart]) -> None:
        self._chat, self._request, self._cue, self._lead = chat, request, request.decision.cue, lead
        state = request.state
        self._earlier = [
            text for line in (state.opening.line, *(t.reply for t in state.turns)) for text in split_sentences(line)
        ]
        self._written: list[ReplyPart] = []
        self._rejected: list[RejectedDraft] = []
        self._unfinished = ""
        self._first_clause = ""
        """The accepted start of the first sentence, without its comma. It is kept even if the rest is rejected."""
        self._published_word_count = 0

    @abstractmethod
    def build_prompt(self) -> list[Message]:
        """Return the messages that the model answers."""

    @abstractmethod
    def write_sentences(self) -> None:
        """Run the model. If it raises, `build_response` still has the sentences that were accepted."""

    @abstractmethod
    def _find_rejection_reason(self, sentence: str) -> str | None: ...

    @abstractmethod
    def _build_parts(self) -> list[ReplyPart]:
        """Return the whole reply, given that at least one sentence was accepted."""

    def _should_stop(self) -> bool:
        """Whether the sentence in progress is not worth finishing."""
        return False

    def record_error(self, error: Exception) -> None:
        """Record the sentence in progress as rejected."""
        self._rejected.append(RejectedDraft(self._unfinished, type(error).__name__))

    def build_response(self) -> Response:
        """Return the reply, which is the authored one if no sentence was accepted."""
        self._complete_first_clause()
        if not self._written:
            metrics.FALLBACK_COUNT.labels("scene_wording").inc()
        parts = self._build_parts() if self._written else self._cue.list_parts()
        return Response(parts, True, self._ends_with_question, tuple(self._rejected))

    @property
    def _ends_with_question(self) -> bool:
        return bool(self._written) and self._written[-1].text.endswith("?")

    @property
    def _written_word_count(self) -> int:
        return sum(len(part.text.split()) for part in self._written)

    def _accept_first_clause(self, text: str) -> None:
        """Set `_first_clause` if `text` starts the reply with a clause that is acceptable as a sentence."""
        clause, *rest = CLAUSE_BOUNDARY.split(text, maxsplit=1)
        if rest and not (self._written or self._first_clause) and len(clause.split()) >= self.min_clause_words:
            clause = clause.removesuffix(",")
            if not QUESTION_START.match(clause) and not self._find_rejection_reason(f"{clause}."):
                self._first_clause = clause

    def _complete_first_clause(self) -> None:
        if self._first_clause and not self._written:
            self._written.append(ReplyPart(f"{self._first_clause}.", Source.MODEL))

    def _record_sentence(self, sentence: str, rejection_reason: str | None) -> bool:
        if rejection_reason:
            self._rejected.append(RejectedDraft(sentence, rejection_reason))
        else:
            self._written.append(ReplyPart(sentence, Source.MODEL))
        return rejection_reason is None

    def _stream_sentences(self, opening: str, earlier_text: str = "") -> Iterator[str]:
        """Yield each sentence as soon as it is complete. The model is made to start with the two arguments."""
        self._unfinished = opening if isinstance(self._chat, StreamingChatModel) else ""
        for piece in self._stream_text(f"{earlier_text} {opening}".strip()):
            self._unfinished += piece.replace("’", "'").replace("“", '"').replace("”", '"').replace("*", "")
            *complete, last = split_sentences(self._unfinished) or [""]
            if _is_complete_sentence(last):
                complete, last = [*complete, last], ""
            if complete:
                self._unfinished = last + " " * (bool(last) and self._unfinished.endswith(" "))
            for sentence in complete:
                self._accept_first_clause(sentence)
                yield sentence
            self._accept_first_clause(last)
            if self._should_stop():
                return
            self._publish_when_safe()
        last, self._unfinished = self._unfinished.strip(), ""
        yield from [last] if last else []

    def _stream_text(self, opening: str) -> Iterator[str]:
        messages, seed, timeout = self.build_prompt(), self._request.seed, self.timeout_factor * self._request.timeout
        if isinstance(self._chat, StreamingChatModel):
            yield from self._chat.stream(messages, opening, seed=seed, timeout=timeout)
        else:
            schema = build_single_field_schema("reply", {"type": "string", "maxLength": 300})
            yield self._chat.complete(messages, schema, seed=seed, timeout=timeout)["reply"]

    def _publish_when_safe(self) -> None:
        """Publish the model's accepted text. Authored parts alone wait until they would outlast the writing."""
        written = self._written or [ReplyPart(f"{self._first_clause},", Source.MODEL)] * bool(self._first_clause)
        ready = [*self._lead, *written]
        word_count = sum(len(part.text.split()) for part in ready)
        covered_count = len(self._unfinished.split()) + WORDS_WRITTEN_PER_WORD_SPOKEN * word_count
        if (
            self._request.publish
            and word_count > self._published_word_count
            and (written or covered_count >= TYPICAL_SENTENCE_WORDS)
        ):
            self._published_word_count = word_count
            self._request.publish(ready)


def _is_complete_sentence(text: str) -> bool:
    """Whether `text` ends a sentence whatever follows, unlike "Ask Dr." and "It is 3."."""
    return bool(_SENTENCE_END.search(text)) and len(split_sentences(f"{text} Yes.")) > 1
