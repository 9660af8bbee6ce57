"""Word lookup in the glossaries, then in the authored glosses, then in the dictionary. Nothing is generated."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.lexicon.dictionary import list_dictionary_senses
from tutor.lexicon.lemmas import lemmatize_word, list_base_forms, list_inflected_parts
from tutor.lexicon.number_translation import translate_quantity
from tutor.lexicon.numbers import NUMBER_WORDS
from tutor.lexicon.phrases import Phrase, PhraseMatch, find_phrases, list_pattern_words, load_phrases, strip_objects
from tutor.lexicon.senses import SENSE_SEPARATOR, Sense, load_ambiguous_words, load_glosses, score_sense
from tutor.lexicon.tagging import tag_line
from tutor.scene.common import load_common_content
from tutor.scene.schema import Entry, Scene
from tutor.speech.number_normalization import verbalize_numbers
from tutor.text.tokenizer import (
    CHINESE_CHARACTER_RANGE,
    find_terms,
    fold_text,
    list_terms,
    normalize_characters,
    normalize_text,
)

MAX_PHRASE_WORDS = 4
_SCENE_SENSE_BONUS = 0.9
_TENSE_BONUS = 0.3
_RANK_PENALTY = 0.01
_MAX_CONTEXT_SENSES = 3
_LETTER = rf"[^\W\d_{CHINESE_CHARACTER_RANGE}]"
_PLURALS = ((r"(?<=..)(?<![su])s$", ""), (r"(?<=ss|sh|ch)es$", ""), (r"ies$", "y"))


@dataclass(frozen=True)
class Meaning:
    """A word's Chinese translation, English definition and example. Unknown fields are empty."""

    word: str
    """The headword."""
    zh: str = ""
    means: str = ""
    example: str = ""
    is_authored: bool = True
    """False if `zh` comes from the inverted CC-CEDICT, which is less reliable."""


class Occurrence(NamedTuple):
    """A word or phrase of a line, with the meaning that it has there."""

    meaning: Meaning
    line: str
    term_indices: tuple[int, ...]
    """The indices in `find_terms(line)` of its own words, without the object of a phrasal verb."""

    @property
    def surface_form(self) -> str:
        """The text in `line`, from the first of its words to the last."""
        return " ".join(list_terms(self.line)[self.term_indices[0] : self.term_indices[-1] + 1])


class _Candidate(NamedTuple):
    headword: str
    sense: Sense
    entry: Entry | None = None
    bonus: float = 0.0
    is_authored: bool = True


def normalize_spelling(word: str) -> str:
    """Return `word` in lower case and without accents."""
    return fold_text(normalize_characters(word))


def list_headword_candidates(word: str) -> list[str]:
    """Return the headwords that the word or phrase `word` may be listed under, the likeliest first."""
    word = normalize_spelling(word)
    if " " in word:
        # "Checked in" inflects its first word, and "boarding passes" its last.
        first, rest = word.split(" ", 1)
        return [word, f"{lemmatize_word(first) if first.isalpha() else first} {rest}", *_list_singulars(word)]
    if "-" in word:
        return [word, *list_headword_candidates(word.replace("-", " ")), word.replace("-", ""), *_list_singulars(word)]
    # The lemma of "daren't" or "dont" means the opposite.
    if normalize_text(word).endswith(" not"):
        return [word]
    # "Hotel's" and "that'll" are looked up by their first part.
    bare = word.partition("'")[0]
    # The lemmatiser does not know "cortados" or "apps".
    return [word, lemmatize_word(bare), *(list_base_forms(bare) or _list_singulars(bare))]


def _list_singulars(word: str) -> list[str]:
    return [re.sub(plural, singular, word) for plural, singular in _PLURALS if re.search(plural, word)]


