"""The outcome, the deciding turn, replay, praise and the next step, with fake models."""

from dataclasses import asdict

import pytest
import sqlalchemy as sa
from dialogue_fakes import SCENE_ID, SCENE_YAML, create_tutor

from tutor import InputError, Intent
from tutor.coach.outcome import Result, determine_outcome
from tutor.coach.scoring import compute_lexical_score, list_scored_words
from tutor.dialogue.agenda import Agenda
from tutor.storage.tables import conversations

AUTHORED_YAML = SCENE_YAML.replace(
    "    ending: Enjoy", "    outcome: {result: achieved, en: You got a boat., zh: 你租到了船。}\n    ending: Enjoy"
).replace("    ending: Maybe", "    outcome: {result: not_achieved, en: No boat., zh: 没租到船。}\n    ending: Maybe")
OFFER = "They respond to the offer."
SCORES = {
    "fishing": {"They say what the boat is for.": 1},
    "two hours": {"They say how long they need it.": 1},
    "three": {"They say how many are coming.": 1},
    "take it": {OFFER: 1, "They take the boat.": 1},
    "too dear": {OFFER: 1, "They refuse the boat.": 1},
    "rather not": {OFFER: 1, "They refuse the boat.": 0.5, "They take the boat.": 0.4},
    "Yes": {"They say yes.": 1},
    "my card": {"They pay.": 1},
    "All set": {"They are ready.": 1},
}
OPENING_LINES = ["I would like it for fishing on the lake.", "For two hours.", "There are three of us."]
WINNING_LINES = [*OPENING_LINES, "I will take it.", "Here is my card.", "All set."]
LOSING_LINES = [*OPENING_LINES, "That is too dear."]


@pytest.fixture
def boat_tutor(tmp_path):
    tutor = create_tutor(tmp_path, SCORES, scene_yaml=AUTHORED_YAML)
    yield tutor
    tutor.close()


def play_lines(talk, lines):
    for line in lines:
        talk.say(line)
    return talk


@pytest.mark.parametrize(
    ("lines", "result", "summary", "deciding_line"),
    [
        (WINNING_LINES, Result.ACHIEVED, "You got a boat.", "I will take it."),
        (LOSING_LINES, Result.NOT_ACHIEVED, "No boat.", "That is too dear."),
        ([*OPENING_LINES, "I would rather not.", "Yes."], Result.NOT_ACHIEVED, "No boat.", "I would rather not."),
        (OPENING_LINES, Result.UNFINISHED, "You stopped before the end.", None),
    ],
)
def test_report_opens_with_outcome_and_deciding_turn(boat_tutor, lines, result, summary, deciding_line):
    report = play_lines(boat_tutor.start(SCENE_ID), lines).finish()
    outcome, html = report.outcome, report.html()
    assert (outcome.result, outcome.summary.en) == (result, summary)
    assert (outcome.deciding_turn and outcome.deciding_turn.said) == deciding_line
    assert html.index(summary) < html.index("Errors found") < html.index("Practise this next")


def test_losing_lowers_task_score_and_next_step_is_the_deciding_turn(boat_tutor):
    won, lost = (play_lines(boat_tutor.start(SCENE_ID), lines).finish() for lines in (WINNING_LINES, LOSING_LINES))
    assert lost.scores.task + 15 < won.scores.task
    assert lost.next_step.en.startswith("Replay the turn") and not won.next_step.en.startswith("Replay")


def test_scene_with_several_unauthored_endings_gets_no_verdict(tmp_path):
    outcome = play_lines(create_tutor(tmp_path, SCORES).start(SCENE_ID), LOSING_LINES).finish().outcome
    assert (outcome.result, outcome.deciding_turn.index) == (Result.FINISHED, 3)


def test_the_daily_plan_replays_the_turn_that_decided_a_setback(boat_tutor):
    mei = boat_tutor.learner("planner")
    play_lines(boat_tutor.start(SCENE_ID, mei), LOSING_LINES)
    mei.course.choose_purpose("travel")
    replay = mei.course.get_plan().find_step("replay")
    assert (replay.turn_index, replay.said) == (3, "That is too dear.")
    assert "decided the ending" in replay.reason.en


