"""The daily course: how a plan is chosen, ticked and stored."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from course_helpers import PLACEMENT_ANSWERS, ScriptedCorrector, build_pronunciation, complete_step
from learner_helpers import get_statuses, play_scene, sqlite_only
from typer.testing import CliRunner

from tutor import InputError
from tutor.cli import app
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.storage.scope import open_scope
from tutor.storage.tables import conversations

PAST_ERRORS = ["Yesterday I buyed a ticket.", "Last week I goed to the office.", "I buyed a map this morning."]
PAST_CORRECT = ["Yesterday I bought a ticket.", "Last week I went to the office.", "I bought a map this morning."]
PLURAL_ERRORS = ["We are two peoples.", "There are many peoples here.", "I have a booking for three peoples."]


@pytest.fixture
def course_tutor(fake_tutor, clock):
    fake_tutor.models.corrector = ScriptedCorrector()
    clock.now += 3600 - clock.now % SECONDS_PER_DAY
    return fake_tutor


@pytest.fixture
def mei(course_tutor):
    learner = course_tutor.learner("mei")
    learner.course.choose_purpose("travel")
    return learner


def get_step_statuses(learner):
    return {step.kind: step.status for step in learner.course.get_plan(0).steps}


def add_sound_errors(tutor, learner, symbol):
    """The fake models score no speech, so the observation is added to the latest conversation's lesson."""
    tutor._learning.worker.submit_task(lambda: None).result()
    conversation_id = learner.conversations(1)[0].id
    with open_scope(tutor._learning.store.database, learner.key, write=True) as scope:
        observations = scope.select_first(conversations, id=conversation_id).observations
        observation = {"kind": "sound", "name": symbol, "wrong": 3, "right": 1}
        scope.update_rows(conversations, {"observations": [*observations, observation]}, id=conversation_id)


@sqlite_only
@pytest.mark.parametrize("purpose", ["travel", "work", "study"])
def test_a_newcomer_gets_only_a_scene_for_their_purpose_and_level_and_its_listening(course_tutor, purpose):
    learner = course_tutor.learner("new")
    with pytest.raises(InputError, match="Choose what you need English for"):
        learner.course.get_plan(0)
    with pytest.raises(InputError, match="travel, work, study, ielts"):
        learner.course.choose_purpose("fun")
    assert not learner.has_data()
    learner.course.choose_purpose(purpose.upper())
    learner.choose_level("B2+" if purpose == "work" else "A2")
    scene_step, listening = learner.course.get_plan(0).steps
    scene = course_tutor.scenes[scene_step.scene]
    assert (scene.category, scene.level) == (purpose, learner.progress().level)
    assert (listening.kind, listening.scene) == ("listening", scene.id)


@sqlite_only
def test_an_ielts_candidate_gets_the_exam_every_third_day(course_tutor, mei, clock):
    mei.course.choose_purpose("IELTS")
    complete_step(course_tutor, mei, mei.course.get_plan(0).find_step("scene"), PAST_CORRECT)
    assert get_step_statuses(mei)["scene"] == "done"
    scene_ids = []
    for _ in range(4):
        scene_ids.append(mei.course.get_plan(0).find_step("scene").scene)
        clock.advance_time(days=1)
    assert [scene_id == "ielts" for scene_id in scene_ids] == [True, False, False, True]
    assert scene_ids[1] != scene_ids[2]


def test_each_step_is_ticked_by_stored_evidence(course_tutor, mei, clock):
    play_scene(course_tutor, mei, "A tea, please.", *PAST_ERRORS[:2], PLURAL_ERRORS[0])
    clock.advance_time(days=1)
    plan = mei.course.get_plan(0)
    cards, drill, scene, replay, _ = plan.steps
    assert (plan.minutes, [card.prompt for card in cards.cards]) == (10, PLURAL_ERRORS[:1])
    assert [(card.prompt, card.answer) for card in drill.cards] == [*zip(PAST_ERRORS, PAST_CORRECT, strict=True)][:2]
    assert drill.reason.en == "past tense: two slips this week"
    assert "past" in course_tutor.scenes[scene.scene].grammar and "past tense" in scene.reason.en
    assert (replay.turn_index, replay.said) == (1, PAST_ERRORS[0])
    for index, step in enumerate(plan.steps):
        assert [*get_step_statuses(mei).values()] == ["done"] * index + ["pending"] * (5 - index)
        assert mei.course.get_plan(0).next_step.kind == step.kind
        complete_step(course_tutor, mei, step, PAST_CORRECT)
    assert mei.course.get_plan(0).next_step is None


