"""Derives the tagger's labels from a line's words before and after correction."""

import heapq
import re
from collections.abc import Iterator, Sequence
from functools import cache

from tutor.coach.grammar.labels import CHANGES, DELETE, FORMS, INSERTIONS, KEEP, SWAP, UNKNOWN, apply_label
from tutor.coach.grammar.morphology import get_lemmas
from tutor.training.grammar.error_injection import LabelledWord

LABEL_COST, PHRASE_COST, UNKNOWN_COST = 10, 12, 19
"""Replacing a word with UNKNOWN costs less than a deletion and an insertion, which could be applied separately."""
MAX_UNKNOWN_LENGTH = 3
MAX_MOVE_DISTANCE = 8

_FULL_FORMS = {"an": "a", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}


def align_words(source: Sequence[str], target: Sequence[str]) -> list[LabelledWord]:
    """Return `source` with the cheapest labels that turn it into `target`. Both must end in a punctuation mark."""
    old, new = ([_normalize_word(text) for text in texts] for texts in (source, target))
    # Dijkstra's algorithm over (source index, target index).
    queue: list[tuple[int, int, int, tuple[LabelledWord, ...]]] = [(0, 0, 0, ())]
    visited = set()
    while True:
        cost, old_index, new_index, words = heapq.heappop(queue)
        if (old_index, new_index) == (len(old), len(new)):
            return _mask_moves([word._replace(text=text) for word, text in zip(words, source, strict=True)])
        if (old_index, new_index) in visited or old_index == len(old):
            continue
        visited.add((old_index, new_index))
        for insertion_cost, insertion, inserted_count in _iter_insertions(new[new_index:]):
            start = new_index + inserted_count
            for change_cost, change, count in _iter_changes(old[old_index:], new[start:]):
                step = [LabelledWord(old[old_index], change, insertion)]
                step += [LabelledWord(old[old_index + 1])] if change == SWAP else []
                state = old_index + len(step), start + count, (*words, *step)
                heapq.heappush(queue, (cost + insertion_cost + change_cost, *state))


def _normalize_word(text: str) -> str:
    # `inflect_word` gives the American spelling.
    text = re.sub("(cancel|travel|label)l", r"\1", text if text == "I" else text.lower())
    return "." if text == "?" else _FULL_FORMS.get(text, text)


def _iter_insertions(new: Sequence[str]) -> Iterator[tuple[int, str, int]]:
    """Yield (cost, label, word count) for each way to insert a prefix of `new`."""
    yield 0, KEEP, 0
    if new and new[0] in INSERTIONS:
        yield LABEL_COST, new[0], 1
    for count in range(1, len(new)):
        yield UNKNOWN_COST + count - 1 + LABEL_COST * (count > MAX_UNKNOWN_LENGTH), UNKNOWN, count


def _iter_changes(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, str, int]]:
    """Yield (cost, label, word count) for each way to turn `old[0]` into a prefix of `new`."""
    yield LABEL_COST, DELETE, 0
    if is_match := bool(new) and old[0] == new[0]:
        yield 0, KEEP, 1
    if len(old) > 1 and list(new[:2]) == [old[1], old[0]]:
        yield LABEL_COST, SWAP, 2
    for count in range(1, min(len(new), MAX_UNKNOWN_LENGTH) + 1):
        if label := _index_labels(old[0]).get(tuple(new[:count])):
            # An inflection wins a tie: in "is very" -> "was", it is "very" that is deleted.
            is_inflection = not get_lemmas(old[0]).isdisjoint(get_lemmas(new[0]))
            yield LABEL_COST - is_inflection if count == 1 else PHRASE_COST, label, count
        elif not is_match:
            yield UNKNOWN_COST + 4 * (count - 1), UNKNOWN, count


@cache
def _index_labels(word: str) -> dict[tuple[str, ...], str]:
    """Return the label for each replacement of `word`. A literal label has precedence over an inflection."""
    labels = sorted(CHANGES[:1:-1], key=lambda label: label.split()[-1] not in FORMS)
    return {new: label for label in labels if (new := apply_label(word, label))}


def _mask_moves(words: list[LabelledWord]) -> list[LabelledWord]:
    """Relabel both halves of a moved word as UNKNOWN, because either half alone is a wrong correction."""
    for index, word in enumerate(words):
        if word.change != DELETE:
            continue
        for other in range(max(0, index - MAX_MOVE_DISTANCE), min(len(words), index + MAX_MOVE_DISTANCE + 1)):
            if words[other].insertion in (_normalize_word(word.text), UNKNOWN):
                words[other] = words[other]._replace(insertion=UNKNOWN)
                words[index] = words[index]._replace(change=UNKNOWN)
    return words
