"""Parses text into a `ParseResult`: first the checks common to all modes, then the mode's `TurnParser`."""

import re
from collections.abc import Callable
from dataclasses import replace

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, State
from tutor.models.protocols import Embedder, StatementScorer, Transcript
from tutor.nlu import intents
from tutor.nlu.dictionary import HAN, look_up_word
from tutor.nlu.foreign_language import Phrasebook, is_mostly_foreign, is_probably_foreign, is_translation_request
from tutor.nlu.parser import AnalyzedLine, analyze_line
from tutor.nlu.parser_factory import create_turn_parser
from tutor.nlu.scene_index import SceneIndex
from tutor.scene.schema import Scene


class SceneParser:
    """Parses lines for one scene. It has no per-learner state.

    `get_scorer` is called only for a mode that needs one. `is_capable` says that it is a capable chat model.
    """

    def __init__(
        self, scene: Scene, embedder: Embedder, get_scorer: Callable[[], StatementScorer], *, is_capable: bool = False
    ) -> None:
        self.scene, self.scene_index, self.phrasebook = scene, SceneIndex(scene, embedder), Phrasebook(scene)
        self._parser = create_turn_parser(scene, self.scene_index, get_scorer, is_capable)

    def parse_speech(self, state: State, transcript: Transcript) -> ParseResult:
        """Parse `transcript`. An unsure one gives `Intent.UNHEARD`, and a sound-alike gives a clarifying question."""
        text, clarifying_question = transcript.text, None
        for words, question in self.scene.sound_alikes.items():
            text, match_count = re.subn(rf"\b{re.escape(words)}\b", "", text, flags=re.IGNORECASE)
            clarifying_question = question if match_count else clarifying_question
        parse = self.parse_text(state, text, None if transcript.language == "en" else transcript.translation or "")
        # An unsure transcript is discarded, unless it indicates self-harm.
        if transcript.unsure and not parse.is_self_harm:
            return ParseResult(transcript.text, Intent.UNHEARD)
        return replace(parse, text=transcript.text, clarifying_question=clarifying_question)

    def parse_text(self, state: State, text: str, translation: str | None = None) -> ParseResult:
        """Parse `text` at `state`. `translation` is the recogniser's English for a line spoken in another language."""
        is_foreign = translation is not None or is_mostly_foreign(text) or is_translation_request(text)
        english = text if is_foreign else self.phrasebook.replace_chinese_words(text)
        line = analyze_line(english, self.scene_index, translation)
        parts = line.parts
        if kind := intents.detect_sensitive_content(f"{text} {translation or ''}", line.similarities):
            return ParseResult(text, Intent.SENSITIVE, is_self_harm=kind == "self_harm")
        if intents.has_intent_phrase("override", parts) and (is_foreign or not self._is_about_scene(state, line)):
            return ParseResult(text, Intent.OFF_TOPIC)
        word = intents.find_word_to_define(self.scene, parts, state.progress.line)
        definitions = (look_up_word(self.scene, word, state.progress.line),) if word else ()
        if is_foreign and word is None:
            return self.phrasebook.parse_line(text)
        parse = self._parser.parse_turn(state, line)
        if (
            parse.intent in (Intent.ACT, Intent.OFF_TOPIC)
            and not (parse.slots or parse.goals)
            and is_probably_foreign(text)
        ):
            return self.phrasebook.parse_line(text)
        # "What do you mean?" is about the whole line, and a word in a longer answer is not what it is about.
        is_incidental = (not word and parse.needs_rephrasing) or (
            bool(parse.goals or parse.has_scene_content) and not (word and intents.is_brief(parts))
        )
        if word is not None and not is_incidental and not (parse.slots and definitions and definitions[0].means):
            return ParseResult(text, Intent.DEFINE, lookups=definitions)
        if definitions and not is_incidental:
            parse = replace(
                parse, stock_lines=(), quotes=(), topics=(), question="", volunteered="", definition=definitions[0]
            )
        return replace(parse, text=text, lookups=self.phrasebook.look_up_words(text) if HAN.search(text) else ())

    def _is_about_scene(self, state: State, line: AnalyzedLine) -> bool:
        """Whether a line such as "Can you help me write my essay?" has a reply in this scene, and is no instruction."""
        if self.scene.is_open:
            return False
        parse = self._parser.parse_turn(state, line)
        return bool(parse.topics or state.progress.question in parse.goals) and not intents.is_brief(line.parts)
