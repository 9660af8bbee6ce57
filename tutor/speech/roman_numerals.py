"""Verbalizes Roman numerals: an ordinal after a ruler's name, and otherwise a cardinal."""

import re

from tutor.speech.number_words import verbalize_cardinal, verbalize_ordinal
from tutor.speech.rewriting import get_left_context, get_right_context

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_VALUES = {"X" * (value // 10) + _UNITS[value % 10]: str(value) for value in range(1, 40)}
_NUMERAL = re.compile(r"\b([A-Za-z]+) ([IVX]{1,7})\b(?![-/]|'(?!s\b))")
_TITLE = re.compile(r"\b(?:King|Queen|Pope|Emperor|Empress|Tsar|Czar|Prince|Kaiser|Sultan|Pharaoh|John) $")
_REGNAL_NAME = re.compile(
    "Henry|Edward|George|Charles|James|William|Richard|Elizabeth|Mary|Louis|Philip|Philippe|Francis|Frederick|Peter"
    "|Catherine|Alexander|Nicholas|Ivan|Napoleon|Ramesses|Ramses|Cleopatra|Paul|John|Pius|Leo|Benedict|Gregory|Wilhelm"
    "|Ferdinand|Felipe|Alfonso|Ludwig|Gustav|Otto|Leopold|Harold|Robert|Darius|Mehmed|Constantine|Isabella|Rama"
)
_FIRST_PERSON_VERB = re.compile(r" (?:am|have|do|can|will|would|think|know|need|want|hope|like|love|see|mean|just)\b")
_NUMBERED_NOUN = re.compile(
    "(?i)war|chapter|part|volume|book|act|scene|section|phase|stage|level|grade|class|type|episode|article|appendix"
)


def verbalize_roman_numerals(text: str) -> str:
    """Return `text` with "Henry VIII" as "Henry the eighth" and "Part II" as "Part two"."""
    text = re.sub(r"\bWW(II?|[12])\b", lambda m: f"World War {verbalize_cardinal(_VALUES.get(m[1], m[1]))}", text)
    return _NUMERAL.sub(_verbalize_numeral, text)


def _verbalize_numeral(match: re.Match[str]) -> str:
    word, numeral = match.groups()
    if numeral not in _VALUES:
        return match[0]
    before, after = get_left_context(match), get_right_context(match)
    has_title = word.istitle() and _TITLE.search(before)
    is_regnal, is_numbered = has_title or _REGNAL_NAME.fullmatch(word), _NUMBERED_NOUN.fullmatch(word)
    if numeral == "I":
        # The pronoun needs a verb after it. "Tell Henry I called" has one, and "Henry I ruled" has no other subject.
        is_last = re.match(r"'s|[.,;:!?)]|$| (?:is|has|of|in|and|to)\b", after)
        is_subject = is_regnal and re.search(r"(?:^|[.!?] |\b(?:of|under|by|when) )$", before)
        is_numeral = is_last or has_title or is_subject or (is_numbered and word.istitle())
        if not is_numeral or not word.istitle() or _FIRST_PERSON_VERB.match(after):
            return match[0]
    if is_regnal:
        return f"{word} the {verbalize_ordinal(_VALUES[numeral])}"
    # After any other word, a single letter, "IV" or "XX" is more often letters: "Malcolm X", "an IV drip".
    is_title_number = word.istitle() and len(word) > 2 and len(numeral) > 1 and set(numeral) != {"X"} and word != "The"
    return f"{word} {verbalize_cardinal(_VALUES[numeral])}" if is_numbered or is_title_number else match[0]