class Glossary:
    """Looks up words and phrases, with the entries of `scene` taking precedence."""

    def __init__(self, scene: Scene | None = None) -> None:
        entries = load_common_content().glossary | (scene.glossary if scene else {})
        self._entries = {normalize_spelling(word): (word, entry) for word, entry in entries.items()}
        self._scene_headwords = set(map(normalize_spelling, scene.glossary)) if scene else set()
        self._scene_id = scene.id.partition("/")[0] if scene else None
        self._names = {character.name for character in scene.cast} if scene else set()

    def look_up_term(self, written: str) -> Meaning:
        """Return every sense of the word or phrase `written`, which has no surrounding punctuation."""
        if any(map(str.isdigit, written)):
            return Meaning(written, translate_quantity(written), verbalize_numbers(written))
        if written.removesuffix("'s") in self._names:
            return Meaning(written)
        word = normalize_spelling(written)
        headwords = [*list_headword_candidates(word), word.replace(" ", "-")]
        if known := self._find_entry(headwords):
            return known
        if (number := NUMBER_WORDS.get(word.replace(" ", "-"))) is not None:
            return Meaning(word, str(number))
        for headword in headwords:
            if candidates := self._list_candidates(headword):
                return _merge_candidates(candidates)
        return Meaning(written)

    def resolve_term(self, written: str, line: str, occurrence_index: int | None = None) -> Occurrence:
        """Return the meaning of `written` in `line`, or of the phrase that it is part of there.

        `occurrence_index` selects among repetitions of `written`, counting from 0. `line` is ignored if it lacks
        `written`, or if it repeats it with different headwords and `occurrence_index` selects none.
        """
        spans = _find_spans(written, line)
        if occurrence_index is not None and 0 <= occurrence_index < len(spans):
            spans = [spans[occurrence_index]]
        phrases = self.find_phrases(line) if spans else []
        occurrences = [
            next((phrase for phrase in phrases if _covers_span(phrase, span)), None)
            or self._disambiguate_span(written, line, span)
            for span in spans
        ]
        if len({occurrence.meaning.word for occurrence in occurrences}) == 1:
            return occurrences[0]
        span = tuple(range(len(list_terms(written))))
        phrases = [phrase for phrase in self.find_phrases(written) if _covers_span(phrase, span)] if span[1:] else []
        if not phrases:
            return Occurrence(self.look_up_term(written), written, span)
        # A learner who asks about "pick up" means the sense that "pick you up" has in `line`.
        words = strip_objects(phrases[0].meaning.word)
        in_line = (found for found in self.find_phrases(line) if strip_objects(found.meaning.word) == words)
        return next(in_line, phrases[0])

    def find_phrases(self, line: str) -> list[Occurrence]:
        """Return the idioms, phrasal verbs and compounds of `line`, the longest first. They may overlap."""
        phrases: Sequence[Phrase] = (*(load_phrases(self._scene_id) if self._scene_id else ()), *load_phrases())
        occurrences = [_convert_match(match, line) for match in find_phrases(tag_line(line), phrases)]
        start = 0
        for written, meaning in self.gloss_line(line):
            term_indices = tuple(range(start, start := start + len(list_terms(written))))
            is_own = normalize_spelling(meaning.word) in self._scene_headwords
            # "Going to" has a gloss, but only its pattern excludes "going to London".
            if len(term_indices) > 1 and (is_own or meaning.word not in list_pattern_words()):
                occurrences.insert(0 if is_own else len(occurrences), Occurrence(meaning, line, term_indices))
        return sorted(occurrences, key=lambda occurrence: -len(occurrence.term_indices))

    def gloss_line(self, line: str) -> Iterator[tuple[str, Meaning]]:
        """Yield each word of `line` as written, with all its senses. A glossary phrase counts as one word."""
        line = normalize_characters(line)
        words = find_terms(line)
        while words:
            runs = (line[words[0].start : last.end] for last in reversed(words[1:MAX_PHRASE_WORDS]))
            phrases = (
                run
                for run in runs
                if re.fullmatch(rf"(?:{_LETTER}|[' ])+", run) and self._find_entry(list_headword_candidates(run))
            )
            written = next(phrases, words[0].text)
            yield written, self.look_up_term(written)
            del words[: len(list_terms(written))]

    def _disambiguate_span(self, written: str, line: str, span: tuple[int, ...]) -> Occurrence:
        """Return the occurrence of `written` at the term indices `span`, with its best-fitting sense first."""
        meaning, word = self.look_up_term(written), normalize_spelling(written)
        if not (word.isalpha() and meaning.zh):
            return Occurrence(meaning, line, span)
        words = tag_line(line)
        index = next(index for index, tagged in enumerate(words) if tagged.term_index == span[0])
        if not meaning.is_authored and list_terms(line)[span[0]].istitle() and words[index].tag == "NP0":
            # The dictionary has no names, and "Robin" is not a bird.
            return Occurrence(Meaning(written), line, span)
        candidates = self._list_candidates(word, has_context=True)
        for lemma, parts in list_inflected_parts(word).items():
            # As a past tense, "found" is a form of "find". Otherwise it is a verb of its own.
            bonus = _TENSE_BONUS if words[index].tag in ("VVD", "VVN") and "v" in parts else 0.0
            candidates += [
                candidate._replace(bonus=candidate.bonus + bonus - _RANK_PENALTY * rank)
                for rank, candidate in enumerate(self._list_candidates(lemma, has_context=True))
                if not candidate.sense.part or set(parts) & set(candidate.sense.part)
            ]
        candidates = [candidate for candidate in candidates if candidate.is_authored == meaning.is_authored]
        if not candidates:
            return Occurrence(meaning, line, span)
        candidates.sort(key=lambda candidate: -candidate.bonus - score_sense(candidate.sense, words, index))
        best = candidates[0]
        candidates = [candidate for candidate in candidates if candidate.headword == best.headword]
        return Occurrence(_merge_candidates(candidates[:_MAX_CONTEXT_SENSES]), line, span)

    def _find_entry(self, headwords: list[str]) -> Meaning | None:
        """Return the meaning of the first of `headwords` that has an authored sense."""
        for key in headwords:
            if key in self._entries or key in load_ambiguous_words() or key in load_glosses():
                return _merge_candidates(self._list_candidates(key))
        return None

    def _list_candidates(self, key: str, has_context: bool = False) -> list[_Candidate]:
        """Return the senses of the lower-case headword `key`, with that of its glossary entry first."""
        headword, glosses = load_glosses().get(key, (key, ""))
        dictionary_senses = list_dictionary_senses(key)
        parts = {sense.zh: sense.part for sense in dictionary_senses}
        senses = [Sense(zh, parts.get(zh, "")) for zh in glosses.split(SENSE_SEPARATOR) if zh]
        if has_context or not senses:
            senses = load_ambiguous_words().get(key, senses)
        if key not in self._entries:
            return [_Candidate(headword, sense, is_authored=bool(senses)) for sense in senses or dictionary_senses]
        entry_word, entry = self._entries[key]
        headword = headword if glosses else entry_word
        # At the airport "hold" is a part of the plane, but it is still the everyday verb as well.
        same = [
            sense for sense in senses if set(sense.zh.split(SENSE_SEPARATOR)) & set(entry.zh.split(SENSE_SEPARATOR))
        ]
        part = {"to": "v", "a": "n", "an": "n", "the": "n"}.get(entry.means.partition(" ")[0], "")
        same = [sense for sense in same if part in sense.part or not sense.part][:1]
        own_sense = Sense(entry.zh, part or (same[0].part if same else ""), same[0].cues if same else ())
        own = _Candidate(headword, own_sense, entry, _SCENE_SENSE_BONUS if key in self._scene_headwords else 0.0)
        return [own, *(_Candidate(headword, sense) for sense in senses)]


