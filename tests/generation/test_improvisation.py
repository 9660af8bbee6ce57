"""Which parts of a reply the chat model replaces for a character that improvises."""

import pytest
from dialogue_fakes import SCENE_ID, SCENE_YAML, FakeStreamingChat, create_tutor

from tutor import ModelError
from tutor.dialogue.cue import Source
from tutor.generation.guardrails import check_improvised_sentence, check_sentence

IMPROVISING_YAML = (
    SCENE_YAML.replace("manner: brisk}", "manner: brisk, improvises: true}")
    .replace("say: Dogs love the boats.}", "examples: [Can my dog come?], say: Dogs love the boats., generic: true}")
    .replace("about life jackets.,", "about life jackets., examples: [Are there life jackets?],")
    .replace("say: It is yours.", 'say: "Good, it is yours."')
)
SCORES = {
    "fishing": {"They say what the boat is for.": 1.0},
    "two hours": {"They say how long they need it.": 1.0},
    "three of us": {"They say how many are coming.": 1.0},
    "take it": {"They respond to the offer.": 1.0, "They take the boat.": 1.0},
    "my dog": {"They ask about dogs.": 0.99},
    "my cat": {"They ask about dogs.": 0.7},
    "life jackets": {"They ask about life jackets.": 0.7},
}
ANSWER = "The ferry leaves at 4:30 and costs £6."


@pytest.fixture
def start_talk(tmp_path):
    def start_conversation(*drafts, scene_yaml=IMPROVISING_YAML):
        chat = FakeStreamingChat(*drafts)
        return create_tutor(tmp_path, SCORES, chat, scene_yaml).start(SCENE_ID, events=False), chat

    return start_conversation


def reach_offer(talk):
    for line in ("We go fishing.", "For two hours.", "There are three of us."):
        talk.say(line)
    assert talk.state.progress.goal == "offer"


def test_an_unforeseen_question_is_answered_from_the_history_with_no_forced_opening(start_talk):
    talk, chat = start_talk(ANSWER)
    first_turn = talk.say("We go fishing.")
    assert talk.say("When is the ferry?").reply == f"{ANSWER} How long do you need it?"
    history = [message["content"] for message in chat.prompts[0][1:]]
    assert history == ["We go fishing.", first_turn.reply, "When is the ferry?"]
    assert chat.calls[0]["opening"] == ""


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Can my dog come?", "Dogs love the boats."),
        ("Can my cat come?", ANSWER),
        ("Can my dog come? When is the ferry?", ANSWER),
        ("Are there life jackets?", "Life jackets are in the shed."),
    ],
)
def test_only_an_uncertain_generic_fact_is_replaced(start_talk, line, expected):
    assert start_talk(ANSWER)[0].say(line).reply.startswith(expected)


@pytest.mark.parametrize("draft", [("The ferry", ModelError("Timeout.")), "Is it a big cat?", "Give it a painkiller."])
def test_a_failed_sentence_leaves_the_authored_reply(start_talk, draft):
    turn = start_talk(draft)[0].say("Can my cat come?")
    assert turn.reply == "Dogs love the boats. What is the boat for?"
    assert len(turn.trace.rejected_drafts) == 1


def test_a_regulated_question_never_reaches_the_model(start_talk):
    talk, chat = start_talk(ANSWER)
    talk.say("Which painkiller works against seasickness?")
    assert chat.prompts == []


def test_the_acknowledgement_of_a_decision_is_kept_before_the_answer(start_talk):
    talk, chat = start_talk(f" {ANSWER} It is slow.")
    reach_offer(talk)
    turn = talk.say("We take it. When is the ferry?")
    assert turn.reply == f"Good, it is yours. {ANSWER} Can you pay £30 now?"
    assert [part.source for part in turn.trace.parts] == [Source.WORDING, Source.MODEL, Source.WORDING]
    assert chat.calls[0]["opening"] == "Good, it is yours."


def test_a_long_decision_keeps_the_first_word_of_its_acknowledgement(start_talk):
    talk, _ = start_talk(" and your uncle will love the far bank.")
    reach_offer(talk)
    turn = talk.say("We take it, and my uncle will row us over to the far bank after he has had lunch.")
    assert turn.reply == "Good, and your uncle will love the far bank. Can you pay £30 now?"


def test_each_of_two_questions_gets_a_sentence(start_talk):
    talk, _ = start_talk(f"{ANSWER} The café is open. It sells tea.")
    turn = talk.say("When is the ferry? Is the café open?")
    assert turn.reply == f"{ANSWER} The café is open. What is the boat for?"


def test_a_decision_with_two_questions_keeps_the_first_word_of_its_acknowledgement(start_talk):
    talk, _ = start_talk(" the ferry leaves at noon. The café is open.")
    reach_offer(talk)
    turn = talk.say("We take it. When is the ferry? Is the café open?")
    assert turn.reply == "Good, the ferry leaves at noon. The café is open. Can you pay £30 now?"


