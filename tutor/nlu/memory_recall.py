"""Attaches to a parse the earlier disclosure that it relates to."""

from dataclasses import replace

import numpy as np

from tutor.dialogue.memories import MemoryIndex, is_recall_request
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import State
from tutor.models.protocols import Embedder
from tutor.text.sentences import split_sentences


def attach_memory(state: State, parse: ParseResult, memories: MemoryIndex, embedder: Embedder) -> ParseResult:
    """Return `parse` with `recalled_memory` set to a related memory, if there is one.

    `memories` are from other conversations. When the learner asks what they said, `state` is searched too.
    """
    if parse.volunteered and is_recall_request(parse.text):
        disclosures = [
            text for turn in state.turns for text in split_sentences(turn.volunteered) if not text.endswith("?")
        ]
        query, *vectors = embedder.embed([parse.text, *disclosures])
        memories = MemoryIndex((*memories.texts, *disclosures), np.array([*memories.vectors, *vectors]))
        return replace(parse, recalled_memory=memories.find_nearest(parse.text, query) if memories.texts else "")
    if not parse.volunteered or not memories.texts:
        return parse
    memory = memories.find_related(parse.volunteered, embedder.embed([parse.volunteered])[0])
    return parse if any(memory in turn.reply for turn in state.turns) else replace(parse, recalled_memory=memory)
