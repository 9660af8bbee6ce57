"""Answers to general questions, from the rules of error types, the inflection tables and the glossary."""

from tutor.coach.grammar.error_types import load_error_types
from tutor.coach.grammar.morphology import inflect_word, load_word_lists
from tutor.coach.questions.evidence import Evidence, Finding
from tutor.coach.questions.examples import load_question_data
from tutor.coach.questions.quotes import ParsedQuestion
from tutor.coach.questions.word_answers import compare_terms
from tutor.i18n import gettext

MAX_RULE_COUNT = 2

UNKNOWN_GRAMMAR = Finding(
    [
        gettext("I don't know."),
        gettext(
            "I can explain only the corrections that I make. Put a sentence in quotation marks, and I'll check it."
        ),
    ],
    is_known=False,
)


def answer_general_question(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Give the inflection, rules or definitions that `question` asks for."""
    finding = _give_inflection(question) or state_rules(question)
    return finding or compare_terms(question.quotes, evidence) or UNKNOWN_GRAMMAR


def state_rules(question: ParsedQuestion) -> Finding | None:
    """Return the rules of the error types whose topic `question` names, or None if it names none."""
    text = " ".join([question.template, *question.quotes])
    rules = [
        load_error_types()[name].reason
        for name, topic in load_question_data().general_rules.items()
        if topic.search(text)
    ]
    return Finding(rules[:MAX_RULE_COUNT]) if rules else None


def _give_inflection(question: ParsedQuestion) -> Finding | None:
    tag = next((tag for tag, name in load_question_data().form_names.items() if name.search(question.template)), None)
    if tag is None or len(question.quotes) != 1:
        return None
    word = question.quotes[0].lower()
    if tag == "NNS" and word in load_word_lists()["uncountable"]:
        return Finding([load_error_types()["uncountable"].reason])
    if not (form := "was / were" if (word, tag) == ("be", "VBD") else inflect_word(word, tag)):
        return None
    return Finding([gettext("That form of “{term}” is “{form}”.", term=word, form=form)])
