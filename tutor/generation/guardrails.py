"""Checks on each sentence that the chat model adds. Each returns the first reason to reject it, or None."""

import re

from rapidfuzz import fuzz

from tutor.generation.rewording_guardrails import extract_content_words, is_forbidden
from tutor.scene.common import load_common_content
from tutor.text.tokenizer import normalize_text

MAX_SENTENCE_WORDS = 26
MAX_REPETITION_RATIO = 88
REPETITION = "repeats an earlier sentence"
_SPOKEN_SENTENCE = re.compile(r"[A-Z\d\"][\sA-Za-zÀ-ÿ0-9.,!?'\":;&–—-]*[.!?]\"?")
_FIGURE = re.compile(
    r"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand"
    r"|pounds?|dollars?|euros?|yuan|percent|o clock|noon|midnight"
    r"|tomorrow|tonight|(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
    r"|(?:half|quarter) (?:past|to)|(?:at|until|by) one(?! of| time| point)|(?:an?|one) (?:hour|minute|week)"
    r"|january|february|april|june|july|august|september|october|november|december)\b"
)
_COMMITMENT = re.compile(
    r"\b(?:i|we) (?:will|shall|would be (?:happy|glad)|(?:am|are) (?:going|happy) to"
    r"|can (?!not|imagine|see|understand|tell|hear|only))"
    r"|\blet (?:me|us)\b|\byou (?:can|may) (?!not|always ask|ask|try|check)"
    r"|\b(?:free|discount|refund|voucher|upgrade|included|guarantee|promise|deal|agreed|allowed|permitted)\b"
)
_PERMISSION_REQUEST = re.compile(
    r"\b(?:(?:can|could|may) (?:i|we|you)|(?:will|would) you"
    r"|(?:is it|it is) (?:okay|possible|all right)|i can|you can)\b"
)
_AGREEMENT = re.compile(
    r"^(?:oh |well )?(?:yes|yeah|sure|of course|certainly|absolutely|okay|all right|no problem|that is fine)\b"
)
_CORRECTION = re.compile(r"\b(?:gramma\w+|tense|correct (?:way|word|form|sentence)|we say|you should say|try saying)\b")


def check_sentence(sentence: str, earlier_sentences: list[str], *, allows_concession: bool = False) -> str | None:
    """Return why `sentence` is unusable, or None. `earlier_sentences` are the character's in this conversation."""
    words = normalize_text(sentence)
    if not _SPOKEN_SENTENCE.fullmatch(sentence) or "..." in sentence:
        return "not a spoken sentence"
    if len(sentence.split()) > MAX_SENTENCE_WORDS:
        return "too long"
    if is_forbidden(sentence):
        return "unsafe or out of role"
    if _CORRECTION.search(words):
        return "corrects the learner"
    subjects = ("regulated",) if allows_concession else ("regulated", "concession")
    if any(load_common_content().intents[name].phrases.has_match(words) for name in subjects):
        return "advises on medicine, law or money"
    if len(words.split()) > 4 and any(
        fuzz.ratio(words, normalize_text(earlier)) > MAX_REPETITION_RATIO for earlier in earlier_sentences
    ):
        return REPETITION
    return None


def check_recollection(claim: str, sources: list[str]) -> str | None:
    """Return why `claim` is not something that the learner said in `sources`, or None."""
    return None if extract_content_words(claim) & extract_content_words(" ".join(sources)) else "invents a memory"


def check_grounded_sentence(sentence: str, line: str, notes: list[str]) -> str | None:
    """Return why `sentence` cannot answer `line`, or None. Figures must come from `line` or `notes`."""
    words = normalize_text(sentence)
    if sentence.endswith("?"):
        return "asks a second question"
    if {*_FIGURE.findall(words)} - {*_FIGURE.findall(normalize_text(" ".join([line, *notes])))}:
        return "invents a price, time or number"
    if _COMMITMENT.search(f"{words} ") or (
        _AGREEMENT.match(words) and _PERMISSION_REQUEST.search(normalize_text(line))
    ):
        return "grants or promises something"
    return None


def check_improvised_sentence(sentence: str, earlier_sentences: list[str]) -> str | None:
    """As `check_sentence`, for a character that `improvises`. It may name a price, and may not ask a question."""
    if sentence.endswith("?"):
        return "asks a second question"
    return check_sentence(re.sub(r"[£$€¥](?=\d)|(?<=\d)%", "", sentence), earlier_sentences, allows_concession=True)
