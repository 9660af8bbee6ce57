"""Drafts a scene file from a description: the chat model's sentences if they pass the checks, else sentence frames."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import yaml

from tutor.errors import InputError
from tutor.generation.drafting.description import parse_description
from tutor.generation.drafting.field_writer import FieldWriter
from tutor.generation.drafting.frames import fill_sentence_frames
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.generation.drafting.rewriting import PART_NAMES, rewrite_description
from tutor.generation.drafting.sentences import DraftSentences
from tutor.generation.drafting.situations import SituationRetriever
from tutor.generation.drafting.template import build_scene_data
from tutor.generation.english_translation import EnglishLine
from tutor.i18n import gettext
from tutor.models.protocols import ChatModel, Embedder
from tutor.nlu import intents
from tutor.nlu.dictionary import HAN
from tutor.text.tokenizer import normalize_characters
from tutor.text.validation import validate_line

MAX_PART_LENGTH = 160
TIMEOUT_FACTOR = 20
"""Multiplies `chat_timeout`. The first draft also reads the prompt's examples, of about 550 tokens."""


@dataclass(frozen=True)
class SceneDrafter:
    """Builds scene files."""

    verifier: PhraseVerifier
    embedder: Embedder
    translate: Callable[[str], EnglishLine]
    """Returns the checked English translation of a Chinese or mixed line."""
    find_chat: Callable[[], ChatModel | None] = lambda: None
    """Returns a large chat model, if there is one."""
    chat_timeout: float = 0.0

    def draft_scene(self, who: str, where: str, need: str, trouble: str, seed: int) -> str:
        """Return the scene's YAML. `seed` selects the character's name.

        Raises InputError if a part is empty, too long, sensitive, or Chinese that has no checked translation.
        """
        parts = dict(zip(PART_NAMES, map(_validate_part, (who, where, need, trouble)), strict=True))
        chinese_parts = {name: part for name, part in parts.items() if HAN.search(part)}
        chat = self.find_chat()
        writer = FieldWriter(chat, self.verifier, TIMEOUT_FACTOR * self.chat_timeout) if chat else None
        sentences = self._write_sentences(parts, writer)
        scene = build_scene_data(sentences, chinese_parts, SituationRetriever(self.embedder), seed)
        return yaml.safe_dump(scene, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None)

    def _write_sentences(self, parts: dict[str, str], writer: FieldWriter | None) -> DraftSentences:
        sentences = rewrite_description(parts, writer) if writer else DraftSentences()
        if sentences.is_complete:
            return sentences
        # The frames read a part's verified sentence, if there is one, since it needs no repair or translation.
        rewritten = (sentences.role, sentences.role, sentences.task or sentences.request, sentences.problem)
        english = {name: text or self._translate_part(parts[name]) for name, text in zip(parts, rewritten, strict=True)}
        description = parse_description(**english, verifier=self.verifier)
        return sentences.fill_empty_fields(fill_sentence_frames(description, english["need"]))

    def _translate_part(self, part: str) -> str:
        english = self.translate(part).text if HAN.search(part) else part
        if not english:
            raise InputError(
                gettext(
                    "“{part}” could not be translated. Word it differently, or write it in English. "
                    "Chinese needs the large chat model.",
                    part=part,
                )
            )
        return " ".join(re.sub(r'["“”]', "", normalize_characters(_remove_syntax(english))).split())


def _validate_part(part: str) -> str:
    if not re.search(r"[^\W_]", part):
        raise InputError(gettext("Say who you talk to, where, what you need and what goes wrong."))
    part = _remove_syntax(validate_line(part))
    if len(part) > MAX_PART_LENGTH or intents.detect_sensitive_content(normalize_characters(part), []):
        raise InputError(
            gettext("Describe an everyday situation, in up to {limit} characters for each part.", limit=MAX_PART_LENGTH)
        )
    return part


def _remove_syntax(text: str) -> str:
    """Return `text` without the characters that are syntax in wording or in the template."""
    return re.sub(r"[(){}<>|*^]", "", text).strip()
