"""The chat model's share of a draft, and the authored situations."""

import re

import pytest
import yaml
from dialogue_fakes import EMBEDDER, FakeChat, FakeStreamingChat
from fake_models import NoOpCorrector, create_tutor

from tutor import ModelError
from tutor.generation.drafting.drafter import SceneDrafter
from tutor.generation.drafting.model_errors import singularize_modifiers
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.generation.drafting.situations import GENERAL_SITUATION, SituationRetriever, load_situations
from tutor.generation.english_translation import EnglishLine
from tutor.text.sentences import split_sentences

DESCRIPTION = ("potter", "studio", "glaze 3 vases", "The kiln is broken until Friday.")
FIELDS = {
    "character": "Mr Okoro, a potter, in his studio",
    "goal": "You want him to glaze three vases.",
    "problem": "His kiln is broken until Friday.",
    "request": "Could you glaze three vases for me?",
    "reply": "I'm sorry. My kiln is broken until Friday. Can you wait?",
}
FRAME_PROBLEM = "I'm afraid the kiln is broken until Friday."


def draft_scene(chat, description=DESCRIPTION, corrector=None):
    verifier = PhraseVerifier(corrector or NoOpCorrector(), lambda lines, _: [0.0] * len(lines))
    drafter = SceneDrafter(verifier, EMBEDDER, lambda _: EnglishLine("", "none"), lambda: chat, 1.0)
    return drafter.draft_scene(*description, seed=0)


def create_chat(**changes):
    return FakeChat(lambda _, schema: {name: (FIELDS | changes)[name] for name in schema["required"]})


def get_question(text, goal):
    return yaml.safe_load(text)["stages"]["obstacle"]["goals"][goal]["ask"][0]


def test_the_models_sentences_fill_the_scene():
    text = draft_scene(create_chat())
    scene = yaml.safe_load(text)
    assert scene["brief"]["en"].startswith(f"You are talking to {FIELDS['character']}. {FIELDS['goal']}")
    assert scene["character"]["name"] == "Mr Okoro"
    assert get_question(text, "push").startswith("My kiln is broken until Friday. So what")
    assert scene["stages"]["obstacle"]["goals"]["offer"]["generic"]
    assert create_tutor().check_scene(text) == []


def test_a_streaming_model_continues_each_opening_up_to_its_closing_quote():
    continuations = [FIELDS[name].removeprefix("You") for name in FIELDS]
    chat = FakeStreamingChat(*(f'{text}", "extra": "ignored' for text in continuations))
    assert draft_scene(chat) == draft_scene(create_chat())
    assert chat.calls[1]["opening"] == f'{{"character": "{FIELDS["character"]}", "goal": "You'


@pytest.mark.parametrize(
    "reply",
    [
        "My kiln is broken until Monday.",
        "My kiln is {broken} until Friday.",
        "我的窑坏到 Friday。",
        "Is Friday okay?",
        "",
    ],
)
def test_a_rejected_sentence_is_replaced_by_its_frame_alone(reply):
    text = draft_scene(create_chat(reply=reply))
    assert get_question(text, "push").startswith(FRAME_PROBLEM)
    assert FIELDS["goal"] in yaml.safe_load(text)["brief"]["en"]


@pytest.mark.parametrize(
    ("character", "expected"),
    [
        ("head potter in town", "the head potter in town"),
        ("my potter", "your potter"),
        ("Her potter", "your potter"),
        ("in town", "the potter at"),
    ],
)
def test_the_role_becomes_a_noun_phrase(character, expected):
    brief = yaml.safe_load(draft_scene(create_chat(character=character)))["brief"]["en"]
    assert brief.startswith(f"You are talking to {expected}")


def test_a_sentence_that_the_corrector_would_change_is_rejected():
    class AgreementCorrector(NoOpCorrector):
        def correct_text(self, text):
            return super().correct_text(text.replace("kiln are", "kiln is"))

    text = draft_scene(create_chat(reply="My kiln are broken until Friday."), corrector=AgreementCorrector())
    assert get_question(text, "push").startswith(FRAME_PROBLEM)


@pytest.mark.parametrize(
    ("reply", "is_kept"),
    [
        ("My kiln is broken until Friday, you will have to wait.", False),
        ("My kiln is broken until Friday, so you will have to wait.", True),
        ("If you need them before Friday, I can't help.", True),
        ("I'm sorry, I can't fire anything until Friday.", True),
        ("My kiln has broken down two days ago, and the repair is on Friday.", False),
        ("I've already ordered a part last week, but it comes on Friday.", False),
        ("My kiln has been broken since last week, and the repair is on Friday.", True),
        ("I have the part that you ordered yesterday, but the repair is on Friday.", True),
    ],
)
def test_a_comma_splice_or_a_dated_present_perfect_is_rejected(reply, is_kept):
    assert get_question(draft_scene(create_chat(reply=reply)), "push").startswith(reply if is_kept else FRAME_PROBLEM)


def test_a_model_error_gives_the_frames():
    text = draft_scene(FakeStreamingChat(*[("Mr", ModelError("Timeout."))] * 2))
    assert get_question(text, "push").startswith(FRAME_PROBLEM)


def test_rewritten_chinese_needs_no_translation():
    text = draft_scene(create_chat(request=""), ("陶艺师", "工作室", "给三个花瓶上釉", "窑坏了，周五才能修好"))
    assert "给三个花瓶上釉" in yaml.safe_load(text)["brief"]["zh"]
    assert get_question(text, "push").startswith("My kiln is broken until Friday.")


def test_every_situation_line_is_one_sentence_without_wording_syntax():
    lines = []
    for situation in load_situations().values():
        lines += [*situation.farewell, *(fact.say for fact in situation.facts.values())]
        for obstacle in situation.obstacles.values():
            lines += [obstacle.why, obstacle.when, obstacle.cost, f"{obstacle.offer}.", f"{obstacle.second_offer}."]
    assert [line for line in lines if len(split_sentences(line)) != 1 or re.search(r"[(){}<>|]|\.\.", line)] == []


@pytest.mark.models
@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("a clerk at the tickets office", "a clerk at the ticket office"),
        ("the owner of a flowers shop", "the owner of a flower shop"),
        ("a sales assistant at a sports centre", "a sales assistant at a sports centre"),
        ("a customs officer in the arrivals hall", "a customs officer in the arrivals hall"),
    ],
)
def test_a_plural_modifier_is_kept_only_where_it_is_usual(tutor, phrase, expected):
    assert singularize_modifiers(phrase, tutor.models.likelihood) == expected


@pytest.mark.models
def test_retrieval_finds_the_situation_and_its_obstacle(tutor):
    retriever, situations = SituationRetriever(tutor.models.embedder), load_situations()
    situation = retriever.select_situation("an assistant in a shoe shop", "I'd like to bring these boots back.")
    assert situation is situations["clothes-shop"]
    _, obstacle = retriever.find_nearest_obstacle(situation, "I can't take them back without a receipt.")
    assert obstacle is situation.obstacles["missing_receipt"]
    unusual = retriever.select_situation("an astronaut in orbit", "Could you realign the antenna?")
    assert unusual is situations[GENERAL_SITUATION]
