"""Converts the free-form parts of a scene's description into verified phrases that fit fixed sentence frames."""

import re
from dataclasses import dataclass

from tutor.generation.drafting.clauses import MAX_CLAUSE_COUNT, split_clauses
from tutor.generation.drafting.need import infer_learner_persons, parse_need
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.generation.drafting.setting import extract_role, insert_placeholders, list_location_candidates, verify_role
from tutor.generation.drafting.trouble import list_trouble_candidates
from tutor.lexicon.pronouns import (
    expand_pronoun_contractions,
)


@dataclass(frozen=True)
class SceneDescription:
    """Verified phrases. A field is empty if its part has no grammatical reading."""

    who: str
    """Completes "You are talking to"."""
    where: str
    """An adverbial of place."""
    need: str
    """Completes "I need", in the learner's voice."""
    background: tuple[str, ...]
    """The sentences before the request, in the learner's voice and without full stops."""
    reasons: tuple[str, ...]
    """The same, after the request."""
    trouble: str
    """Completes "I'm afraid", in the character's voice."""


def parse_description(who: str, where: str, need: str, trouble: str, verifier: PhraseVerifier) -> SceneDescription:
    """Return the verified phrases for four English parts, which must have normalized characters."""
    who, where, need, trouble = map(expand_pronoun_contractions, (who, where, need, trouble))
    need, trouble = (re.sub(r"(?i)^me (?=\w)", "I ", part) for part in (need, trouble))
    role = extract_role(who)
    need, trouble = (insert_placeholders(part, role) for part in (need, trouble))
    learner_persons = infer_learner_persons(need)
    background, request, reasons = parse_need(need, learner_persons, verifier)
    clauses = (
        verifier.select_phrase("I'm afraid", list_trouble_candidates(clause, need, learner_persons))
        for clause in split_clauses(trouble)[:MAX_CLAUSE_COUNT]
    )
    return SceneDescription(
        who=verify_role(role, verifier) if role else "",
        where=verifier.select_phrase("You are talking to someone", list_location_candidates(where)),
        need=request,
        background=background,
        reasons=reasons,
        trouble=", and ".join(filter(None, clauses)),
    )