def test_replay_keeps_the_stored_original(boat_tutor):
    mei = boat_tutor.learner("mei")
    original = play_lines(boat_tutor.start(SCENE_ID, mei), LOSING_LINES)
    replays = [original.replay(original.finish().outcome.deciding_turn.index) for _ in range(2)]
    assert [turn.heard for turn in replays[0].turns] == OPENING_LINES
    play_lines(replays[0], WINNING_LINES[3:])
    play_lines(replays[1], WINNING_LINES[3:4])
    assert {summary.id: mei.resume(summary.id).finish().outcome.result for summary in mei.conversations()} == {
        original.state.id: Result.NOT_ACHIEVED,
        replays[0].state.id: Result.ACHIEVED,
        replays[1].state.id: Result.UNFINISHED,
    }
    with pytest.raises(InputError):
        original.replay(4)


def test_opening_a_report_updates_scores_stored_by_an_earlier_release(boat_tutor):
    mei = boat_tutor.learner("mei")
    talk = play_lines(boat_tutor.start(SCENE_ID, mei), LOSING_LINES)
    assert mei.progress().recent[0].scores == talk.finish().scores
    with boat_tutor._learning.store.database.begin_transaction(write=True) as connection:
        connection.execute(sa.update(conversations).values(scores=asdict(talk.finish().scores) | {"vocabulary": 100}))
    assert talk.finish().scores == mei.progress().recent[0].scores


def test_line_without_edits_is_praised_only_if_it_is_acceptable(boat_tutor):
    assert play_lines(boat_tutor.start(SCENE_ID), OPENING_LINES).finish().strengths[0].quote == OPENING_LINES[0]
    boat_tutor.models.corrector.is_acceptable = lambda text, **_: False
    report = play_lines(boat_tutor.start(SCENE_ID), OPENING_LINES).finish()
    assert (report.errors_found, report.strengths) == (0, [])


def test_vocabulary_score_does_not_grow_by_repetition_and_rewards_rarer_words():
    plain = list_scored_words(
        "I like my home because it is big and it is near my school and my friends come to see me."
    )
    varied = list_scored_words("My flat is spacious and convenient, although the constant traffic disturbs my sleep.")
    assert compute_lexical_score(plain * 10, 0) <= compute_lexical_score(plain, 0) < compute_lexical_score(varied, 0)


def test_every_bundled_ending_has_an_outcome_and_each_scene_can_be_won(boat_tutor):
    for scene in (scene for scene in boat_tutor.scenes.values() if scene.id != SCENE_ID):
        outcomes = [stage.outcome for stage in scene.stages.values() if stage.ending]
        assert all(outcomes) and "achieved" in {outcome.result for outcome in outcomes}, scene.id


def answer_goals(talk, answers):
    """Return the state after a turn for each goal, which is met by its entry in `answers` or by its first answer."""
    state, template = talk.state, talk.say("Hello.")._state.turns[0]
    while not state.progress.done:
        agenda, name = Agenda(talk.scene, state), state.progress.goal
        open_answers = (answer for answer, move in talk.scene.goals[name].answers.items() if not move.keep_open)
        progress = agenda.close_goal(state.progress, name, answers.get(name, next(open_answers, "")))
        progress = agenda.advance_progress(progress).copy_with(asked=1)
        turn = template.model_copy(update={"heard": name, "intent": Intent.ACT, "progress": progress})
        state = state.model_copy(update={"turns": (*state.turns, turn)})
    return state


@pytest.mark.parametrize(
    ("scene_id", "answers", "result", "goal"),
    [
        ("rent", {"decide": "refuse"}, Result.NOT_ACHIEVED, "decide"),
        ("rent", {"decide": "accept"}, Result.ACHIEVED, "decide"),
        ("rent", {"offer": "generous"}, Result.PARTLY, "offer"),
        ("job-interview", {"convince": "concede", "stay": "short"}, Result.NOT_ACHIEVED, "convince"),
        ("job-interview", {"convince": "case", "stay": "short"}, Result.NOT_ACHIEVED, "stay"),
        ("doctor", {"object": "agrees"}, Result.NOT_ACHIEVED, "object"),
        ("bank", {"insist": "bank", "fee": "accept"}, Result.PARTLY, "fee"),
    ],
)
def test_deciding_turn_of_bundled_scene_and_of_its_snapshot_without_outcomes(
    boat_tutor, scene_id, answers, result, goal
):
    talk = boat_tutor.start(scene_id)
    state, scene = answer_goals(talk, answers), talk.scene
    outcome = determine_outcome(scene, state)
    assert (outcome.result, outcome.deciding_turn.said) == (result, goal)
    stages = {name: stage.model_copy(update={"outcome": None}) for name, stage in scene.stages.items()}
    assert determine_outcome(scene.model_copy(update={"stages": stages}), state) == outcome
