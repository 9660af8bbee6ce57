"""Reads the learner's request, with its background and reasons."""

import re

from lemminflect import getAllLemmas, getInflection

from tutor.generation.drafting.clauses import (
    MAX_CLAUSE_COUNT,
    SUBJECT,
    has_plural_noun,
    has_subject_and_verb,
    repair_clause,
    split_clauses,
)
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.lexicon.pronouns import (
    CHARACTER,
    LEARNER,
    change_person,
    get_verb_lemma,
    list_persons,
    tag_tokens,
)

_REQUEST_BOUNDARY = re.compile(
    rf"(?i),?\s+(?:because|(?:and|so|but)(?= (?:{SUBJECT} )?(?:needs?|wants?|would)\b)"
    rf"|(?:as|since)(?= {SUBJECT}\b))\s+"
)
_REQUEST_OPENING = re.compile(
    rf"(?i)(?:{SUBJECT} )?(?:(?:really|just|also|very|urgently|am|is|are|will|would) )*"
    r"(?:(?:need(?:s|ed|ing)?|want(?:s|ed|ing)?|wanna|(?<=would )(?:like|love)|requires?|must|should|looking for)\b"
    r"|(?:ha(?:ve|s)(?: got| come)?|hop(?:es?|ing)|wish(?:es)?|tr(?:y|ies|ying)|plans?|going|here|like)(?= to ))"
    rf"|{SUBJECT} (?:(?:am|is|are) )?ask(?:s|ing)?(?: for\b|(?= to ))"
    r"|(?:can|could|may) (?:i|we)(?: please)?\b|is it possible(?= to )"
    r"|(?:my|your|his|her|their|the) (?:goal|aim|task) is\b"
)
_ADDRESSED_REQUEST = re.compile(r"(?i)(?:(?:can|could|would|will) you(?: please)?|please) ")
_DELEGATION = re.compile(r"^(?:to (?:ask|tell|get|persuade) )?(?:him|her|them|you)(?= to )")
_QUESTION_OPENING = re.compile(r"(?i)(?:wh(?:at|ere|en|ich|o|y)|how|do|does|did|is|are|can|could|will|would)\b")
_STATIVE_VERBS = {"be", "have", "feel", "live", "work", "like", "think", "know", "own", "do", "can", "lose", "miss"}


def infer_learner_persons(need: str) -> set[str]:
    """Return the grammatical persons in which `need` refers to the learner."""
    need = re.sub(r"\b(?:him|her|them) (?=to )", "", need)
    persons = [person for person in list_persons(need) if person != CHARACTER]
    if _ADDRESSED_REQUEST.match(need) or "I" in persons or not persons:
        return {"I", *({"we"} & {*persons})}
    if persons[0] == LEARNER:
        return {LEARNER, *[person for person in persons if person in ("he", "she", "they")][:1]}
    # An object pronoun has another referent: "buy shoes and try them on".
    return {persons[0]} if re.search(rf"(?i)\b(?:{SUBJECT}|our|your|his|her|their)\b", need) else {"I"}


def parse_need(
    need: str, learner_persons: set[str], verifier: PhraseVerifier
) -> tuple[tuple[str, ...], str, tuple[str, ...]]:
    """Return the statements before the request in `need`, the complement of "I need", and the statements after it."""
    persons = {person: "I" for person in (LEARNER, *learner_persons) if person != "we"} | {CHARACTER: "you"}
    clauses = [part for clause in split_clauses(need) for part in _REQUEST_BOUNDARY.split(clause) if part]
    # "They" after a plural noun is not the learner: "return their shoes because they are too small".
    clauses = [
        clause
        if index and clause.startswith("they ") and has_plural_noun(clauses[0])
        else change_person(clause, persons)
        for index, clause in enumerate(clauses)
    ]
    request, request_index = "", len(clauses)
    for index in sorted(range(len(clauses)), key=lambda index: not _REQUEST_OPENING.match(clauses[index])):
        if candidates := _list_request_candidates(clauses[index]):
            complements = [_repair_complement(phrase) for phrase in candidates]
            request = verifier.select_phrase("I need", complements) or _verify_causative(complements[0], verifier)
            request_index = index
            break

    def verify_statements(texts: list[str]) -> tuple[str, ...]:
        statements = [repair_clause(text) for text in texts[:MAX_CLAUSE_COUNT] if not _QUESTION_OPENING.match(text)]
        verified = (verifier.select_phrase("", [text]) for text in statements if has_subject_and_verb(tag_tokens(text)))
        return tuple(filter(None, verified))

    return verify_statements(clauses[:request_index]), request, verify_statements(clauses[request_index + 1 :])