@sqlite_only
def test_a_scene_needs_three_lines_and_an_ending(course_tutor, mei):
    scene_id = mei.course.get_plan(0).next_step.scene
    play_scene(course_tutor, mei, *PAST_CORRECT, scene="cafe").set_stopped(True)
    talk = play_scene(course_tutor, mei, PAST_CORRECT[0], scene=scene_id)
    talk.set_stopped(True)
    step = mei.course.get_plan(0).next_step
    assert (step.conversation, step.is_too_short) == (talk.state.id, True)
    talk.say(PAST_CORRECT[1])
    talk.say(PAST_CORRECT[2])
    assert get_step_statuses(mei)["scene"] == "pending"
    talk.set_stopped(True)
    assert get_step_statuses(mei)["scene"] == "done"
    talk.undo()
    assert get_step_statuses(mei)["scene"] == "pending"


@sqlite_only
def test_a_drill_uses_only_verified_sentences_and_repeats_a_missed_one(course_tutor, mei, clock):
    play_scene(course_tutor, mei, "I somehow buyed it.")
    assert mei.course.get_plan(0).find_step("drill") is None
    clock.advance_time(days=1)
    talk = play_scene(course_tutor, mei, *PAST_ERRORS)
    first, second, third = mei.course.get_plan(0).find_step("drill").cards
    mei.review(first.id, first.prompt)
    assert mei.course.get_plan(0).find_step("drill").cards == (second, third, first)
    mei.review(first.id, None)
    talk.dismiss(2, PAST_ERRORS[2].index("buyed"))
    mei.progress()
    drill = mei.course.get_plan(0).find_step("drill")
    assert (drill.cards, drill.completed_count, drill.required_count) == ((second,), 1, 2)


@sqlite_only
def test_a_sound_drill_counts_only_recordings_with_that_sound(course_tutor, mei):
    play_scene(course_tutor, mei, "A tea, please.")
    add_sound_errors(course_tutor, mei, "TH")
    assert mei.course.get_plan(0).find_step("drill").sound == "TH"
    for symbol in ("S", "TH", "TH"):
        mei.course.record_pronunciation(build_pronunciation(symbol), 0)
    assert get_step_statuses(mei)["drill"] == "pending"
    mei.course.record_pronunciation(build_pronunciation("TH"), 0)
    assert get_step_statuses(mei)["drill"] == "done"


@sqlite_only
def test_a_replay_is_offered_once_and_leaves_with_its_turn(course_tutor, mei, clock):
    talk = play_scene(course_tutor, mei, "A tea, please.", PAST_ERRORS[0])
    assert "replay" in get_step_statuses(mei)
    talk.undo()
    assert "replay" not in get_step_statuses(mei)
    talk.say(PAST_ERRORS[1])
    clock.advance_time(days=1)
    mei.course.skip_step("replay", 0)
    clock.advance_time(days=1)
    assert "replay" not in get_step_statuses(mei)


@sqlite_only
def test_the_plan_is_stable_through_the_local_day(course_tutor, mei, clock):
    beijing_offset = 8 * 3600
    morning_plan = mei.course.get_plan(beijing_offset)
    play_scene(course_tutor, mei, *PAST_ERRORS)
    mei.course.choose_purpose("work")
    clock.now += 14 * 3600
    assert mei.course.get_plan(beijing_offset) == morning_plan
    clock.now += 3600
    next_plan = mei.course.get_plan(beijing_offset)
    assert (next_plan.day - morning_plan.day).days == 1
    assert course_tutor.scenes[next_plan.find_step("scene").scene].category == "work"
    with pytest.raises(InputError, match="utc_offset"):
        mei.course.get_plan(float("nan"))


def test_concurrent_requests_store_one_plan(mei):
    with ThreadPoolExecutor(4) as executor:
        list(executor.map(mei.course.get_plan, [0] * 4))
    assert [event["kind"] for event in mei.export()["course_events"]] == ["purpose", "plan"]


@sqlite_only
def test_a_skipped_step_can_still_be_done(course_tutor, mei):
    mei.course.skip_step("scene", 0)
    assert get_step_statuses(mei) == {"scene": "skipped", "listening": "pending"}
    complete_step(course_tutor, mei, mei.course.get_plan(0).find_step("scene"), PAST_CORRECT)
    assert get_step_statuses(mei)["scene"] == "done"
    with pytest.raises(InputError, match="no such step"):
        mei.course.skip_step("cards", 0)


