import pytest
import yaml
from fake_models import BagOfWordsEmbedder, NoOpCorrector, create_tutor

from tutor.errors import InputError
from tutor.generation.drafting.description import parse_description
from tutor.generation.drafting.drafter import SceneDrafter
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.generation.english_translation import EnglishLine


def compute_zero_likelihoods(lines, priority):
    return [0.0] * len(lines)


class RejectingCorrector(NoOpCorrector):
    def is_acceptable(self, text, **_):
        return False


FRAMES_ONLY = PhraseVerifier(NoOpCorrector(), compute_zero_likelihoods)


def parse_parts(who="a receptionist", where="the clinic", need="a check-up", trouble="It is closed."):
    return parse_description(who, where, need, trouble, FRAMES_ONLY)


@pytest.mark.parametrize(
    ("need", "expected"),
    [
        ("book a check-up", "to book a check-up"),
        ("To book a check-up.", "to book a check-up"),
        ("booking a check-up", "to book a check-up"),
        ("I need book a check-up", "to book a check-up"),
        ("I am wanting to booking a check-up", "to book a check-up"),
        ("me want book a check-up", "to book a check-up"),
        ("Can I book a check-up?", "to book a check-up"),
        ("A check-up", "a check-up"),
        ("my coat cleaned", "my coat cleaned"),
        ("You'd like to change your room", "to change my room"),
        ("She wants a refund for her ticket", "a refund for my ticket"),
        ("The student needs an extension for their essay", "an extension for my essay"),
        ("Could you check my tyres?", "you to check my tyres"),
        ("Where is my parcel?", "to know where my parcel is"),
    ],
)
def test_need_becomes_a_complement_in_the_first_person(need, expected):
    assert parse_parts(need=need).need == expected


@pytest.mark.parametrize(
    ("need", "trouble", "expected"),
    [
        ("a table", "They're full.", "we are full"),
        ("a table", "no tables left", "there are no tables left"),
        ("a refund", "I was too late", "you were too late"),
        ("a refund", "out of stock", "it is out of stock"),
        ("a refund", "having to pay extra", "the problem is having to pay extra"),
        ("a refund", "The receptionist doesn't have my name", "I don't have your name"),
        ("a refund", "I can't find your booking", "I can't find your booking"),
        ("a refund", "He says the manager is away.", "the manager is away"),
        ("a refund", "I no have a receipt", "you don't have a receipt"),
        ("He wants a card", "He has lost his ID and doesn't care", "you have lost your ID and don't care"),
        ("to return some shoes", "They are dirty", "they are dirty"),
    ],
)
def test_trouble_becomes_a_clause_in_the_characters_voice(need, trouble, expected):
    assert parse_parts(need=need, trouble=trouble).trouble == expected


@pytest.mark.parametrize(
    ("who", "where", "expected"),
    [
        ("Vet", "clinic", ("the vet", "at the clinic")),
        ("a waiter", "Greek restaurant", ("a waiter", "at the Greek restaurant")),
        ("My landlord", "phone call", ("your landlord", "on the phone")),
        ("The learner talks to a clerk.", "It happens at a station.", ("a clerk", "at a station")),
        ("Dr. Lee", "We are in her office", ("Dr. Lee", "in her office")),
    ],
)
def test_who_and_where_become_a_noun_phrase_and_an_adverbial(who, where, expected):
    description = parse_parts(who=who, where=where)
    assert (description.who, description.where) == expected


def test_statements_around_the_request_keep_their_order_in_the_brief():
    text = create_tutor().draft_scene("my landlord", "my flat", "My tap is broken, so I need a plumber", "no")
    assert "at your flat. Your tap is broken. You need a plumber." in yaml.safe_load(text)["brief"]["en"]


def test_causative_need_is_kept_when_only_its_object_is_verified():
    class ParticipleRejectingCorrector(NoOpCorrector):
        def is_acceptable(self, text, **_):
            return not text.endswith(("written.", "write."))

    verifier = PhraseVerifier(ParticipleRejectingCorrector(), compute_zero_likelihoods)
    needs = [
        parse_description("a lawyer", "the office", f"have a letter {verb}", "no", verifier).need
        for verb in ("written", "write")
    ]
    assert needs == ["to have a letter written", ""]


def test_unverified_phrases_are_not_embedded_in_sentences():
    drafter = SceneDrafter(PhraseVerifier(RejectingCorrector(), compute_zero_likelihoods), BagOfWordsEmbedder(), None)
    text = drafter.draft_scene("man of tailor", "tailor place", "trousers make short", "he much hurry", seed=0)
    assert not any(phrase in text for phrase in ("tailor", "make short", "hurry"))
    assert "key words: trousers" in yaml.safe_load(text)["brief"]["en"]
    assert create_tutor().check_scene(text) == []


def test_chinese_parts_are_translated_and_kept_in_the_chinese_brief():
    translations = {"理发师": "Barber.", "理发店": "The barber's shop.", "我想剪头发": "I'd like a haircut."}
    drafter = SceneDrafter(FRAMES_ONLY, BagOfWordsEmbedder(), lambda part: EnglishLine(translations[part], "chat"))
    brief = yaml.safe_load(drafter.draft_scene(*translations, "They are busy.", seed=0))["brief"]
    assert brief["en"].startswith("You are talking to the barber at the barber's shop. You need a haircut.")
    assert all(part in brief["zh"] for part in translations)


@pytest.mark.parametrize(
    ("need", "message"),
    [("给我的仓鼠打疫苗", "could not be translated"), (" ?! ", "Say who"), ("word " * 40, "160 characters")],
)
def test_unusable_part_raises_input_error(need, message):
    with pytest.raises(InputError, match=message):
        create_tutor().draft_scene("a vet", "the clinic", need, "They are busy.")


@pytest.mark.parametrize("part", ["no", "to", "I", "7", "a: {b} <who>", "the", "and", "not", "I need", "“ ” x", ", a"])
def test_degenerate_parts_give_a_valid_scene(part):
    tutor = create_tutor()
    assert yaml.safe_load(tutor.draft_scene(part, part, part, part))["brief"]["en"].startswith("You are talking to")


@pytest.mark.models
def test_draft_from_broken_english_is_grammatical_and_understands_paraphrases(storing_tutor):
    text = storing_tutor.draft_scene(
        "a receptionist", "the dental clinic", "I need book a check-up", "no appointments left this week"
    )
    assert "You need to book a check-up." in yaml.safe_load(text)["brief"]["en"]
    talk = storing_tutor.start(storing_tutor.learner("drafting teacher").add_scene(text))
    assert "there are no appointments left" in talk.say("I need an appointment.").reply
    assert "need" in talk.state.progress.met
    talk.undo()
    assert talk.say("Hello, my name is Zhao Min.").reply.endswith("what can I do for you?")
    assert "there are no appointments left" in talk.say("I am going abroad for a year next month.").reply
    talk.say("How about next Monday morning?")
    assert talk.state.progress.goal == "confirm"
