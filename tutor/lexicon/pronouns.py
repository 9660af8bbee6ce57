"""Changes the grammatical person of a phrase, with pronoun case and verb agreement."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lemminflect import getAllLemmas

from tutor.lexicon.tagging import tag_line
from tutor.text.tokenizer import find_terms

LEARNER, CHARACTER = "Learner0", "Character0"
"""Third-person singular placeholders for noun phrases, which `change_person` accepts as source persons."""

_SUBJECT, _OBJECT, _DETERMINER = range(3)
_FORMS = {
    "I": ("I", "me", "my", "mine", "myself"),
    "we": ("we", "us", "our", "ours", "ourselves"),
    "you": ("you", "you", "your", "yours", "yourself"),
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "they": ("they", "them", "their", "theirs", "themselves"),
    LEARNER: (LEARNER, LEARNER, f"{LEARNER}'s"),
    CHARACTER: (CHARACTER, CHARACTER, f"{CHARACTER}'s"),
}
_CLAUSE_VERBS = {"say", "says", "said", "think", "thinks", "thought", "know", "knows", "afraid", "sure", "sorry"}
_CLAUSE_OPENERS = {"that", "so", "if", "when", "until", "unless", "before", "after", "now", "today", "yesterday"}


class Token(NamedTuple):
    """A whitespace-separated word."""

    text: str
    word: str
    """`text` in lower case, without trailing punctuation."""
    tag: str
    """The CLAWS5 tag of its first term."""


def tag_tokens(text: str) -> list[Token]:
    """Return the whitespace-separated words of `text`, which must have normalized characters, with their tags."""
    terms = list(find_terms(text))
    tags: dict[int, str] = {}
    for tagged in tag_line(text):
        if tagged.term_index >= 0:
            tags.setdefault(terms[tagged.term_index].start, tagged.tag)
    return [
        Token(
            match[0],
            match[0].rstrip(",.:;!?").lower(),
            next((tag for start, tag in tags.items() if match.start() <= start < match.end()), "PUN"),
        )
        for match in re.finditer(r"\S+", text)
    ]


def expand_pronoun_contractions(text: str) -> str:
    """Return `text` with the contractions after a personal pronoun expanded: "she's" gives "she is"."""
    pronoun = r"(?i)\b(i|we|you|he|she|they)"
    text = re.sub(rf"{pronoun}'s(?= (?:got|been|lost|left|forgotten|had|missed|run|made)\b)", r"\1 has", text)
    text = re.sub(rf"{pronoun}'d(?= (?:\w+ed|been|lost|left|forgotten|better)\b)", r"\1 had", text)
    expansions = {"m": "am", "re": "are", "s": "is", "ve": "have", "ll": "will", "d": "would"}
    return re.sub(rf"{pronoun}'(m|re|s|ve|ll|d)\b", lambda match: f"{match[1]} {expansions[match[2].lower()]}", text)


def list_persons(text: str) -> list[str]:
    """Return the person of each personal pronoun in `text`, in order, as its subject form."""
    return [person for word in re.findall(r"[\w']+", text) if (person := _get_person(word))]


def change_person(text: str, persons: Mapping[str, str], *, starts_clause: bool = True) -> str:
    """Return `text` with the pronouns of each key of `persons` replaced by those of its value.

    Persons are subject forms. A value is "I", "we", "you" or "they". `starts_clause` is false for a complement.
    """
    tokens = tag_tokens(text)
    words = [token.text for token in tokens]
    subject = None
    for index, token in enumerate(tokens):
        stem = token.text.rstrip(",.:;!?")
        source = _get_person(stem)
        if source and source in persons:
            case = _get_case(tokens, index, source, starts_clause)
            words[index] = _FORMS[persons[source]][case] + token.text[len(stem) :]
            if case == _SUBJECT:
                subject = persons[source]
                _apply_agreement(tokens, words, index + 1, subject)
        elif source and _get_case(tokens, index, source, starts_clause) == _SUBJECT:
            subject = None
        elif subject and token.word in ("and", "but", "or"):
            _apply_agreement(tokens, words, index + 1, subject, is_coordinated=True)
    return " ".join(words)


def get_verb_lemma(word: str) -> str | None:
    """Return the base form of the lower-case `word` if it can be a verb, else None."""
    lemmas = getAllLemmas(word).get("VERB", ())
    return word if word in lemmas else next(iter(lemmas), None)


def _get_person(word: str) -> str | None:
    matches = (person for person, forms in _FORMS.items() if word.lower() in map(str.lower, forms))
    return None if word == "US" else next(matches, None)


def _get_case(tokens: list[Token], index: int, person: str, starts_clause: bool) -> int:
    token = tokens[index]
    cases = [case for case, form in enumerate(_FORMS[person]) if form.lower() == token.word]
    is_last = index + 1 == len(tokens) or token.text.lower() != token.word
    if len(cases) == 1:
        return cases[0]
    if token.word == "his":
        return cases[is_last]
    if token.word == "her":
        return _OBJECT if is_last or tokens[index + 1].tag[:2] in ("AT", "DT", "PR", "TO", "AV", "CJ") else _DETERMINER
    if index == 0:
        return _SUBJECT if starts_clause else _OBJECT
    previous = tokens[index - 1]
    opens_clause = previous.tag.startswith(("CJ", "AVQ", "DTQ")) or previous.word in _CLAUSE_VERBS | _CLAUSE_OPENERS
    follows_noun = previous.tag.startswith("N") or previous.text.endswith(",")
    return _SUBJECT if (opens_clause or follows_noun) and not is_last else _OBJECT


def _apply_agreement(
    tokens: list[Token], words: list[str], start: int, subject: str, *, is_coordinated: bool = False
) -> None:
    """Make the verb at or after the adverbs at index `start` of `words` agree with `subject`."""
    index = next((index for index in range(start, len(tokens)) if tokens[index].tag != "AV0"), None)
    if index is None:
        return
    token, is_first_person = tokens[index], subject == "I"
    present, past = ("am", "was") if is_first_person else ("are", "were")
    negated = "am not" if is_first_person else "aren't"
    forms = {
        "am": present, "is": present, "are": present, "isn't": negated, "aren't": negated, "was": past, "were": past,
        "wasn't": f"{past}n't", "weren't": f"{past}n't", "hasn't": "haven't", "doesn't": "don't",
    }  # fmt: skip
    form = forms.get(token.word)
    if form is None and token.word.endswith("s") and (token.tag[0] == "V" or not is_coordinated):
        form = get_verb_lemma(token.word)
    if form:
        words[index] = form + token.text[len(token.word) :]
