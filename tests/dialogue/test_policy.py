"""The dialogue policy, with hand-written parse results."""

import pytest
from dialogue_fakes import SCENE_ID, create_tutor
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import Intent, Tutor
from tutor.dialogue.billing import compute_amount_due
from tutor.dialogue.modes import create_mode
from tutor.dialogue.parse_result import GoalEvidence, OfferStance, ParseResult
from tutor.dialogue.state import TurnRecord
from tutor.scene.slots import ChoiceSlot, CountSlot, OrderSlot, YesNoSlot
from tutor.scene.wording import LEVELS
from tutor.text.sentences import split_sentences

BUNDLED = Tutor()
DETAILS = {"purpose": "", "length": "", "group": "small"}
OFFER = "Will you take the blue boat?"
MAX_COOPERATIVE_TURNS = 40


class PolicyRun:
    def __init__(self, talk):
        self.scene, self.state = talk.scene, talk.state

    @property
    def progress(self):
        return self.state.progress

    def take_turn(self, **fields):
        """Append the turn to the log, and return the reply."""
        decision = create_mode(self.scene).decide_turn(self.state, ParseResult(**fields))
        reply = " ".join(part.text for part in decision.cue.list_parts())
        progress = decision.progress.copy_with(line=reply) if decision.intent is Intent.ACT else decision.progress
        turn = TurnRecord.model_construct(intent=decision.intent, reply=reply, progress=progress, score=None)
        self.state = self.state.model_copy(update={"turns": (*self.state.turns, turn)})
        return reply

    def answer_offer(self, answer, confidence=1.0, **fields):
        return self.take_turn(goals={"offer": answer}, evidence={"offer": GoalEvidence("", confidence)}, **fields)


@pytest.fixture(scope="module")
def fake_tutor(tmp_path_factory):
    return create_tutor(tmp_path_factory.mktemp("policy"))


@pytest.fixture
def run(fake_tutor):
    return PolicyRun(fake_tutor.start(SCENE_ID))


@pytest.fixture
def run_at_offer(run):
    assert run.take_turn(goals=DETAILS).endswith(OFFER)
    return run


def test_volunteered_goal_is_never_asked(run):
    assert run.take_turn(goals={"length": ""}).endswith("What is the boat for?")
    assert run.take_turn(goals={"purpose": ""}).endswith("How big is your group?")


def test_question_is_answered_between_the_acknowledgement_and_the_next_question(run):
    reply = run.take_turn(goals={"purpose": ""}, topics=(run.scene.facts["dogs"],))
    assert reply == "That sounds like a fine outing. Dogs love the boats. How long do you need it?"


def test_question_instead_of_answer_is_not_a_miss(run):
    assert run.take_turn(topics=(run.scene.facts["dogs"],)) == "Dogs love the boats. What is the boat for?"
    assert run.progress.misses == 0


def test_fact_over_sentence_limit_is_deferred_to_next_turn(run):
    reply = run.take_turn(topics=tuple(run.scene.facts.values()))
    assert reply == "Life jackets are in the shed. Take any that fits. What is the boat for?"
    assert run.progress.pending_facts == ("dogs",)
    assert "Dogs love the boats." in run.take_turn(goals={"purpose": ""})
    assert run.progress.pending_facts == ()


@pytest.mark.parametrize(("answer", "check"), [("accept", "So you want it?"), ("refuse", "So you don't want it?")])
def test_uncertain_decisive_answer_is_checked(run_at_offer, answer, check):
    assert run_at_offer.answer_offer(answer, 0.5) == check
    assert (run_at_offer.progress.checking, run_at_offer.progress.stage, run_at_offer.progress.met) == (
        answer,
        "enquiry",
        DETAILS,
    )


def test_uncertain_decisive_answer_that_was_not_asked_for_is_ignored(run):
    assert run.answer_offer("accept", 0.5).endswith("What is the boat for?")
    assert (run.progress.met, run.progress.checking) == ({}, None)


