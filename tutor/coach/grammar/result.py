"""A corrected line, and its edits."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.notebook import NotebookDisplayMixin
from tutor.scene.wording import Text


class Severity(StrEnum):
    """How much an error matters, from most to least severe."""

    BLOCKS = "blocks"
    """The error impedes understanding."""
    NOTICEABLE = "noticeable"
    POLISH = "polish"


@dataclass(frozen=True)
class Edit:
    """The replacement of one character range, with its error type and explanation."""

    start: int
    end: int
    """Character offsets in the original line. `start` equals `end` for an insertion."""
    original: str
    replacement: str
    type: str
    severity: Severity
    name: Text
    """The display name of the type, such as "past tense"."""
    reason: Text

    @property
    def span(self) -> tuple[int, int]:
        """The pair (start, end)."""
        return self.start, self.end

    def apply_to(self, line: str) -> str:
        """Return the original `line` with only this edit applied."""
        return line[: self.start] + self.replacement + line[self.end :]


@dataclass(frozen=True)
class Correction(NotebookDisplayMixin):
    """An original `text` and its `edits`."""

    text: str
    edits: tuple[Edit, ...] = ()
    """Sorted by offset and non-overlapping."""

    @property
    def corrected(self) -> str:
        """The text with all edits applied."""
        line = self.text
        for edit in reversed(self.edits):
            line = edit.apply_to(line)
        return line
