"""Ordered regular-expression rules, of which text normalization consists."""

import re
from collections.abc import Callable, Iterable
from functools import cache

type Rule = tuple[str, str | Callable[[re.Match[str]], str]]

_CONTEXT_CHARACTERS = 40
# Compiled on first use and never evicted, unlike in the cache of `re`, so that no reply waits for recompilation.
_compile_pattern = cache(re.compile)


def apply_rules(rules: Iterable[Rule], text: str) -> str:
    """Return `text` after each (pattern, replacement) of `rules` in turn."""
    for pattern, replacement in rules:
        text = _compile_pattern(pattern).sub(replacement, text)
    return text


def get_left_context(match: re.Match[str]) -> str:
    """Return the text just before `match`. Its length is bounded, so that a rule takes linear time."""
    return match.string[max(match.start() - _CONTEXT_CHARACTERS, 0) : match.start()]


def get_right_context(match: re.Match[str]) -> str:
    """Return the text just after `match`, of bounded length."""
    return match.string[match.end() : match.end() + _CONTEXT_CHARACTERS]
