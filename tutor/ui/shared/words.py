"""Pairs a line's words with their scores, and renders a word's card."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from tutor import Tutor
from tutor.coach.pronunciation.result import Pronunciation, WordScore
from tutor.coach.word_card import WordCard
from tutor.models.protocols import Sound
from tutor.text.tokenizer import is_word, list_terms
from tutor.ui.shared.audio import encode_sound, extract_clip
from tutor.ui.shared.templating import render_template


@dataclass(frozen=True)
class Token:
    """A whitespace-delimited segment of a line."""

    text: str
    word: WordScore | None = None
    """None for punctuation, and for a word without a score."""
    word_index: int | None = None
    """Its index in `Pronunciation.words`."""


def attach_word_scores(text: str, pronunciation: Pronunciation | None) -> list[Token]:
    """Return the tokens of `text`, each with its score in `pronunciation` if it has one."""
    words = enumerate(pronunciation.words if pronunciation else ())
    result = []
    for segment in text.split():
        word_index, word = next(words, (None, None)) if is_word(segment) else (None, None)
        result.append(Token(segment, word, word_index) if word and word.score is not None else Token(segment))
    return result


def split_lookup_words(text: str) -> list[tuple[str, bool]]:
    """Return every segment of `text`, whitespace included, with whether it can be looked up."""
    return [(segment, bool(list_terms(segment))) for segment in re.split(r"(\s+)", text)]


def strip_punctuation(word: WordScore) -> str:
    """Return the text of `word` without surrounding punctuation."""
    return word.text.strip('.,!?;:"“”()…')


def render_word_card(
    tutor: Tutor,
    pronunciation: Pronunciation,
    word_index: int,
    recording: Sound | None,
    meaning: WordCard | None = None,
) -> Markup:
    """Return the card of `pronunciation.words[word_index]`, with its clip of `recording` and its `meaning` if given."""
    word = pronunciation.words[word_index]
    clip = encode_sound(extract_clip(recording, word.start, word.end)) if recording and word.end > word.start else None
    calibrated = pronunciation.calibrated
    return Markup(
        render_template(
            "shared/word_card.html",
            word=word,
            text=strip_punctuation(word),
            tip=tutor.tip(word),
            clip=clip,
            calibrated=calibrated,
            card=meaning,
        )
    )
