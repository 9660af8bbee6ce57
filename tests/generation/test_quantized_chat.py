"""The default chat model, on llama.cpp."""

import pytest
from dialogue_fakes import SCENE_YAML

from tutor import ModelError
from tutor.models.chat.messages import (
    build_single_field_schema,
)
from tutor.models.protocols import StreamingChatModel
from tutor.models.scheduler import Scheduler
from tutor.text.sentences import split_sentences

pytestmark = pytest.mark.models

CAPITAL_QUESTION = [{"role": "user", "content": "What is the capital of France?"}]


@pytest.fixture(autouse=True)
def disable_load_shedding(monkeypatch):
    """An earlier test in this process may have made replies overlap."""
    monkeypatch.setattr(Scheduler, "seconds_since_overlap", float("inf"))


def test_model_streams_and_fills_a_schema(default_tutor):
    chat = default_tutor.models.chat
    assert isinstance(chat, StreamingChatModel)
    assert "Paris" in next(chat.stream(CAPITAL_QUESTION, "The capital of France is", seed=0, timeout=300))
    schema = build_single_field_schema("city", {"enum": ["Lima", "Oslo", "Paris"]})
    assert chat.complete(CAPITAL_QUESTION, schema, seed=0, timeout=300) == {"city": "Paris"}
    with pytest.raises(ModelError, match="chat_timeout=0"):
        next(chat.stream(CAPITAL_QUESTION, "", seed=0, timeout=0))


@pytest.mark.slow
def test_unforeseen_question_gets_one_sentence_between_authored_parts(default_tutor):
    talk = default_tutor.start("taxi")
    turn = talk.say("To the Grand Hotel, please. Do you like spicy food?")
    assert [part.source for part in turn.trace.parts] == ["wording", "model", "wording"]
    assert len(split_sentences(turn.reply)) == 3 and turn.reply.endswith("?")


def test_free_talk_answers_from_robins_life_and_recalls_the_conversation(default_tutor):
    talk, early_sounds = default_tutor.start("free-talk"), []
    turn = talk.say("I am a dentist, and I have a parrot. What is your cat called?", early_sounds.append)
    assert "Biscuit" in turn.reply and turn.reply.endswith("?")
    assert early_sounds and all(early is later for early, later in zip(early_sounds, turn.speech(), strict=False))
    assert "dentist" in talk.say("What did I tell you about my job?").reply


def test_lines_are_translated_in_both_directions(default_tutor):
    turn = default_tutor.start("pharmacy").say("我对青霉素过敏，而且我怀孕三个月了")
    assert all(word in turn.note.phrase for word in ("allergic", "penicillin", "pregnant"))
    assert turn.note.phrase in turn.reply
    assert "receipt" in default_tutor.in_english("小票丢了").text
    line = default_tutor.in_chinese("My sister doesn't like cats.", "free-talk")
    assert line.method == "chat" and "猫" in line.text


def test_an_improvising_character_answers_from_an_earlier_line(default_tutor):
    scene_yaml = SCENE_YAML.replace("manner: brisk}", "manner: brisk, improvises: true}")
    talk = default_tutor.preview_scene(scene_yaml, level="B1")
    talk.say("It is for fishing with Boris.")
    turn = talk.say("Who did I say is coming with me?")
    assert "Boris" in turn.reply and turn.reply.endswith("?")


@pytest.mark.slow
def test_a_chinese_description_is_rewritten_as_a_scene(default_tutor):
    text = default_tutor.draft_scene("花店老板", "花店", "订 20 朵玫瑰", "玫瑰卖完了")
    talk = default_tutor.preview_scene(text, level="B1")
    assert "roses" in talk.scene.brief.en and talk.scene.character.improvises
    reply = talk.say("Hello, I want order some roses for my wife.").reply
    assert "sold out" in reply or "out of roses" in reply
