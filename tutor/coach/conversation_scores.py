"""The scores of a whole conversation. The report and the learner's progress both take them from here."""

from collections.abc import Sequence
from statistics import fmean

from tutor.coach import scoring
from tutor.coach.assessed_lines import AssessedLine, compute_weighted_mean, list_glossary_words
from tutor.coach.outcome import Result, determine_outcome
from tutor.coach.report.ielts_criteria import compute_criteria
from tutor.coach.scoring import Scores
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.state import Intent, State
from tutor.scene.schema import Scene

OUTCOME_FACTORS = {Result.PARTLY: 0.85, Result.NOT_ACHIEVED: 0.7}
"""The fraction of the task score that is kept when the scene ends with less than its task."""


def compute_conversation_scores(scene: Scene, state: State, lines: Sequence[AssessedLine]) -> Scores:
    """Return the scores of the conversation with the assessed `lines`. In an exam they are its criteria."""
    if criteria := compute_criteria(scene, state, lines):
        return criteria.scores
    scene_lines = [line for line in lines if line.is_in_scene]
    if not scene_lines:
        return Scores()
    used_expressions = {expression.en for line in scene_lines for expression in line.expressions}
    return Scores(
        grammar=compute_weighted_mean(lines, "grammar"),
        vocabulary=scoring.compute_lexical_score(
            [word for line in scene_lines for word in line.words],
            min(1, len(used_expressions) / 3),
            list_glossary_words(scene),
        ),
        fluency=compute_weighted_mean(lines, "fluency"),
        pronunciation=compute_weighted_mean(lines, "pronunciation"),
        task=_compute_task_score(scene, state, scene_lines),
    )


def _compute_task_score(scene: Scene, state: State, lines: Sequence[AssessedLine]) -> int:
    goals = Agenda(scene, state).build_checklist(state.progress)
    met_ratio = sum(goal.met for goal in goals) / len(goals) if goals else float(state.progress.completed)
    hint_count = sum(turn.intent is Intent.HELP for turn in state.turns)
    length_ratio = fmean(scoring.compute_length_ratio(len(line.words), state.level) for line in lines)
    # Average the mean with the minimum, so that one rude line outweighs several polite ones.
    register = (fmean(line.register.value for line in lines) + min(line.register.value for line in lines)) / 2
    score = scoring.compute_task_score(met_ratio, length_ratio * met_ratio, register, min(3, hint_count / 2))
    result = determine_outcome(scene, state).result
    # Leaving before the decision must not score above staying for it and losing.
    if result is Result.UNFINISHED and not scene.is_open:
        result = Result.NOT_ACHIEVED
    return round(score * OUTCOME_FACTORS.get(result, 1))
