import pytest
from learner_helpers import play_scene
from recordings import synthesize_line

from tutor.learning.card_review import grade_answer
from tutor.models.protocols import VoiceStyle
from tutor.storage.records import Card

pytestmark = pytest.mark.models


def test_cards_are_created_reviewed_and_rescheduled(real_tutor, clock):
    mei = real_tutor.learner("mei")
    play_scene(
        real_tutor,
        mei,
        "What does decaf mean?",
        "My sister want a tea.",
        "Small",
        "No",
        "Here",
        "Yes",
        "Cash",
        "Here",
        "Mei",
        "Thanks",
    )
    cards = {card.answer: card for card in mei.due_cards()}
    assert {card.kind for card in cards.values()} == {"word", "correction", "expression"}
    sentence = cards["My sister wants a tea."]
    review = mei.review(sentence.id, synthesize_line(sentence.answer, VoiceStyle(variant=1, pace=0.9)))
    assert review.right
    assert review.pronunciation > 60
    assert not mei.review(cards["What do you recommend?"].id, "What is good?").right
    assert not mei.review(cards["decaf"].id, "cafe").right
    assert len(mei.due_cards()) == len(cards) - 3
    clock.advance_time(days=1.1)
    assert {card.answer for card in mei.due_cards()} == cards.keys() - {sentence.answer}


def test_using_a_due_word_in_a_scene_reviews_it_until_that_is_undone(real_tutor):
    mei = real_tutor.learner("mei")
    mei.keep_word(real_tutor.look_up("brownies", "cafe"))
    talk = play_scene(real_tutor, mei, "Could I have two brownies, please?")
    assert mei.due_cards() == []
    talk.say("That's all")
    assert mei.due_cards() == []
    talk.undo(), talk.undo()
    assert [card.answer for card in mei.due_cards()] == ["brownie"]


@pytest.mark.parametrize(
    ("answer", "line", "expected"),
    [
        ("What do you recommend?", "What would you recommend?", True),
        ("What do you recommend?", "What did you recommend?", False),
        ("What do you recommend?", "What do you recommends?", False),
        ("Could I have …, please?", "Could I have a tea?", True),
        ("Could I have …, please?", "Could I have two cup of tea?", False),
    ],
)
def test_expression_card_accepts_any_correct_answer_with_its_meaning(tutor, answer, line, expected):
    card = Card(kind="expression", prompt="提示", answer=answer)
    assert grade_answer(card, line, tutor, tutor.models).right is expected
