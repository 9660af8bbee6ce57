"""Matches phrasal verbs and idioms in a tagged line. The pattern syntax is described in assets/phrases.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import yaml
from lemminflect import getAllLemmas

from tutor.lexicon.senses import score_cues
from tutor.lexicon.tagging import TaggedWord, expand_contractions
from tutor.paths import ASSETS_DIRECTORY

GENERAL_SECTION = "general"
_MAX_OBJECT_WORDS = 5
_OBJECT_SLOTS = {"sb", "sth", "sb/sth"}
_SLOTS = _OBJECT_SLOTS | {"one's", "sb's", "oneself", "do-sth", "doing-sth"}
_PARTICLES = {
    "about", "across", "after", "ahead", "along", "apart", "around", "aside", "at", "away", "back", "behind", "by",
    "down", "for", "forward", "from", "in", "into", "of", "off", "on", "onto", "out", "over", "round", "through",
    "to", "together", "towards", "under", "up", "upon", "with", "without",
}  # fmt: skip
_ADVERB_PARTICLES = {"ahead", "apart", "aside", "away", "back", "forward", "together"}
_DIRECTION_PARTICLES = {"across", "along", "around", "down", "into", "off", "over", "round", "through", "up"}
_PATH_NOUNS = {
    "avenue", "bridge", "cliff", "corridor", "field", "gate", "hall", "hill", "ladder", "lane", "mountain", "park",
    "path", "ramp", "river", "road", "roof", "slope", "stair", "street", "tree", "tunnel", "window",
}  # fmt: skip
_TIME_WORDS = {
    "afternoon", "bit", "day", "evening", "hour", "little", "lot", "minute", "moment", "month", "morning", "night",
    "o'clock", "second", "time", "today", "tomorrow", "tonight", "week", "weekend", "while", "year", "yesterday",
}  # fmt: skip
_TIME_STARTS = {"all", "last", "next", "this", "every", "today", "tomorrow", "tonight", "yesterday"}
_PERSONS = {
    "me", "you", "him", "her", "us", "them", "someone", "somebody", "anyone", "anybody", "everyone", "everybody",
    "people", "baby", "boss", "boy", "brother", "child", "client", "colleague", "customer", "dad", "daughter",
    "family", "father", "friend", "girl", "guest", "husband", "kid", "man", "manager", "mother", "mum", "neighbour",
    "parent", "passenger", "patient", "sister", "son", "student", "teacher", "team", "wife", "woman",
}  # fmt: skip
_POSSESSIVES = {"my", "your", "his", "her", "its", "our", "their"}
_NOUN_TAGS = ("NN", "NP", "PN", "CRD", "UNC", "ZZ")
_MODIFIER_TAGS = ("AT0", "DPS", "DT0", "AJ", "ORD", "POS")
_SPELLED_OUT = {"sb": "someone", "sth": "something", "i": "I"}
_SCENE_SCORE = 1.5
_SLOT_SCORE = 2.0


class _Element(NamedTuple):
    options: tuple[str, ...]
    slot: str = ""
    is_context: bool = False
    is_verb: bool = False


@dataclass(frozen=True)
class Phrase:
    """One sense of a phrasal verb or an idiom."""

    pattern: str
    zh: str
    means: str = ""
    cues: tuple[str, ...] = ()
    is_scene_specific: bool = False

    @property
    def headword(self) -> str:
        """The dictionary form, such as "pick someone up"."""
        items = (item.split("/")[0] for item in self.pattern.replace("sb/", "").split() if item[0] not in "[^$")
        text = " ".join(items).replace("-sth", " sth")
        return re.sub(r"\b(sb|sth|i)\b", lambda match: _SPELLED_OUT[match[0]], text)


class PhraseMatch(NamedTuple):
    """An occurrence of `phrase` in a tagged line."""

    phrase: Phrase
    indices: tuple[int, ...]
    """The indices of the phrase's own words. Its object is excluded."""
    score: float


@lru_cache(maxsize=128)
def load_phrases(scene_id: str = GENERAL_SECTION) -> tuple[Phrase, ...]:
    """Return the phrases that apply only in the bundled scene `scene_id`, or by default those that always apply."""
    return tuple(
        Phrase(pattern, zh, means, tuple(" ".join(cues).split()), scene_id != GENERAL_SECTION)
        for pattern, senses in _load_sections().get(scene_id, {}).items()
        for sense in ([senses] if isinstance(senses, str) else senses)
        for zh, means, *cues in [sense.split(" | ")]
    )


@cache
def list_pattern_words() -> frozenset[str]:
    """Return the headword of every general phrase, without its objects."""
    return frozenset(strip_objects(phrase.headword) for phrase in load_phrases())


def strip_objects(headword: str) -> str:
    """Return `headword` without its objects: "pick someone up" gives "pick up"."""
    return " ".join(word for word in headword.split() if word not in ("someone", "something"))


