"""Applies changes to a sentence one at a time, and records them as character edits to the original line."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.coach.grammar.error_types import load_error_types
from tutor.coach.grammar.proposal import Change, Proposal
from tutor.coach.grammar.result import Edit
from tutor.coach.grammar.sentence import Word, capitalize_first, is_attached


class Draft:
    """The current `words` of one sentence of `line`, and the `edits` applied so far."""

    def __init__(self, line: str, words: Sequence[Word]) -> None:
        self._line = line
        self.words = list(words)
        self.edits: list[Edit] = []

    @property
    def texts(self) -> list[str]:
        """The text of each current word."""
        return [word.text for word in self.words]

    def can_apply(self, change: Change) -> bool:
        """Return whether `change` is allowed. It must not alter frozen words (it may move them), fillers or edits."""
        old_words = self.words[change.start : change.end]
        if Counter(word.text for word in old_words if word.is_frozen) - Counter(change.new):
            return False
        if (
            not old_words
            and change.start
            and all(word.is_frozen for word in self.words[change.start - 1 : change.start + 1])
        ):
            return False
        if any(self._line[left.end : right.start].strip() for left, right in pairwise(old_words)):
            return False
        start, end, _ = self._locate_change(change)
        has_inserted_word = any(word.start == word.end for word in old_words)
        return not has_inserted_word and not any(edit.start < end and start < edit.end for edit in self.edits)

    def apply_proposal(self, proposal: Proposal) -> None:
        """Apply `proposal` to the words, freeze the new words, and record the edit."""
        change, error_type = proposal.change, load_error_types()[proposal.type]
        start, end, replacement = self._locate_change(change)
        edit = Edit(
            start,
            end,
            self._line[start:end],
            replacement,
            proposal.type,
            error_type.severity,
            error_type.name,
            error_type.reason,
        )
        # Insertions at the same offset keep their word order.
        next_word = self.words[change.end]
        precedes_insertion = next_word.start == next_word.end and not next_word.is_punctuation
        self.edits.insert(0 if precedes_insertion else len(self.edits), edit)
        self.edits.sort(key=lambda edit: edit.span)
        words = [Word(text, start, end, is_frozen=True) for text in change.new]
        if end > next_word.start:
            self.words[change.end] = replace(next_word, is_frozen=True)
        self.words[change.start : change.end] = words

    def _locate_change(self, change: Change) -> tuple[int, int, str]:
        """Return the character range and replacement for `change`, with spacing and capitalization adjusted."""
        line, old_words, next_word = self._line, self.words[change.start : change.end], self.words[change.end]
        replacement = "".join(text if is_attached(text) else f" {text}" for text in change.new)
        start, end = (old_words[0].start, old_words[-1].end) if old_words else (next_word.start, next_word.start)
        if change.start and not old_words and (*change.new, next_word.text) == ("it", "is"):
            # The contraction "it's" is more natural in mid-sentence.
            end, replacement = next_word.end, "it's"
        elif not old_words and (is_attached(next_word.text) or not replacement.startswith(" ")):
            start = end = self.words[change.start - 1].end if change.start else start
        elif not old_words:
            replacement = f"{replacement.lstrip()} "
        elif replacement.startswith(" "):
            replacement = replacement if line[start - 1 : start].isalnum() else replacement.lstrip()
        elif change.start:
            start = len(line[:start].rstrip())
        else:
            end += len(line[end:]) - len(line[end:].lstrip())
        if line.isupper():
            return start, end, replacement.upper()
        if change.start == 0 and line[self.words[0].start].isupper():
            return self._capitalize_replacement(start, end, replacement, next_word, keeps_first=not old_words)
        return start, end, replacement

    def _capitalize_replacement(
        self, start: int, end: int, replacement: str, next_word: Word, keeps_first: bool
    ) -> tuple[int, int, str]:
        if (not replacement or (keeps_first and next_word.text.islower())) and end == next_word.start < next_word.end:
            original_text = self._line[next_word.start : next_word.end]
            end, replacement = next_word.end, replacement + (original_text.lower() if replacement else original_text)
        return start, end, capitalize_first(replacement)
