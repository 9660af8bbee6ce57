import re

import pytest
from generation_fakes import build_card

from tutor.dialogue.cue import Cue
from tutor.generation.rewording import generate_line, prefill_prompts
from tutor.text.sentences import split_sentences

pytestmark = pytest.mark.models


def run_generation(tutor, cue, *, trusted=False, seed=0):
    talk = build_card(heard=cue.volunteered or "That's all.")
    return generate_line(cue, talk, tutor.models.chat, tutor.models.embedder, trusted=trusted, seed=seed, timeout=120)


def generate_reaction(tutor, remark, seed=0):
    line = run_generation(tutor, Cue("Anything else?", remark, "I see."), seed=seed)
    assert line.by_model
    reaction, question = split_sentences(line.text)
    assert question == "Anything else?"
    return reaction


def test_the_small_model_is_not_capable(tutor):
    prefill_prompts(build_card(), tutor.models.chat, trusted=False, embedder=tutor.models.embedder)
    assert not tutor.models.chat.capable


@pytest.mark.parametrize("remark", ["someone scratch my car", "My old teacher died.", "the trip was called off"])
def test_bad_news_gets_sympathy(tutor, remark):
    assert re.search("sorry|Oh no|Oh dear", generate_reaction(tutor, remark))


@pytest.mark.parametrize("remark", ["my niece win a gold medal", "I was offered my dream job."])
def test_good_news_is_cheered(tutor, remark):
    assert re.search("Congratulations|great|wonderful|glad", generate_reaction(tutor, remark))


def test_a_personal_question_is_answered(tutor):
    assert re.search(r"\bI\b", generate_reaction(tutor, "Do you like cooking?"))


def test_a_question_about_the_place_is_left_to_the_scene(tutor):
    assert not run_generation(tutor, Cue("Anything else?", "do you have a terrace", "I'm not sure.")).used_model


def test_reactions_vary_by_seed_and_only_by_seed(tutor):
    reactions = [generate_reaction(tutor, "I lost my gloves", seed) for seed in (0, 1, 2, 0)]
    assert reactions[0] == reactions[3]
    assert len(set(reactions)) > 1


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("A large latte comes to £3.20. Cash or card?", ["large", "latte", "£3.20", "cash", "card", "?"]),
        ("The wifi password is beans. Anything else?", ["beans", "else", "?"]),
        ("Thank you, Mei. Is that for here or to go?", ["mei", "here", "to go", "?"]),
    ],
)
def test_the_guards_keep_the_scene_whole_when_the_small_model_is_trusted(tutor, line, kept):
    said = run_generation(tutor, Cue(line), trusted=True)
    assert said.used_model
    assert all(detail in said.text.lower() for detail in kept)
    assert len(split_sentences(said.text)) <= 3
