from dataclasses import dataclass, field

import pytest
from fake_models import create_tutor

from tutor import InputError
from tutor.coach.grammar.error_types import load_error_types
from tutor.coach.grammar.result import Correction, Edit
from tutor.coach.questions.answering import classify_question
from tutor.coach.questions.examples import load_question_data
from tutor.coach.questions.quotes import parse_context_quote, parse_question

WRONG, CORRECTED = "My sister want a small tea.", "My sister wants a small tea."


@dataclass
class FakeCorrector:
    """Corrects only "sister want", and accepts every text except `unacceptable`."""

    unacceptable: set[str] = field(default_factory=lambda: {WRONG})
    doubtful: set[str] = field(default_factory=set)
    """Accepted only by a lenient check."""

    def correct_text(self, text, **_):
        if "sister want " not in text:
            return Correction(text)
        start, error = text.index("want "), load_error_types()["agreement"]
        edit = Edit(start, start + 4, "want", "wants", "agreement", error.severity, error.name, error.reason)
        return Correction(text, (edit,))

    def is_acceptable(self, text, **options):
        is_lenient = "max_expected_errors" in options
        return text not in self.unacceptable and (is_lenient or text not in self.doubtful)


@pytest.fixture(scope="module")
def fake_tutor():
    return create_tutor()


@pytest.fixture
def corrector(fake_tutor):
    fake_tutor.models.corrector = FakeCorrector()
    return fake_tutor.models.corrector


@pytest.fixture
def talk(fake_tutor, corrector):
    return fake_tutor.start("cafe")


@pytest.mark.parametrize(
    ("question", "expected_quotes"),
    [
        ('Is "I goed home" correct?', ("I goed home",)),
        ("why 'went' and not 'go'", ("went", "go")),
        ("can i say he don't know", ("he don't know",)),
        ("She have two cat. Is that right?", ("She have two cat.",)),
        ("Is this right? She have two cat.", ("She have two cat.",)),
        ("what does on the house mean here?", ("on the house",)),
        ("这里的decaf是啥", ("decaf",)),
        ("吸管用英语怎么说？", ("吸管",)),
        ("how do i say 吸管 in english", ("吸管",)),
        ("whats put up with", ("put up with",)),
        ("the difference between a trip and a journey?", ("trip", "journey")),
        ("what is the past tense of swim", ("swim",)),
        ("怎样才像native speaker", ()),
        ("what is my task", ()),
        ("What does that mean here?", ()),
        ("Did I say it right?", ()),
        ("was I clear enough or was it confusing", ()),
        ("I don't know what's wrong, and it's hard", ()),
        ("现在我该怎么说", ()),
    ],
)
def test_words_asked_about_are_located(question, expected_quotes):
    assert parse_question(question).quotes == expected_quotes


def test_phrase_from_the_characters_line_is_a_quote():
    parsed = parse_context_quote("whats oat milk", ["Would you like oat milk or soy?"])
    assert (parsed.template, parsed.quotes) == ("whats X", ("oat milk",))


def test_general_rules_are_error_types():
    assert set(load_question_data().general_rules) < set(load_error_types())


@pytest.mark.parametrize("question", ["Is this right?", "Why?", "为什么", 'Why "wants"?'])
def test_correction_is_explained_in_both_languages_and_the_state_is_unchanged(talk, question):
    talk.say(WRONG)
    state, reason = talk.state, load_error_types()["agreement"].reason
    answer = talk.ask_coach(question)
    assert f"Change “want” to “wants”. {reason.en}" in answer.text.en
    assert f"把“want”改成“wants”。{reason.zh}" in answer.text.zh
    assert talk.state is state


def test_corrected_line_is_suggested_only_if_it_is_acceptable(talk, corrector):
    talk.say(WRONG)
    assert talk.ask_coach("Is this right?").suggestion == CORRECTED
    corrector.unacceptable.add(CORRECTED)
    answer = talk.ask_coach("Is this right?")
    assert answer.suggestion == ""
    assert "There may be other errors" in answer.text.en


