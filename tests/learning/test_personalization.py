import pytest
from fake_models import EXPIRED_CHAT_TIMEOUT
from learner_helpers import play_scene, sqlite_only

pytestmark = pytest.mark.models

BEGINNER_LINES = ["Tea.", "Small.", "No.", "Here.", "Yes."]
ADVANCED_LINES = [
    "Good morning, could I have a medium cappuccino with almond milk, please?",
    "That's everything for the moment, thank you very much indeed.",
    "I'll have it to take away, please, because my meeting starts soon.",
    "Yes, that's exactly right, thank you for checking the order.",
]


@sqlite_only
def test_a_weak_and_a_strong_learner_get_different_scenes(real_tutor):
    def play_second_scene(name, lines):
        play_scene(real_tutor, name, *lines)
        talk = real_tutor.start("hotel", name, level="B1", seed=1, events=True)
        greetings = {level: talk.scene.greeting.list_lines(level) for level in ("A2", "B2+")}
        answers = (
            ["Lin", "Online", "Two nights", "Double", "Yes"]
            if name == "weak"
            else [
                "Good evening, I have a reservation under the name Lin Chen.",
                "I booked it online last week, and here's the confirmation email.",
            ]
        )
        for line in answers:
            talk.say(line)
        return talk, next(level for level, lines in greetings.items() if talk.greeting in lines)

    (weak, weak_wording), (strong, strong_wording) = (
        play_second_scene("weak", BEGINNER_LINES),
        play_second_scene("strong", ADVANCED_LINES),
    )
    assert (weak_wording, strong_wording) == ("A2", "B2+")
    assert weak.state.turns[0].pace < strong.state.turns[0].pace
    assert weak.turns[0].note.phrase
    assert strong.turns[0].note is None
    assert not weak.state.progress.events_fired
    assert strong.state.progress.events_fired
    assert [real_tutor.learner(name).progress().estimated_level for name in ("weak", "strong")] == ["A2", "B2+"]


def test_the_estimated_level_is_used_unless_overridden(real_tutor):
    mei = real_tutor.learner("mei")
    play_scene(real_tutor, mei, *BEGINNER_LINES)
    assert real_tutor.start("cafe", mei).level == "A2"
    mei.choose_level("b2")
    assert (real_tutor.start("cafe", mei).level, real_tutor.start("cafe", mei, level="B1").level) == ("B2+", "B1")
    mei.choose_level(None)
    assert real_tutor.start("cafe", mei).level == "A2"


@pytest.mark.parametrize(
    ("url", "chat_timeout"),
    [("sqlite", 6), ("postgresql", EXPIRED_CHAT_TIMEOUT)],
    indirect=["url"],
    ids=["sqlite", "postgresql"],
)
def test_a_memory_is_recalled_when_relevant_and_can_be_deleted(real_tutor):
    mei = real_tutor.learner("mei")
    first = play_scene(real_tutor, mei, "My sister lives in Toronto.", "Do you like dogs?")
    (memory,) = mei.memories()
    assert (
        "your sister lives in Toronto"
        in play_scene(real_tutor, mei, "I really miss my sister.", scene="hotel").turns[0].reply
    )
    assert "sister" not in play_scene(real_tutor, mei, "My bicycle has a flat tyre.").turns[0].reply
    assert "Toronto" not in play_scene(real_tutor, "li", "I really miss my sister.").turns[0].reply
    mei.forget(memory.conversation, memory.revision)
    first.say("A tea, please.")
    assert memory.text not in [stored_memory.text for stored_memory in mei.memories()]


@sqlite_only
def test_old_turns_in_the_prompt_are_replaced_by_a_summary(real_tutor):
    card = play_scene(real_tutor, None, "My sister lives in Toronto.", *["What time do you close?"] * 9).role_card()
    assert len(card.history) == 8
    assert "Toronto" in card.known[-1]
