"""Grammar errors that the chat model makes and that the corrector, which is trained on learners' speech, accepts."""

import re
from collections.abc import Callable, Sequence

from tutor.lexicon.lemmas import list_base_forms
from tutor.lexicon.pronouns import tag_tokens
from tutor.models.scheduler import Priority

_CLAUSE_AFTER_COMMA = re.compile(
    r", (?=(?:maybe |perhaps )?(?:I|you|we|he|she|they|it|there)(?:'\w+)? \w|(?:do|can|could|would|will) (?:I|you|we) )"
)
_SUBORDINATOR = re.compile(r"(?i)\b(?:if|when|once|as|since|because|although|while|unless|before|after)\b")
_FINISHED_TIME = re.compile(r"(?i)\b(?:yesterday|ago|(?<!the )last (?:night|week|month|year|term|\w+day))\b")
_TIME_SPAN = re.compile(r"(?i)\b(?:since|from|until|for|about|of)\b")
_CLAUSE_BOUNDARY = re.compile(r"[,.;?]| (?:and|but|so|because|that|which|you|I|we) ")
MIN_CLAUSE_WORDS = 4
"""A shorter start, such as "I'm sorry", is an interjection."""


def has_comma_splice(sentence: str) -> bool:
    """Whether a comma alone joins two main clauses of `sentence`."""
    starts = (sentence[: comma.start()] for comma in _CLAUSE_AFTER_COMMA.finditer(sentence))
    return any(len(start.split()) >= MIN_CLAUSE_WORDS and not _SUBORDINATOR.search(start) for start in starts)


def has_perfect_with_finished_time(sentence: str) -> bool:
    """Whether a clause of `sentence` is in the present perfect and dates its event in the past."""
    for clause in _CLAUSE_BOUNDARY.split(sentence):
        auxiliary, time = re.search(r"(?:'ve|\bha(?:ve|s)(?:n't)?) ", clause), _FINISHED_TIME.search(clause)
        if auxiliary and time and not _TIME_SPAN.search(clause):
            verbs = tag_tokens(f"I have {clause[auxiliary.end() :]}")[2:]
            verb = next((token for token in verbs if token.tag not in ("AV0", "XX0")), None)
            if verb and verb.tag[0] == "V" and verb.tag[2] in "ND":
                return True
    return False


def singularize_modifiers(phrase: str, likelihood: Callable[[Sequence[str], Priority], list[float]]) -> str:
    """Return `phrase` with each plural noun before another noun made singular, if `likelihood` prefers that.

    "A tickets office" becomes "a ticket office", and "a sales assistant" is unchanged.
    """
    tokens = tag_tokens(phrase)
    words = [token.text for token in tokens]
    for index, token in enumerate(tokens[:-1]):
        is_modifier = token.tag == "NN2" and token.text == token.word and tokens[index + 1].tag.startswith("NN")
        if is_modifier and (singular_forms := list_base_forms(token.word)):
            candidates = [words, [*words[:index], singular_forms[0], *words[index + 1 :]]]
            scores = likelihood([f"I met {' '.join(candidate)}." for candidate in candidates], Priority.FOLLOW_UP)
            words = candidates[scores[1] > scores[0]]
    return " ".join(words)
