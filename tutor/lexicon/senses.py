"""The authored senses of words, and their ranking by part of speech and context."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import yaml

from tutor.lexicon.tagging import TaggedWord
from tutor.paths import ASSETS_DIRECTORY

SENSE_SEPARATOR = "；"
_COLLOCATION_SCORE = 2.5


class Sense(NamedTuple):
    """One meaning of a word."""

    zh: str
    part: str = ""
    """A letter for each part of speech: n, v, a (adjective), r (adverb), p (any other). Empty if unknown."""
    cues: tuple[str, ...] = ()
    """Context that selects this sense: a word anywhere in the line, or a collocation such as "a+_+of"."""


@cache
def load_glosses() -> dict[str, tuple[str, str]]:
    """Return each (headword, Chinese) pair in assets/glosses.yaml by lower-case headword."""
    listed = yaml.load((ASSETS_DIRECTORY / "glosses.yaml").read_bytes(), yaml.CBaseLoader)
    return {word.lower(): (word, zh) for word, zh in listed.items()}


@cache
def load_ambiguous_words() -> dict[str, list[Sense]]:
    """Return the senses in assets/senses.yaml by headword."""
    listed = yaml.load((ASSETS_DIRECTORY / "senses.yaml").read_bytes(), yaml.CBaseLoader)
    return {
        word: [Sense(zh, part, tuple(cues)) for part, zh, *cues in map(str.split, senses.split("|"))]
        for word, senses in listed.items()
    }


def score_cues(cues: Sequence[str], words: Sequence[TaggedWord], index: int) -> float:
    """Return how strongly the context of `words[index]` matches `cues`. Nearer words count for more."""
    score = 0.0
    for cue in cues:
        if "_" in cue:
            items = cue.split("+")
            start = index - items.index("_")
            window = words[max(start, 0) : start + len(items)]
            if len(window) == len(items) and all(map(_matches_item, items, window)):
                score += _COLLOCATION_SCORE
        elif distances := [abs(i - index) for i, word in enumerate(words) if i != index and _matches_item(cue, word)]:
            score += 0.5 + 0.5 / min(distances)
    return score


def score_sense(sense: Sense, words: Sequence[TaggedWord], index: int) -> float:
    """Return how well `sense` fits `words[index]`. A collocation outweighs the tagger, which outweighs one cue word."""
    part = words[index].part
    # The tagger often confuses these, whereas it separates verbs from the rest more reliably.
    is_similar_part = part != "v" and sense.part != "v"
    part_score = 1.9 if part in sense.part else 1.5 if not sense.part else 1.2 if is_similar_part else 0.0
    return part_score + score_cues(sense.cues, words, index)


def _matches_item(item: str, word: TaggedWord) -> bool:
    """Return whether `word` is a form of `item`, or has the tag prefix `item` if that is in upper case."""
    return item == "_" or (word.tag.startswith(item) if item.isupper() else item in word.forms)
