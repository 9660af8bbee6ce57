"""Matching of the phrase patterns in scene files against normalized text."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

import regex

from tutor.errors import SceneError
from tutor.text.tokenizer import normalize_text

# Scene files are untrusted input, and nested alternatives can cause catastrophic backtracking.
_MAX_GROUPS, _MATCH_TIMEOUT_SECONDS = 100, 1.0
_WILDCARD_PATTERN = r"(?:\S+ ){0,4}?"


class PhraseMatcher:
    """Matches any of `patterns` against the output of `normalize_text`.

    `(a|b)` is a choice and `(a|)` is optional, `~(a|b)` must not come next, `*` skips up to four words, `^` and `$`
    anchor a phrase to the start or end of the clause, and a word of three letters or more may take -s where it ends
    the phrase or a choice.
    """

    def __init__(self, patterns: Iterable[str]) -> None:
        self.patterns = tuple(patterns)
        for pattern in self.patterns:
            _validate_pattern(pattern)

    def has_match(self, text: str) -> bool:
        """Return whether any pattern matches the normalized `text`."""
        return next(self.find_spans(text), None) is not None

    def find_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield the (start, end) word indices of each match in the normalized `text`."""
        try:
            for match in self._regex.finditer(text + " ", timeout=_MATCH_TIMEOUT_SECONDS):
                start = text.count(" ", 0, match.start())
                yield start, start + match.group().count(" ")
        except TimeoutError:
            raise SceneError("A phrase in this scene has too many choices to be matched. Simplify it.") from None

    @cached_property
    def _regex(self) -> regex.Pattern[str]:
        """All patterns as one expression, compiled lazily to keep scene loading fast."""
        alternatives = "|".join(map(_convert_to_regex, self.patterns))
        return regex.compile(rf"(?<!\S)(?:{alternatives})" if alternatives else "(?!)")


def _validate_pattern(pattern: str) -> None:
    if pattern.count("*") > 3 or pattern.count("(") > _MAX_GROUPS:
        raise ValueError(f"{pattern!r} may have at most three * and {_MAX_GROUPS} pairs of brackets")
    # Reduce each group to one character, or to the empty string if one of its alternatives is empty.
    remainder, replacement_count = "(" + re.sub(r"[^\w()|]|_", "", pattern) + ")", 1
    while replacement_count:
        remainder, replacement_count = re.subn(r"\(([^()]*)\)", lambda group: "w" * all(group[1].split("|")), remainder)
    depths = list(accumulate((character == "(") - (character == ")") for character in pattern))
    if depths and (min(depths) < 0 or depths[-1]):
        raise ValueError(f"{pattern!r} needs matching brackets")
    if not remainder:
        raise ValueError(f"{pattern!r} needs at least one word that is not optional")


def _convert_to_regex(pattern: str) -> str:
    operators = {"~(": "(?!", "(": "(?:", ")": ")", "|": "|", "*": _WILDCARD_PATTERN, "^": "^", "$": "$"}
    expression = ""
    for segment in re.findall(r"~\(|[()|*^$]|[^()|*^$~]+", pattern):
        words = [] if segment in operators else normalize_text(segment).split()
        expression += operators.get(segment, "") + "".join(f"{re.escape(word)} " for word in words)
        if words and len(words[-1]) >= 3:
            expression = expression[:-1] + "(?:e?s)? "
    return f"(?:{expression})"
