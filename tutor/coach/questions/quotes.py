"""Separates the words that a question asks about from the question itself."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from tutor.coach.questions.examples import load_question_data
from tutor.nlu.dictionary import HAN
from tutor.text.tokenizer import CHINESE_CHARACTER_RANGE, find_terms, is_word, normalize_characters

PLACEHOLDER = "X"
MAX_FRAMED_LENGTH = 400
"""Characters. Frames backtrack, so they are not matched against a longer question."""

type Span = tuple[int, int]

_QUOTED = re.compile(r"""["“「『](?P<double>[^"“”「」『』]+)["”」』]|(?<![A-Za-z])'(?P<single>\S.*?)'(?![A-Za-z])""")
_LATIN_RUN = re.compile(r"[A-Za-z£$€][A-Za-zÀ-ÿ\d£$€%' ,.?!:-]*")
_CHINESE_RUN = re.compile(rf"\d*[{CHINESE_CHARACTER_RANGE}](?:[\d ,.]*[{CHINESE_CHARACTER_RANGE}])*")


@dataclass(frozen=True)
class ParsedQuestion:
    """A question's `quotes`, and its `template`, in which each is replaced by `PLACEHOLDER`."""

    template: str
    quotes: tuple[str, ...]


def parse_question(question: str) -> ParsedQuestion:
    """Return the quotes of `question`, by quotation marks, a change of script or a frame."""
    text = normalize_characters(question)
    spans = [match.span() for match in _QUOTED.finditer(text) if is_word(match[0])] or (
        _find_mixed_spans(text) if HAN.search(text) else _match_frames(text, load_question_data().frames)
    )
    return _extract_spans(text, spans)


def parse_context_quote(question: str, context_lines: Sequence[str]) -> ParsedQuestion:
    """Return `question` with the first phrase that it shares with `context_lines` as its quote, if there is one."""
    text = normalize_characters(question)
    return _extract_spans(text, _find_context_spans(text, context_lines))


def _extract_spans(text: str, spans: Sequence[Span]) -> ParsedQuestion:
    template = text
    for start, end in reversed(spans):
        template = template[:start] + PLACEHOLDER + template[end:]
    return ParsedQuestion(template, tuple(text[start:end].strip("\"'“”「」『』 ,:") for start, end in spans))


def _find_mixed_spans(text: str) -> list[Span]:
    """In a question with both scripts, the words asked about are in the script that the question is not in."""
    question_terms = load_question_data().question_terms
    latin_spans = [match.span() for match in _LATIN_RUN.finditer(text) if not question_terms.fullmatch(match[0])]
    if framed_spans := _match_frames(text, load_question_data().chinese_frames):
        return framed_spans if HAN.search(text[slice(*framed_spans[0])]) else latin_spans
    chinese_spans = [match.span() for match in _CHINESE_RUN.finditer(text)]
    is_english_question = re.search(
        r"(?i)\b(?:how (?:\w+ ){1,2}(?:say|tell|ask)|english|translate|want to say)\b", text
    )
    has_chinese_question = any(_is_chinese_question(text[start:end]) for start, end in chinese_spans)
    return chinese_spans if is_english_question and not has_chinese_question else latin_spans


def _is_chinese_question(text: str) -> bool:
    return any(
        example.replace(PLACEHOLDER, "") in text
        for examples in load_question_data().examples.values()
        for example in examples
        if PLACEHOLDER in example and HAN.search(example)
    )


def _find_context_spans(text: str, context_lines: Sequence[str]) -> list[Span]:
    context_words = {term.text.lower() for line in context_lines for term in find_terms(line)}
    context_words -= _list_question_words()
    terms = find_terms(text)
    indices = [index for index, term in enumerate(terms) if term.text.lower() in context_words]
    if not indices:
        return []
    # Extend over neighbours such as the "up" of "put up", as long as the phrase still occurs in the context.
    start, end = indices[0], indices[0] + 1
    context = " | ".join(" ".join(term.text.lower() for term in find_terms(line)) for line in context_lines)

    def is_in_context(start: int, end: int) -> bool:
        return f" {' '.join(term.text.lower() for term in terms[start:end])} " in f" {context} "

    while end < len(terms) and is_in_context(start, end + 1):
        end += 1
    while start > 0 and is_in_context(start - 1, end):
        start -= 1
    return [(terms[start].start, terms[end - 1].end)]


def _match_frames(text: str, frames: Iterable[re.Pattern[str]]) -> list[Span]:
    if len(text) > MAX_FRAMED_LENGTH:
        return []
    references = load_question_data().references
    for frame in frames:
        if (match := frame.search(text)) and not any(pattern.fullmatch(match["quote"]) for pattern in references):
            return [match.span(name) for name in frame.groupindex]
    return []


@cache
def _list_question_words() -> frozenset[str]:
    """Return the words of the examples, which belong to a question rather than to the words asked about."""
    examples = load_question_data().examples
    return frozenset(
        term.text.lower() for kind, texts in examples.items() if kind != "other" for term in find_terms(" ".join(texts))
    )
