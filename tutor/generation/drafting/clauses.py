"""Splits, cases and repairs the clauses of a description."""

import re
from itertools import pairwise

from tutor.lexicon.dictionary import load_dictionary
from tutor.lexicon.levels import is_english_word
from tutor.lexicon.pronouns import (
    CHARACTER,
    LEARNER,
    Token,
    get_verb_lemma,
    tag_tokens,
)

MAX_CLAUSE_COUNT = 2
"""For the background, and for the obstacle."""
LEARNER_NOUNS = (
    "learner|student|pupil|customer|guest|patient|passenger|tenant|client|user|caller|player|travell?er|tourist"
    "|employee|shopper|visitor|applicant|speaker"
)
SUBJECT = rf"(?:i|we|you|he|she|they|{LEARNER})"
_CLAUSE_BOUNDARY = re.compile(
    r"(?i)(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bmrs)(?<!\bst)(?<!\b[ap]\.m)[.!?…]+(?:\s+|$)|[;:]\s+|\s[-–—]\s"
    rf"|,\s+(?=(?:{SUBJECT}|it|there|can|could|please|no|not|only|need|want|costs?|takes?)\b)"
)
_CAPITALIZED_WORD = re.compile(
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|april|june|july|august|september|october"
    r"|november|december|christmas|mrs?|ms|dr|english|chinese|british|irish|scottish|french|german|spanish|italian"
    r"|greek|turkish|russian|european|american|mexican|canadian|australian|asian|indian|thai|japanese|korean)\b"
)
PREPOSITION = r"(?:at|in|on|by|over|outside|inside|near|during|via|behind|next to)"
FINITE_TAGS = {"VM0", *(f"V{verb}{form}" for verb in "BDHV" for form in "BDZ")}


def split_clauses(text: str) -> list[str]:
    clauses = (clause.strip(" ,") for clause in _CLAUSE_BOUNDARY.split(text))
    return [_lowercase_initial(re.sub(r"(?i)^(?:and|so|but) |,? please$", "", clause)) for clause in clauses if clause]


def _lowercase_initial(text: str) -> str:
    """Return `text` cased for use inside a sentence. A proper name keeps its capitals."""
    text = re.sub(r"\bi\b", "I", text.lower() if text.isupper() and " " in text else text)
    text = _CAPITALIZED_WORD.sub(lambda match: match[0].capitalize(), text)
    first, second, *_ = [*re.findall(r"[\w']+", text), "", ""]
    word = re.sub(r"(?:n't|'s)$", "", first.lower())
    is_function_word = bool(re.fullmatch(rf"an?|the|my|your|our|to|ca|wo|no|{PREPOSITION}", word))
    is_name = second.istitle() and second not in ("I", LEARNER, CHARACTER)
    is_name &= not _CAPITALIZED_WORD.fullmatch(second.lower())
    if is_name and all(part.istitle() and is_common_word(part.lower()) for part in text.split()):
        return text.lower()
    is_common = first[1:].islower() and not is_name and is_common_word(word)
    return text[0].lower() + text[1:] if is_function_word or is_common else text


def is_common_word(word: str) -> bool:
    """Whether the lower-case `word` is not mainly a name. `is_english_word` takes "barber" for a surname."""
    is_agent_noun = word.endswith(("ist", "ista")) or (word.endswith(("er", "or")) and word in load_dictionary())
    return not _CAPITALIZED_WORD.fullmatch(word) and (is_english_word(word) or is_agent_noun)


def repair_clause(clause: str) -> str:
    """Return `clause` with do-support for a bare "no" or "not", or with the copula that a pronoun subject lacks."""
    tokens, words = tag_tokens(clause), clause.split()
    for index, (subject, token) in enumerate(pairwise(tokens), 1):
        if (
            not subject.tag.startswith(("N", "PNP"))
            or "'" in subject.word
            or any(other.tag[0] == "V" for other in tokens[:index])
        ):
            continue
        is_singular = subject.word in ("it", "he", "she") or subject.tag in ("NN1", "NN0", "NP0")
        following = tokens[index + 1].word if index + 1 < len(tokens) else ""
        if token.word in ("no", "not") and following == get_verb_lemma(following) and following != "open":
            words[index] = "doesn't" if is_singular else "don't"
        elif token.word == "no" and index + 1 < len(tokens) and tokens[index + 1].tag.startswith("NN"):
            words[index] = "has no" if is_singular else "have no"
        elif index == 1 and subject.tag == "PNP" and not any(other.tag[0] == "V" for other in tokens[1:4]):
            words.insert(1, "am" if subject.word == "i" else "is" if is_singular else "are")
        else:
            continue
        break
    return " ".join(words)


def has_plural_noun(text: str) -> bool:
    return any(token.tag == "NN2" for token in tag_tokens(text))


def has_subject_and_verb(tokens: list[Token], *, allows_participle: bool = False) -> bool:
    """Whether `tokens` has a finite verb after its first word and before any subordinate clause.

    With `allows_participle`, a regular past form after a noun is read as a participle: "my coat cleaned".
    """
    for index, token in enumerate(tokens[1:], 1):
        previous = tokens[index - 1]
        if token.tag.startswith(("CJT", "CJS", "PNQ", "DTQ", "TO0")) or (token.tag == "PNP" and previous.tag[0] == "N"):
            return False
        is_participle = allows_participle and token.word.endswith("ed") and previous.tag != "PNP"
        is_finite = token.tag in FINITE_TAGS or (token.tag[2:] == "I" and token.tag[0] == "V") or previous.tag == "PNI"
        if is_finite and not is_participle and not previous.tag.startswith(("AT", "DPS", "PR", "TO0")):
            return True
    return False
