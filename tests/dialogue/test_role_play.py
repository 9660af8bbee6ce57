"""The role play policy, with hand-written parse results and no models."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import Intent, Tutor
from tutor.dialogue.billing import compute_total
from tutor.dialogue.modes import create_mode
from tutor.dialogue.parse_result import OfferStance, ParseResult
from tutor.scene.wording import LEVELS
from tutor.text.sentences import split_sentences

TUTOR = Tutor()
TEA = [{"item": "tea", "quantity": 2, "size": "large"}]
SLOT_VALUES = {
    "cafe": {"order": TEA, "serving": "here", "payment": "card", "name": "Lin"},
    "airport": {"destination": "Oslo", "bags": 2, "seat": "aisle", "payment": "cash"},
    "hotel": {"name": "Lin", "nights": 3, "room": "twin", "breakfast": True, "payment": "card"},
}


class PolicyRun:
    def __init__(self, scene, **options):
        self.scene, self.state = TUTOR.scenes[scene], TUTOR.start(scene, **options).state

    @property
    def progress(self):
        return self.state.progress

    def take_turn(self, **fields):
        decision = create_mode(self.scene).decide_turn(self.state, ParseResult(**fields))
        self.state = self.state.model_copy(update={"opening": decision.progress})
        return decision

    def meet_current_goal(self):
        goal = self.scene.goals[self.progress.goal]
        if goal.slot:
            return self.take_turn(slots={goal.slot: SLOT_VALUES[self.scene.id][goal.slot]})
        return self.take_turn(goals={self.progress.goal: next(iter(goal.answers), "")})


def test_total_sums_slot_prices():
    run = PolicyRun("cafe")
    mocha = {"item": "mocha", "quantity": 1, "size": "medium", "milk": "oat", "syrup": "vanilla"}
    run.take_turn(slots={"order": [*TEA, mocha]})
    assert f"{compute_total(run.scene, run.progress)}" == "10.60"
    hotel = PolicyRun("hotel")
    hotel.take_turn(slots=SLOT_VALUES["hotel"])
    assert compute_total(hotel.scene, hotel.progress) == 3 * (110 + 12)


def test_volunteered_slots_are_not_asked():
    run = PolicyRun("cafe")
    run.take_turn(slots=SLOT_VALUES["cafe"])
    asked = []
    while not run.progress.done:
        asked.append(run.progress.goal)
        run.meet_current_goal()
    assert asked == ["more", "read_back", "tap", "pick_up"]


def test_withdrawn_slot_is_asked_again():
    run = PolicyRun("hotel")
    run.take_turn(slots=SLOT_VALUES["hotel"])
    run.take_turn(slots={"room": None})
    assert run.progress.goal == "which_room"


def test_change_after_paying_charges_or_refunds_the_difference():
    run = PolicyRun("cafe")
    while run.progress.stage != "collect":
        run.meet_current_goal()
    assert "£2.80" in run.take_turn(slots={"order": [*TEA, {"item": "muffin", "quantity": 1}]}).cue.line
    run.meet_current_goal()
    assert "£2.80 back" in run.take_turn(slots={"order": TEA}).cue.line


def test_illegal_stage_transition_is_ignored():
    run = PolicyRun("cafe")
    run.take_turn(goals={"pick_up": "thanks"})
    assert run.progress.stage == "order"


def test_two_misses_give_hint_or_skip_goal():
    run = PolicyRun("airport")
    run.take_turn()
    assert run.take_turn().note.phrase.endswith("I'm flying to Singapore.")
    run.meet_current_goal()
    run.take_turn(), run.take_turn()
    assert run.progress.goal == "count"


@pytest.mark.parametrize("scene", SLOT_VALUES)
def test_every_event_can_happen_and_every_run_ends(scene):
    fired = set()
    for seed in range(30):
        run = PolicyRun(scene, level="B2+", seed=seed, events=True)
        for _ in range(20):
            if not run.progress.done:
                run.meet_current_goal()
        assert run.progress.completed
        fired.update(run.progress.events_fired)
    assert fired == set(run.scene.events)


@pytest.mark.parametrize("scene", SLOT_VALUES)
def test_replies_vary_with_seed(scene):
    def list_replies(seed):
        run = PolicyRun(scene, seed=seed)
        return [run.meet_current_goal().cue.line for _ in range(5)]

    assert len(set(list_replies(1)) & set(list_replies(2))) <= 2


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(list(SLOT_VALUES)), st.sampled_from(LEVELS), st.integers(0, 99), st.data())
def test_any_sequence_of_turns_gets_short_lines_and_legal_stages(scene, level, seed, data):
    run = PolicyRun(scene, level=level, seed=seed, events=True)
    moves = st.one_of(
        st.none(),
        st.sampled_from([{"intent": intent} for intent in Intent]),
        st.sampled_from([{"slots": {name: value}} for name, value in SLOT_VALUES[scene].items()]),
        st.lists(st.sampled_from(list(run.scene.facts.values())), max_size=4).map(lambda t: {"topics": tuple(t)}),
    )
    for move in data.draw(st.lists(moves, max_size=25)):
        if run.progress.done:
            break
        line = (run.meet_current_goal() if move is None else run.take_turn(**move)).cue.line
        assert 1 <= len(split_sentences(line)) <= 3
        assert "{" not in line
    path = run.progress.path
    assert all(after in run.scene.stages[before].next for before, after in pairwise(path))


def run_hotel_until(goal):
    run = PolicyRun("hotel", events=False)
    while run.progress.goal != goal:
        run.meet_current_goal()
    return run


@pytest.mark.parametrize("addition", ["fact", "question"])
def test_rejected_read_back_asks_what_to_change_after_an_answer(addition):
    run = run_hotel_until("read_back")
    fields = {"topics": (run.scene.facts["too_dear"],)} if addition == "fact" else {"question": "Why is it so dear?"}
    decision = run.take_turn(goals={"read_back": "no"}, stance=OfferStance.REFUSE, **fields)
    assert decision.cue.line.endswith("what should I change?")


def test_rejected_read_back_with_a_correction_is_read_back_again():
    run = run_hotel_until("read_back")
    decision = run.take_turn(goals={"read_back": "no"}, stance=OfferStance.REFUSE, slots={"room": "single"})
    assert "a single room for" in decision.cue.line


def test_announced_question_is_not_requested_when_it_is_in_the_same_line():
    run = run_hotel_until("room_key")
    decision = run.take_turn(goals={"room_key": "yes"}, stance=OfferStance.ACCEPT, question="Is there a piano?")
    assert "what would you like to know" not in decision.cue.line
