"""The statistical tests that a claim of change must pass."""

import math
from collections.abc import Sequence
from statistics import fmean, variance
from typing import Literal

from scipy.special import stdtr

type Direction = Literal["better", "worse", "unchanged"]

FALSE_DISCOVERY_RATE = 0.05
MIN_SCORE_VARIANCE = 9
"""A few conversations can have equal scores by chance, which would make any difference significant."""


def compute_fisher_p_value(first: tuple[int, int], second: tuple[int, int]) -> float:
    """Return the smaller one-sided p-value of Fisher's exact test on two (error count, use count) pairs."""
    error_count, use_count = first[0] + second[0], first[1] + second[1]
    weights = [
        math.comb(error_count, count) * math.comb(use_count - error_count, first[1] - count)
        for count in range(min(error_count, first[1]) + 1)
    ]
    return min(sum(weights[: first[0] + 1]), sum(weights[first[0] :])) / sum(weights)


def compute_t_test_p_value(first: Sequence[int], second: Sequence[int]) -> float:
    """Return the two-sided p-value of Welch's t-test. Each sample needs at least two values."""
    errors = [max(variance(sample), MIN_SCORE_VARIANCE) / len(sample) for sample in (first, second)]
    degrees_of_freedom = sum(errors) ** 2 / (errors[0] ** 2 / (len(first) - 1) + errors[1] ** 2 / (len(second) - 1))
    return 2 * float(stdtr(degrees_of_freedom, -abs(fmean(first) - fmean(second)) / math.sqrt(sum(errors))))


def compute_significance_threshold(p_values: Sequence[float]) -> float:
    """Return the highest significant p-value by the Benjamini-Hochberg procedure, or -1 if there is none."""
    ranked = enumerate(sorted(p_values), 1)
    passing = (value for rank, value in ranked if value <= FALSE_DISCOVERY_RATE * rank / len(p_values))
    return max(passing, default=-1)
