"""Verbalizes numbers by type. The rules for codes and ranges are here, with the order of all the rules."""

import re

from tutor.speech.date_normalization import DATE_RULES, TIME_RULES, YEAR_RULES
from tutor.speech.letter_names import spell_letters
from tutor.speech.number_words import (
    AMOUNT,
    verbalize_cardinal,
    verbalize_digits,
    verbalize_identifier,
    verbalize_ordinal,
)
from tutor.speech.quantity_normalization import FRACTION_RULES, MEASURE_RULES, MONEY_RULES, RATE_RULES
from tutor.speech.rewriting import Rule, apply_rules


def verbalize_numbers(text: str) -> str:
    """Return `text` with numbers as words: 'Gate B12 at 09:08 am' becomes 'Gate B twelve at nine oh eight eigh M'."""
    text = apply_rules(RATE_RULES, text)
    return apply_rules(_RULES, text) if re.search(r"\d", text) else text


def _verbalize_code(match: re.Match[str]) -> str:
    parts = re.findall(r"\d+|[A-Z]+", match[0])
    return " ".join(verbalize_identifier(part) if part.isdigit() else spell_letters(part) for part in parts)


def _verbalize_phone_number(match: re.Match[str]) -> str:
    return ", ".join(map(verbalize_digits, re.findall(r"\d+", match[0])))


def _verbalize_score(match: re.Match[str]) -> str:
    return match[1] + " ".join("nil" if goals == "0" else goals for goals in match.groups()[1:])


# Order matters: each rule consumes its matches before the more general rules below it.
_RULES: list[Rule] = [
    (r"(?<!\d)\+\d(?:[ ()-]{0,2}\d){7,14}\b", lambda m: f"plus {_verbalize_phone_number(m)}"),
    (
        r"(?<![\d.,])(?:\(?\d{3,5}\)?[ -]){2,4}\d{3,4}\b|\(?\b0\d{2,4}\)?(?:[ -]\d{3,8}){1,2}\b|\b\d{3}-\d{3}[1-9]\b"
        r"|(?<![\d.,£$€¥])\d{7,}(?<!000)\b",
        _verbalize_phone_number,
    ),
    (
        r"(?i)\b((?:code|pin|password|extension|dial|call|ring|ending(?: in)?)(?: is)?:? )(\d{3,})\b",
        lambda m: m[1] + verbalize_digits(m[2]),
    ),
    *DATE_RULES,
    (r"(?<![\w.,])\d+(?:\.\d+){2,}", lambda m: m[0].replace(".", " point ")),
    (r"(?<![^\s(])[-−](?=[£$€¥]?\.?\d)", "minus "),
    (r"(?<![^\s(])\.(?=\d)", "point "),
    (r"(?<=\d)\+", " plus "),
    *MONEY_RULES,
    (r"(?i)\b((?:won|lost|drew|beat \w+|score (?:is|was)|winning|losing) )(\d+)[-–:](\d+)\b", _verbalize_score),
    (r"(?:(?<=[\d%])|(?<=\d[ap]m)|(?<=\d [ap]m)|(?<=[ap]\.m\.)) ?[-–] ?(?=\d)(?!\d+[/⁄]\d)", " to "),
    (r"(?<=\d) ?[x×] ?(?=\d+ ?(?:m?g|kg|ml)\b)", " times "),
    (r"(?:(?<=\d)|(?<=\dm)|(?<=\d[cm]m)|(?<=\d [cm]m)) ?[x×] ?(?=\d)", " by "),
    (r"\b([12]\d\d)/([4-9]\d|1[0-2]\d)\b(?!/)", r"\1 over \2"),
    (r"\b(\d+)[x×](?!\w)", lambda m: {"1": "once", "2": "twice"}.get(m[1], f"{m[1]} times")),
    *FRACTION_RULES,
    *MEASURE_RULES,
    *TIME_RULES,
    (r"(?<=\d):(?=\d)", " to "),
    (r"\b(\d{1,9})(?:st|nd|rd|th)\b", lambda m: verbalize_ordinal(m[1])),
    (r"\b(?:[A-Z]{2} \d{2,4}|(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]+)\b", _verbalize_code),
    (
        r"(?i)\b((?:room|suite|flight|gate|bus|number|flat|apartment|route|order|reference)(?: is)?:? )"
        r"(\d+)\b(?![,.]\d| (?!is|was|has|leaves|goes|stops)[a-z]+s\b)",
        lambda m: m[1] + verbalize_identifier(m[2]),
    ),
    (r"(?<![\d.,])\d{3,4}(?= (?:[A-Z]\w+ ){1,2}(?:Street|Road|Avenue|Lane)\b)", lambda m: verbalize_identifier(m[0])),
    *YEAR_RULES,
    # Emergency numbers, and a four-digit number that has no separator and counts nothing.
    (r"(?<![\d.,])(?:999|911|111)(?=[.,!?](?!\d)| (?:is|if|for|or|and|in|now)\b)", lambda m: verbalize_digits(m[0])),
    (
        r"(?:(?<=\bis )|(?<='s ))[1-9]\d(?!00)\d\d(?=[.,!?](?!\d)| (?:on|and|so)\b)",
        lambda m: verbalize_identifier(m[0]),
    ),
    (r"(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])", " "),
    (AMOUNT, lambda m: verbalize_cardinal(m[0])),
]