@sqlite_only
def test_the_placement_sets_the_level_until_three_conversations_follow_it(course_tutor, mei):
    with pytest.raises(InputError, match="too little English"):
        mei.course.take_placement(["Hello."])
    assert not mei.course.get_profile().is_enrolled
    mei.choose_level("A2")
    placement = mei.course.take_placement(PLACEMENT_ANSWERS)
    assert mei.course.get_profile().is_enrolled and "mountains" not in json.dumps(mei.export())
    for _ in range(3):
        assert course_tutor.start("cafe", mei).level == placement.level != "A2"
        play_scene(course_tutor, mei, "Tea.", "Small.", "Here.", level="A2")
    assert (mei.progress().placed_level, mei.progress().level) == (None, "A2")
    mei.course.take_placement(PLACEMENT_ANSWERS)
    assert mei.progress().level == placement.level


def test_the_course_is_exported_imported_linked_and_deleted(course_tutor, mei):
    mei.course.take_placement(PLACEMENT_ANSWERS)
    play_scene(course_tutor, mei, *PAST_ERRORS)
    complete_step(course_tutor, mei, mei.course.get_plan(0).find_step("drill"), [])
    mei.course.skip_step("scene", 0)
    expected, exported = (mei.course.get_profile(), mei.course.get_plan(0)), mei.export()
    copy, phone = course_tutor.learner("copy"), course_tutor.learner("phone")
    for _ in range(2):
        copy.import_(json.dumps(exported))
    assert (copy.course.get_profile(), copy.course.get_plan(0)) == expected
    assert copy.export()["course_events"] == exported["course_events"]

    phone.course.choose_purpose("travel")
    phone.course.get_plan(0)
    mei.link(phone.link_code())
    assert (phone.course.get_profile(), phone.course.get_plan(0)) == expected

    phone.delete()
    mei.import_(exported, restore_deleted=False)
    mei.link(copy.link_code())
    assert not mei.has_data() and mei.course.get_profile().purpose is None
    mei.import_(exported)
    assert (mei.course.get_profile(), mei.course.get_plan(0)) == expected


@sqlite_only
def test_the_command_prints_the_plan(course_tutor, monkeypatch):
    monkeypatch.setattr("tutor.cli.options.create_tutor", lambda **_: course_tutor)
    play_scene(course_tutor, "li mei", PAST_ERRORS[0])
    result = CliRunner().invoke(app, ["learner", "li mei", "today"])
    assert result.exit_code == 1 and "--purpose" in result.output
    output = CliRunner().invoke(app, ["learner", "li mei", "today", "--purpose", "work"]).output
    assert "[ ] Drill: past tense\n    past tense: one slip this week" in output
    assert "--learner 'li mei'" in output and f"You said: {PAST_ERRORS[0]}" in output
    assert CliRunner().invoke(app, ["learner", "li mei", "today"]).output == output


@sqlite_only
def test_over_30_days_plans_follow_each_learner_and_drop_a_mastered_point(course_tutor, clock):
    """All three have one purpose. The first practises daily and stops making their error on day 10.

    The others look at their plan daily, and do it every fifth day.
    """
    learners = {point: course_tutor.learner(point) for point in ("past", "plurals", "TH")}
    plans, past_statuses = {point: [] for point in learners}, []
    for learner in learners.values():
        learner.course.choose_purpose("travel")
    for day in range(30):
        past_statuses.append(get_statuses(learners["past"]).get("past"))
        lines = {"past": PAST_ERRORS if day < 10 else PAST_CORRECT, "plurals": PLURAL_ERRORS, "TH": PAST_CORRECT}
        for point, learner in learners.items():
            plans[point].append(plan := learner.course.get_plan(0))
            if point == "past" or day % 5 == 0:
                for step in plan.steps:
                    complete_step(course_tutor, learner, step, lines[point])
                assert learner.course.get_plan(0).next_step is None, (day, point)
                if point == "TH":
                    add_sound_errors(course_tutor, learner, "TH")
        clock.advance_time(days=1)

    mastery_day = past_statuses.index("mastered")
    assert 10 < mastery_day <= 13 and set(past_statuses[mastery_day:]) == {"mastered"}
    for point, last_day in {"past": mastery_day, "plurals": 30, "TH": 30}.items():
        for plan in plans[point][1:last_day]:
            assert [step.point for step in plan.steps if step.kind in ("drill", "scene")] == [point] * 2, plan
    assert {step.point for plan in plans["past"][mastery_day:] for step in plan.steps} == {None}
    assert not any(plan.find_step("drill") for plan in plans["past"][mastery_day:])

    scene_ids = {point: [plan.find_step("scene").scene for plan in plans[point]] for point in learners}
    assert len(set(map(tuple, scene_ids.values()))) == 3
    assert all("plurals" in course_tutor.scenes[scene_id].grammar for scene_id in scene_ids["plurals"][1:])
    for ids in scene_ids.values():
        assert {course_tutor.scenes[scene_id].category for scene_id in ids} == {"travel"}
        assert all(len(set(ids[day : day + 3])) == 3 for day in range(28))
