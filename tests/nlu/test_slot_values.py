"""Slot values parsed from whole lines, with the real models."""

import pytest

pytestmark = pytest.mark.models


def play_lines(tutor, scene, lines):
    talk = tutor.start(scene)
    for line in lines.split(" | "):
        turn = talk.say(line)
    return talk, turn


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        ("Two cappuccinos, one with soy and the other decaf", "a cappuccino with soy milk and a decaf cappuccino"),
        ("A tea and a large, iced mocha with caramel", "a tea and a large iced mocha with caramel syrup"),
        ("I want buy cortado two cups", "two cortados"),
        ("ＴＷＯ　ＭＯＣＨＡＳ！", "two mochas"),
        ("I’d like a moccha and a crossant", "a mocha and a croissant"),
        ("A chai latte with two sugars", "a chai latte"),
        ("I have 10 minutes, espresso please", "an espresso"),
        ("A medium latte with oat milk | change the latte to a mocha", "a medium mocha with oat milk"),
        ("A medium latte with oat milk | almond instead of oat", "a medium latte with almond milk"),
        ("I would like... um... a latte... no wait, a mocha", "a mocha"),
        ("An iced tea | no ice please", "a tea"),
        ("A tea | regular", "a medium tea"),
        ("A tea | small | no, large", "a large tea"),
        ("A tea and a mocha | both large", "a large tea and a large mocha"),
        ("A small tea | and another one", "two small teas"),
        ("A small tea | one more please", "two small teas"),
        ("A large mocha | put two more pumps in it", "a large mocha"),
        ("A tea and a muffin | small | so that's a tea and a muffin", "a small tea and a muffin"),
        ("A tea and a muffin | small | another tea and another muffin", "two small teas and two muffins"),
        ("A tea and two muffins | small | I only ordered one tea and one muffin", "a small tea and a muffin"),
        ("Two muffins and a tea | I don't want the muffins any more", "a tea"),
        ("Three brownies | cancel one brownie", "two brownies"),
        ("Two muffins | I don't want two muffins, just one", "a muffin"),
        ("A big coffee please | americano", "a large americano"),
        ("Do you have matcha? | how much is it? | okay, I'll take it", "a matcha latte"),
        ("What do you recommend? | Yes please", "a mocha"),
        ("What do you recommend? | A large latte, please.", "a large latte"),
        ("What do you recommend? | Yes, and a muffin too", "a mocha and a muffin"),
        ("My sister loves cappuccino but I'll take an espresso", "an espresso"),
        ("I'd like a 拿铁", "a latte"),
    ],
)
def test_order_is_parsed(tutor, lines, order):
    talk, turn = play_lines(tutor, "cafe", lines)
    assert talk.scene.slots["order"].describe_value(turn.slots["order"]) == order


@pytest.mark.parametrize(
    ("scene", "lines"),
    [
        ("cafe", "The muffins look delicious."),
        ("cafe", "I had a mocha, a tea and a brownie here last week"),
        ("cafe", "Is the cortado strong?"),
        ("cafe", "I can't decide between latte and mocha"),
        ("cafe", "Anything but espresso"),
        ("hotel", "Until when can I have breakfast"),
        ("cafe", "How much are two large mochas?"),
        ("cafe", "Do you have brownies? | No thanks"),
        ("cafe", "An ice cream please"),
        ("cafe", "I want 500 lattes"),
        ("cafe", "A mocha | forget the whole order"),
        ("airport", "My brother lives in Toronto"),
        ("airport", "I want to check in"),
        ("airport", "Nice to meet you"),
        ("hotel", "I stayed in a suite last time"),
        ("hotel", "I'm Chinese"),
        ("hotel", "No clue"),
        ("hotel", "so noisy"),
        ("hotel", "its february"),
        ("hotel", "Thanks mate"),
        ("cafe", "m" * 25),
        ("hotel", "Sorry, come again?"),
    ],
)
def test_question_or_mention_sets_no_slot(tutor, scene, lines):
    assert play_lines(tutor, scene, lines)[1].slots == {}


@pytest.mark.parametrize(
    ("scene", "lines", "slots"),
    [
        (
            "airport",
            "i am flying to kuala lumpur with 2 bags, aisle",
            {"destination": "Kuala Lumpur", "bags": 2, "seat": "aisle"},
        ),
        ("airport", "I fly from Shanghai to Seattle", {"destination": "Seattle"}),
        ("airport", "Osaka, Japan", {"destination": "Osaka"}),
        ("airport", "I'm going to Zermatt", {"destination": "Zermatt"}),
        ("airport", "Lima | here | two | sorry, three", {"destination": "Lima", "bags": 3}),
        ("airport", "Lima | one suitcase and one carry-on bag", {"destination": "Lima", "bags": 1}),
        ("airport", "Lima | here | I don't have any luggage", {"destination": "Lima", "bags": 0}),
        ("hotel", "Wang", {"name": "Wang"}),
        ("hotel", "its qing", {"name": "Qing"}),
        ("hotel", "my name's ahmed al-farsi", {"name": "Ahmed Al-Farsi"}),
        ("hotel", "My name is Anna | sorry, not Anna, Hannah", {"name": "Hannah"}),
        (
            "hotel",
            "My name is Will Young and I need a single for tonight",
            {"name": "Will Young", "nights": 1, "room": "single"},
        ),
        ("hotel", "A room for 2 people for twenty-one nights, no breakfast", {"nights": 21, "breakfast": False}),
        ("hotel", "I'm Tao Li, I reserved a twin for two nights", {"name": "Tao Li", "nights": 2, "room": "twin"}),
        ("hotel", "it's chen jing | 3 | make it 5", {"name": "Chen Jing", "nights": 5}),
        ("hotel", "Do you have a double room? | yes please", {"room": "double"}),
    ],
)
def test_slots_are_set_and_changed_in_any_turn(tutor, scene, lines, slots):
    assert play_lines(tutor, scene, lines)[1].slots == slots


@pytest.mark.parametrize(
    ("scene", "lines", "answer"),
    [
        ("cafe", "How much are two large mochas?", "£8.40"),
        ("cafe", "A small iced americano. How much is it?", "£2.70"),
        ("cafe", "A tea, and what's the wifi password?", "coffeebean"),
        ("cafe", "Where is bathroom", "back"),
        ("cafe", "Do you sell wine?", "don't"),
        ("airport", "When do we board?", "10:40"),
        ("airport", "How many kg can I take", "23"),
        ("hotel", "A suite for 3 nights with breakfast | how much is it in total?", "£696"),
        ("hotel", "What's the checkout time", "11 am"),
    ],
)
def test_question_is_answered_from_the_scene(tutor, scene, lines, answer):
    assert answer in play_lines(tutor, scene, lines)[1].reply


def test_number_homophone_is_parsed_as_count(tutor):
    assert play_lines(tutor, "hotel", "I have a booking, my name is Ana Silva | For nights.")[1].slots["nights"] == 4
    assert "nights" not in play_lines(tutor, "hotel", "For nights like this I need a quiet room")[1].slots
