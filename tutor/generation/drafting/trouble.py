"""Restates the obstacle in the character's voice."""

import re
from itertools import pairwise

from tutor.generation.drafting.clauses import FINITE_TAGS, SUBJECT, has_plural_noun, has_subject_and_verb, repair_clause
from tutor.lexicon.pronouns import (
    CHARACTER,
    LEARNER,
    change_person,
    list_persons,
    tag_tokens,
)

_REPORTING_OPENING = re.compile(
    r"(?i)^(?:(?:but|however|unfortunately|sadly|sorry|i am afraid|it turns out(?: that)?),? "
    r"|the (?:problem|trouble) is(?: that)? "
    rf"|(?:he|she|they|{CHARACTER}) (?:says?|said|claims?|insists?|explains?|(?:tells?|told) \w+)(?: that)? (?!no\b))+"
)


def list_trouble_candidates(clause: str, need: str, learner_persons: set[str]) -> list[str]:
    """Return the possible complements of the character's "I'm afraid" for one `clause` of the obstacle."""
    reported = _REPORTING_OPENING.sub("", clause)
    speakers = {"he": "I", "she": "I"} if clause.startswith(CHARACTER) else {}
    clause = change_person(reported, speakers | _map_trouble_persons(reported, need, learner_persons))
    clause = re.sub(r"^missing (?=an? |one |the |your )", "you are missing ", clause)
    clause = re.sub(r"^(I|we) (?:refuses?|refused|do(?:n't| not) want) to\b", r"\1 can't", clause)
    clause = re.sub(r"^(?:no|not) have\b", "we don't have", clause)
    clause = repair_clause(clause)
    tokens = tag_tokens(clause)
    if not tokens or re.fullmatch(r"no|(?:I|we) (?:say no|said no|refuse|refused)", clause):
        return []
    first, has_verb = tokens[0], has_subject_and_verb(tokens)
    if first.word in ("no", "not", "only") and not any(token.tag[:2] in ("VB", "VM", "VH", "VD") for token in tokens):
        if first.word != "not" or clause.startswith("not enough "):
            return [f"there {'are' if has_plural_noun(' '.join(clause.split()[:3])) else 'is'} {clause}"]
        return (
            [f"that is {clause}", f"we are {clause}"]
            if tokens[1:] and tokens[1].tag != "VVG"
            else [f"the problem is {clause}"]
        )
    if first.tag in ("PNP", "EX0") or (has_verb and first.tag not in FINITE_TAGS):
        return [clause]
    if first.tag in ("VM0", "VDB", "VDD", "VHB") or (
        first.tag[:2] == "VV" and first.word in ("lost", "forgot", "left", "missed")
    ):
        return [f"I {clause}", f"you {clause}"] if first.tag == "VM0" else [f"you {clause}"]
    if re.match(r"too (?:many|few|much)\b", clause):
        return [f"there {'is' if tokens[1].word == 'much' else 'are'} {clause}"]
    if first.tag.startswith(("AV0", "AVP", "PRP", "VVN", "VVD")) or (
        all(token.tag[:2] != "NN" for token in tokens[:3]) and first.tag == "AJ0"
    ):
        return [f"it is {clause}", f"we are {clause}"]
    if first.tag in ("VVG", "VBG", "VHG"):
        return [f"the problem is {clause}"]
    if first.word in ("cost", "take") or first.tag == "VVZ":
        return [f"it {first.word.removesuffix('s')}s{clause[len(first.word) :]}"]
    if first.tag.startswith(("V", "TO0")):
        return [f"you will have to {clause.removeprefix('to ')}"]
    # A noun phrase, or a clause whose copula is missing or whose verb was tagged as a noun.
    predicates = (
        index
        for index in range(1, len(tokens))
        if tokens[index - 1].tag[0] == "N" and tokens[index].tag.startswith(("AV0", "AJ", "XX0", "VV"))
    )
    if (index := next(predicates, None)) is not None:
        words, copula = clause.split(), "are" if tokens[index - 1].tag == "NN2" else "is"
        return [" ".join([*words[:index], copula, *words[index:]])]
    if first.word == "the" or first.tag == "DPS":
        return [f"the problem is {clause}"]
    head = next((token for token, following in pairwise(tokens) if following.tag.startswith("PR")), tokens[-1])
    return [f"there {'are' if head.tag == 'NN2' else 'is'} {clause}"]


def _map_trouble_persons(clause: str, need: str, learner_persons: set[str]) -> dict[str, str]:
    """Return the person in the character's voice for each person of `clause`."""
    persons = list_persons(clause)
    mapping = {"I": "you", "he": "I", "she": "I", "they": "we", CHARACTER: "I", LEARNER: "you"}
    mapping |= dict.fromkeys(learner_persons - {"they"}, "you")
    if "I" in persons and "you" in persons:
        # The subject shows the speaker: "I can't find your booking", "You don't have my size".
        return {} if persons[0] == "I" else {"I": "you", "you": "we"}
    if persons[:1] == [LEARNER] and len(persons) > 1 and persons[1] in ("he", "she", "they"):
        mapping[persons[1]] = "you"
    elif "they" in learner_persons and (need.lower().startswith("they ") or not clause.startswith("they ")):
        mapping["they"] = "you"
    elif not re.match(rf"(?:{SUBJECT}|{CHARACTER}) ", clause, re.IGNORECASE):
        # The pronoun refers to a noun in `clause`: "the doctor has cancelled his clinic".
        return {source: target for source, target in mapping.items() if target == "you"}
    refers_to_objects = has_plural_noun(need) and re.match(
        r"they (?:are|were) (?!\w* ?(?:busy|closed|closing|full|booked|short|out of|about))", clause
    )
    if refers_to_objects or (persons[:1] != ["they"] and mapping["they"] == "we"):
        del mapping["they"]
    return mapping
