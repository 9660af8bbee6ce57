"""Rule-based level estimation and scene recommendation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from num2words import num2words

from tutor.coach.scoring import Scores
from tutor.i18n import gettext, ngettext
from tutor.learning.weak_points import EXPIRY_SECONDS, Point, Status
from tutor.scene.schema import Scene
from tutor.scene.wording import LEVELS, Level, Text

LEVEL_ESTIMATE_WINDOW = 3
MIN_LINES_FOR_ESTIMATE = 3
BASELINE_SCORE = 70
SCORE_POINTS_PER_LEVEL = 25
FULL_VOCABULARY_SCORES = {"A2": 45, "B1": 65, "B2+": 90}
"""The vocabulary score, which is the same at every level, that counts as 100 towards proficiency."""


@dataclass(frozen=True)
class ConversationSummary:
    """The scores and metadata of a stored conversation."""

    id: str
    scene: str
    level: Level
    at: float
    done: bool
    lines: int
    scores: Scores
    title: Text | None = None
    """The scene's title when it was played. None if that version of the scene is unknown."""
    emoji: str = ""

    @property
    def proficiency(self) -> int | None:
        """The mean of the language measures, relative to `level`. It omits task, as the outcome is not language."""
        scores = self.scores
        if scores.vocabulary is None:
            return None
        vocabulary = min(100, 100 * scores.vocabulary / FULL_VOCABULARY_SCORES[self.level])
        measures = (scores.grammar, vocabulary, scores.fluency, scores.pronunciation)
        return round(fmean(score for score in measures if score is not None))


@dataclass(frozen=True)
class Recommendation:
    """A scene id, the reason shown to the learner, and the weak point that the scene practices, if any."""

    scene: str
    reason: Text
    point: str | None = None


def estimate_level(recent: Sequence[ConversationSummary]) -> Level | None:
    """Return the mean level of the newest scored conversations in `recent`, or None if there are none.

    A proficiency of `BASELINE_SCORE` maps to the level played, and each `SCORE_POINTS_PER_LEVEL` shifts one level.
    """
    level_indices = [
        LEVELS.index(summary.level) + ((summary.proficiency or 0) - BASELINE_SCORE) / SCORE_POINTS_PER_LEVEL
        for summary in list_scored_summaries(recent)[:LEVEL_ESTIMATE_WINDOW]
    ]
    return LEVELS[min(len(LEVELS) - 1, max(0, round(fmean(level_indices))))] if level_indices else None


def list_scored_summaries(recent: Sequence[ConversationSummary]) -> list[ConversationSummary]:
    """Return the conversations in `recent` that count towards a level estimate."""
    return [
        summary for summary in recent if summary.lines >= MIN_LINES_FOR_ESTIMATE and summary.proficiency is not None
    ]


def select_personal_point(scene: Scene, points: Sequence[Point], now: float) -> str | None:
    """Return the id of the first active point in `points` that `scene` can practice, or None."""
    return next((point.id for point in list_active_points(points, now) if _can_practice_point(scene, point)), None)


def recommend_scene(
    scenes: Mapping[str, Scene],
    points: Sequence[Point],
    recent: Sequence[ConversationSummary],
    now: float,
    level: Level = "A2",
) -> Recommendation:
    """Return the least recently played of `scenes`, preferring one that practices an active point in `points`.

    Among scenes that were never played, those nearest to `level` come first.
    """
    last_played = {summary.scene: summary.at for summary in reversed(recent) if summary.lines}
    candidate_ids = sorted(
        scenes,
        key=lambda scene_id: (
            last_played.get(scene_id, 0),
            abs(LEVELS.index(scenes[scene_id].level) - LEVELS.index(level)),
            scenes[scene_id].category != "daily",
        ),
    )
    for point in list_active_points(points, now):
        if scene_id := next(
            (scene_id for scene_id in candidate_ids if _can_practice_point(scenes[scene_id], point)), None
        ):
            return Recommendation(scene_id, format_point_reason(point), point.id)
    if not last_played:
        return Recommendation(candidate_ids[0], Text.from_message(gettext("A good place to start.")))
    if candidate_ids[0] in last_played:
        return Recommendation(candidate_ids[0], Text.from_message(gettext("It's been a while since you did this one.")))
    return Recommendation(candidate_ids[0], Text.from_message(gettext("Something new for you.")))


def list_active_points(points: Sequence[Point], now: float) -> list[Point]:
    """Return the `points` that are not mastered and have a recent error at the timestamp `now`."""
    return [
        point
        for point in points
        if point.status in (Status.FOCUS, Status.OBSERVED) and now - point.last_error_time < EXPIRY_SECONDS
    ]


def _can_practice_point(scene: Scene, point: Point) -> bool:
    return point.kind == "sound" or point.id in scene.grammar


def format_point_reason(point: Point) -> Text:
    """Return the name of `point` with its error count, as the reason to practise it."""
    count = point.weekly_error_count or point.error_count
    number = Text(en=num2words(count) if count <= 10 else str(count), zh=str(count))
    values = {"point": point.name, "number": number}
    return Text.from_message(
        ngettext("{point}: {number} slip this week", "{point}: {number} slips this week", count, **values)
        if point.weekly_error_count
        else ngettext("{point}: {number} slip so far", "{point}: {number} slips so far", count, **values)
    )