def find_phrases(words: Sequence[TaggedWord], phrases: Iterable[Phrase]) -> list[PhraseMatch]:
    """Return every match of `phrases` in `words`, the longest first and then the best fitting. They may overlap."""
    forms = frozenset[str]().union(*(word.forms for word in words))
    matches = [
        match
        for phrase in phrases
        if all(not forms.isdisjoint(options) for options in _list_required_words(phrase.pattern))
        for match in _match_phrase(phrase, words)
    ]
    return sorted(matches, key=lambda match: (-len(match.indices), -match.score))


@cache
def _load_sections() -> dict[str, dict[str, str | list[str]]]:
    return dict(yaml.load((ASSETS_DIRECTORY / "phrases.yaml").read_bytes(), yaml.CBaseLoader))


@cache
def _list_required_words(pattern: str) -> list[tuple[str, ...]]:
    return [item.options for item in _parse_pattern(pattern) if not (item.slot or item.is_context)]


@cache
def _parse_pattern(pattern: str) -> tuple[_Element, ...]:
    elements: list[_Element] = []
    for item in re.sub(r"[$^]", "[PUN]", pattern).split():
        if item in _SLOTS:
            elements.append(_Element((), item))
        elif item.startswith("["):
            elements.append(_Element(tuple(item.strip("[]").split("/")), is_context=True))
        else:
            for text in [item] if "/" in item else expand_contractions(item):
                options = tuple(text.lower().split("/"))
                is_head = all(other.is_context or other.options in (("not",), ("never",)) for other in elements)
                is_base_form = options[0] in getAllLemmas(options[0]).get("VERB", ())
                is_verb = is_base_form if is_head else text == "be" and bool(elements[-1].slot)
                if elements and "NOUN" in getAllLemmas(text) and _PARTICLES.isdisjoint(elements[0].options):
                    options += (f"{text}s",) if text not in _PARTICLES else ()
                elements.append(_Element(options, is_verb=is_verb))
    return tuple(elements)


def _match_phrase(phrase: Phrase, words: Sequence[TaggedWord]) -> Iterator[PhraseMatch]:
    elements = _parse_pattern(phrase.pattern)
    literals = [element for element in elements if not (element.slot or element.is_context)]
    particles = {element.options[0] for element in literals[1:]}
    is_phrasal_verb = literals[0].is_verb and bool(particles) and particles <= _PARTICLES
    for start in range(len(words)):
        for indices, score in _match_elements(elements, words, start, ()):
            if not (is_phrasal_verb and _is_literal_use(elements, words, indices)):
                score += score_cues(phrase.cues, words, indices[0]) + _SCENE_SCORE * phrase.is_scene_specific
                yield PhraseMatch(phrase, indices, score)
                break


def _match_elements(
    elements: Sequence[_Element], words: Sequence[TaggedWord], start: int, indices: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], float]]:
    """Yield (indices, slot score) for each match of `elements` from `words[start]`, extending `indices`."""
    if not elements:
        yield indices, 0.0
        return
    if start >= len(words):
        return
    element, rest = elements[0], elements[1:]
    if element.slot:
        for end, score in _match_slot(element.slot, rest, words, start):
            own_indices = range(start, end) if element.slot in ("one's", "oneself") else ()
            for matched, rest_score in _match_elements(rest, words, end, (*indices, *own_indices)):
                yield matched, score + rest_score
    elif _matches_word(element, words[start]):
        yield from _match_elements(rest, words, start + 1, indices if element.is_context else (*indices, start))
    elif indices and not element.is_context and _can_be_skipped(words, start, indices[-1], element):
        yield from _match_elements(elements, words, start + 1, indices)


def _matches_word(element: _Element, word: TaggedWord) -> bool:
    if element.is_context:
        return any(word.tag.startswith(item) if item.isupper() else item in word.forms for item in element.options)
    is_inflected = element.is_verb or word.is_clitic
    return word.text in element.options or (is_inflected and not word.forms.isdisjoint(element.options))


def _can_be_skipped(words: Sequence[TaggedWord], index: int, previous_index: int, expected: _Element) -> bool:
    """Return whether `words[index]` may interrupt a phrase, as in "make a big difference" and "are you up to"."""
    word, previous = words[index], words[previous_index]
    if previous.tag[:2] in ("VB", "VM"):
        is_inverted_subject = word.tag == "PNP" and index == previous_index + 1
        return is_inverted_subject or (index <= previous_index + 2 and word.tag in ("AV0", "XX0"))
    if index > previous_index + 2:
        return False
    if previous.tag == "XX0":
        return word.tag == "AV0"
    if expected.options[0] in _PARTICLES:
        return previous.part == "v" and word.text in ("straight", "right", "hard")
    is_modifier = word.tag == "AJ0" or word.text in ("some", "any", "very", "rather")
    return is_modifier and (previous.tag == "AT0" or previous.part == "v" or previous.text == "it")


