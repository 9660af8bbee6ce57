"""Word-level changes that have not been verified yet."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.coach.grammar.morphology import get_indefinite_articles


class Change(NamedTuple):
    """Replaces the words in the index range [start, end) with `new`."""

    start: int
    end: int
    new: tuple[str, ...]

    @classmethod
    def create_minimal(cls, texts: Sequence[str], start: int, end: int, new: Sequence[str]) -> "Change":
        """Return the change without unchanged words at either end, and with "a" or "an" matched to the next word."""
        new = [
            get_indefinite_articles(next_text)[0] if text == "a" else text
            for text, next_text in zip(new, [*new[1:], texts[end]], strict=False)
        ]
        while new and start < end and new[0] == texts[start]:
            start, new = start + 1, new[1:]
        while new and start < end and new[-1] == texts[end - 1]:
            end, new = end - 1, new[:-1]
        return cls(start, end, tuple(new))

    def apply_to(self, texts: Sequence[str]) -> list[str]:
        """Return the words `texts` with this change applied."""
        return [*texts[: self.start], *self.new, *texts[self.end :]]

    def overlaps_span(self, start: int, end: int) -> bool:
        """Return whether this change alters a word in [start, end) or inserts between two of them."""
        return self.start < end and start < self.end


class Proposal(NamedTuple):
    """A change, its error type, and the evidence that it needs."""

    change: Change
    type: str
    margin: float
    """The gain in log-probability that the change must exceed. A more confident proposer sets a lower one."""
