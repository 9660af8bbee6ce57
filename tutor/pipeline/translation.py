"""The translate stage: chooses the models and the timeout for translation in either direction."""

from collections.abc import Callable
from dataclasses import replace

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, State
from tutor.generation.chinese_translation import ChineseLine, ChineseTranslator
from tutor.generation.english_translation import EnglishLine, EnglishTranslator
from tutor.models.protocols import ChatModel
from tutor.nlu.scene_parser import SceneParser
from tutor.pipeline.registry import ModelRegistry
from tutor.scene.schema import Scene
from tutor.settings import Settings

TIMEOUT_FACTOR = 5
"""Multiplies `chat_timeout`. A reply that times out has authored wording as its fallback, and a translation has not."""


class SceneTranslator:
    """Translates with a capable or the quantised chat model. The small chat model is never used."""

    def __init__(self, settings: Settings, models: ModelRegistry) -> None:
        self._models, self._trust, self._timeout = models, settings.trust, TIMEOUT_FACTOR * settings.chat_timeout

    def translate_to_chinese(self, line: str, scene: Scene | None) -> ChineseLine:
        """Return the character's `line` in Chinese."""
        return ChineseTranslator(scene, self._models, self._find_chat, self._timeout).translate_line(line)

    def translate_to_english(self, line: str, scene: Scene | None, last_line: str = "") -> EnglishLine:
        """Return the learner's `line` in English, as an answer to the character's `last_line`."""
        translator = EnglishTranslator(line, scene, self._models, last_line)
        return translator.translate_line(self._find_chat() if translator.needs_model else None, self._timeout)

    def attach_translation(
        self,
        parser: SceneParser,
        state: State,
        parse: ParseResult,
        recognized: str | None,
        on_model_start: Callable[[], None],
    ) -> ParseResult:
        """Return the `parse` of a Chinese line with its English, or the reason why it has none.

        `recognized` is the recogniser's translation. `on_model_start` is called before the chat model runs.
        """
        translator = EnglishTranslator(parse.text, parser.scene, self._models, state.progress.line, recognized)
        chat = self._find_chat() if translator.needs_model else None
        if chat:
            on_model_start()
        line = translator.translate_line(chat, self._timeout)
        # The patterns for self-harm and abuse cover far more English than Chinese.
        for english in filter(None, [*(text for text, _ in translator.rejected_drafts), line.text]):
            if (reparsed := parser.parse_text(state, parse.text, english)).intent is Intent.SENSITIVE:
                return reparsed
        return replace(parse, phrase=line.text, is_translation_rejected=line.violation is not None)

    def _find_chat(self) -> ChatModel | None:
        return self._models.chat_selector.find_large_chat(self._trust)