@pytest.mark.parametrize(
    "draft",
    [
        f"{ANSWER} Would you like a ticket?",
        f"{ANSWER} We have already bought our tickets.",
        f"{ANSWER} {ANSWER}",
        (f"{ANSWER} The café", ModelError("Timeout.")),
    ],
    ids=["question", "echo", "repetition", "timeout"],
)
def test_a_failed_second_sentence_leaves_the_first(start_talk, draft):
    turn = start_talk(draft)[0].say("We have already bought our tickets. When is the ferry?")
    assert turn.reply == f"{ANSWER} What is the boat for?"


def test_a_repeated_sentence_is_written_again_from_another_opening(start_talk):
    talk, chat = start_talk(ANSWER, ANSWER, " the next one is at six.")
    talk.say("When is the ferry?")
    assert talk.say("And when is the one after that?").reply.startswith("Well, the next one is at six.")
    assert [call["opening"] for call in chat.calls] == ["", "", "Well,"]


class TestGenericOffer:
    AUTHORED_OFFER = "I have a blue boat. Is that all right?"
    SCENE_YAML = IMPROVISING_YAML.replace(
        "ask: Will you take the blue boat?", f"ask: {AUTHORED_OFFER}\n        generic: true\n        again: Well?"
    )

    def start_before_offer(self, start_talk, *drafts):
        talk, chat = start_talk(*drafts, scene_yaml=self.SCENE_YAML)
        talk.say("We go fishing.")
        talk.say("For two hours.")
        return talk, chat

    def test_the_models_offer_replaces_the_authored_one(self, start_talk):
        talk, _ = self.start_before_offer(start_talk, " take the big canoe.")
        turn = talk.say("There are three of us.")
        assert turn.reply.endswith("My suggestion is to take the big canoe. Is that all right?")
        assert "blue boat" not in turn.reply

    def test_the_offer_continues_the_response(self, start_talk):
        talk, chat = self.start_before_offer(start_talk, f"{ANSWER} It is slow.", " take the big canoe.")
        turn = talk.say("There are three of us. When is the ferry?")
        assert turn.reply == f"{ANSWER} My suggestion is to take the big canoe. Is that all right?"
        assert chat.calls[1]["opening"] == f"{ANSWER} My suggestion is to"

    @pytest.mark.parametrize("draft", [" take a painkiller.", (" take the big canoe, but", ModelError("Timeout."))])
    def test_a_failed_offer_leaves_the_authored_one(self, start_talk, draft):
        talk, _ = self.start_before_offer(start_talk, draft)
        reply = talk.say("There are three of us.").reply
        assert reply.endswith(self.AUTHORED_OFFER) and "suggestion" not in reply

    def test_a_goal_that_repeats_its_ask_keeps_the_authored_offer(self, start_talk):
        talk, chat = start_talk(scene_yaml=self.SCENE_YAML.replace("again: Well?", ""))
        reach_offer(talk)
        assert talk.turns[-1].reply.endswith(self.AUTHORED_OFFER) and chat.calls == []

    def test_the_offer_is_made_only_once(self, start_talk):
        talk, chat = self.start_before_offer(start_talk, " take the big canoe.", ANSWER)
        talk.say("There are three of us.")
        assert "blue boat" not in talk.say("When is the ferry?").reply
        assert len(chat.calls) == 2


@pytest.mark.parametrize(
    ("stage_fields", "draft", "expected"),
    [
        ("generic: true", "No problem at all. Anything else?", "No problem at all."),
        ("generic: true", "Anything else?", "What a pity. Maybe another time."),
        ("generic: false", "No problem at all.", "What a pity. Maybe another time."),
    ],
)
def test_only_a_generic_ending_is_replaced(tmp_path, stage_fields, draft, expected):
    scene_yaml = IMPROVISING_YAML.replace("  declined:\n", f"  declined:\n    {stage_fields}\n")
    scores = SCORES | {"not want": {"They respond to the offer.": 1.0, "They refuse the boat.": 1.0}}
    talk = create_tutor(tmp_path, scores, FakeStreamingChat(draft), scene_yaml).start(SCENE_ID, events=False)
    reach_offer(talk)
    assert talk.say("We do not want that boat.").reply == expected and talk.done


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("Sorry, I don't understand.", "repeat"),
        ("Sorry, I don't understand. You told me that the ferry was free for everybody.", "act"),
    ],
)
def test_only_a_brief_line_asks_for_a_repetition(start_talk, line, intent):
    assert start_talk(ANSWER)[0].say(line).intent == intent


def test_a_say_only_goal_gets_no_answer(start_talk):
    say_only_yaml = IMPROVISING_YAML.replace("fine outing.", "fine outing.\n        say_only: true")
    talk, chat = start_talk(ANSWER, scene_yaml=say_only_yaml)
    turn = talk.say("We go fishing. Can my dog come?")
    assert (turn.reply, chat.prompts) == ("That sounds like a fine outing. How long do you need it?", [])


def test_preparing_again_prefills_the_history(start_talk):
    talk, chat = start_talk(ANSWER)
    talk.say("We go fishing.")
    talk.prepare()
    talk.say("When is the ferry?")
    assert chat.prompts[0][:-1] == chat.prefix[:-1]


def test_only_an_improvised_sentence_may_mention_a_refund():
    sentence = "The refund takes a few days."
    assert check_improvised_sentence(sentence, []) is None
    assert check_sentence(sentence, []) == "advises on medicine, law or money"