@pytest.mark.parametrize(
    ("line", "answer", "question"), [("Yes.", "refuse", "Maybe another time."), ("No.", None, OFFER)]
)
def test_yes_or_no_answers_confirmation_instead_of_offer(tmp_path, line, answer, question):
    scores = {
        "Yes": {"They say yes.": 1.0, "They take the boat.": 0.9},
        "No": {"They say no.": 1.0, "They refuse the boat.": 0.9},
    }
    tutor = create_tutor(tmp_path, scores)
    run = PolicyRun(tutor.start(SCENE_ID))
    run.take_turn(goals=DETAILS)
    run.answer_offer("refuse", 0.5)
    talk = tutor.resume(tutor.start(SCENE_ID).state.model_copy(update={"opening": run.progress}))
    assert talk.say(line).reply.endswith(question)
    assert (talk.state.progress.met.get("offer"), talk.state.progress.checking) == (answer, None)


@pytest.mark.parametrize("confidence", [0.5, 0.8, 1.0])
def test_condition_does_not_close_an_offer(run_at_offer, confidence):
    reply = run_at_offer.answer_offer("accept", confidence, stance=OfferStance.CONDITIONAL)
    assert reply == f"I can't promise that, I'm afraid. {'So you want it?' if confidence == 1.0 else OFFER}"
    assert (run_at_offer.progress.stage, run_at_offer.progress.met) == ("enquiry", DETAILS)


def test_repeated_condition_never_becomes_an_acceptance(run_at_offer):
    for _ in range(4):
        run_at_offer.answer_offer("accept", 0.8, stance=OfferStance.CONDITIONAL)
    assert "offer" not in run_at_offer.progress.met


def test_condition_that_a_fact_covers_gets_that_fact(run_at_offer):
    reply = run_at_offer.take_turn(stance=OfferStance.CONDITIONAL, topics=(run_at_offer.scene.facts["dogs"],))
    assert reply == f"Dogs love the boats. {OFFER}"


def test_repair_reverts_the_answer_the_stage_and_the_charge(run_at_offer):
    assert run_at_offer.answer_offer("accept") == "It is yours. Can you pay £30 now?"
    run_at_offer.take_turn(intent=Intent.REPEAT)
    reply = run_at_offer.take_turn(is_repair=True)
    assert "sorry" in reply and reply.endswith(OFFER)
    assert (run_at_offer.progress.path, run_at_offer.progress.met) == (("enquiry",), DETAILS)
    assert compute_amount_due(run_at_offer.scene, run_at_offer.progress) == 0


def test_repair_reverts_a_payment(run_at_offer):
    run_at_offer.answer_offer("accept")
    run_at_offer.take_turn(goals={"pay": ""})
    assert (run_at_offer.progress.stage, run_at_offer.progress.paid) == ("jetty", 30)
    assert run_at_offer.take_turn(is_repair=True).endswith("Can you pay £30 now?")
    assert (run_at_offer.progress.stage, run_at_offer.progress.paid) == ("payment", 0)


def test_repair_with_another_answer_applies_that_answer(run_at_offer):
    run_at_offer.answer_offer("accept")
    assert run_at_offer.answer_offer("refuse", is_repair=True).endswith("Maybe another time.")
    assert run_at_offer.progress.path == ("enquiry", "declined")


def test_repair_that_repeats_the_answer_reverts_nothing(run_at_offer):
    run_at_offer.answer_offer("accept")
    run_at_offer.answer_offer("accept", is_repair=True)
    assert (run_at_offer.progress.stage, run_at_offer.progress.met["offer"]) == ("payment", "accept")


def test_repair_keeps_the_other_goals_of_the_misread_line(run):
    run.take_turn(goals={"purpose": "", "length": ""})
    run.take_turn(is_repair=True)
    assert (run.progress.met, run.progress.goal) == ({"length": ""}, "purpose")


@pytest.mark.parametrize(("volunteered", "fired"), [({}, ("swimming",)), ({"swimming": ""}, ())])
def test_event_fires_only_if_it_has_not_been_answered(fake_tutor, volunteered, fired):
    run = PolicyRun(fake_tutor.start(SCENE_ID, events=True))
    reply = run.take_turn(goals={"purpose": ""} | volunteered)
    assert (run.progress.events_fired, "Can you swim?" in reply) == (fired, bool(fired))


