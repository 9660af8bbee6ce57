"""Only a sentence that is acceptable after correction is a model. The corrector is a fake."""

import re

import pytest
from fake_models import create_tutor

from tutor import InputError
from tutor.coach.examples import extract_phrase_pair
from tutor.coach.grammar.error_types import load_error_types
from tutor.coach.grammar.result import Correction, Edit


def create_edit(text, start, end, replacement):
    error_type = load_error_types()["agreement"]
    details = error_type.severity, error_type.name, error_type.reason
    return Edit(start, end, text[start:end], replacement, "agreement", *details)


class PartialCorrector:
    """Corrects "want", and detects but cannot correct "very much sugar"."""

    def correct_text(self, text, **_):
        matches = re.finditer(r"\bwant\b", text)
        return Correction(text, tuple(create_edit(text, *match.span(), "wants") for match in matches))

    def is_acceptable(self, text, **_):
        return "very much sugar" not in text


@pytest.fixture
def tutor(sqlite_url):
    tutor = create_tutor(database=sqlite_url)
    tutor.models.corrector = PartialCorrector()
    return tutor


def say_three_times(talk, line):
    return [talk.say(line) for _ in range(3)][-1].feedback().advice[0]


def test_half_corrected_sentence_is_shown_as_a_phrase_and_never_drilled(tutor):
    talk = tutor.start("cafe")
    advice = say_three_times(talk, "My sister want a tea with very much sugar.")
    assert (advice.manner, advice.before, advice.after) == ("show", "… sister want a …", "… sister wants a …")
    with pytest.raises(InputError):
        talk.repeat(advice, "My sister wants a tea.")
    report = talk.finish()
    assert {(error.after, error.is_model) for error in report.errors} == {("… sister wants a …", False)}
    assert not any("very much sugar" in way.text for rewording in report.rewordings for way in rewording.alternatives)


def test_acceptable_sentence_is_drilled_although_its_line_is_not_acceptable(tutor):
    advice = say_three_times(tutor.start("cafe"), "My sister want a tea. She likes very much sugar.")
    assert (advice.manner, advice.after) == ("step_in", "My sister wants a tea.")


def test_only_an_acceptable_sentence_is_put_on_a_card(tutor):
    learner = tutor.learner("mei")
    talk = tutor.start("cafe", learner=learner)
    talk.say("My sister want a tea with very much sugar.")
    talk.say("My brother want a latte.")
    assert [card.answer for card in learner.due_cards()] == ["My brother wants a latte."]


@pytest.mark.parametrize(
    ("text", "changes", "expected"),
    [
        ("I am engineer in big firm.", [(5, 5, "an ")], ("… am engineer …", "… am an engineer …")),
        ("We can to go home now.", [(6, 9, "")], ("… can to go …", "… can go …")),
        ("Hi. Is raining again now.", [(4, 6, "It is")], ("Is raining …", "It is raining …")),
        ("My two cat is ill now.", [(7, 10, "cats"), (11, 13, "are")], ("… two cat is …", "… two cats are …")),
        ("I bought two ticket.", [(13, 19, "tickets")], ("… two ticket.", "… two tickets.")),
    ],
)
def test_phrase_has_one_word_of_context_and_every_edit_in_it(text, changes, expected):
    edits = tuple(create_edit(text, *change) for change in changes)
    assert extract_phrase_pair(Correction(text, edits), edits[0]) == expected
