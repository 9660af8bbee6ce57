"""CMUdict, parsed one entry at a time, because a process uses few of its 135,000 entries."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import count

_STRESS_DIGITS = str.maketrans("", "", "012")


class CmuDictionary(Mapping[str, list[list[str]]]):
    """Maps each word in `source`, the text of cmudict.dict, to its phone sequences."""

    def __init__(self, source: str) -> None:
        # A word's second pronunciation has the key "word(2)", and so on.
        self._entries = dict(line.split(" ", 1) for line in re.sub(" #.*", "", source).splitlines())

    def __getitem__(self, word: str) -> list[list[str]]:
        if word.endswith(")"):
            raise KeyError(word)
        variants = [self._entries[word].split()]
        for number in count(2):
            if (entry := self._entries.get(f"{word}({number})")) is None:
                break
            variants.append(entry.split())
        return variants

    def __iter__(self) -> Iterator[str]:
        return (key for key in self._entries if not key.endswith(")"))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def find_words(self, phones: tuple[str, ...]) -> list[str]:
        """Return the words whose first pronunciation is `phones`, which have no stress digits."""
        return self._words_by_phones.get(" ".join(phones), "").split()

    @cached_property
    def _words_by_phones(self) -> dict[str, str]:
        index: dict[str, str] = {}
        unstressed = "\n".join(self._entries.values()).translate(_STRESS_DIGITS).split("\n")
        for word, phones in zip(self._entries, unstressed, strict=True):
            if word[-1] != ")":
                index[phones] = f"{index[phones]} {word}" if phones in index else word
        return index