@pytest.mark.parametrize(
    ("goal", "values", "expected"),
    [
        ("length", {"duration": "three hours"}, "Three hours it is."),
        ("length", {}, "That is noted."),
        ("group", {"figure": "4"}, "A boat for 4, then."),
        ("group", {}, "A small boat, then."),
    ],
)
def test_acknowledgement_uses_the_learners_detail_if_there_is_one(run, goal, values, expected):
    reply = run.take_turn(goals={goal: DETAILS[goal]}, evidence={goal: GoalEvidence("", 1.0, values)})
    assert split_sentences(reply)[0] == expected


def build_slot_value(slot):
    if isinstance(slot, OrderSlot):
        name, item = next(iter(slot.items.items()))
        options = {option: next(iter(slot.options[option].choices), True) for option in item.asks}
        return [{"item": name, "quantity": 1} | options]
    if isinstance(slot, ChoiceSlot):
        return next(iter(slot.choices))
    return slot.most if isinstance(slot, CountSlot) else True if isinstance(slot, YesNoSlot) else "Lin"


def build_cooperative_parse(run):
    goal = run.scene.goals[run.progress.goal]
    if goal.slot:
        return {"slots": {goal.slot: build_slot_value(run.scene.slots[goal.slot])}}
    closing = (answer for answer, move in goal.answers.items() if not move.keep_open)
    return {"goals": {run.progress.goal: next(closing, "")}}


@st.composite
def draw_parse(draw, run):
    scene, random = run.scene, draw(st.randoms(use_true_random=True))
    names = [name for name in (run.progress.goal, random.choice([*scene.goals])) if not scene.goals[name].slot]
    goals = {name: random.choice([*scene.goals[name].answers] or [""]) for name in names if random.random() < 0.6}
    values = random.choice([{}, {"duration": "two days", "figure": "12"}])
    return {
        "intent": random.choice([Intent.ACT] * 12 + [Intent.HELP, Intent.REPEAT, Intent.OFF_TOPIC]),
        "goals": goals,
        "evidence": {name: GoalEvidence("", random.choice([0.4, 0.8, 1.0]), values) for name in goals},
        "slots": {name: build_slot_value(slot) for name, slot in scene.slots.items() if random.random() < 0.2},
        "topics": tuple(random.sample([*scene.facts.values()], random.choice([0, 0, 1, 2]))),
        "stance": random.choice([None, *OfferStance]),
        **random.choice(
            [{}, {}, {"is_repair": True}, {"was_told": True}, {"question": "Why?"}, {"volunteered": "I am tired."}]
        ),
    }


@pytest.mark.parametrize("scene_id", BUNDLED.scenes)
@settings(max_examples=4, derandomize=True, deadline=None)
@given(st.sampled_from(LEVELS), st.integers(0, 99), st.data())
def test_every_reply_is_short_and_complete_and_every_run_ends(scene_id, level, seed, data):
    run = PolicyRun(BUNDLED.start(scene_id, level=level, seed=seed, events=True))
    for index in range(8 + MAX_COOPERATIVE_TURNS):
        reply = run.take_turn(**data.draw(draw_parse(run)) if index < 8 else build_cooperative_parse(run))
        assert 1 <= len(split_sentences(reply)) <= 3, reply
        assert "{" not in reply
        if run.progress.done:
            break
    assert run.progress.completed


@pytest.mark.parametrize("scene_id", BUNDLED.scenes)
def test_acknowledgement_with_a_learner_detail_has_a_line_without_it(scene_id):
    """Otherwise the placeholder would be read as "that"."""
    goals = BUNDLED.scenes[scene_id].goals.values()
    wordings = [move.say for goal in goals for move in (goal, *goal.answers.values()) if move.say]
    unfillable = [
        wording.list_lines(level)
        for wording in wordings
        for level in LEVELS
        if all("{duration}" in line or "{figure}" in line for line in wording.list_lines(level))
    ]
    assert unfillable == []
