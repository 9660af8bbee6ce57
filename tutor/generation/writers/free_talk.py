"""The whole reply in free talk: up to two statements, and then a question."""

from tutor.dialogue.cue import ReplyPart, Source
from tutor.generation import prompts
from tutor.generation.generator import ResponseRequest
from tutor.generation.guardrails import check_recollection, check_sentence
from tutor.generation.writers.base import QUESTION_START, ReplyWriter
from tutor.models.protocols import ChatModel, Message, StreamingChatModel
from tutor.text.sentences import split_sentences

MAX_STATEMENTS = 2
MAX_STATEMENT_WORDS = 7
_QUESTION_OPENINGS = ("What", "How")


class FreeTalkWriter(ReplyWriter):
    """If the model asks nothing new, it is made to start a question. The policy's question is the fallback."""

    def __init__(self, chat: ChatModel, request: ResponseRequest) -> None:
        super().__init__(chat, request, [])

    def build_prompt(self) -> list[Message]:
        scene, state, parse = self._request.scene, self._request.state, self._request.parse
        return prompts.build_free_talk_prompt(scene, state, parse.text, parse.recalled_memory)

    def write_sentences(self) -> None:
        for sentence in self._stream_sentences(prompts.RECALL_OPENING if self._request.parse.recalled_memory else ""):
            is_kept = self._record_sentence(sentence, self._find_rejection_reason(sentence))
            if not is_kept or self._ends_with_question or len(self._written) >= MAX_STATEMENTS:
                break
        self._complete_first_clause()
        if self._written and not self._ends_with_question and isinstance(self._chat, StreamingChatModel):
            self._publish_when_safe()
            word = _QUESTION_OPENINGS[self._request.seed % len(_QUESTION_OPENINGS)]
            for sentence in self._stream_sentences(word, " ".join(part.text for part in self._written)):
                self._record_sentence(
                    sentence, check_sentence(sentence, self._earlier) if sentence.endswith("?") else "not a question"
                )
                return

    def _should_stop(self) -> bool:
        """Whether the reply has said enough, and the sentence in progress does not start like a question."""
        return (
            self._written_word_count >= MAX_STATEMENT_WORDS
            and len(self._unfinished.split()) > 1
            and not QUESTION_START.match(self._unfinished)
        )

    def _find_rejection_reason(self, sentence: str) -> str | None:
        reason = check_sentence(sentence, self._earlier)
        if reason or not sentence.startswith(prompts.RECALL_OPENING):
            return reason
        sources = [self._request.parse.recalled_memory, *(turn.heard for turn in self._request.state.turns)]
        return check_recollection(sentence.removeprefix(prompts.RECALL_OPENING), sources)

    def _build_parts(self) -> list[ReplyPart]:
        if self._ends_with_question:
            return self._written
        return [*self._written, ReplyPart(split_sentences(self._cue.line)[-1], Source.WORDING)]
