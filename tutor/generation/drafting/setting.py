"""Reads the role and the location of a description."""

import re

from tutor.generation.drafting.clauses import LEARNER_NOUNS, PREPOSITION, is_common_word, split_clauses
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.lexicon.pronouns import (
    CHARACTER,
    LEARNER,
    change_person,
    list_persons,
    tag_tokens,
)


def extract_role(who: str) -> str:
    """Return the noun phrase of `who` with the learner as "you", or "" if it has none."""
    role = next(iter(split_clauses(who)), "")
    role = re.sub(r"(?i)^(?:(?:\S+ ){0,4}?(?:talk|speak|chat)(?:s|t?ing)? (?:(?:to|with) )?|(?:to|with) )", "", role)
    role = re.sub(
        r"(?i)^(?:\S+ ){1,3}?(?:(?:is|are|am) )?(?:call|meet|phon|ask|visit|see)(?:e?s?|ing) "
        r"(?=an? |the |my |your |his |her )",
        "",
        role,
    )
    role = re.sub(r"(?i)^(?:he|she|it|they|you|this|the (?:character|other person)) (?:is|are|plays?) ", "", role)
    role = re.sub(rf"(?i)^the (?:{LEARNER_NOUNS})'s |^(?:his|her|their) ", "my ", role)
    tokens = tag_tokens(role)
    has_subject = bool(tokens) and tokens[0].tag == "PNP" and tokens[0].text != "IT"
    return "" if has_subject else change_person(role, {"I": "you", "we": "you"}, starts_clause=False)


def verify_role(role: str, verifier: PhraseVerifier) -> str:
    """Return `role` as a person or, failing that, as a department: "someone from IT support"."""
    candidates = (_add_determiner(role), f"someone from {role}")
    return next(filter(None, (verifier.select_phrase("You are talking to", [phrase]) for phrase in candidates)), "")


def _add_determiner(phrase: str) -> str:
    tokens = tag_tokens(phrase)
    has_determiner = tokens[0].tag.startswith(("AT", "DPS", "DT", "CRD", "PNI"))
    is_name = tokens[0].text.istitle() and all(token.text[0].isupper() or token.word == "of" for token in tokens[:2])
    return phrase if has_determiner or is_name else f"the {phrase}"


def list_location_candidates(where: str) -> list[str]:
    location = next(iter(split_clauses(where)), "")
    opening = r"(?i)^(?:(?:\S+ ){1,3}?(?:am|is|are|happens?|takes? place|is set)|i|we|you) "
    location = re.sub(rf"{opening}(?:\w+ing )?(?={PREPOSITION} |an? |the )", "", location)
    location = change_person(location, {"I": "you", "we": "you"}, starts_clause=False)
    tokens = tag_tokens(location)
    if not tokens or any(token.tag == "PNP" or token.tag.startswith("VB") for token in tokens):
        return []
    if re.match(rf"(?i){PREPOSITION} |(?:online|upstairs|downstairs|outside|outdoors)$", location):
        return [location]
    if re.fullmatch(r"(?:an? |the )?(?:tele)?phone(?: call)?", location):
        return ["on the phone"]
    if location in ("home", "work", "school", "reception"):
        return [f"at {location}"]
    phrase = _add_determiner(location)
    return [f"{preposition} {phrase}" for preposition in ("at", "in", "on")]


def insert_placeholders(text: str, role: str) -> str:
    """Return `text` with `CHARACTER` and `LEARNER` in place of the noun phrases that refer to them."""
    role_words = re.split(r" (?:at|in|of|from|on|who|with|for) |,", role.lower())[0].split()
    if role_words:
        modifiers = "|".join(re.escape(word) for word in ("the", "my", "your", "his", "her", *role_words[:-1]))
        head = re.escape(role_words[-1])
        text = re.sub(rf"(?i)^(?:(?:{modifiers}) )*{head}\b(?!-)", CHARACTER, text)
    text = re.sub(
        rf"(?i)(?:^(?:an? )?(?=\w+ (?:need|want|would|is|has|must))|\bthe )(?:{LEARNER_NOUNS})\b"
        r"(?! (?:card|id|visa|loan|discount|room|account|service|number)s?\b)",
        LEARNER,
        text,
    )
    named = re.match(r"(?!My |Your |The )([A-Z][a-z]+)(?: [A-Z][a-z]+)?(?= (needs|wants|would like|has to) )", text)
    if not named or list_persons(named[0]):
        return text
    is_person = named[2] in ("wants", "would like") or not is_common_word(named[1].lower())
    return LEARNER + text[named.end() :] if is_person else text
