import pytest

from tutor import InputError, Tutor
from tutor.text.sentences import split_sentences

pytestmark = pytest.mark.models

LINES = [
    "I'm fine, thanks. I was cooking dinner.",
    "I often cook noodles with tomato and egg.",
    "My grandmother taught me when I was ten.",
    "I keep two turtles on the balcony.",
    "They sleep for the whole winter.",
    "I think so, yes.",
    "It is hard to say, because every day is different.",
]


def list_questions(talk):
    lines = [talk.greeting, *(turn.reply for turn in talk.turns)]
    return [sentence for line in lines for sentence in split_sentences(line) if sentence.endswith("?")]


def test_catalog_has_at_least_thirty_topics_and_twenty_papers(tutor):
    assert len(tutor.topics["free-talk"]) >= 30 and len(tutor.topics["ielts"]) >= 20


@pytest.mark.slow
def test_free_talk_repeats_no_question_and_completes(tutor):
    talk = tutor.start("free-talk", level="A2", topic="cooking")
    for line in LINES * 2:
        if not talk.done:
            assert talk.say(line).intent == "act"
    assert talk.done and talk.finish().completed
    assert any(turn.by_model for turn in talk.turns)
    asked = list_questions(talk)
    assert len(asked) == len(set(asked)) >= 8


def test_topic_change_accepts_unlisted_topic(tutor):
    talk = tutor.start("free-talk", topic="cooking")
    talk.say("Quite well, thank you.")
    turn = talk.say("Let's talk about model trains.")
    assert turn.slots["topic"] == "model trains" and "model trains" in turn.reply
    assert talk.say("Can we change the subject?").slots["topic"] != "model trains"


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("Yes, it's really hard.", "act"),
        ("It's really hard to say in English.", "frustrated"),
        ("This is too hard.", "frustrated"),
    ],
)
def test_calling_subject_hard_is_not_frustrated_intent(tutor, line, intent):
    assert tutor.start("free-talk", topic="cooking").say(line).intent == intent


def test_follow_up_question_refers_to_learner_line(tutor):
    talk = tutor.start("free-talk", topic="hobbies")
    talk.say("Fine, thanks.")
    turn = talk.say("My uncle gave me a telescope for my birthday.")
    assert turn.by_model and "telescope" in split_sentences(turn.reply)[-1]


def test_coach_interrupts_on_repeated_error(tutor):
    talk = tutor.start("free-talk", topic="travel")
    manners = [
        [advice.manner for advice in talk.say(line).feedback().advice]
        for line in ("Yesterday I go to the beach.", "Last week I buy a new suitcase.")
    ]
    assert "step_in" not in manners[0] and manners[1] == ["step_in"]


def test_memory_is_recalled_in_later_conversation(tutor, tmp_path):
    storing_tutor = Tutor(models=tutor.models, data_dir=tmp_path)
    first = storing_tutor.start("free-talk", "mei", topic="pets")
    for line in ("Fine, thanks.", "I have a small brown dog."):
        first.say(line)
    first.close()
    second = storing_tutor.start("free-talk", "mei", topic="pets", seed=1)
    replies = [second.say(line).reply for line in ("Not bad.", "I walk my dog in the park.")]
    assert "small brown dog" in replies[1]
    storing_tutor.close()


@pytest.mark.parametrize("topic", ["x" * 61, "<script>", "做饭"])
def test_invalid_topic_is_rejected(tutor, topic):
    with pytest.raises(InputError, match="topic"):
        tutor.start("free-talk", topic=topic)