def _verify_causative(phrase: str, verifier: PhraseVerifier) -> str:
    """Return "to have/get OBJECT PARTICIPLE", which the corrector can reject, if its object is verified, or else ""."""
    match = re.fullmatch(r"(to (?:have|get)) (.+) (\w+)", phrase)
    lemma = get_verb_lemma(match[3]) if match else None
    if not match or not lemma or match[3] not in getInflection(lemma, "VBN"):
        return ""
    verified_object = verifier.select_phrase("I need", [match[2]])
    return f"{match[1]} {verified_object} {match[3]}" if verified_object else ""


def _list_request_candidates(clause: str) -> list[str]:
    """Return the possible complements of "I need" for `clause`. A statement that requests nothing has none."""
    if addressed := _ADDRESSED_REQUEST.match(clause):
        return [f"you to {clause[addressed.end() :]}"]
    if opening := _REQUEST_OPENING.match(clause):
        return _list_complements(clause[opening.end() :].strip())
    if action := re.match(r"(?:I|we) (?:(?:am|are) (?=\w+ing\b))?((\S+).*)", clause):
        verb = action[2].lower()
        lemma = get_verb_lemma(verb)
        is_action = lemma and lemma not in _STATIVE_VERBS and (lemma == verb or verb.endswith("ing"))
        return [f"to {lemma}{action[1][len(verb) :]}"] if is_action else []
    if question := re.match(r"(how|where|when) (?:to|(?:do|can|should) I) (.+)", clause):
        return [f"to know {question[1]} to {question[2]}"]
    if question := re.match(r"(where|when|how much) (is|are) (.+)", clause):
        return [f"to know {question[1]} {question[3]} {question[2]}"]
    tokens = tag_tokens(clause)
    starts_with_verb = bool(tokens) and (tokens[0].word == "to" or tokens[0].tag.startswith("VV"))
    is_statement = not starts_with_verb and has_subject_and_verb(tokens, allows_participle=True)
    return [] if is_statement else _list_complements(clause)


def _list_complements(phrase: str) -> list[str]:
    """Return `phrase` as an infinitive, a noun phrase, or both if its first word may be a verb or a noun."""
    phrase = re.sub(r"^(?:to|for) (?=(?:to|an?|the|my|some) )", "", phrase)
    has_marker = phrase.startswith("to ")
    tokens = tag_tokens(phrase.removeprefix("to "))
    if not tokens or tokens[0].tag.startswith(("AVQ", "DTQ", "PNQ", "VBZ", "VM0", "CJ")):
        return []
    first, remainder = tokens[0], [token.text for token in tokens[1:]]
    lemma = get_verb_lemma(first.word)
    if lemma is None or first.tag.startswith(("AT", "DPS", "DT", "CRD", "PNP")):
        return (
            [phrase]
            if has_marker or not remainder or tokens[1].tag not in ("AT0", "DPS") or first.tag[0] != "N"
            else [f"to {phrase}"]
        )
    infinitive = " ".join(["to", lemma, *remainder])
    has_object = bool(remainder) and tokens[1].tag.startswith(("AT", "DPS", "DT", "PNP", "CRD", "AVP"))
    is_only_verb = getAllLemmas(first.word).keys() == {"VERB"} and first.word == lemma
    if has_marker or has_object or is_only_verb:
        return [infinitive]
    if first.word != lemma and not first.word.endswith("ing"):
        return [phrase]
    return [infinitive, phrase] if first.tag[0] == "V" and first.word != "help" else [phrase, infinitive]


def _repair_complement(phrase: str) -> str:
    """Return `phrase` with a delegated action addressed to the character, and "with" between a noun and "no"."""
    tokens = tag_tokens(_DELEGATION.sub("you", phrase))
    follows_noun = [False, *(token.tag.startswith("NN") for token in tokens)]
    return " ".join(
        "with no" if token.word == "no" and follows_noun[index] else token.text for index, token in enumerate(tokens)
    )
