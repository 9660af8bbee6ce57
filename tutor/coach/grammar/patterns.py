"""Proposes edits from the patterns in assets/grammar_patterns.yaml, which are regular expressions over words."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import yaml

from tutor.coach.grammar.features import extract_features
from tutor.coach.grammar.morphology import derive_adjectives, get_tags, inflect_word
from tutor.coach.grammar.proposal import Change, Proposal
from tutor.paths import ASSETS_DIRECTORY

MARGINS = {"sure": -3.0, "likely": 1.5, "possible": 4.0}

_PATTERN_TOKEN = re.compile(r"\(\?[=!]|[()|\[\]?*+]|\{\d+,\d+\}|<\w+>|[^\s()|\[\]?*+{}<>]+")
_OPERATORS = {"(": "(?:", "[": "(", "]": ")"}
_VERB_FORMS = ("VB", "VBZ", "VBD", "VBN", "VBG")

type Span = tuple[int, int]


@dataclass(frozen=True)
class Pattern:
    """An error pattern. Each of its `fixes` is a sequence of steps; see `_expand_step`."""

    type: str
    margin: float
    source: str
    fixes: tuple[tuple[str, ...], ...]


class SentenceMatcher:
    """Encodes a sentence as one line of features per word, so that `re` can match patterns against it."""

    def __init__(self, texts: Sequence[str], question: str = "") -> None:
        self._texts = texts
        feature_sets = extract_features(texts, question)
        self._features = frozenset[str]().union(*feature_sets)
        lines = [f" {' '.join(features)} \n" for features in feature_sets]
        self._encoded = "".join(lines)
        # The first line encodes the sentence start and is not a word.
        self._word_index_by_offset = {
            offset: line - 1 for line, offset in enumerate(itertools.accumulate(map(len, lines), initial=0))
        }

    def iter_proposals(self) -> Iterator[Proposal]:
        """Yield a proposal for each fix of each pattern match."""
        for pattern in load_patterns():
            for spans, fix in itertools.product(self.find_matches(pattern.source), pattern.fixes):
                for new in self._expand_fix(fix, spans):
                    change = Change.create_minimal(self._texts, spans[0][0], spans[-1][1], new)
                    if change.new or change.start < change.end:
                        yield Proposal(change, pattern.type, pattern.margin)

    def is_protected(self, change: Change) -> bool:
        """Return whether `change` overlaps a match of a `leave_alone` pattern."""
        return any(change.overlaps_span(*span) for span in self._protected_spans)

    @cached_property
    def _protected_spans(self) -> list[Span]:
        return self._find_section_spans("leave_alone")

    def is_optional_insertion(self, change: Change) -> bool:
        """Return whether `change` only inserts a word that speakers omit, as in "Window seat, please"."""
        return change.start == change.end and any(start <= change.start <= end for start, end in self._elliptical_spans)

    @cached_property
    def _elliptical_spans(self) -> list[Span]:
        return self._find_section_spans("clipped")

    def _find_section_spans(self, section: str) -> list[Span]:
        return [
            span for source in _load_pattern_file()[section] for spans in self.find_matches(source) for span in spans
        ]

    def find_matches(self, pattern: str) -> Iterator[list[Span]]:
        """Yield, for each match of the word-level `pattern`, the word span of each bracketed group."""
        # Most patterns need a feature that the sentence lacks, so they are neither compiled nor run.
        if any(map(self._features.isdisjoint, _list_required_features(pattern))):
            return
        expression = compile_pattern(pattern)
        for match in expression.finditer(self._encoded):
            spans = [match.span(group) for group in range(1, expression.groups + 1)]
            yield [
                (self._word_index_by_offset[start], self._word_index_by_offset[end])
                for start, end in spans
                if start >= 0
            ]

    def _expand_fix(self, fix: Sequence[str], spans: Sequence[Span]) -> Iterator[list[str]]:
        groups = {str(number): list(self._texts[start:end]) for number, (start, end) in enumerate(spans, 1)}
        for parts in itertools.product(*(_expand_step(step, groups) for step in fix)):
            yield [text for part in parts for text in part]


def _expand_step(step: str, groups: Mapping[str, list[str]]) -> list[list[str]]:
    """Return the possible word sequences for one `step` of a fix: "_", "to", "2", "2:VBD" or "take:2"."""
    operand, _, form = step.partition(":")
    if not form:
        return [[] if operand == "_" else groups.get(operand, [operand])]
    if operand in groups:
        forms = (
            [*derive_adjectives(groups[operand][0])]
            if form == "ADJECTIVE"
            else [inflect_word(groups[operand][0], form)]
        )
        return [[text, *groups[operand][1:]] for text in forms if text]
    forms = [inflect_word(operand, tag) for tag in _VERB_FORMS if tag in get_tags(groups[form][0])]
    return [[text] for text in dict.fromkeys(forms) if text]


@cache
def load_patterns() -> list[Pattern]:
    """Return the error patterns of assets/grammar_patterns.yaml."""
    patterns = []
    for error_type, by_confidence in _load_pattern_file()["errors"].items():
        for confidence, sources in by_confidence.items():
            for source in sources:
                pattern, fixes = source.split(" -> ")
                steps = tuple(tuple(fix.split()) for fix in fixes.split("|"))
                patterns.append(Pattern(error_type, MARGINS[confidence], pattern, steps))
    return patterns


@cache
def _list_required_features(pattern: str) -> list[frozenset[str]]:
    """Return sets of features, each of which intersects the features of any sentence that matches `pattern`."""
    tokens = _PATTERN_TOKEN.findall(pattern)
    # For each open group, the requirements of each of its alternatives.
    groups: list[list[list[frozenset[str]]]] = [[[]]]
    is_negated = []
    for token, next_token in itertools.pairwise([*tokens, " "]):
        required: list[frozenset[str]] = []
        if token[0] in "([":
            groups.append([[]])
            is_negated.append(token == "(?!")
        elif token == "|":
            groups[-1].append([])
        elif token in ")]":
            alternatives = groups.pop()
            required = [] if is_negated.pop() else _merge_alternatives(alternatives)
        elif token[0] not in "<?*+{":
            required = [frozenset(test.split("/")) for test in token.split("&") if not test.startswith("~")]
        if not next_token.startswith(("?", "*", "{0")):
            groups[-1][-1] += required
    return _merge_alternatives(groups[0])


def _merge_alternatives(alternatives: Sequence[list[frozenset[str]]]) -> list[frozenset[str]]:
    if len(alternatives) == 1:
        return alternatives[0]
    return [frozenset[str]().union(*(required[0] for required in alternatives))] if all(alternatives) else []


@cache
def compile_pattern(pattern: str) -> re.Pattern[str]:
    """Compile a word-level `pattern` to a regular expression over the encoding of `SentenceMatcher`."""
    # A lookahead at every word lets matches overlap.
    return re.compile(f"^(?={_translate_pattern(pattern)})", re.MULTILINE)


def _translate_pattern(pattern: str) -> str:
    parts = []
    for token in _PATTERN_TOKEN.findall(pattern):
        if token.startswith("<"):
            parts.append(f"(?:{_translate_pattern(_load_pattern_file()['phrases'][token[1:-1]])})")
        else:
            parts.append(_OPERATORS.get(token, token) if token[0] in "()|[]?*+{" else _translate_word_tests(token))
    return "".join(parts)


def _translate_word_tests(tests: str) -> str:
    lookaheads = []
    for test in tests.split("&"):
        choices = "|".join(map(re.escape, test.removeprefix("~").split("/")))
        lookaheads.append(f"(?{'!' if test.startswith('~') else '='}.* (?:{choices}) )")
    return f"(?:{''.join(lookaheads)}.*+\\n)"


@cache
def _load_pattern_file() -> dict[str, Any]:
    return yaml.load((ASSETS_DIRECTORY / "grammar_patterns.yaml").read_bytes(), yaml.CBaseLoader)
