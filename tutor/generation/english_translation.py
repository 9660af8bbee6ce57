"""Translates a learner's Chinese or mixed line into English, for the current moment of a scene."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tutor.errors import ModelError
from tutor.generation.noun_coverage import EmbedderProvider, find_missing_nouns
from tutor.generation.translation_guardrails import Violation, check_english, remove_person_names
from tutor.generation.translation_prompts import ENGLISH_PROMPT, MAX_SOURCE_LENGTH, Exchange
from tutor.models.chat.messages import truncate_line
from tutor.models.protocols import ChatModel
from tutor.nlu.chinese_nouns import Noun, find_uncommon_nouns
from tutor.nlu.dictionary import HAN
from tutor.nlu.foreign_language import AMOUNT, Phrasebook, extract_source_text, is_translation_request
from tutor.scene.schema import Scene
from tutor.text.sentences import split_sentences

log = logging.getLogger(__name__)

MAX_HINTS, MAX_HINT_SENSES = 4, 3

Method = Literal["phrasebook", "chat", "dictionary", "recogniser", "none"]


@dataclass(frozen=True)
class EnglishLine:
    """`text` is empty, and `method` is "none", if there is no translation that passes the checks."""

    text: str
    method: Method
    violation: Violation | None = None
    """For "none": the check that the last candidate failed, if there was a candidate."""


class EnglishTranslator:
    """Translates one line. `last_line` is the character's, and `recognized` is the recogniser's translation."""

    def __init__(
        self,
        line: str,
        scene: Scene | None,
        models: EmbedderProvider,
        last_line: str = "",
        recognized: str | None = None,
    ) -> None:
        self._scene, self._models = scene, models
        self._source, self._is_request = extract_source_text(line), is_translation_request(line)
        self._phrasebook = Phrasebook(scene)
        # For "how do I say…", the recogniser translates the question instead of the words asked about.
        self._recognized = None if self._is_request else recognized
        # As a field of the request, the question gets copied or answered, so it is sent as the previous exchange.
        questions = map(truncate_line, split_sentences(last_line)[-1:])
        self._history = [({"line": question}, question) for question in questions]
        self._missing_nouns: list[Noun] = []
        self.rejected_drafts: list[tuple[str, Violation]] = []

    @property
    def needs_model(self) -> bool:
        """Whether the line has Chinese that the phrasebook lacks, and is short enough for the chat model."""
        source = self._source
        return (
            bool(HAN.search(source)) and len(source) <= MAX_SOURCE_LENGTH and not self._phrasebook.find_phrase(source)
        )

    @cached_property
    def _nouns(self) -> list[Noun]:
        """Only nouns get hints, because the model copies the listed senses of a verb even where they do not fit."""
        return find_uncommon_nouns(remove_person_names(self._source), self._scene)

    def translate_line(self, chat: ChatModel | None, timeout: float) -> EnglishLine:
        """Return the first candidate that passes the checks. `chat` may take `timeout` seconds in total."""
        if phrase := self._phrasebook.find_phrase(self._source):
            return EnglishLine(phrase, "phrasebook")
        violation = None
        for candidate in self._generate_candidates(chat, timeout):
            violation = self._check_candidate(candidate.text)
            if violation is None:
                return candidate
            self.rejected_drafts.append((candidate.text, violation))
        return EnglishLine("", "none", violation)

    def _check_candidate(self, english: str) -> Violation | None:
        self._missing_nouns = find_missing_nouns(self._nouns, english, self._models)
        return check_english(self._source, english) or ("nouns" if self._missing_nouns else None)

    def _generate_requests(self) -> Iterator[tuple[dict[str, str], list[Exchange]]]:
        """Yield the fields and history of the first attempt, then those of a different one after it has failed."""
        first = self._build_fields(self._source, self._nouns), self._history
        yield first
        # The model can ignore a hint, so a missing noun whose only sense is one word is replaced by that word.
        line = self._source
        for noun in self._missing_nouns:
            if len(noun.senses) == 1 and " " not in noun.senses[0]:
                line = line.replace(noun.word, f" {noun.senses[0]} ")
        # A failed draft has often copied something from the context, so the second attempt has none.
        second = self._build_fields(line, [noun for noun in self._nouns if noun.word in line]), list[Exchange]()
        if second != first:
            yield second

    def _build_fields(self, line: str, nouns: list[Noun]) -> dict[str, str]:
        hints = "; ".join(map(_format_hint, nouns[:MAX_HINTS]))
        # Spoken Chinese often omits the currency.
        currency = self._scene.currency if self._scene and not self._scene.is_open and AMOUNT.search(line) else ""
        fields = {"currency": currency, "dictionary": hints, "line": line}
        return {key: value for key, value in fields.items() if value}

    def _generate_candidates(self, chat: ChatModel | None, timeout: float) -> Iterator[EnglishLine]:
        if chat and self.needs_model:
            deadline = time.monotonic() + timeout
            for fields, history in self._generate_requests():
                try:
                    text = ENGLISH_PROMPT.request_translation(chat, fields, deadline - time.monotonic(), history)
                except ModelError as error:
                    log.warning("The chat model did not translate a line into English: %s", error)
                    break
                yield EnglishLine(_normalize_quotes(text), "chat")
        if self._is_request and (word := self._phrasebook.find_word(self._source)):
            yield EnglishLine(word, "dictionary")
        if self._recognized:
            yield EnglishLine(_normalize_quotes(self._recognized), "recogniser")


def _format_hint(noun: Noun) -> str:
    """Later senses of over two words are omitted, because the model merges their words into the first sense."""
    alternatives = [sense for sense in noun.senses[1:MAX_HINT_SENSES] if len(sense.split()) <= 2]
    return f"{noun.word}: {', '.join([noun.senses[0], *alternatives])}"


def _normalize_quotes(text: str) -> str:
    """Return `text` with single quotation marks only, because a reply encloses it in double ones."""
    return text.strip(' "“”').translate(str.maketrans('"“”‘’', "'''''"))
