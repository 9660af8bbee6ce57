"""Measures the corrector on lines whose errors are marked, as in "She [go>goes] home"."""

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.coach.grammar.result import Correction

_ANNOTATION_PATTERN = re.compile(r"\[([^\[\]>]*)>([^\[\]]*)\]")


class GrammarCase(NamedTuple):
    """A line as the learner wrote it, with its acceptable corrections."""

    text: str
    corrected_forms: frozenset[str]
    """Every fully corrected form, normalized by `normalize_words`."""
    partially_corrected_forms: frozenset[str]
    """Every form with some of its errors corrected, or none."""

    @property
    def is_correct(self) -> bool:
        """Whether `text` needs no correction."""
        return normalize_words(self.text) in self.corrected_forms


def normalize_words(line: str) -> str:
    """Return the words of `line` in lower case, without punctuation."""
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", line.lower())))


def parse_case(line: str) -> GrammarCase:
    """Parse a `line` whose errors are annotated as `[error>correction|alternative]`."""
    parts = _ANNOTATION_PATTERN.split(line)
    context_parts, errors, corrections = parts[::3], parts[1::3], [fixes.split("|") for fixes in parts[2::3]]

    def fill_annotations(choices: Iterable[str]) -> str:
        pairs = itertools.zip_longest(context_parts, choices, fillvalue="")
        return re.sub(" +", " ", "".join(itertools.chain.from_iterable(pairs))).strip()

    def expand_forms(options: Sequence[Sequence[str]]) -> frozenset[str]:
        return frozenset(normalize_words(fill_annotations(choices)) for choices in itertools.product(*options))

    return GrammarCase(
        fill_annotations(errors),
        expand_forms(corrections),
        expand_forms([[error, *alternatives] for error, alternatives in zip(errors, corrections, strict=True)]),
    )


def read_cases(path: Path) -> list[GrammarCase]:
    """Return the cases in the file at `path`, skipping blank lines and `#` comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [parse_case(line) for line in lines if line.strip() and not line.startswith("#")]


def evaluate_grammar(
    correct_text: Callable[[str], Correction],
    cases: Sequence[GrammarCase],
    show_failure: Callable[[str], None] = lambda _: None,
) -> dict[str, float]:
    """Return the fix rate, preservation rate and edit precision of `correct_text` on `cases`.

    `show_failure` is called for each line with a wrong result.
    """
    fixed_outcomes: list[bool] = []
    preserved_outcomes: list[bool] = []
    edit_outcomes: list[bool] = []
    for case in cases:
        correction = correct_text(case.text)
        is_correct = normalize_words(correction.corrected) in case.corrected_forms
        (preserved_outcomes if case.is_correct else fixed_outcomes).append(is_correct)
        edit_outcomes += [
            is_correct or normalize_words(edit.apply_to(case.text)) in case.partially_corrected_forms
            for edit in correction.edits
        ]
        if not is_correct:
            show_failure(f"{case.text} -> {correction.corrected}" if correction.edits else f"{case.text} (unchanged)")
    outcomes_by_metric = {
        "lines with errors fully fixed": fixed_outcomes,
        "correct lines kept": preserved_outcomes,
        "edits right": edit_outcomes,
    }
    return {name: sum(outcomes) / len(outcomes) for name, outcomes in outcomes_by_metric.items() if outcomes}
