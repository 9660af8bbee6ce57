"""Verbalizes dates, years and clock times."""

import re

from tutor.speech.letter_names import spell_letters
from tutor.speech.number_words import verbalize_cardinal, verbalize_ordinal, verbalize_year
from tutor.speech.rewriting import Rule, get_left_context, get_right_context

# Not `calendar.month_name`, which follows the locale.
MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
)  # fmt: skip
_MONTH = "|".join(MONTHS)
_SHORT_MONTH = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_ORDINAL_SUFFIX = "(?:st|nd|rd|th)"
_YEAR = r"(?:1\d|20)\d\d"
_MERIDIEM = r"\s?(?P<half>[AaPp])(?:\.[Mm](?:\.(?!\s*$|\s+[A-Z]))?|[Mm])(?![A-Za-z])"
_HOUR = r"(?P<hour>[01]?\d|2[0-4])"
_BEFORE_YEAR = re.compile(
    rf"(?i)\b(?:in|since|until|till|before|after|year|circa|summer|winter|spring|autumn|early|late|mid|eigh-D|{_MONTH}"
    r"|\w+(?:first|second|third|th)|(?:class|end|start|summer|winter|spring|autumn|war|fire|battle of \w+) of),?[ -]$"
)
_BEFORE_AMOUNT = re.compile(r"(?i)\b(?:about|over|under|only|than|nearly|costs?|pay|paid|total|score[ds]?) $")
_BEFORE_SECONDS = re.compile(r"(?i)(?:\d ?m(?:ins?)?|\b(?:for|in|within|every|after|wait|takes?|took|about)) $")
_COUNTED_NOUN = re.compile(r" (?:people|staff|yuan|(?!is|was|has|as|\w+ics)[a-z]+s)\b")


def _verbalize_time(match: re.Match[str]) -> str:
    hour, minute, meridiem = int(match["hour"]), match["minute"] or "00", match.groupdict().get("half")
    words = [verbalize_cardinal(str(hour or 12))]
    if minute != "00":
        words.append(verbalize_cardinal(minute))
    elif not meridiem:
        words = ["midnight"] if hour in (0, 24) else [*words, "o'clock" if hour <= 12 else "hundred"]
    return " ".join([*words, spell_letters(f"{meridiem}M")] if meridiem else words)


def _rewrite_numeric_date(match: re.Match[str]) -> str:
    """Name the month. The day comes first, as in Britain, unless that is impossible."""
    day, month, year = int(match["day"]), int(match["month"]), match["year"]
    year = verbalize_cardinal(year) if len(year) == 2 else year
    if month <= 12:
        return f"{day} {MONTHS[month - 1]} {year}"
    return f"{MONTHS[day - 1]} {month} {year}" if day <= 12 else match[0]


def _verbalize_day_first(match: re.Match[str]) -> str:
    days = " to the ".join(verbalize_ordinal(day) for day in (match["first"], match["last"]) if day)
    return f"{match['article'] or 'the '}{days} of {match['month']}"


def _verbalize_decade(match: re.Match[str]) -> str:
    if re.fullmatch(r"\d\ds", match[0]) and _BEFORE_SECONDS.search(get_left_context(match)):
        return match[0]
    words = verbalize_year(match[1]) if len(match[1]) == 4 else verbalize_cardinal(match[1])
    return re.sub("y$", "ie", words) + "s"


def _verbalize_possible_year(match: re.Match[str]) -> str:
    before, after = get_left_context(match), get_right_context(match)
    is_year = bool(_BEFORE_YEAR.search(before)) or int(match[0]) >= 1700 or after.startswith((" eigh-D", " B-C"))
    is_amount = _BEFORE_AMOUNT.search(before) or _COUNTED_NOUN.match(after)
    # "In 2019 prices rose" has a year, and "in 1500 words" is read the same either way.
    return verbalize_year(match[0]) if is_year and (not is_amount or _BEFORE_YEAR.search(before)) else match[0]


DATE_RULES: list[Rule] = [
    (rf"\b(?P<year>{_YEAR})([-/.])(?P<month>1[0-2]|0?[1-9])\2(?P<day>{_DAY})\b", _rewrite_numeric_date),
    (rf"(?<![\w./-])(?P<day>{_DAY})([-/.])(?P<month>{_DAY})\2(?P<year>{_YEAR}|(?<=/)\d\d)\b", _rewrite_numeric_date),
    (
        rf"(?:(?<=\d )|(?<=\d{_ORDINAL_SUFFIX} ))({_SHORT_MONTH})\b(?:\.(?= ?[\d,a-z]))?|\b({_SHORT_MONTH})\.?(?= \d)",
        lambda m: next(month for month in MONTHS if month.startswith(m[1] or m[2])),
    ),
    (
        rf"(?P<article>\b[Tt]he )?(?<![\w£$€:.])(?:(?P<first>{_DAY}){_ORDINAL_SUFFIX}?(?: ?[-–] ?| to ))?"
        rf"(?P<last>{_DAY}){_ORDINAL_SUFFIX}? (?:of )?(?P<month>{_MONTH})\b",
        _verbalize_day_first,
    ),
    (
        rf"\b({_MONTH}) ({_DAY}){_ORDINAL_SUFFIX}?(?: ?[-–] ?({_DAY}){_ORDINAL_SUFFIX}?)?\b(?![:.]\d| ?[ap]\.?m\b)",
        lambda m: f"{m[1]} {' to '.join(verbalize_ordinal(day) for day in m.groups()[1:] if day)}",
    ),
    (r"(?<![\w£$€¥.,])'?((?:1\d|20)\d0|[1-9]0|1000?)'?s\b", _verbalize_decade),
    (
        rf"(?<![\w£$€¥-])((?:1[7-9]|20)\d\d)(?: ?[-–/] ?| to )({_YEAR}|\d\d)\b(?![-,.]\d| [a-z]+s\b)",
        lambda m: f"{verbalize_year(m[1])} to {verbalize_year(m[2])}",
    ),
]

TIME_RULES: list[Rule] = [
    (rf"\b{_HOUR}(?:[:.](?P<minute>[0-5]\d))?{_MERIDIEM}", _verbalize_time),
    (rf"\b{_HOUR}:(?P<minute>[0-5]\d)\b(?: o'clock)?", _verbalize_time),
    (rf"(?:(?<=\b[Aa]t )|(?<=\buntil )|(?<=\btill )){_HOUR}\.(?P<minute>[0-5][05])\b(?!\.\d)", _verbalize_time),
]

YEAR_RULES: list[Rule] = [
    (rf"(?<![\w.,]){_YEAR}\b(?![.,]\d)", _verbalize_possible_year),
]
