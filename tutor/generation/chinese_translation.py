"""Translates a character's line into Chinese: from authored tables, by a model, or else word by word."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from tutor.errors import ModelError
from tutor.generation.authored_translations import AuthoredTranslations, Segment
from tutor.generation.translation_guardrails import Violation, check_chinese
from tutor.generation.translation_prompts import CHINESE_PROMPT, MAX_SOURCE_LENGTH
from tutor.models.protocols import ChatModel, Translator
from tutor.scene.glossary import SENSE_SEPARATOR, Glossary
from tutor.scene.schema import Scene
from tutor.text.sentences import split_sentences

log = logging.getLogger(__name__)

Method = Literal["authored", "model", "chat", "words"]


class TranslatorProvider(Protocol):
    """An optional translation model, which may be loaded when it is first accessed."""

    @property
    def has_translator(self) -> bool: ...

    @property
    def translator(self) -> Translator: ...


@dataclass(frozen=True)
class ChineseLine:
    text: str
    method: Method
    """"authored" only if every sentence is."""
    words: tuple[tuple[str, str], ...] = ()
    """For "words": each word, phrase or authored sentence as written, and its Chinese, which is empty when unknown."""
    violation: Violation | None = None
    """For "words": the check that a model's translation failed, if there was one."""


class ChineseTranslator:
    """`find_chat` returns the chat model if it can translate. It is called only for a sentence that is not authored."""

    def __init__(
        self, scene: Scene | None, models: TranslatorProvider, find_chat: Callable[[], ChatModel | None], timeout: float
    ) -> None:
        self._scene, self._models, self._find_chat, self._timeout = scene, models, find_chat, timeout
        self._glossary = Glossary(scene)

    def translate_line(self, line: str) -> ChineseLine:
        """Return `line` in Chinese. A model translates only the sentences that have no authored translation."""
        segments = list(AuthoredTranslations(self._scene, self._glossary).split_line(line))
        method: Method = "authored"
        pieces = []
        for segment in segments:
            chinese = segment.chinese
            if chinese is None:
                candidate = self._run_model(segment.english)
                if candidate is None:
                    return self._gloss_segments(line, segments)
                if violation := check_chinese(segment.english, candidate.text):
                    return self._gloss_segments(line, segments, violation)
                chinese, method = candidate.text, candidate.method
            pieces.append(chinese)
        return ChineseLine("".join(pieces), method)

    def _run_model(self, text: str) -> ChineseLine | None:
        try:
            if self._models.has_translator:
                # Translation models are trained on single sentences, and drop a second one.
                return ChineseLine("".join(map(self._models.translator.translate, split_sentences(text))), "model")
            if len(text) <= MAX_SOURCE_LENGTH and (chat := self._find_chat()):
                scene = self._scene
                context = {"scene": scene.title.en, "speaker": scene.character.title.en} if scene else {}
                chinese = CHINESE_PROMPT.request_translation(chat, context | {"line": text}, self._timeout)
                return ChineseLine(chinese, "chat")
        except ModelError as error:
            log.warning("%s The line is shown word by word.", error)
        return None

    def _gloss_segments(self, line: str, segments: list[Segment], violation: Violation | None = None) -> ChineseLine:
        words, pieces = list[tuple[str, str]](), list[str]()
        for segment in segments:
            if segment.chinese:
                words.append((segment.english, segment.chinese))
                pieces.append(segment.chinese)
                continue
            for written, meaning in self._glossary.gloss_line(segment.english):
                words.append((written, meaning.zh))
                pieces.append(meaning.zh.partition(SENSE_SEPARATOR)[0] or written)
        return ChineseLine(" ".join(pieces) or line, "words", tuple(words), violation)
