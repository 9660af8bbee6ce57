"""One sentence in role play, in place of a stock line. It grants nothing and invents no figure."""

from tutor.dialogue.cue import ReplyPart, Source
from tutor.dialogue.modes import create_mode
from tutor.generation import prompts
from tutor.generation.generator import ResponseRequest
from tutor.generation.guardrails import check_grounded_sentence, check_sentence
from tutor.generation.writers.base import MIN_SENTENCE_WORDS, ReplyWriter
from tutor.models.protocols import ChatModel, Message


class GroundedWriter(ReplyWriter):
    """Replaces the reply's `FALLBACK` part."""

    def __init__(self, chat: ChatModel, request: ResponseRequest) -> None:
        parts = request.decision.cue.list_parts()
        index = next((index for index, part in enumerate(parts) if part.source is Source.FALLBACK), 0)
        super().__init__(chat, request, parts[:index])
        self._tail = parts[index + 1 :]
        self._notes = [
            fact.say.list_lines("A2")[0] for fact in request.parse.related_facts if not fact.say.find_placeholders()
        ]
        if prompts.has_back_reference(self._cue.volunteered):
            self._notes += [part.text for part in self._lead]

    def build_prompt(self) -> list[Message]:
        request = self._request
        if create_mode(request.scene).is_conversational:
            return prompts.build_free_talk_prompt(request.scene, request.state, request.parse.text, "")
        return prompts.build_role_play_prompt(request.scene, self._cue.volunteered, self._earlier[-1], self._notes)

    def write_sentences(self) -> None:
        self._publish_when_safe()
        sentence = ""
        for sentence in self._stream_sentences(
            prompts.choose_opening(self._cue.volunteered, self._request.parse.fallback)
        ):
            if len(sentence.split()) >= MIN_SENTENCE_WORDS:
                break
        self._record_sentence(sentence, self._find_rejection_reason(sentence))

    def _find_rejection_reason(self, sentence: str) -> str | None:
        return check_sentence(sentence, self._earlier) or check_grounded_sentence(
            sentence, self._cue.volunteered, self._notes
        )

    def _build_parts(self) -> list[ReplyPart]:
        return [*self._lead, *self._written, *self._tail]
