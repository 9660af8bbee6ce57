"""Routes a question to the function that answers its kind."""

from collections.abc import Callable, Sequence

from tutor.coach.questions import line_answers, scene_answers, word_answers
from tutor.coach.questions.classifier import fit_question_classifier
from tutor.coach.questions.evidence import CoachAnswer, Evidence, Finding
from tutor.coach.questions.examples import QuestionKind
from tutor.coach.questions.quotes import ParsedQuestion, parse_context_quote, parse_question
from tutor.i18n import gettext
from tutor.models.protocols import Embedder
from tutor.nlu.intents import detect_sensitive_content
from tutor.scene.common import load_common_content

CONTEXT_LINE_COUNT = 2

_HANDLERS: dict[QuestionKind, Callable[[ParsedQuestion, Evidence], Finding]] = {
    QuestionKind.CORRECTNESS: line_answers.answer_correctness,
    QuestionKind.REASON: line_answers.answer_reason,
    QuestionKind.GRAMMAR: line_answers.answer_grammar,
    QuestionKind.POLITENESS: line_answers.answer_politeness,
    QuestionKind.IMPROVEMENT: line_answers.answer_improvement,
    QuestionKind.MEANING: word_answers.answer_meaning,
    QuestionKind.TRANSLATION: word_answers.answer_translation,
    QuestionKind.PRONUNCIATION: word_answers.answer_pronunciation,
    QuestionKind.SPELLING: word_answers.answer_spelling,
    QuestionKind.NEXT_STEP: scene_answers.answer_next_step,
    QuestionKind.GOALS: scene_answers.answer_goals,
}
_OUT_OF_SCOPE = Finding(
    [
        gettext("I don't know."),
        gettext(
            "I can check your sentence, explain a correction or a word, judge politeness, "
            "translate, or suggest what to say next."
        ),
    ],
    is_known=False,
)


def answer_question(question: str, evidence: Evidence, embedder: Embedder) -> CoachAnswer:
    """Return the answer to `question`, which is in English, Chinese or both."""
    if detect_sensitive_content(question, []) == "self_harm":
        return CoachAnswer(QuestionKind.OTHER, load_common_content().notes["care"])
    context_lines = word_answers.list_character_lines(evidence.state)[:CONTEXT_LINE_COUNT]
    context_lines += [headword for headword in evidence.scene.glossary if " " in headword]
    kind, parsed = classify_question(question, context_lines, embedder)
    return (_HANDLERS[kind](parsed, evidence) if kind in _HANDLERS else _OUT_OF_SCOPE).build_answer(kind)


def classify_question(
    question: str, context_lines: Sequence[str], embedder: Embedder
) -> tuple[QuestionKind, ParsedQuestion]:
    """Return the kind and quotes of `question`. Words from `context_lines` are a quote only in a question on a word."""
    classifier, parsed = fit_question_classifier(embedder), parse_question(question)
    if not parsed.quotes and (inferred := parse_context_quote(question, context_lines)).quotes:
        kind = classifier.classify_template(inferred.template)
        if kind in (QuestionKind.MEANING, QuestionKind.PRONUNCIATION):
            return kind, inferred
    return classifier.classify_template(parsed.template), parsed