def _merge_candidates(candidates: Sequence[_Candidate]) -> Meaning:
    """Return a meaning with the senses of all `candidates`, and the definition of the first."""
    first = candidates[0]
    senses = dict.fromkeys(zh for candidate in candidates for zh in candidate.sense.zh.split(SENSE_SEPARATOR) if zh)
    means, example = (first.entry.means, first.entry.example) if first.entry else ("", "")
    return Meaning(first.headword, SENSE_SEPARATOR.join(senses), means, example, first.is_authored)


def _find_spans(written: str, line: str) -> list[tuple[int, ...]]:
    """Return the term indices of each occurrence of `written` in `line`."""
    terms, line_terms = ([normalize_spelling(term) for term in list_terms(text)] for text in (written, line))
    starts = (start for start in range(len(line_terms)) if terms and line_terms[start : start + len(terms)] == terms)
    return [tuple(range(start, start + len(terms))) for start in starts]


def _covers_span(phrase: Occurrence, span: tuple[int, ...]) -> bool:
    """Return whether `phrase` contains the single term of `span`, or most of its several terms."""
    has_same_ends = (span[0], span[-1]) == (phrase.term_indices[0], phrase.term_indices[-1])
    return has_same_ends or 2 * len(set(span) & set(phrase.term_indices)) > len(span)


def _convert_match(match: PhraseMatch, line: str) -> Occurrence:
    term_indices = tuple(dict.fromkeys(tag_line(line)[index].term_index for index in match.indices))
    return Occurrence(Meaning(match.phrase.headword, match.phrase.zh, match.phrase.means), line, term_indices)