def _match_slot(
    slot: str, rest: Sequence[_Element], words: Sequence[TaggedWord], start: int
) -> Iterator[tuple[int, float]]:
    """Yield (end, score) for each span from `words[start]` that can fill `slot`, which `rest` follows."""
    word = words[start]
    if slot == "oneself":
        if word.text.endswith(("self", "selves")):
            yield start + 1, 0.0
    elif slot in ("one's", "sb's"):
        if word.text in _POSSESSIVES:
            yield start + 1, 0.0
        for end in range(start + 1, min(start + 3, len(words))):
            if words[end].text == "'s" or (words[end].is_clitic and words[end - 1].tag.startswith(("NN", "PNI"))):
                yield end + 1, 0.0
    elif slot not in _OBJECT_SLOTS:
        if word.text.endswith("ing") if slot == "doing-sth" else word.part == "v":
            yield start + 1, 0.0
    elif not rest:
        # A final object may be elsewhere, as in "What are you looking for?".
        yield start, _score_object(slot, words, start)
    else:
        for end in range(start + 1, min(start + _MAX_OBJECT_WORDS + 1, len(words))):
            if _is_noun_phrase(words[start:end]):
                yield end, _score_object(slot, words, start)
        if rest[0].options and rest[0].options[0] in _PARTICLES and word.text in rest[0].options:
            # The object follows the particle, or the verb is passive.
            yield start, _score_object(slot, words, start + 1)


def _is_noun_phrase(words: Sequence[TaggedWord]) -> bool:
    *modifiers, head = words
    if head.text in ("all", "both", "one") and len(modifiers) == 1 and modifiers[0].tag == "PNP":
        return True
    if head.tag == "VVI" and modifiers and modifiers[-1].tag == "NN1" and "NOUN" in getAllLemmas(head.text):
        # In a question, the tagger reads the end of "your boarding pass" as the main verb.
        head = head._replace(tag="NN1")
    if head.tag == "PNP" or head.text == "that":
        return not modifiers or modifiers[-1].text in ("of", "all")
    return (head.tag.startswith((*_NOUN_TAGS, "DT0")) or head.text in ("her", "yours", "mine")) and all(
        (word.tag.startswith(("NN", "NP", "CRD", "PRF", *_MODIFIER_TAGS)) or word.text == "that")
        and not (word.part == "n" and (following.tag in ("AT0", "DPS", "PNP")))
        for word, following in zip(modifiers, words[1:], strict=True)
    )


def _read_noun_phrase(words: Sequence[TaggedWord], start: int) -> Sequence[TaggedWord]:
    """Return the longest noun phrase that begins at `words[start]`, which is empty if there is none."""
    spans = (words[start:end] for end in range(min(start + _MAX_OBJECT_WORDS, len(words)), start, -1))
    return next(filter(_is_noun_phrase, spans), ())


def _score_object(slot: str, words: Sequence[TaggedWord], start: int) -> float:
    """Return how well the object at `words[start]` fits `slot`: "sb" expects a person and "sth" anything else."""
    noun_phrase = _read_noun_phrase(words, start)
    if not noun_phrase or _is_time_phrase(noun_phrase):
        return -0.25
    if slot == "sb/sth" or noun_phrase[-1].text == "them":
        return 0.25
    is_person = noun_phrase[-1].tag == "NP0" or not noun_phrase[-1].forms.isdisjoint(_PERSONS)
    return 0.25 if is_person == (slot == "sb") else -_SLOT_SCORE


def _is_time_phrase(words: Sequence[TaggedWord]) -> bool:
    return not words[-1].forms.isdisjoint(_TIME_WORDS)


def _is_literal_use(elements: Sequence[_Element], words: Sequence[TaggedWord], indices: tuple[int, ...]) -> bool:
    """Return whether the verb at `indices` is a noun, or its particle is a preposition with an object of its own."""
    verb, particle = words[indices[0]], words[indices[-1]]
    if verb.part != "v" and words[indices[0] - 1].tag.startswith(("AT0", "DPS", "AJ", "POS", "PRP")):
        return True
    if elements[-1].is_context:
        return False
    if particle.text in _ADVERB_PARTICLES:
        return False
    start = indices[-1] + 1
    is_separated = indices[-1] - indices[0] >= len(indices)
    if particle.text == "up" and not is_separated and [word.tag for word in words[start : start + 2]] == ["PRP", "CRD"]:
        # In "It takes up to ten days", "up to" belongs to the number.
        return words[start].text == "to"
    following = _read_noun_phrase(words, start) or words[start : start + (words[start].tag in ("AT0", "DPS"))]
    if not following:
        return False
    if particle.text in _DIRECTION_PARTICLES and not following[-1].forms.isdisjoint(_PATH_NOUNS):
        return True
    if particle.text == "on" and following[-1].text.endswith(("day", "days")) and following[-1].tag == "NP0":
        return True
    has_object_slot = any(element.slot for element in elements)
    if elements[-1].slot or (has_object_slot and not is_separated):
        return False
    is_adverbial = following[0].text.endswith(("self", "selves")) or (
        _is_time_phrase(following)
        and (particle.text in ("up", "down", "out", "off") or following[0].text in _TIME_STARTS)
    )
    after = words[start + len(following)]
    is_new_clause = following[0].text in ("i", "we", "he", "she", "they", "that") or after.tag[:2] in ("VB", "VM")
    return not (is_adverbial or is_new_clause)
