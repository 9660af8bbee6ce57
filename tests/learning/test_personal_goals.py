"""A personal goal is met only by a line that does what its label asks."""

import pytest

from tutor.learning.skills import load_grammar_points, meets_point_goal

# For each point, a line that meets its goal, and one that is close to it and does not.
CASES = {
    "past": ("I lost it yesterday.", "I ordered a tea."),
    "perfect": ("I've never tried matcha.", "Is it made with milk?"),
    "present": ("I usually drink tea.", "I am looking for a seat."),
    "future": ("I'm going to fly home tomorrow.", "I'll have a tea."),
    "articles": ("Could I have a muffin?", "The weather is nice."),
    "agreement": ("My sister likes tea.", "She is outside."),
    "verb_forms": ("I'd like to pay by card.", "Do I have to pay?"),
    "plurals": ("Two muffins, please.", "One muffin, please."),
    "prepositions": ("I arrive at six.", "A tea with milk."),
    "be": ("Is there a table?", "How much is it?"),
    "pronouns": ("She is waiting outside.", "How much is it?"),
    "negation": ("I don't need a bag.", "Not bad, thanks."),
    "questions": ("Thanks. And where's the toilet?", "Could I have a latte?"),
    "indirect_questions": ("Do you know when it closes?", "I know what I want."),
    "comparing": ("Which is cheaper?", "I feel better now."),
    "describing": ("I really like this place.", "Thank you very much."),
    "sentences": ("A large one, because I am tired.", "So I need a tea."),
    "word_choice": ("Could I borrow a pen?", "I'll take it."),
}


@pytest.mark.parametrize("point", load_grammar_points())
def test_goal_is_met_only_by_what_it_asks(point):
    assert [meets_point_goal(point, line) for line in CASES[point]] == [True, False]


@pytest.mark.parametrize("line", ["Do you have oat milk?", "How much is it?", "When I was young I did this."])
def test_question_goal_needs_one_of_its_question_words(line):
    assert not meets_point_goal("questions", line)
