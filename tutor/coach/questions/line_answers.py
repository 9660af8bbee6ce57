"""Answers about the learner's own English: whether it is correct, why not, its tone, and a better version."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.coach.grammar.result import Correction, Edit
from tutor.coach.questions.evidence import Evidence, Finding
from tutor.coach.questions.grammar_answers import UNKNOWN_GRAMMAR, answer_general_question, state_rules
from tutor.coach.questions.quotes import ParsedQuestion
from tutor.coach.questions.tone_answers import build_request, classify_tone, judge_tone
from tutor.coach.questions.word_answers import answer_spelling
from tutor.coach.register import Register
from tutor.i18n import Bilingual, Message, gettext
from tutor.nlu.dictionary import HAN
from tutor.text.tokenizer import list_terms, normalize_text

MAX_EXPLAINED_EDITS = 4
MIN_SENTENCE_WORDS = 3
"""A shorter quote is a fragment, which cannot be judged without the sentence around it."""

_NO_LINE = Finding(
    [gettext("I have no English sentence to look at. Say a line first, or put one in quotation marks.")], is_known=False
)


def answer_correctness(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Call the line correct only if it has no edit and also passes the acceptability check."""
    if (correction := _select_line(question, evidence)) is None:
        return answer_spelling(question, evidence) if _has_word_quote(question) else _NO_LINE
    if correction.edits:
        return _explain_correction(correction, evidence)
    if verdict := _approve_line(correction.text, evidence):
        sentences = [verdict]
        if classify_tone(correction.text) in (Register.RUDE, Register.BLUNT):
            sentences.append(gettext("It is very direct, though, and may sound impolite."))
        return Finding(sentences)
    doubt = gettext(
        "I can't confirm that “{line}” is correct, but I can't name an error in it either.", line=correction.text
    )
    if fluent := evidence.rephrase_line(correction):
        return Finding([doubt, gettext("A fluent speaker might say:")], fluent, is_known=False)
    return Finding([doubt], is_known=False)


def _approve_line(line: str, evidence: Evidence) -> Message | None:
    """Return a verdict in favour of `line`, which has no edit, that is as strong as the evidence, or None."""
    if evidence.is_acceptable(line):
        return gettext("The grammar of “{line}” looks correct to me.", line=line)
    if evidence.is_probably_correct(line):
        return gettext("I find no error in “{line}”. It is probably correct, but I am not certain.", line=line)
    return None


def _has_word_quote(question: ParsedQuestion) -> bool:
    return any(quote.isascii() and quote.isalpha() for quote in question.quotes[:1])


def answer_reason(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Explain the edit that `question` names, or else the edits of the latest corrected line."""
    if finding := _explain_named_edit(question, evidence):
        return finding
    if question.quotes:
        is_sentence = len(question.quotes[0].split()) >= MIN_SENTENCE_WORDS
        return answer_correctness(question, evidence) if is_sentence else state_rules(question) or UNKNOWN_GRAMMAR
    lines = evidence.assess_lines()
    for line in reversed(lines):
        if line.assessment.correction.edits:
            finding = _explain_correction(line.assessment.correction, evidence)
            preface = gettext("I corrected nothing in your last line. This was my latest correction.")
            return finding if line is lines[-1] else replace(finding, sentences=[preface, *finding.sentences])
        if line.register is Register.RUDE:
            return judge_tone(line.assessment.correction, evidence)
    return Finding(
        [gettext("I haven't corrected anything in this conversation, so I have nothing to explain.")], is_known=False
    )


def answer_grammar(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Answer a general question from authored rules and definitions, or else from an edit that it names."""
    finding = answer_general_question(question, evidence)
    return finding if finding.is_known else _explain_named_edit(question, evidence) or finding


def answer_politeness(question: ParsedQuestion, evidence: Evidence) -> Finding:
    correction = _select_line(question, evidence, min_word_count=1)
    return _NO_LINE if correction is None else judge_tone(correction, evidence)


def answer_improvement(question: ParsedQuestion, evidence: Evidence) -> Finding:
    if (correction := _select_line(question, evidence)) is None:
        return _NO_LINE
    if fluent := build_request(correction, evidence) or evidence.rephrase_line(correction):
        return Finding([gettext("For “{line}”, a fluent speaker might say:", line=correction.text)], fluent)
    verdict = answer_correctness(question, evidence)
    no_version = gettext("I have no better version that I am sure of.")
    return Finding([no_version, *verdict.sentences], verdict.suggestion, verdict.is_known)


def _select_line(question: ParsedQuestion, evidence: Evidence, min_word_count: int = 2) -> Correction | None:
    """Return the learner's latest line that contains the quote, else the quote itself. Without one, the last line."""
    quote = next((quote for quote in question.quotes if list_terms(quote) and not HAN.search(quote)), "")
    if question.quotes and not quote:
        return None
    for line in reversed(evidence.assess_lines()):
        if not quote or _contains_words(line.turn.heard, quote):
            return line.assessment.correction
    return evidence.correct_text(quote) if len(quote.split()) >= min_word_count else None


def _explain_correction(correction: Correction, evidence: Evidence) -> Finding:
    sentences = [
        gettext("“{line}” is not quite right.", line=correction.text),
        *_describe_edits(correction, correction.edits),
    ]
    if evidence.is_acceptable(correction.corrected):
        return Finding([*sentences, gettext("You could say:")], correction.corrected)
    sentences.append(gettext("There may be other errors that I can't name."))
    if fluent := evidence.rephrase_line(correction):
        return Finding([*sentences, gettext("A fluent speaker might say:")], fluent)
    return Finding(sentences)


def _explain_named_edit(question: ParsedQuestion, evidence: Evidence) -> Finding | None:
    """Explain the latest edits whose old or new words are in a quote of `question`, or return None."""
    for line in reversed(evidence.assess_lines()):
        correction = line.assessment.correction
        if edits := [
            edit for edit in correction.edits if any(_names_edit(quote, edit, correction) for quote in question.quotes)
        ]:
            return Finding([gettext("You said “{line}”", line=correction.text), *_describe_edits(correction, edits)])
    return None


def _names_edit(quote: str, edit: Edit, correction: Correction) -> bool:
    is_from_line = any(_contains_words(text, quote) for text in (correction.text, correction.corrected))
    return is_from_line and any(
        _contains_words(quote, words) or _contains_words(words, quote) for words in (edit.original, edit.replacement)
    )


def _describe_edits(correction: Correction, edits: Sequence[Edit]) -> Iterator[Bilingual]:
    for edit in edits[:MAX_EXPLAINED_EDITS]:
        yield _describe_change(correction.text, edit)
        yield edit.reason


def _describe_change(line: str, edit: Edit) -> Message:
    old, new = edit.original.strip(), edit.replacement.strip()
    if old:
        return gettext("Change “{old}” to “{new}”.", old=old, new=new) if new else gettext("Remove “{old}”.", old=old)
    if line[edit.end : edit.end + 1].isalnum() and (following_terms := list_terms(line[edit.end :])):
        return gettext("Add “{new}” before “{word}”.", new=new, word=following_terms[0])
    return gettext("Add “{new}” after “{word}”.", new=new, word="".join(line[: edit.start].split()[-1:]))


def _contains_words(text: str, words: str) -> bool:
    return bool(normalized := normalize_text(words)) and f" {normalized} " in f" {normalize_text(text)} "
