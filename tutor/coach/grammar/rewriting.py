"""Proposers that rewrite a whole sentence. A rewrite is split into single-word changes, each verified separately."""

import logging
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

from tutor.coach.grammar.proposal import Change
from tutor.coach.grammar.sentence import parse_sentences
from tutor.errors import ModelError
from tutor.models.protocols import ChatModel
from tutor.models.scheduler import Priority

log = logging.getLogger(__name__)

type Rewriter = Callable[[str, Priority], str]

_INSTRUCTIONS = (
    "Correct the grammar of an English learner's spoken sentence. Change as few words as you can, and keep its "
    "meaning and style. If it is acceptable in any variety of English, or is a short answer, give it back unchanged."
)


class ChatRewriter:
    """A Rewriter that uses a chat model. It returns the sentence unchanged if the model fails."""

    def __init__(self, chat: ChatModel, timeout: float) -> None:
        self._chat, self._timeout = chat, timeout

    def __call__(self, sentence: str, priority: Priority) -> str:
        messages = [
            {"role": "system", "content": _INSTRUCTIONS, "shared": "yes"},
            {"role": "user", "content": sentence},
        ]
        schema = {
            "type": "object",
            "properties": {"corrected": {"type": "string", "maxLength": len(sentence) + 40}},
            "required": ["corrected"],
            "additionalProperties": False,
        }
        try:
            return self._chat.complete(messages, schema, seed=0, timeout=self._timeout, priority=priority)["corrected"]
        except ModelError as error:
            log.warning("The chat model could not correct a line: %s", error)
            return sentence


def extract_changes(texts: Sequence[str], rewrite: str) -> Iterator[Change]:
    """Yield single-word changes from the diff between the words `texts` and `rewrite`."""
    target_texts = [word.text for words in parse_sentences(rewrite) for word in words][:-1]
    matcher = SequenceMatcher(
        None, [text.lower() for text in texts[:-1]], [text.lower() for text in target_texts], False
    )
    for opcode, start, end, target_start, target_end in matcher.get_opcodes():
        if opcode == "equal":
            continue
        # Adjacent errors form one diff block, so propose each new word at each index of the block.
        for new in target_texts[target_start:target_end][:3]:
            for index in range(start, min(end, start + 3)):
                yield Change.create_minimal(texts, index, index + 1, [new])
            if target_end - target_start > end - start:
                yield from (Change.create_minimal(texts, index, index, [new]) for index in {start, end})
        if target_end - target_start < end - start:
            yield from (Change(index, index + 1, ()) for index in {start, end - 1})
