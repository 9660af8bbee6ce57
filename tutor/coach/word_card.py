"""The dictionary card that is shown when a learner clicks a word."""

from dataclasses import dataclass

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.lexicon.levels import get_cefr_level
from tutor.lexicon.pronunciations import Phones
from tutor.lexicon.readings import find_readings
from tutor.lexicon.transcription import transcribe_to_ipa
from tutor.scene.glossary import Glossary, Occurrence
from tutor.text.tokenizer import find_terms, fold_text, list_terms, normalize_characters


@dataclass(frozen=True)
class WordCard:
    """A word's dictionary entry. Unknown fields are empty."""

    word: str
    """The headword, which may be a phrase."""
    ipa: str
    """The IPA of `surface_form`."""
    level: str | None
    """The CEFR level. None for phrases, names and numbers."""
    zh: str
    """The Chinese senses. The one that fits the line is first."""
    means: str
    example: str
    surface_form: str = ""
    """The clicked word, or the whole phrase with its object, as it appears in the line."""
    is_authored: bool = True
    """False if `zh` comes from the inverted CC-CEDICT, which is less reliable."""


def build_word_card(word: str, glossary: Glossary, line: str = "", occurrence_index: int | None = None) -> WordCard:
    """Return the card for `word` as `line` uses it, or for the phrase of `line` that contains it.

    `occurrence_index` selects among repetitions of `word` in `line`. Raises InputError if `word` has no English term.
    """
    term = " ".join(list_terms(word))
    if not term:
        raise InputError(gettext("There is no English word to look up in that."))
    occurrence = glossary.resolve_term(term, line, occurrence_index)
    meaning, surface_form = occurrence.meaning, occurrence.surface_form
    ipa = transcribe_to_ipa(surface_form, _find_contextual_phones(occurrence))
    level = get_cefr_level(surface_form) if meaning.word.replace("'", "").isalpha() else None
    return WordCard(
        meaning.word, ipa, level, meaning.zh, meaning.means, meaning.example, surface_form, meaning.is_authored
    )


def _find_contextual_phones(occurrence: Occurrence) -> dict[str, Phones]:
    """Return the phones of each word in the span of `occurrence` that depend on its line, by lower-case word."""
    terms, line = find_terms(occurrence.line), normalize_characters(occurrence.line)
    start, end = terms[occurrence.term_indices[0]].start, terms[occurrence.term_indices[-1]].end
    return {
        fold_text(line[reading.start : reading.end]): reading.phones
        for reading in find_readings(occurrence.line)
        if start <= reading.start < end
    }
