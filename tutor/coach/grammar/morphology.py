"""Morphological analysis and inflection. Tags are from the Penn Treebank: VBZ, NNS, JJR and so on."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import lemminflect
import yaml

from tutor.lexicon.pronunciations import load_cmudict
from tutor.lexicon.tagging import load_tagger
from tutor.paths import ASSETS_DIRECTORY

_PARTS_OF_SPEECH = {"V": "VERB", "N": "NOUN", "J": "ADJ", "R": "ADV"}
_PLURALS = {"person": "people"}
_MAX_WORD_LENGTH = 24


class Analysis(NamedTuple):
    """One possible lemma and tag of a word form."""

    lemma: str
    tag: str


@cache
def load_word_lists() -> dict[str, frozenset[str]]:
    """Return the word lists of assets/grammar_words.yaml, keyed by name."""
    lists = yaml.load((ASSETS_DIRECTORY / "grammar_words.yaml").read_bytes(), yaml.CBaseLoader)
    return {name: frozenset(words.split()) for name, words in lists.items()}


@lru_cache(maxsize=20_000)
def analyze_word(word: str) -> frozenset[Analysis]:
    """Return every open-class analysis of the lowercase `word`."""
    if word in load_word_lists()["function"]:
        return frozenset()
    analyses = {Analysis(singular, "NNS") for singular, plural in _PLURALS.items() if word == plural}
    if analyses:
        return frozenset(analyses)
    for part, lemmas in lemminflect.getAllLemmas(word).items():
        for lemma in lemmas if part in _PARTS_OF_SPEECH.values() else ():
            forms = _get_inflections(lemma, part)
            analyses |= {Analysis(lemma, tag) for tag in forms if word in forms[tag] and (tag, word) != ("NNS", lemma)}
    if word in load_word_lists()["always_plural"]:
        analyses.add(Analysis(word, "NNS"))
    if word in load_word_lists()["singular_with_s"]:
        analyses = {Analysis(word, "NN")}
    # Drop the dictionary's rare analyses, such as "movies" as a singular and "worse" as a verb.
    known_tags = {analysis.tag for analysis in analyses}
    rare_tags = ({"NN"} if "NNS" in known_tags else set()) | (
        {"NN", "VB", "VBP"} if known_tags & {"JJR", "JJS"} else set()
    )
    return frozenset(
        analysis
        for analysis in analyses
        if analysis.tag not in rare_tags or word in load_word_lists()["not_comparative"]
    )


def get_tags(word: str) -> frozenset[str]:
    """Return every tag that `word` can have."""
    return frozenset(analysis.tag for analysis in analyze_word(word))


def get_lemmas(word: str) -> frozenset[str]:
    """Return every lemma that `word` can have, and `word` itself."""
    return frozenset(analysis.lemma for analysis in analyze_word(word)) | {word}


@lru_cache(maxsize=20_000)
def inflect_word(word: str, tag: str) -> str | None:
    """Return the form of `word` for `tag`, or None. RB derives an adverb from an adjective, and JJ reverses that."""
    if tag == "RB":
        return _derive_adverb(word)
    if tag == "JJ" and word.endswith("ly"):
        stems = (word[:-2], f"{word[:-3]}y", f"{word[:-1]}e", word[:-4], word[:-1], f"{word[:-2]}e")
        return next((stem for stem in stems if _derive_adverb(stem) == word), None)
    # "found" and "saw" are lemmas, but far more often inflections of other verbs, so those sort first.
    candidates = sorted((lemma == word, lemma) for lemma, known_tag in analyze_word(word) if known_tag[0] == tag[0])
    if not candidates:
        return None
    lemma = word if word in load_word_lists()["own_lemma"] else candidates[0][1]
    if tag == "NNS" and lemma in _PLURALS:
        return _PLURALS[lemma]
    return next(iter(_get_inflections(lemma, _PARTS_OF_SPEECH[tag[0]]).get(tag, ())), None)


def correct_overregularization(word: str) -> list[str]:
    """Return the correct forms for a wrongly regular `word` such as "buyed" or "studyed"."""
    if analyze_word(word) or word in load_word_lists()["function"]:
        return []
    forms = []
    for ending, target_tags in (("ed", ("VBD", "VBN")), ("s", ("NNS", "VBZ")), ("er", ("JJR",)), ("est", ("JJS",))):
        stem = word.removesuffix(ending)
        bases = {stem, stem[:-1] if stem[-2:-1] == stem[-1:] else stem, f"{stem}e" if ending != "s" else stem}
        if stem != word and len(stem) > 1:
            forms += [
                inflect_word(base, tag)
                for base in bases
                for tag in target_tags
                if Analysis(base, tag[:2]) in analyze_word(base)
            ]
    return sorted({form for form in forms if form})


def derive_adjectives(noun: str) -> list[str]:
    """Return the adjectives derived from `noun`, such as "healthy" from "health"."""
    suffix_rules = (
        (" ", "y ful ous al ic"),
        ("e", "y ous al"),
        ("y", "iful ous"),
        ("ce", "t"),
        ("ty", " "),
        ("ness", " "),
    )
    forms = [noun.removesuffix(old) + new for old, endings in suffix_rules for new in endings.split() or [""]]
    return sorted({form for form in forms if form != noun and "JJ" in get_tags(form)})


def can_be_mass(noun: str) -> bool:
    """Return whether the singular `noun` can occur without an article, as "coffee" can and "car" cannot."""
    if noun in load_word_lists()["countable"]:
        return False
    return noun in load_word_lists()["uncountable"] or noun in _get_inflections(noun, "NOUN").get("NNS", ())


def is_common_word(word: str) -> bool:
    """Return whether `word` is an open-class, function or informal word, as opposed to a name or a non-word."""
    return bool(analyze_word(word)) or word in load_word_lists()["function"] or word in load_word_lists()["informal"]


def is_known_word(word: str) -> bool:
    """Return whether any dictionary lists `word`, including as a name."""
    return is_common_word(word) or word in load_cmudict()


def get_indefinite_articles(word: str) -> tuple[str, ...]:
    """Return the articles valid before `word`: both if accents differ ("herb") or its pronunciation is unknown."""
    first_part = re.split("[-']", word.lower())[0]
    sound_mask = _get_initial_sound_mask(first_part)
    if word.isupper() or first_part.startswith("histori") or not first_part.isalpha():
        sound_mask = 0
    return {1: ("a",), 2: ("an",)}.get(sound_mask, ("an", "a") if first_part[:1] in "aeio8" else ("a", "an"))


def tag_words(texts: Sequence[str]) -> list[str]:
    """Return the British National Corpus part-of-speech tag of each word in the sentence `texts`."""
    matches = [re.fullmatch(r"(.+?)(n't)?", text[:_MAX_WORD_LENGTH], re.DOTALL) for text in texts]
    parts = [[part for part in match.groups() if part] for match in matches if match]
    pos_tags = iter(load_tagger().tag_sent([part for word in parts for part in word], taglevel=0))
    return [[next(pos_tags) for _ in word][0] for word in parts]  # noqa: RUF015


def _get_inflections(lemma: str, part: str) -> dict[str, tuple[str, ...]]:
    forms = lemminflect.getAllInflections(lemma, part)
    if "VBD" in forms and lemma != "be":
        # The dictionary leaves out a participle that is the same as the past.
        forms["VBN"] = forms.get("VBN", forms["VBD"])
        if any(form.endswith("t") for form in forms["VBD"]) and forms["VBN"][0] in forms["VBD"]:
            forms["VBN"] = forms["VBD"]  # learned and learnt
    return forms


def _derive_adverb(adjective: str) -> str | None:
    if "JJ" not in get_tags(adjective):
        return None
    forms = (f"{adjective}ly", f"{adjective[:-1]}ily", f"{adjective[:-1]}y", f"{adjective}ally")
    return next((form for form in forms if form.endswith("ly") and form != adjective and "RB" in get_tags(form)), None)


def _get_initial_sound_mask(word: str) -> int:
    """Return 1 if `word` starts with a consonant, 2 with a vowel, 3 with either, and 0 if it is not in CMUdict."""
    return sum({2 if phones[0][0] in "AEIOU" else 1 for phones in load_cmudict().get(word, ())})
