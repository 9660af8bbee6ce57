"""Selects the pronunciation of a word that has several, by sense, part of speech and context."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import yaml

from tutor.lexicon.lemmas import list_base_forms, list_inflected_parts
from tutor.lexicon.pronunciations import Phones, load_cmudict
from tutor.lexicon.senses import SENSE_SEPARATOR, Sense, load_ambiguous_words, score_cues, score_sense
from tutor.lexicon.tagging import TaggedWord
from tutor.paths import ASSETS_DIRECTORY

_SENSE_SCORE, _PART_SCORE, _TAG_SCORE = 8.0, 4.0, 0.5
# A pronunciation is ruled out only if the selected one leads it by this score, which a tag alone does not reach.
_MIN_EXCLUSION_MARGIN = 1.0
_PAST_TENSE_BONUS = 0.3


class Selection(NamedTuple):
    """The pronunciation of a heteronym in one context, in ARPAbet with stress digits."""

    phones: Phones
    excluded: tuple[Phones, ...] = ()
    """The word's other pronunciations that the context rules out."""


def may_be_heteronym(word: str) -> bool:
    """Return False if the lower-case `word` is said the same way in every context. It needs no tagging."""
    return word in _load_heteronyms()["words"] or _has_stress_shift(word) or _has_variable_ending(word)


def select_pronunciation(words: Sequence[TaggedWord], index: int) -> Selection | None:
    """Return the pronunciation of `words[index]`, or None if the word is not a heteronym."""
    word = words[index]
    has_context = any(other.term_index > 0 for other in words)
    sense = _select_sense(words, index, has_context)
    part = word.part if has_context and word.part in (sense.part or word.part) else sense.part[:1]
    if word.text in _load_heteronyms()["words"]:
        selection = _select_listed(words, index, sense, part)
    elif _has_stress_shift(word.text):
        variants = list(map(tuple, load_cmudict()[word.text]))
        is_verb = part == "v" or word.text.endswith(("ed", "ing"))
        phones = (max if is_verb else min)(variants, key=_count_syllables_before_stress)
        stress_index = _count_syllables_before_stress(phones)
        selection = Selection(
            phones, tuple(other for other in variants if _count_syllables_before_stress(other) != stress_index)
        )
    elif _has_variable_ending(word.text):
        # "Separate" ends in /eɪt/ as a verb, and in /ət/ as a noun or an adjective.
        variants = list(map(tuple, load_cmudict()[word.text]))
        excluded = tuple(phones for phones in variants if _ends_with_full_vowel(phones) != (part == "v"))
        selection = Selection(next(phones for phones in variants if phones not in excluded), excluded)
    else:
        return None
    has_free_variation = not word.forms.isdisjoint(_load_heteronyms()["free_variation"])
    return selection if has_context and not has_free_variation else Selection(selection.phones)


def _select_sense(words: Sequence[TaggedWord], index: int, has_context: bool) -> Sense:
    """Return the best-fitting sense of `words[index]` or of its lemmas, which is empty if none is listed."""
    word, senses_by_word = words[index], load_ambiguous_words()
    candidates = [(sense, 0.0) for sense in senses_by_word.get(word.text, ())]
    for lemma, parts in list_inflected_parts(word.text).items():
        bonus = _PAST_TENSE_BONUS if word.tag in ("VVD", "VVN") and "v" in parts else 0.0
        candidates += [(sense, bonus) for sense in senses_by_word.get(lemma, ()) if set(parts) & set(sense.part)]
    if not candidates:
        return Sense("")
    if not has_context:
        return candidates[0][0]
    return max(candidates, key=lambda candidate: candidate[1] + score_sense(candidate[0], words, index))[0]


def _select_listed(words: Sequence[TaggedWord], index: int, sense: Sense, part: str) -> Selection:
    word = words[index]
    scores: dict[Phones, float] = {}
    sense_score = 0.0
    for phones, selector_text in _load_heteronyms()["words"][word.text].items():
        selectors = selector_text.split()
        cues = [selector for selector in selectors if "_" in selector or (len(selector) > 1 and not selector.isupper())]
        has_sense = sense.zh.partition(SENSE_SEPARATOR)[0] in selectors
        sense_score += _SENSE_SCORE * has_sense
        scores[tuple(phones.split())] = (
            _SENSE_SCORE * has_sense
            + _PART_SCORE * (part in selectors)
            + _TAG_SCORE * (word.tag in selectors)
            + score_cues(cues, words, index)
        )
    best = max(scores, key=scores.__getitem__)
    # A noun's sense without a matching cue is only the most frequent one, so it rules nothing out.
    if sense_score and part == "n" and not score_cues(sense.cues, words, index):
        return Selection(best)
    return Selection(best, tuple(other for other in scores if scores[best] - scores[other] >= _MIN_EXCLUSION_MARGIN))


@cache
def _load_heteronyms() -> Any:
    listed = yaml.load((ASSETS_DIRECTORY / "heteronyms.yaml").read_bytes(), yaml.CBaseLoader)
    return listed | {key: frozenset(listed[key].split()) for key in ("stress_shift", "free_variation")}


def _has_stress_shift(word: str) -> bool:
    lemmas = _load_heteronyms()["stress_shift"]
    if word not in lemmas and not (word.endswith(("s", "ed", "ing")) and word[:4] in _list_stress_shift_prefixes()):
        return False
    return not lemmas.isdisjoint([word, *list_base_forms(word)]) and len(load_cmudict().get(word, ())) > 1


@cache
def _list_stress_shift_prefixes() -> frozenset[str]:
    return frozenset(lemma[:4] for lemma in _load_heteronyms()["stress_shift"])


def _has_variable_ending(word: str) -> bool:
    return word.endswith(("ate", "ates")) and len(set(map(_ends_with_full_vowel, load_cmudict().get(word, ())))) > 1


def _count_syllables_before_stress(phones: Sequence[str]) -> int:
    return "".join(phone[-1] for phone in phones if phone[-1].isdigit()).find("1")


def _ends_with_full_vowel(phones: Sequence[str]) -> bool:
    return any(phone.startswith("EY") for phone in phones[-3:])
