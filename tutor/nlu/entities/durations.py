"""Exact parsing of lengths of time and of day ranges."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from num2words import num2words
from text_to_num import alpha2digit

MINUTES_PER_UNIT = {
    "minute": 1,
    "hour": 60,
    "day": 1440,
    "night": 1440,
    "week": 10_080,
    "month": 43_200,
    "year": 525_600,
}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_UNIT = "|".join(MINUTES_PER_UNIT)
_DURATION = re.compile(
    rf"\b(?P<count>\d{{1,4}}(?:\.\d+)?|half(?: an?)?|an?)(?P<half> and a half)? (?:more |extra |whole )?"
    rf"(?P<unit>{_UNIT})s?\b(?P<half_after> and a half)?"
)
_UNTIL = r"(?:to|until|till|through|and (?:\w+ ){1,3}?on)"
_WEEKDAY_RANGE = re.compile(rf"\b({'|'.join(_WEEKDAYS)})(?: \w+)?? {_UNTIL} (?:next |this )?({'|'.join(_WEEKDAYS)})\b")
_MONTHS = [month.name.lower() for month in calendar.Month]
_MONTH = f"({'|'.join(_MONTHS)})"
_DATE = rf"(?:{_MONTH} )?(?:the )?(\d{{1,2}}) ?(?:st|nd|rd|th)(?: (?:of )?{_MONTH})?"
_DATE_RANGE = re.compile(rf"\b{_DATE} {_UNTIL} {_DATE}\b")
_DAY_UNIT = r"(?:day|night|week)s?\b"
_PAST_OR_RATE = re.compile(rf"\b{_DAY_UNIT}(?= ago\b)|\b(?:(?:once|twice|times) a|every) {_DAY_UNIT}")
_FUTURE = re.compile(rf"\b(?<!check )(?<!checking )(?:in|within) \w+ {_DAY_UNIT}")
_TIME_ADVERBIAL = re.compile(
    rf"(?<= )(?:since (?:\w+ ){{0,3}}\w+$|for (?:\w+ ){{1,4}}(?:{_UNIT})s?\b|\w+ (?:{_UNIT})s? ago\b)"
)


@dataclass(frozen=True)
class Duration:
    """A length of time. `unit` is a key of `MINUTES_PER_UNIT`."""

    count: Decimal
    unit: str

    def convert_to(self, unit: str) -> Decimal:
        """Return the length in `unit`."""
        return self.count * MINUTES_PER_UNIT[self.unit] / MINUTES_PER_UNIT[unit]

    def format_words(self) -> str:
        """Return the duration in correct English: "three day" gives "three days"."""
        article, whole = "an" if self.unit == "hour" else "a", int(self.count)
        if self.count == Decimal("0.5"):
            return f"half {article} {self.unit}"
        if self.count == 1:
            return f"{article} {self.unit}"
        is_half = self.count - whole == Decimal("0.5")
        return f"{num2words(whole)} and a half {self.unit}s" if is_half else f"{num2words(self.count)} {self.unit}s"


def convert_numbers(words: Sequence[str]) -> str:
    """Plain `words` as one text, with numbers in digits."""
    return re.sub(r"\b(\d{1,3}) (?=\d{3}\b)", r"\1", alpha2digit(" ".join(words), "en", threshold=0))


def find_durations(words: Sequence[str]) -> list[Duration]:
    """Each length of time in plain `words`. The "a day" of a rate, as in "300 words a day", is not one."""
    text, durations = convert_numbers(words), []
    for match in _DURATION.finditer(text):
        written = match["count"]
        if written in ("a", "an") and re.search(r"(?:\d+(?: \w+)?|once|twice|times) $", text[: match.start()]):
            continue
        count = Decimal("0.5" if written.startswith("half") else "1" if written.isalpha() else written)
        durations.append(Duration(count + Decimal("0.5") * bool(match["half"] or match["half_after"]), match["unit"]))
    return durations


def find_time_adverbials(text: str) -> list[str]:
    """Each phrase inside the normalized clause `text` that gives a start or a length of time: "since last week"."""
    return _TIME_ADVERBIAL.findall(text)


def mask_non_durations(words: Sequence[str], *, is_asked: bool) -> tuple[str, ...]:
    """`words` with "_" for the unit of a point in time or a rate: "two days ago", "twice a week", "in a week".

    If a length of time `is_asked` for, "in a week" is taken as "for a week".
    """
    text = " ".join(words)
    for pattern in (_PAST_OR_RATE,) if is_asked else (_PAST_OR_RATE, _FUTURE):
        text = pattern.sub(lambda match: re.sub(r"\w+$", "_", match[0]), text)
    return tuple(text.split())


def count_nights(words: Sequence[str]) -> int | None:
    """The nights in a range of weekdays or dates, or in a stay given in weeks, with any days added to them."""
    text = convert_numbers(words)
    if weekdays := _WEEKDAY_RANGE.search(text):
        return (_WEEKDAYS.index(weekdays[2]) - _WEEKDAYS.index(weekdays[1])) % 7 or 7
    if (dates := _DATE_RANGE.search(text)) and (night_count := _count_nights_between(dates)):
        return night_count
    durations = [duration for duration in find_durations(words) if duration.unit in ("week", "day", "night")]
    if durations and durations[0].unit == "week":
        days = [
            duration
            for duration in durations[1:2]
            if duration.unit != "week" and re.search(r"\bweeks? (?:and |plus |\d)", text)
        ]
        nights = sum(duration.convert_to("night") for duration in (durations[0], *days))
        return int(nights) if nights == int(nights) else None
    return None


def _count_nights_between(dates: re.Match[str]) -> int | None:
    """For a match of `_DATE_RANGE` within a month, or into the next. February's length depends on the year."""
    first_month, last_month = dates[1] or dates[3], dates[4] or dates[6]
    night_count = int(dates[5]) - int(dates[2])
    if first_month and last_month and first_month != last_month:
        month = _MONTHS.index(first_month) + 1
        if month == calendar.FEBRUARY or last_month != _MONTHS[month % 12]:
            return None
        night_count += calendar.monthrange(1, month)[1]
    return night_count if night_count > 0 else None
