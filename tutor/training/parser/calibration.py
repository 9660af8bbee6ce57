"""Fits the weights in `tutor.nlu.calibration` to validation turns that the cross-encoder was not trained on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from scipy.optimize import minimize

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.parse_result import format_fact_label
from tutor.evaluation.data.labelled_turns import VALIDATION_DIRECTORY, LabelledTurn, read_labelled_turns
from tutor.models.protocols import Embedder, StatementScorer
from tutor.nlu.example_validation import build_asking_state
from tutor.nlu.goal_matching import MIN_CANDIDATE_PROBABILITY, GoalMatcher, list_answer_labels, list_open_goals
from tutor.nlu.parser import analyze_line
from tutor.nlu.question_matching import FACT_CANDIDATE_COUNT, extract_fact_features
from tutor.nlu.role_play_parser import RolePlayParser
from tutor.nlu.scene_index import SceneIndex
from tutor.nlu.scores import StatementScores
from tutor.nlu.statements import DialogueAct, extract_context
from tutor.scene.schema import Scene

_L2_PENALTY = 0.01


def fit_calibration(scenes: Iterable[Scene], embedder: Embedder, scorer: StatementScorer) -> dict[str, list[float]]:
    """Return the weights by constant name, from the validation turns of `scenes`."""
    rows: dict[str, list[list[float]]] = defaultdict(list)
    for scene in scenes:
        parser = RolePlayParser(SceneIndex(scene, embedder), scorer)
        for turn in read_labelled_turns(scene.id, VALIDATION_DIRECTORY):
            for name, label, features in _extract_features(parser, turn):
                rows[name] += [[*features, 1, label in turn.labels]] * (label not in turn.arguable_labels)
    return {name: _fit_logistic_regression(np.array(feature_rows, float)) for name, feature_rows in rows.items()}


def _extract_features(parser: RolePlayParser, turn: LabelledTurn) -> Iterator[tuple[str, str, list[float]]]:
    scene, line = parser.scene_index.scene, analyze_line(turn.line, parser.scene_index)
    state = build_asking_state(scene, turn.goal)
    agenda = Agenda(scene, state)
    scores = StatementScores(parser.scorer, parser.statements, extract_context(state.progress.line), turn.line)
    facts = parser.fact_index.retrieve_facts(line, FACT_CANDIDATE_COUNT)
    goals = [name for name in list_open_goals(agenda, state.progress) if name != turn.goal]
    scores.score_labels([DialogueAct.QUESTION, *goals, *map(format_fact_label, facts)])
    for name, features in extract_fact_features(facts, scores).items():
        yield "FACT_WEIGHTS", format_fact_label(name), features
    matcher = GoalMatcher(agenda, state.progress, line, scores)
    for name in (name for name in goals if scores[name] >= MIN_CANDIDATE_PROBABILITY):
        scores.score_labels(list_answer_labels(name, scene.goals[name]))
        yield "VOLUNTEERED_GOAL_WEIGHTS", name, matcher.extract_features(name)


def _fit_logistic_regression(rows: np.ndarray) -> list[float]:
    """Each of `rows` is the features, then a constant 1, then the label."""
    features, labels = rows[:, :-1], rows[:, -1]

    def compute_loss(weights: np.ndarray) -> float:
        logits = features @ weights
        return np.logaddexp(0, logits).sum() - labels @ logits + _L2_PENALTY * weights @ weights

    return minimize(compute_loss, np.zeros(features.shape[1])).x.round(2).tolist()
