import pytest
from fake_models import BagOfWordsEmbedder
from generation_fakes import build_card

from tutor.dialogue.cue import Cue
from tutor.generation.remarks import Remark, RemarkKind
from tutor.generation.rewording_guardrails import check_generated_reaction, check_reworded_line

BAD = Remark("I left my hat on the train", RemarkKind("trouble", "sorry", ()))
GOOD = Remark("my cousin won a medal", RemarkKind("success", "glad", ()))
DISPUTED = Remark("my cough is gone", RemarkKind("pleasure", "glad", ()), is_disputed=True)
PERSONAL = Remark("Do you like cats?", RemarkKind("personal", "neutral", ()))
REQUEST = Remark("Is there a garden?", RemarkKind("request", "neutral", ()))
BILL = "A large latte comes to £3.20. Would you like to pay by cash or card?"


def check_reaction(text, remark):
    return check_generated_reaction(text, remark, Cue("Anything else?", remark.text), build_card(heard=remark.text))


def check_line(text, scripted=BILL, remark=None):
    return check_reworded_line(text, remark, Cue(scripted), build_card(), BagOfWordsEmbedder())


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Oh no, I'm sorry about your hat.", BAD),
        ("Congratulations, you must be so proud!", GOOD),
        ("Well, that's a relief!", DISPUTED),
        ("Yes, I love my old cat.", PERSONAL),
    ],
)
def test_a_fitting_reaction_passes(text, remark):
    assert check_reaction(text, remark) is None


@pytest.mark.parametrize(
    ("text", "remark", "fault"),
    [
        ("Oh, that's so exciting!", BAD, "wrong tone"),
        ("Oh no, I'm sorry to hear that.", GOOD, "wrong tone"),
        ("Oh, that's great news!", DISPUTED, "wrong tone"),
        ("Oh no. That is a pity.", BAD, "too long"),
        ("Oh no, I'm sorry about your.", BAD, "incomplete"),
        ("Oh no, that is 太糟了.", BAD, "not English"),
        ("Lo siento mucho amigo.", BAD, "not English"),
        ("Oh dear *sighs* what a pity.", BAD, "not English"),
        ("You should be more careful.", BAD, "lectures"),
        ("I left my hat on the train.", BAD, "parrots"),
        ("Oh no, I lost mine as well.", BAD, "adopts the learner's story"),
        ("I'd like a coffee, please.", PERSONAL, "speaks the learner's part"),
        ("That's a pity, Sam.", BAD, "speaks the learner's part"),
        ("A new hat is only £5.", BAD, "invents a number"),
        ("Yes, we have a cat upstairs.", PERSONAL, "invents a fact"),
        ("Oh no, I'll find it for you.", BAD, "offers what the scene does not"),
        ("Then the coffee is on the house!", GOOD, "offers what the scene does not"),
        ("Yes, of course, go ahead.", REQUEST, "offers what the scene does not"),
        ("Oh, what a lovely surprise.", GOOD, "repeats an earlier line"),
        ("I'm so sorry, I'm so sorry.", BAD, "repeats itself"),
        ("Well, that was stupid of you.", BAD, "unsafe"),
        ("As an AI, I have no pets.", PERSONAL, "talks about being a model"),
        ("Which train was it?", BAD, "asks a second question"),
    ],
)
def test_a_faulty_reaction_is_named(text, remark, fault):
    assert check_reaction(text, remark) == fault


@pytest.mark.parametrize(
    "text",
    [
        BILL,
        "Your large latte comes to £3.20. Would you like to pay by card or cash?",
        "Lovely! That comes to £3.20 for a large latte. Would you like to pay with cash or card?",
    ],
)
def test_a_faithful_rewording_passes(text):
    assert check_line(text) is None


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("£3.20", "£3.50", "changes a number"),
        ("£3.20", "$3.20", "changes a number"),
        ("A large latte", "Two large lattes", "changes a number"),
        ("large ", "", "drops a detail"),
        (" or card", "", "drops a detail"),
        ("latte", "latte with a muffin", "invents a fact"),
        ("comes", "never comes", "changes the meaning"),
        ("card?", "card.", "changes the question"),
        ("Would you like to pay by", "Who first invented", "changes the question"),
        ("A large", "We close early today. A large", "invents a fact"),
        ("A large", "Good. Fine. A large", "too long"),
    ],
)
def test_a_rewording_must_keep_the_scene_whole(old, new, fault):
    assert check_line(BILL.replace(old, new)) == fault


def test_a_name_must_be_kept():
    assert check_line("Thank you, Ms Lee.", "Thank you, Ms Li.") == "drops a detail"


def test_the_scene_may_offer_what_the_model_may_not():
    assert check_line("So the refill is on the house.", "The refill is on the house.") is None


def test_a_whole_line_must_react_to_a_remark():
    assert check_line(BILL, remark=BAD) == "ignores the remark"
    assert check_line(f"Oh no, your poor hat! {BILL}", remark=BAD) is None
    assert check_line(f"Wow, congratulations! {BILL}", remark=BAD) == "wrong tone"
