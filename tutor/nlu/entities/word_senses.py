"""Finds the words of a choice slot's phrases whose syntax suggests another sense, as in "double check"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.lexicon.lemmas import list_base_forms
from tutor.lexicon.tagging import tag_line
from tutor.nlu.clauses import DISCOURSE_MARKERS, Clause
from tutor.scene.slots import ChoiceSlot

_HEAD_TAGS = ("NN", "VVB", "VVI")
_DETERMINER_TAGS = ("AT0", "DPS")
_COMPLEMENT_TAGS = (*_DETERMINER_TAGS, "DT0", "PNP", "AVP")


class AmbiguousMention(NamedTuple):
    """The word at `word_index` of a clause ends a phrase of the choice `value`."""

    value: str
    word_index: int
    is_other_part_of_speech: bool = False
    """The word is a transitive verb here, and a noun or an adjective in the description of `value`."""


def find_ambiguous_mentions(slot: ChoiceSlot, clause: Clause, *, is_asked: bool) -> Iterator[AmbiguousMention]:
    """Yield each mention that is a verb with a complement, or that modifies a word outside the vocabulary of `slot`."""
    for value, choice in slot.choices.items():
        for phrases in (choice.phrases, *[choice.when_asked] * is_asked):
            for _, end in phrases.find_spans(clause.text):
                if end < len(clause.words) and (mention := _classify_mention(slot, value, clause, end - 1)):
                    yield mention


def _classify_mention(slot: ChoiceSlot, value: str, clause: Clause, index: int) -> AmbiguousMention | None:
    word, following = clause.words[index : index + 2]
    tags = {tagged.term_index: tagged.tag for tagged in tag_line(clause.text)}
    tag, following_tag = tags.get(index, ""), tags.get(index + 1, "")
    if following_tag.startswith(_HEAD_TAGS):
        is_unrelated = (DISCOURSE_MARKERS | _list_slot_words(slot)).isdisjoint([following, *list_base_forms(following)])
        return AmbiguousMention(value, index) if is_unrelated else None
    if not (tag.startswith("VV") and following_tag.startswith(_COMPLEMENT_TAGS)):
        return None
    # A description such as "to take away" has a verb of its own.
    is_nominal = any(tagged.text == word and tagged.part != "v" for tagged in tag_line(slot.describe_value(value)))
    return AmbiguousMention(value, index, is_nominal and following_tag in _DETERMINER_TAGS)


def _list_slot_words(slot: ChoiceSlot) -> set[str]:
    texts = [
        text
        for value, choice in slot.choices.items()
        for text in (slot.describe_value(value), *choice.phrases.patterns, *choice.when_asked.patterns)
    ]
    return {*re.findall(r"\w+", " ".join(texts).lower())}
