"""Counts, durations, names and menu items, through `parse_slot_update`."""

from functools import cache

import pytest
from dialogue_fakes import EMBEDDER

from tutor import Tutor
from tutor.dialogue.state import Progress
from tutor.nlu.clauses import split_clauses
from tutor.nlu.entities.durations import find_durations
from tutor.nlu.entities.slot_values import parse_slot_update
from tutor.nlu.scene_index import SceneIndex
from tutor.text.tokenizer import normalize_text

SCENES = Tutor().scenes


@cache
def get_vocabulary(scene_id):
    return SceneIndex(SCENES[scene_id], EMBEDDER).vocabulary


def parse_changes(scene_id, goal, line, **slots):
    """The slot changes in `line`, as an answer to `goal` when `slots` are already set."""
    scene, vocabulary = SCENES[scene_id], get_vocabulary(scene_id)
    progress = Progress(
        path=tuple(scene.stages)[:1], goal=goal, asked=1, slots=slots, last_slot=next(iter(slots), None)
    )
    return parse_slot_update(scene, progress, list(enumerate(split_clauses(line, vocabulary))), vocabulary).changes


@pytest.mark.parametrize(
    ("line", "nights"),
    [
        ("Two nights fewer, please.", 4),
        ("We will leave one day earlier.", 5),
        ("Please shorten it by three nights.", 3),
        ("I need three more nights.", 9),
        ("Please add a night.", 7),
        ("I want another two nights.", 8),
        ("I want to stay a week longer.", 13),
        ("I want one more week.", 13),
        ("Please extend it by two nights.", 8),
        ("Please extend it to eight nights.", 8),
        ("Please cut it to four nights.", 4),
        ("Make it two nights.", 2),
        ("I need two nights more or less.", 2),
    ],
)
def test_count_changes_by_or_to_a_number(line, nights):
    assert parse_changes("hotel", "which_room", line, nights=6) == {"nights": nights}


@pytest.mark.parametrize(
    ("line", "nights"),
    [
        ("Two weeks and three days.", 17),
        ("A week plus one night.", 8),
        ("One week four days.", 11),
        ("From Tuesday until Saturday.", 4),
        ("Saturday to Tuesday, please.", 3),
        ("From this Wednesday to next Wednesday.", 7),
        ("I arrive Thursday and leave on Sunday.", 3),
        ("From the 14th to the 19th.", 5),
        ("From the second until the eighth.", 6),
        ("From June 20th to June 23rd.", 3),
        ("From the 9th of May to the 11th of May.", 2),
        ("From the 29th of April to the 2nd of May.", 3),
        ("We are three people for five nights.", 5),
        ("Four nights for two adults.", 4),
        ("Not four nights, six nights.", 6),
        ("I booked it two weeks ago for four nights.", 4),
        ("I have one week holiday but I stay here three nights.", 3),
    ],
)
def test_duration_is_converted_to_nights(line, nights):
    assert parse_changes("hotel", "how_long", line) == {"nights": nights}


@pytest.mark.parametrize(
    ("line", "bags"),
    [("Four bags, but one of them is hand luggage.", 3), ("Two suitcases and one backpack.", 2)],
)
def test_hand_luggage_is_excluded_from_count(line, bags):
    assert parse_changes("airport", "count", line) == {"bags": bags}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("It's Qiu, Q-I-U.", "Qiu"),
        ("X-U-A-N", "Xuan"),
        ("My name is Shao Ming, that's X-I-A-O.", "Xiao Ming"),
        ("My name is Peng Hui, P, E, N, G.", "Peng Hui"),
        ("Manish.", "Manish"),
        ("I am Therese.", "Therese"),
        ("This is Hamish.", "Hamish"),
        ("Kassian.", "Kassian"),
    ],
)
def test_name_is_parsed(line, name):
    assert parse_changes("hotel", "who", line) == {"name": name}


@pytest.mark.parametrize("line", ["Not Fang, Feng.", "Sorry, my name is Feng, not Fang.", "No, it is spelled F-E-N-G."])
def test_name_is_corrected(line):
    assert parse_changes("hotel", "how_long", line, name="Fang") == {"name": "Feng"}


@pytest.mark.parametrize(
    ("line", "item"),
    [
        ("One cappu chino, please.", "cappuccino"),
        ("An ameri cano.", "americano"),
        ("One America no, please.", "americano"),
        ("I want a crois sant.", "croissant"),
    ],
)
def test_split_menu_word_is_joined(line, item):
    assert parse_changes("cafe", None, line) == {"order": [{"item": item, "quantity": 1}]}


@pytest.mark.parametrize(
    ("scene_id", "goal", "line"),
    [
        ("hotel", "who", "I am Portuguese."),
        ("hotel", "who", "I am Swedish."),
        ("hotel", "which_room", "I booked it three weeks ago."),
        ("hotel", "how_long", "I booked it four days ago."),
        ("hotel", "how_long", "From the 3rd of March to the 5th of June."),
        ("hotel", "which_room", "I work from Monday to Friday."),
        ("hotel", "which_room", "I go swimming twice a week."),
        ("hotel", "which_room", "My sister is coming in two weeks."),
        ("hotel", "which_room", "It has been a long week."),
        ("hotel", "which_room", "We waited forty minutes for the bus."),
        ("hotel", "how_long", "I am not staying two weeks."),
        ("cafe", None, "I am a bit late."),
        ("cafe", None, "My brother lives in America now."),
        ("cafe", None, "I must express my thanks."),
    ],
)
def test_similar_non_value_changes_no_slot(scene_id, goal, line):
    slots = {"nights": 6} if goal == "which_room" else {}
    assert parse_changes(scene_id, goal, line, **slots) == {}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I need four more day", ["four days"]),
        ("about half an hour", ["half an hour"]),
        ("two and a half weeks", ["two and a half weeks"]),
        ("an hour and a half", ["one and a half hours"]),
        ("I write 500 words a day for six days", ["six days"]),
        ("I have three cats", []),
    ],
)
def test_duration_is_described_in_correct_english(line, expected):
    assert [duration.format_words() for duration in find_durations(normalize_text(line).split())] == expected
