"""Combines the cross-encoder's scores with embedding similarity into calibrated probabilities.

Each set of weights is a logistic regression over its features and then a bias. `tutor train parser` prints them.
"""

import math
from collections.abc import Sequence

FACT_WEIGHTS = (0.64, 0.46, 7.66, 4.95, 0.96, -6.53)
VOLUNTEERED_GOAL_WEIGHTS = (0.59, 0.69, 9.76, -8.58)
_MIN_PROBABILITY = 1e-5


def compute_logit(probability: float) -> float:
    """Return the log-odds of `probability`, clamped to a finite range."""
    return math.log(max(probability, _MIN_PROBABILITY) / max(1 - probability, _MIN_PROBABILITY))


def predict_probability(weights: Sequence[float], features: Sequence[float]) -> float:
    """Return the logistic regression of `features`. The last of `weights` is the bias."""
    return 1 / (1 + math.exp(-math.sumprod(weights, [*features, 1])))


def build_fact_features(
    scores: dict[str, float], similarities: dict[str, float], *, is_question: bool
) -> dict[str, list[float]]:
    """For each fact in `scores`: its logit and its similarity, each also relative to the best, and `is_question`."""
    best_logit, best_similarity = compute_logit(max(scores.values(), default=0)), max(similarities.values(), default=0)
    return {
        name: [logit, logit - best_logit, similarities[name], similarities[name] - best_similarity, is_question]
        for name, logit in zip(scores, map(compute_logit, scores.values()), strict=True)
    }


def build_goal_features(goal_score: float, best_answer_score: float, similarity: float) -> list[float]:
    """Return the features for `VOLUNTEERED_GOAL_WEIGHTS`: the logits of both scores, and `similarity`."""
    return [compute_logit(goal_score), compute_logit(best_answer_score), similarity]