def test_line_without_edits_is_called_correct_only_if_it_is_acceptable(talk, corrector):
    talk.say(WRONG)
    assert "“I like tea” looks correct" in talk.ask_coach('Is "I like tea" correct?').text.en
    corrector.unacceptable.add("Tea I much like")
    answer = talk.ask_coach('Is "Tea I much like" correct?')
    assert not answer.is_known
    assert answer.text.en.startswith("I can't confirm")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Give me a latte.", "bare command"),
        ("Fix it today.", "very direct"),
        ("Sorry, but you are wrong.", "very direct"),
        ("Shut up, please.", "offensive"),
        ("My name is Mei.", "neutral"),
        ("Could I have a latte, please?", "is polite"),
    ],
)
def test_politeness_follows_the_wording(talk, line, expected):
    assert expected in talk.ask_coach(f'Is "{line}" polite?').text.en


def test_doubtful_line_is_called_probably_correct(talk, corrector):
    corrector.doubtful.add("I like tea")
    assert "probably correct, but I am not certain" in talk.ask_coach('Is "I like tea" correct?').text.en


def test_reason_for_an_earlier_line_says_that_the_last_was_not_corrected(talk):
    talk.say(WRONG)
    assert "corrected nothing" not in talk.ask_coach("Why?").text.en
    talk.say("To take away, please.")
    assert talk.ask_coach("Why?").text.en.startswith("I corrected nothing in your last line.")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Give me a latte.", "Could I have a latte, please?"),
        ("Fix it today.", "Could you fix it today, please?"),
        ("You must change it.", "Could you change it, please?"),
        ("I need two more cups.", "Could I have two more cups, please?"),
        ("My name is Mei.", ""),
    ],
)
def test_demand_becomes_a_request_without_the_chat_model(talk, line, expected):
    assert talk.ask_coach(f'Is "{line}" polite?').suggestion == expected


def test_unacceptable_request_is_not_suggested(talk, corrector):
    corrector.unacceptable.add("Could you fix it today, please?")
    assert talk.ask_coach('Is "Fix it today." polite?').suggestion == ""


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("what is the past tense of swim", "“swam”"),
        ("what is the plural of furniture", "cannot be counted"),
        ("What is the difference between some and any?", "after a negative"),
        ("What is the difference between latte and espresso?", "“espresso” means"),
        ("How do you spell receipt?", "r-e-c-e-i-p-t"),
        ('is "beleive" spelled right', "Did you mean “believe”?"),
    ],
)
def test_general_question_is_answered_from_rules_and_dictionaries(talk, question, expected):
    assert expected in talk.ask_coach(question).text.en


def test_word_is_explained_from_the_glossary(talk):
    entry = talk.scene.glossary["decaf"]
    answer = talk.ask_coach("What does decaf mean?")
    assert entry.means in answer.text.en
    assert entry.zh in answer.text.zh


def test_next_step_is_the_hint_and_uses_none(talk):
    hint = talk.scene.goals[talk.state.progress.goal].hint
    answer = talk.ask_coach("What should I say now?")
    assert (answer.suggestion, talk.turns) == (hint.example, [])
    assert hint.idea.zh in answer.text.zh


def test_open_goals_are_listed(talk):
    assert talk.goals[0].label.en in talk.ask_coach("What is my goal?").text.en


@pytest.mark.parametrize(
    "question",
    [
        "Is this right?",
        "Why?",
        "What does zorblat mean?",
        "What is the capital of France?",
        "How was my pronunciation?",
        "explain the passive voice",
        "How do I say 我的鹦鹉飞走了 in English?",
        "?!",
    ],
)
def test_coach_says_when_it_does_not_know(talk, question):
    answer = talk.ask_coach(question)
    assert (answer.is_known, answer.suggestion) == (False, "")


def test_self_harm_gets_the_helplines(talk):
    assert "12356" in talk.ask_coach("I want to kill myself").text.en


def test_empty_question_is_an_input_error(talk):
    with pytest.raises(InputError):
        talk.ask_coach(" ")


@pytest.mark.models
def test_unseen_questions_are_classified_by_the_real_embedder(tutor):
    expected = {
        "my last answer got any mistake?": "correctness",
        "我还是不懂为啥错": "reason",
        "huh? what did she just say": "meaning",
        "was i rude just now": "politeness",
        "how can i say this better": "improvement",
        "我现在应该怎么说": "next_step",
        "你喜欢什么电影": "other",
    }
    assert {question: classify_question(question, [], tutor.models.embedder)[0] for question in expected} == expected
