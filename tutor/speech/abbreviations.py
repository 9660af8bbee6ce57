"""Expands abbreviations, symbols, and email and web addresses."""

import re

from tutor.speech.date_normalization import MONTHS
from tutor.speech.letter_names import spell_letters
from tutor.speech.rewriting import Rule, apply_rules

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SHORT_WEEKDAY = "Mon|Tues?|Weds?|Thu(?:rs?)?|Fri|Sat|Sun"
_CALENDAR_NAME = "|".join([*_WEEKDAYS, *MONTHS, _SHORT_WEEKDAY, "Sept", *(month[:3] for month in MONTHS)])
# A full stop that belongs to an abbreviation, because the sentence continues after it.
_INNER_STOP = r"(?:\.(?=,| [a-z\d£$€(]))?"
_ADDRESS = (
    r"(?<![\w.+-])(?:https?://)?(?:[\w.+-]{1,64}@)?(?:[A-Za-z\d-]{1,63}\.){1,5}(?:com|org|net|edu|gov|io|uk|cn|ac|info)\b"
    r"(?:/[\w./-]*\w|/)?"
)
_ADDRESS_SYMBOLS = {".": "dot", "@": "at", "/": "slash", "-": "dash", "_": "underscore", "+": "plus"}
_EXPANSIONS = {
    "Rd": "Road", "Ave": "Avenue", "Blvd": "Boulevard", "Ln": "Lane", "Sq": "Square", "Apt": "Apartment",
    "Ltd": "Limited", "Inc": "Incorporated", "Corp": "Corporation", "Dept": "Department", "dept": "department",
    "Jr": "Junior", "Sr": "Senior", "etc": "et cetera", "approx": "about", "Approx": "About", "vs": "versus",
    "incl": "including", "excl": "excluding", "appt": "appointment", "Tel": "Telephone", "pls": "please",
    "tbsp": "tablespoon", "tsp": "teaspoon", "govt": "government", "misc": "miscellaneous",
}  # fmt: skip
_BEFORE_NUMBER = {
    "no": "number", "ext": "extension", "max": "maximum", "min": "minimum", "p": "page", "pp": "pages",
    "ch": "chapter", "vol": "volume", "fig": "figure", "ref": "reference", "rm": "room", "c": "circa",
}  # fmt: skip
_TITLES = {"Dr": "Doctor", "Prof": "Professor", "Mt": "Mount", "Sgt": "Sergeant", "Capt": "Captain", "Rev": "Reverend"}


def verbalize_addresses(text: str) -> str:
    """Return `text` with its email and web addresses in words."""
    return re.sub(_ADDRESS, _verbalize_address, text)


def expand_abbreviations(text: str) -> str:
    """Return `text` with abbreviations and symbols in words. Units are left to `verbalize_numbers`."""
    return apply_rules(_RULES, text)


def _verbalize_address(match: re.Match[str]) -> str:
    parts = re.findall(r"[^\W\d_]+|\S", re.sub(r"^https?://|/$", "", match[0]))
    is_spelled = re.compile(r"[b-df-hj-np-tv-xz]+|uk|io|ac").fullmatch
    return " ".join(_ADDRESS_SYMBOLS.get(part) or (spell_letters(part) if is_spelled(part) else part) for part in parts)


def _expand_calendar_name(prefix: str) -> str:
    return next(name for name in (*_WEEKDAYS, *MONTHS) if name.startswith(prefix[:3]))


_RULES: list[Rule] = [
    (r"\bMr\b\.?", "Mister"),
    (r"\bMrs\b\.?", "Missus"),
    (r"\bMs\b\.?", "Miz"),
    (rf"\b({'|'.join(_TITLES)})\b\.?(?= [A-Z])", lambda m: _TITLES[m[1]]),
    (rf"(?:(?<=[a-z\d] )|(?<=\d[A-Z] ))([A-Z]\w+|\d+(?:st|nd|rd|th)) St\b{_INNER_STOP}", r"\1 Street"),
    (r"\bSt\b\.?(?= [A-Z])", "Saint"),
    (rf"(?<!\d)(?<!\d )\b({'|'.join(_EXPANSIONS)})\b(?! Aviv){_INNER_STOP}", lambda m: _EXPANSIONS[m[1]]),
    (rf"(?<=\d )(vs|incl|excl|approx|etc)\b{_INNER_STOP}", lambda m: _EXPANSIONS[m[1]]),
    (
        rf"(?<![\w.'])(?<!\d )((?i:{'|'.join(_BEFORE_NUMBER)}))(?<!\bno)(?<!\b[CP])\. ?(?=\d)",
        lambda m: f"{_BEFORE_NUMBER[m[1].lower()]} ",
    ),
    (r"(?:#|(?<=[a-z] )(?<!said )(?<!say )no\. )(?=\d)", "number "),
    (
        rf"\b({_CALENDAR_NAME})\.? ?(?:[-–]|to) ?({_CALENDAR_NAME})\b",
        lambda m: f"{_expand_calendar_name(m[1])} to {_expand_calendar_name(m[2])}",
    ),
    # "Sat", "Sun" and "Wed" are also words, so they need a date, another day or a preposition beside them.
    (
        rf"(?:(?<=\bon )|(?<=\bOn )|(?<=\bevery )|(?<=\bnext )|(?<=day and )|(?<=Sat and )|(?<=Sat & )|(?<=Sat/))"
        rf"({_SHORT_WEEKDAY})\b(?! [A-Z]){_INNER_STOP}"
        rf"|\b({_SHORT_WEEKDAY})\b\.?(?=,? \d|(?: and | & |/|, )(?:{_SHORT_WEEKDAY})\b)",
        lambda m: _expand_calendar_name(m[1] or m[2]),
    ),
    (r"(?:(?<=\bstraight )|(?<=\ball )|(?<=\bthree )|(?<=\btwo ))As\b", "eigh's"),
    (r"\be\.g\.", "for example"),
    (r"\bi\.e\.", "that is"),
    (r"(?i)\bwi-?fi\b", "why-fye"),
    (r"\b(?:ID|IV|BCE?|AD)\b", lambda m: spell_letters(m[0]).replace(" ", "-")),
    (r"(?i)\bw/o\b", "without"),
    (r"(?i)\bw/ ?(?=\w)", "with "),
    (r"\bN/A\b|\bn/a\b", "not applicable"),
    (r"\b(he|him|his|she|her|yes|[Ss]ir)/(?=(?:he|him|his|she|her|no|[Mm]adam)\b)", r"\1 or "),
    (r"\b[A-Z](?:-[A-Z]){2,}\b", lambda m: ", ".join(map(spell_letters, m[0].split("-")))),
    (r"[~≈] ?(?=[£$€¥]?\d)", "about "),
    (r"([<>≤≥]) ?(?=[£$€¥]?\d)", lambda m: {"<": "under ", ">": "over ", "≤": "at most ", "≥": "at least "}[m[1]]),
    (r"→|->", " to "),
    (r"±", " plus or minus "),
    (r"÷", " divided by "),
    (r"\b(\w)&(?=\w)", lambda m: f"{m[1].upper()} and "),
    (r"&", " and "),
    (r"@", " at "),
    (r"=", " equals "),
]
