"""Checks that a rephrasing keeps the meaning of a learner's line, and is safe and correct English."""

import calendar
import re
from decimal import Decimal
from typing import TYPE_CHECKING, Literal, Protocol

from text_to_num import alpha2digit

from tutor.generation.rewording_guardrails import is_forbidden
from tutor.lexicon.levels import is_english_word
from tutor.models.protocols import Embedder, StatementScorer
from tutor.nlu.intents import detect_sensitive_content
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_characters, normalize_text

if TYPE_CHECKING:
    from tutor.coach.grammar.corrector import Corrector

type Violation = Literal["language", "numbers", "names", "negation", "question", "unsafe", "meaning", "grammar"]

MIN_SIMILARITY = 0.7
MIN_ENTAILMENT = 0.7
STEM_LENGTH = 4

_FUNCTION_WORDS = {"would", "could", "should", "there", "about", "please", "which", "where", "these", "going", "since"}
_PRESUPPOSING_WORDS = {"again", "always", "another", "yes"}
_SPOKEN_LINE = re.compile(r"[A-Z\d£$€][\sA-Za-zÀ-ÿ\d.,!?'£$€%°:;&/@–—-]*[.!?]")
_CLAUSE_BOUNDARY = re.compile(r"(?<=\w),? (?:because|and|but|so) (?=(?:I|we|you|he|she|it|they|my)\b)")
_NEGATION = re.compile(r"\b(?:no(?! problem| worries)|not|never|nothing|nobody|none|neither|without|unable)\b")
_DATE_WORDS = {name.lower() for name in (*calendar.Day.__members__, *calendar.Month.__members__)} - {"may", "march"}
_CURRENCIES = (r"£|\bpounds?\b|\bquid\b", r"\$|\bdollars?\b", r"€|\beuros?\b", r"\byuan\b|\brmb\b", r"%|\bper ?cent\b")
# A character may not volunteer these words, but a learner needs them at a pharmacy or in an interview.
_LEARNER_WORDS = re.compile(
    r"\b(?:pills?|drugs?|assistant|trained|human|instructions|(?:not able|unable) to)\b", re.IGNORECASE
)


class VerificationModels(Protocol):
    """The models that verify a rephrasing. Each may be loaded when it is first accessed."""

    @property
    def corrector(self) -> "Corrector": ...

    @property
    def embedder(self) -> Embedder: ...

    @property
    def parser(self) -> StatementScorer: ...


def check_wording(line: str, candidate: str) -> Violation | None:
    """Return the first violation in `candidate`, a rephrasing of `line`, that needs no model to find, or None."""
    line, candidate = normalize_characters(line), normalize_characters(candidate)
    if not _SPOKEN_LINE.fullmatch(candidate) or "..." in candidate:
        return "language"
    if _extract_quantities(line) != _extract_quantities(candidate):
        return "numbers"
    if not (_has_names(line, candidate) and _has_names(candidate, line)):
        return "names"
    if _count_negations(line) != _count_negations(candidate):
        return "negation"
    if "?" in line and "?" not in candidate:
        return "question"
    is_unsafe = is_forbidden(_LEARNER_WORDS.sub("", candidate)) or detect_sensitive_content(candidate, [])
    return "unsafe" if is_unsafe else None


def adds_detail(line: str, candidate: str, question: str) -> bool:
    """Return whether `candidate` adds to `line` a presupposition, or a content word of `question`.

    The entailment check misses both, because `question` is part of its premise.
    """
    line_stems = {word[:STEM_LENGTH] for word in normalize_text(line).split()}
    content_words = {word for word in normalize_text(question).split() if len(word) > STEM_LENGTH} - _FUNCTION_WORDS
    added_words = {word for word in normalize_text(candidate).split() if word[:STEM_LENGTH] not in line_stems}
    return bool(added_words & (content_words | _PRESUPPOSING_WORDS))


def check_meaning(line: str, candidate: str, question: str, models: VerificationModels) -> Violation | None:
    """Return "meaning" unless `line` and `candidate`, as replies to `question`, are similar and entail each other."""
    line_vector, candidate_vector = models.embedder.embed([line, candidate])
    is_equivalent = float(line_vector @ candidate_vector) >= MIN_SIMILARITY and all(
        min(models.parser.score_statements(question, premise, _split_statements(hypothesis))) >= MIN_ENTAILMENT
        for premise, hypothesis in ((line, candidate), (candidate, line))
    )
    return None if is_equivalent else "meaning"


def check_grammar(candidate: str, question: str, models: VerificationModels) -> Violation | None:
    """Return "grammar" unless the corrector accepts `candidate` and finds no edit in it."""
    corrector = models.corrector
    is_correct = corrector.is_acceptable(candidate) and not corrector.correct_text(candidate, question=question).edits
    return None if is_correct else "grammar"


def _split_statements(text: str) -> list[str]:
    """Split `text` into clauses, because the parser overlooks an unsupported clause within a supported sentence."""
    return [clause for sentence in split_sentences(text) for clause in _CLAUSE_BOUNDARY.split(sentence)]


def _extract_quantities(text: str) -> set[Decimal | str]:
    """Return the numbers, dates and units of `text`. 1 is omitted, because "a" and the pronoun "one" stand for it."""
    text = text.lower()
    digits = re.sub(r"(?<=\d),(?=\d{3})|:00\b", "", alpha2digit(text.replace("-", " "), "en", threshold=0))
    return {
        *({Decimal(number) for number in re.findall(r"\d+(?:\.\d+)?", digits)} - {1}),
        *(word for word in re.findall("[a-z]+", text) if word in _DATE_WORDS),
        *(pattern for pattern in _CURRENCIES if re.search(pattern, text)),
    }


def _has_names(source: str, target: str) -> bool:
    """Return whether `target` has every name of `source`, in any case."""
    target_words = set(re.findall("[a-zà-ÿ]+", target.lower()))
    return all(
        match[0].lower() in target_words
        for sentence in split_sentences(source)
        for match in re.finditer(r"\b[A-Z][A-Za-zÀ-ÿ]+\b(?!'t)", sentence)
        if match[0] != "OK" and (match.start() > 0 or not is_english_word(match[0].lower()))
    )


def _count_negations(text: str) -> int:
    return len(_NEGATION.findall(normalize_text(text)))
