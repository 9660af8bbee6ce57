"""Whole lines against whole scenes, on the trained parser. No line here is in its training data."""

import pytest

from tutor.nlu.example_validation import build_asking_state, find_unmet_hints
from tutor.scene.loader import load_scene

pytestmark = pytest.mark.models

FORMAT_1_SCENE = """
title: {en: At the library, zh: 在图书馆}
brief: {en: Your book is late. Renew it., zh: 你的书逾期了，去办理续借。}
character: {name: Ada, title: {en: Librarian, zh: 图书管理员}, role: a librarian, manner: kind}
greeting: How can I help?
stages:
  ask:
    ending: All done!
    goals:
      renew: {ask: "What can I do for you?", phrases: [(renew|extend)], say: Of course you can.}
      card: {ask: "May I see your card?", examples: [Here is my card.], say: Thank you.}
facts:
  hours: {phrases: [(open|close)], say: We close at 5 pm.}
  printing: {examples: ["Can I print something here?"], say: The printer is by the stairs.}
"""


def play_lines(tutor, scene, lines):
    talk = tutor.start(scene)
    return talk, [talk.say(line) for line in lines][-1]


def resume_at_goal(tutor, scene, goal):
    """A conversation in which every earlier goal was skipped and `goal` has just been asked."""
    state, scene = tutor.start(scene).state, tutor.scenes[scene]
    stage = next(name for name, candidate in scene.stages.items() if goal in candidate.goals)
    earlier = [*scene.goals][: [*scene.goals].index(goal)]
    path = tuple(dict.fromkeys([*state.opening.path, stage]))
    opening = build_asking_state(scene, goal).opening.copy_with(path=path, skipped=tuple(earlier))
    return tutor.resume(state.model_copy(update={"opening": opening}))


def test_volunteered_goals_are_credited_and_not_asked(tutor):
    talk, turn = play_lines(
        tutor, "extension", ["I need more time for my essay because I was in hospital, and I only wrote 600 words."]
    )
    assert {"request", "reason", "progress"} <= talk.state.progress.met.keys()
    assert talk.state.progress.goal == "so_late" and turn.reply.endswith("?")


def test_question_beside_an_answer_gets_its_fact_and_then_a_question(tutor):
    _, turn = play_lines(tutor, "hotel", ["My name is Zhao Min. What time I have to leave the room in last day?"])
    assert turn.slots == {"name": "Zhao Min"}
    assert "11 am" in turn.reply and turn.reply.endswith("?")


@pytest.mark.parametrize("line", ["The family room is far too expensive for me.", "My friend said the twin was noisy."])
def test_mentioned_choice_is_not_booked(tutor, line):
    assert "room" not in play_lines(tutor, "hotel", ["My name is Zhao.", "Two nights.", line])[1].slots


def test_dish_is_ordered_and_priced_in_one_line(tutor):
    _, turn = play_lines(tutor, "restaurant", ["I want have the risotto, how much it is?"])
    assert turn.slots == {"main": "risotto"} and "£" in turn.reply


def test_implicit_refusal_is_not_an_agreement(tutor):
    talk = resume_at_goal(tutor, "saying-no", "refuse")
    talk.say("Marcus, I have my own report and you never help me with anything.")
    assert talk.state.progress.met.get("refuse") != "yes"


def test_condition_does_not_end_a_negotiation(tutor):
    talk = resume_at_goal(tutor, "rent", "decide")
    turn = talk.say("I will sign only if you repair the heating first.")
    assert not turn.done and turn.reply.endswith("?")


def test_repair_reverts_agreement(tutor):
    talk = resume_at_goal(tutor, "saying-no", "refuse")
    talk.say("Okay, sure.")
    assert talk.state.progress.met["refuse"] == "yes"
    talk.say("Wait, you misunderstood me, I never agreed to make them.")
    assert talk.state.progress.met.get("refuse") != "yes"


def test_line_with_a_chinese_word_still_gets_a_question(tutor):
    assert play_lines(tutor, "restaurant", ["Just water.", "I can't eat 鸡蛋"])[1].reply.endswith("?")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I want to renew this book.", "Of course you can."),
        ("When do you close?", "5 pm"),
        ("Is it possible to print my homework?", "printer"),
    ],
)
def test_format_1_scene_is_played(another_tutor, tmp_path, line, expected):
    (tmp_path / "scenes").mkdir()
    (path := tmp_path / "scenes" / "library.yaml").write_text(FORMAT_1_SCENE, encoding="utf-8")
    assert load_scene(path).format == 1
    assert expected in another_tutor(data_dir=tmp_path).start("library").say(line).reply


@pytest.mark.slow
def test_every_hint_example_meets_its_goal(tutor):
    failures = []
    for scene in tutor.scenes.values():
        failures += [
            (scene.id, finding.cause)
            for finding in find_unmet_hints(tutor.services.pipeline.backends.build_parser(scene))
        ]
    assert failures == []


def parse_reply(tutor, scene_id, goal, line, question=None):
    scene = tutor.scenes[scene_id]
    state = build_asking_state(scene, goal)
    state = state.model_copy(update={"opening": state.opening.copy_with(line=question or state.opening.line)})
    return tutor.services.pipeline.backends.build_parser(scene).parse_text(state, line)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Let me double check", None),
        ("My twin sister is parking the car.", None),
        ("A twin room, but let me double check.", "twin"),
        ("I prefer the double option", "double"),
        ("I want to change to double", "double"),
    ],
)
def test_choice_word_in_another_sense_does_not_fill_the_slot(tutor, line, expected):
    question = "Certainly, that's 2 nights. Would you like a single room or a double room?"
    assert parse_reply(tutor, "hotel", "which_room", line, question).slots.get("room") == expected


@pytest.mark.parametrize(("line", "expected"), [("Let me phone my friend first.", None), ("I'll tap my card", "card")])
def test_choice_noun_used_as_a_verb_does_not_fill_the_slot(tutor, line, expected):
    assert parse_reply(tutor, "cafe", "method", line).slots.get("payment") == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I'm torn between the salmon and the risotto. Which is better?", None),
        ("I'm allergic to nuts, which dish is safe?", "nuts"),
    ],
)
def test_unrelated_question_does_not_meet_the_asked_goal(tutor, line, expected):
    assert parse_reply(tutor, "restaurant", "allergy", line).goals.get("allergy") == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I drank honey and lemon and it was no use.", None),
        ("No, I only took some cough syrup.", "none"),
        ("I took paracetamol for the fever.", "some"),
    ],
)
def test_negation_about_another_goal_is_not_a_no(tutor, line, expected):
    goals = parse_reply(tutor, "doctor", "fever", line, "Any fever with it?").goals
    assert (goals.get("fever"), goals.get("tried")) == (expected, "something")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Good morning doctor, I have had a bad cough and a sore throat since last Thursday.", True),
        ("I have a cough since I smoke a lot.", False),
    ],
)
def test_time_adverbial_in_a_long_clause_meets_an_unasked_goal(tutor, line, expected):
    assert ("how_long" in parse_reply(tutor, "doctor", "symptoms", line).goals) is expected
