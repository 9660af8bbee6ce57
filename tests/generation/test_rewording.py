import itertools
from types import SimpleNamespace

import pytest
from fake_models import BagOfWordsEmbedder
from generation_fakes import ScriptedChat, build_card

from tutor.dialogue.actor import build_news_prompt
from tutor.dialogue.cue import Cue
from tutor.errors import ModelError
from tutor.generation import rewording
from tutor.generation.rewording import GeneratedLine, generate_line
from tutor.generation.role_card import build_reaction_prompt, build_rewording_prompt

EMBEDDER = BagOfWordsEmbedder()
REMARK = Cue("Anything else?", "my old car is broken", "I see.")
FALLBACK = GeneratedLine("I see. Anything else?", by_model=False, used_model=True)
PRICE = Cue("A latte is £3.20. Anything else?")


def run_generation(cue, chat, *, trusted=False, timeout=60, **changes):
    return generate_line(cue, build_card(**changes), chat, EMBEDDER, trusted=trusted, seed=0, timeout=timeout)


@pytest.mark.parametrize("trusted", [False, True])
def test_a_fixed_line_never_reaches_the_model(trusted):
    cue = Cue("Please talk to someone you trust.", "something private", "I see.", is_fixed=True)
    assert run_generation(cue, None, trusted=trusted) == GeneratedLine(cue.line, by_model=False, used_model=False)


def test_a_small_model_is_not_asked_when_nothing_is_volunteered():
    assert run_generation(PRICE, None) == GeneratedLine(PRICE.line, by_model=False, used_model=False)


def test_a_small_model_is_not_asked_what_the_place_has():
    cue = Cue("Anything else?", "Is there a bank?", "I'm not sure.")
    assert run_generation(cue, None) == GeneratedLine("I'm not sure. Anything else?", by_model=False, used_model=False)


def test_a_full_line_gets_no_fourth_sentence():
    assert run_generation(Cue("Right. Good. Anything else?", REMARK.volunteered, "I see."), None).text.startswith(
        "Right."
    )


@pytest.mark.parametrize("line", ["Anything else?", ""])
def test_the_reaction_comes_before_the_line(line):
    said = run_generation(Cue(line, REMARK.volunteered, "I see."), ScriptedChat("Oh no, that's so annoying."))
    assert said == GeneratedLine(f"Oh no, that's so annoying. {line}".strip(), by_model=True, used_model=True)


def test_a_rejected_reaction_is_retried_with_another_opening():
    chat = ScriptedChat("Oh, congratulations to you!", "Oh no, what a pity.")
    assert run_generation(REMARK, chat).text == "Oh no, what a pity. Anything else?"
    assert chat.schemas[0] != chat.schemas[1]
    assert chat.seeds[0] != chat.seeds[1]


def test_two_rejections_leave_the_safe_reaction():
    assert run_generation(REMARK, ScriptedChat("Oh, congratulations to you!", "I'll fix it for free.")) == FALLBACK


def test_disputed_news_is_neither_cheered_nor_consoled():
    assert (
        run_generation(REMARK, ScriptedChat("Oh, that's great news!", "Oh no, what a pity.", news="good")) == FALLBACK
    )


def test_an_opening_just_used_is_avoided():
    first, second = ScriptedChat("Oh no, what a pity."), ScriptedChat("Oh no, what a pity.")
    run_generation(REMARK, first)
    opening = first.schemas[0]["pattern"][1:].split("[")[0]
    run_generation(REMARK, second, history=(("I fell over", f"{opening}bad."),))
    assert first.schemas != second.schemas


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize("error", [ModelError, MemoryError, ValueError])
def test_a_failing_model_is_logged_without_the_learners_words(error, trusted, caplog):
    assert run_generation(REMARK, ScriptedChat(error(REMARK.volunteered)), trusted=trusted) == FALLBACK
    assert error.__name__ in caplog.text
    assert "broken" not in caplog.text


def test_one_timeout_covers_every_call(monkeypatch):
    monkeypatch.setattr(rewording, "time", SimpleNamespace(monotonic=itertools.count(step=4).__next__))
    chat = ScriptedChat("Oh, congratulations to you!", "Oh no, what a pity.")
    assert run_generation(REMARK, chat, timeout=10) == FALLBACK
    assert chat.timeouts == [6, 2]


def test_a_trusted_model_words_the_whole_line():
    chat = ScriptedChat("A latte is £4. Anything else?", "Sure, a latte is £3.20. Anything else?")
    assert run_generation(PRICE, chat, trusted=True) == GeneratedLine(
        "Sure, a latte is £3.20. Anything else?", True, True
    )


def test_a_trusted_model_that_strays_twice_gives_way_to_the_scene():
    chat = ScriptedChat("A latte is £4. Anything else?", "A latte is £3.20.")
    assert run_generation(PRICE, chat, trusted=True) == GeneratedLine(PRICE.line, by_model=False, used_model=True)


def test_the_prompt_does_not_grow():
    def measure_prompt(turns, words):
        talk = build_card(history=(("word " * words, "Yes."),) * turns, heard="word " * words)
        return len(str(build_rewording_prompt(talk, PRICE)))

    assert measure_prompt(8, 100) == measure_prompt(50, 800)


def test_shared_messages_hold_nothing_of_the_learner():
    talk = build_card(heard="Zelda", known=("name: Zelda",), history=(("Zelda", "Hello, Zelda."),))
    for prompt in (
        build_rewording_prompt(talk, Cue("Zelda?", "Zelda")),
        build_reaction_prompt(talk, "Zelda"),
        build_news_prompt("Zelda"),
    ):
        assert "shared" in prompt[0]
        assert "Zelda" not in str([message for message in prompt if "shared" in message])
