"""Chooses the steps of a day's plan from a learner's history. A step with no evidence behind it is omitted."""

from collections.abc import Iterator, Mapping

from tutor.coach.outcome import determine_outcome
from tutor.i18n import Message, gettext, ngettext
from tutor.learning.course.history import History, PastConversation
from tutor.learning.lesson import build_correction_card
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.learning.recommendations import format_point_reason, list_active_points, recommend_scene
from tutor.learning.skills import find_point_for_error
from tutor.learning.weak_points import Point
from tutor.scene import exam
from tutor.scene.schema import Scene
from tutor.scene.wording import Text
from tutor.storage.course_records import MAX_STEP_CARDS, PlannedStep, Purpose
from tutor.storage.records import Card

MAX_DRILL_SENTENCES = 3
MAX_REPLAY_AGE_SECONDS = 7 * SECONDS_PER_DAY
SCENE_REPEAT_DAYS = 3
"""The minimum interval between two plans with the same scene, where there is another to choose."""

_PURPOSE_CATEGORIES = {"travel": "travel", "work": "work", "study": "study", "ielts": "study"}
_PURPOSE_REASONS = {
    "travel": gettext("A situation that you may meet when you travel."),
    "work": gettext("A situation that you may meet at work."),
    "study": gettext("A situation that you may meet in your studies."),
    "ielts": gettext("A student's situation, where you explain yourself as in the test."),
}


def choose_steps(history: History, purpose: Purpose, scenes: Mapping[str, Scene], day: int) -> tuple[PlannedStep, ...]:
    """Return the steps for the local day number `day`, in order. The scene is one of `scenes`, or IELTS practice."""
    points = list_active_points(history.profile.points, history.now)
    drill = next(filter(None, (_plan_drill(history, point) for point in points)), None)
    point = next((point for point in points if drill is None or point.id == drill.point), None)
    recent_scene_ids = {
        step.scene
        for plan in history.plans
        if day - plan.day < SCENE_REPEAT_DAYS
        for step in plan.steps
        if step.kind == "scene"
    }
    role_play = _plan_role_play(history, purpose, scenes, point, recent_scene_ids)
    if purpose == "ielts" and exam.ID not in recent_scene_ids:
        reason = gettext("Practise the test itself. Answer the questions of Part 1, then tap Finish.")
        scene = PlannedStep(kind="scene", scene=exam.ID, reason=Text.from_message(reason))
        listening_reason = gettext("Train your ear on the English of student life.")
    else:
        scene, listening_reason = role_play, gettext("Train your ear on the lines of today's scene.")
    listening = PlannedStep(kind="listening", scene=role_play.scene, reason=Text.from_message(listening_reason))
    steps = (_plan_cards(history, drill), drill, scene, _plan_replay(history, point), listening)
    return tuple(filter(None, steps))


def _plan_cards(history: History, drill: PlannedStep | None) -> PlannedStep | None:
    card_ids = [card.id for card in history.due_cards if not (drill and card.id in drill.card_ids)]
    if not card_ids:
        return None
    reason = ngettext(
        "{count} card is due. Review it before you forget it.",
        "{count} cards are due. The longest overdue come first.",
        history.due_card_count - (len(history.due_cards) - len(card_ids)),
    )
    return PlannedStep(kind="cards", card_ids=tuple(card_ids[:MAX_STEP_CARDS]), reason=Text.from_message(reason))


def _plan_drill(history: History, point: Point) -> PlannedStep | None:
    """Return the drill of `point`, or None for a grammar point that has no verified model sentence."""
    card_ids = tuple(dict.fromkeys(card.id for card in _list_corrections(history, point)))[:MAX_DRILL_SENTENCES]
    if point.kind == "grammar" and not card_ids:
        return None
    return PlannedStep(kind="drill", point=point.id, card_ids=card_ids, reason=format_point_reason(point))


def _list_corrections(history: History, point: Point) -> Iterator[Card]:
    """Yield the card of each verified correction of `point`, newest conversation first."""
    for conversation in history.conversations:
        # An assessment without `acceptable_sentences` predates the verification of model sentences.
        for line in (line for line in conversation.lines if line.assessment.acceptable_sentences):
            for edit in line.assessment.correction.edits:
                if find_point_for_error(edit.type) == point.id and (
                    card := build_correction_card(line.assessment.extract_example(edit))
                ):
                    yield card


def _plan_role_play(
    history: History,
    purpose: Purpose,
    scenes: Mapping[str, Scene],
    point: Point | None,
    recent_scene_ids: set[str | None],
) -> PlannedStep:
    """Prefer a scene that suits both `purpose` and `point`, then one for `point`, then one for `purpose`."""
    fresh_scenes = {name: scene for name, scene in scenes.items() if name not in recent_scene_ids} or scenes
    by_purpose, everyday = (
        {name: scene for name, scene in fresh_scenes.items() if scene.category == category}
        for category in (_PURPOSE_CATEGORIES[purpose], "daily")
    )
    profile = history.profile
    recommendations = [
        recommend_scene(candidates, [point] if point else [], profile.recent, history.now, profile.level)
        for candidates in (by_purpose, everyday, fresh_scenes)
        if candidates
    ]
    chosen = next((recommendation for recommendation in recommendations if recommendation.point), recommendations[0])
    reason: Message | Text = _PURPOSE_REASONS[purpose] if chosen.scene in by_purpose else chosen.reason
    if point and chosen.point:
        point_reason = gettext("It gives you a chance to practise this: {point}.", point=point.name)
        reason = (
            gettext("{first} {second}", first=reason, second=point_reason)
            if chosen.scene in by_purpose
            else point_reason
        )
    return PlannedStep(kind="scene", scene=chosen.scene, point=chosen.point, reason=Text.from_message(reason))


def _plan_replay(history: History, point: Point | None) -> PlannedStep | None:
    skipped_plan_ids = {
        event.plan_id for event in history.step_events if (event.step, event.action) == ("replay", "skip")
    }
    skipped_ids = {step.conversation for plan in history.plans if plan.id in skipped_plan_ids for step in plan.steps}
    moments = [
        (rank, conversation.saved.state, index, reason)
        for conversation in history.conversations
        if conversation.is_replayable
        and conversation.saved.state.id not in skipped_ids
        and history.now - conversation.saved.updated < MAX_REPLAY_AGE_SECONDS
        for rank, index, reason in _list_bad_moments(conversation, point)
    ]
    if not moments:
        return None
    _, state, index, reason = min(moments, key=lambda moment: moment[0])
    return PlannedStep(
        kind="replay",
        conversation=state.id,
        turn_id=state.get_turn_id(state.turns[index]),
        reason=Text.from_message(reason),
    )


def _list_bad_moments(conversation: PastConversation, point: Point | None) -> Iterator[tuple[int, int, Message]]:
    """Yield the rank, turn index and reason of each turn that went badly. Rank 0 is the most worth replaying."""
    outcome = determine_outcome(conversation.scene, conversation.saved.state)
    if outcome.is_setback and outcome.deciding_turn:
        yield 0, outcome.deciding_turn.index, gettext("This line decided the ending. Try for a better one.")
    for line in (line for line in conversation.lines if line.is_in_scene):
        edits = line.assessment.correction.edits
        if point and any(find_point_for_error(edit.type) == point.id for edit in edits):
            yield 1, line.index, gettext("This line had a slip in today's point: {point}.", point=point.name)
        elif line.achievement == 0:
            yield 2, line.index, gettext("This line did not get your answer across. Try it another way.")
        elif edits:
            yield 3, line.index, gettext("This line needed a correction. Say it again, in its place in the scene.")
