"""The correct ways to read a figure aloud. The voice needs one of them, but a learner may choose any."""

import re
from collections.abc import Iterator
from itertools import product

from num2words import num2words

_MAX_CARDINAL_DIGIT_COUNT = 12
# With more zeros, all are read as "zero" or all as "oh", which bounds the number of readings.
_MAX_MIXED_ZERO_COUNT = 3
_MAX_FIGURE_LENGTH = 24
_AMOUNT = r"(?P<whole>\d{1,3}(?:,\d{3})+|\d+)(?:\.(?P<decimals>\d+))?"
# For each sign: the names of the unit, and the names of its hundredth.
_CURRENCY_NAMES = {
    "£": (("pounds", "pound", "quid"), ("pence", "p", "")),
    "$": (("dollars", "dollar", "bucks"), ("cents", "cent", "")),
    "€": (("euros", "euro"), ("cents", "cent", "")),
    "¥": (("yuan", "yen"), ("",)),
}
_MINUTE_NAMES = {15: ("quarter", "a quarter"), 30: ("half",)}
UNIT_READINGS = {
    "kg": ("kilograms", "kilogram", "kilos", "kilo", "k g"),
    "km": ("kilometers", "kilometer", "k"),
    "mph": ("miles per hour", "miles an hour"),
    "p": ("pence", "p"),
    "°c": ("degrees", "degrees celsius", "degrees centigrade"),
    "°f": ("degrees", "degrees fahrenheit"),
    "am": ("eigh m", "in the morning"),
    "pm": ("p m", "in the afternoon", "in the evening", "at night"),
}
"""The readings of an abbreviation that follows a number, for those that have several."""


def list_figure_readings(figure: str) -> list[str]:
    """Return the readings of `figure`, an integer, decimal, price, time, fraction or measure without punctuation.

    "8:15" gives "eight fifteen", "a quarter past eight" and others. The result is empty for any other text.
    """
    if len(figure) > _MAX_FIGURE_LENGTH:
        return []
    return list(dict.fromkeys(" ".join(reading.split()) for reading in _iter_readings(figure.lower())))


def _iter_readings(figure: str) -> Iterator[str]:
    if match := re.fullmatch(rf"(?P<sign>[£$€¥]){_AMOUNT}", figure):
        yield from _iter_price_readings(match["sign"], match["whole"].replace(",", ""), match["decimals"] or "")
    elif match := re.fullmatch(r"([01]?\d|2[0-4]):([0-5]\d)", figure):
        yield from _iter_time_readings(int(match[1]), int(match[2]))
    elif re.fullmatch(r"\d+(?:-\d+){2,}|\d{3,}-\d{4}", figure) or figure.isdecimal():
        digits = figure.replace("-", "")
        if digits == figure and (digits == "0" or digits[0] != "0"):
            yield from _iter_integer_readings(digits)
            yield from _iter_pair_readings(digits)
        yield from _iter_digit_readings(digits)
    elif match := re.fullmatch(_AMOUNT, figure):
        yield from _iter_amount_readings(match["whole"].replace(",", ""), match["decimals"] or "")
    elif match := re.fullmatch(r"([1-9])/([2-9]|10)", figure):
        yield from _iter_fraction_readings(int(match[1]), int(match[2]))
    elif match := re.fullmatch(r"(\d{1,2})(?:st|nd|rd|th)", figure):
        yield from list_day_readings(int(match[1]))
    elif match := re.fullmatch(rf"(.*\d)({'|'.join(UNIT_READINGS)})", re.sub(r"([ap])\.m", r"\1m", figure)):
        number = match[1].replace(".", ":") if match[2] in ("am", "pm") else match[1]
        yield from map(" ".join, product(_iter_readings(number), UNIT_READINGS[match[2]]))


def list_day_readings(day: int) -> list[str]:
    """Return the readings of `day` next to the name of a month."""
    ordinal = num2words(day, to="ordinal")
    return [ordinal, f"the {ordinal}", f"the {ordinal} of", f"{ordinal} of"]


def _iter_integer_readings(digits: str) -> Iterator[str]:
    if len(digits) > _MAX_CARDINAL_DIGIT_COUNT:
        return
    number = int(digits)
    cardinals = [num2words(number).replace(",", "")]
    if 1100 <= number < 10_000 and number // 100 % 10:
        remainder = f" and {num2words(number % 100)}" if number % 100 else ""
        cardinals.append(f"{num2words(number // 100)} hundred{remainder}")
    for cardinal in cardinals:
        for reading in (cardinal, cardinal.replace(" and ", " ")):
            yield reading
            yield re.sub(r"^one (?=hundred|thousand|million|billion)", "a ", reading)
    if number == 0:
        yield from ("oh", "nought", "nil")


def _iter_pair_readings(digits: str) -> Iterator[str]:
    """Yield the readings of a year or a room number: "nineteen oh five", "three twenty"."""
    if len(digits) in (3, 4) and not digits.endswith("00"):
        yield f"{num2words(int(digits[:-2]))} {_read_two_digits(int(digits[-2:]))}"


def _iter_digit_readings(digits: str) -> Iterator[str]:
    zero_count = digits.count("0")
    mixed = product(("zero", "oh"), repeat=zero_count) if zero_count <= _MAX_MIXED_ZERO_COUNT else ()
    for zeros in map(iter, (("zero",) * zero_count, ("oh",) * zero_count, *mixed)):
        reading = " ".join(next(zeros) if digit == "0" else num2words(int(digit)) for digit in digits)
        yield reading
        yield re.sub(r"\b(\w+) \1\b", r"double \1", reading)
        yield re.sub(r"\b(\w+) \1\b", r"double \1", re.sub(r"\b(\w+) \1 \1\b", r"triple \1", reading))


def _iter_amount_readings(whole: str, decimals: str) -> Iterator[str]:
    if not decimals:
        yield from _iter_integer_readings(whole)
        return
    whole_readings = [*_iter_integer_readings(whole), *([""] if whole == "0" else [])]
    yield from map(" point ".join, product(whole_readings, _iter_digit_readings(decimals)))
    if decimals == "5":
        yield from ("half", "half a") if whole == "0" else (f"{reading} and a half" for reading in whole_readings)
    if len(decimals) == 2:
        # A price or a time without its sign.
        yield from (f"{reading} {_read_two_digits(int(decimals))}" for reading in whole_readings if reading)
        if int(whole) <= 24 and int(decimals) < 60:
            yield from _iter_time_readings(int(whole), int(decimals))


def _iter_price_readings(sign: str, whole: str, decimals: str) -> Iterator[str]:
    unit_names, minor_names = _CURRENCY_NAMES[sign]
    if len(decimals) > 2:
        yield from map(" ".join, product(_iter_amount_readings(whole, decimals), unit_names))
        return
    amounts = list(_iter_integer_readings(whole))
    if whole == "1":
        amounts, unit_names = ["one", "a"], tuple(name for name in unit_names if not name.endswith("s"))
    major_readings = list(map(" ".join, product(amounts, unit_names)))
    minor_amount = int(decimals.ljust(2, "0"))
    minor_readings = [f"{num2words(minor_amount)} {name}" for name in minor_names]
    if not minor_amount:
        yield from major_readings
    elif not int(whole):
        yield from minor_readings
    else:
        yield from (f"{amount} {_read_two_digits(minor_amount)}" for amount in amounts if amount != "a")
        yield from map(" ".join, product(major_readings, ("", "and"), minor_readings))
        yield f"{next(_iter_amount_readings(whole, decimals.rstrip('0')), '')} {unit_names[0]}"


def _iter_time_readings(hour: int, minute: int) -> Iterator[str]:
    hour_name, next_hour_name = (num2words((value - 1) % 12 + 1) for value in (hour, hour + 1))
    if minute == 0:
        readings = [f"{hour_name} o'clock", hour_name]
        yield from (f"{num2words(hour)} {suffix}" for suffix in ("hundred", "o'clock") if hour > 12)
        yield from {0: ("midnight",), 12: ("noon", "midday", "twelve noon"), 24: ("midnight",)}.get(hour, ())
    else:
        readings = [f"{hour_name} {_read_two_digits(minute)}"]
        yield f"{num2words(hour)} {_read_two_digits(minute)}"
        offset = min(minute, 60 - minute)
        offset_names = [*_MINUTE_NAMES.get(offset, ()), num2words(offset), f"{num2words(offset)} minutes"]
        prepositions, reference = (("past", "after"), hour_name) if minute <= 30 else (("to",), next_hour_name)
        readings += [f"{name} {preposition} {reference}" for name, preposition in product(offset_names, prepositions)]
        if minute == 30:
            readings.append(f"half {hour_name}")
    yield from readings
    if 12 < hour < 24:
        yield from map(" ".join, product(readings[:2], UNIT_READINGS["pm"]))


def _iter_fraction_readings(numerator: int, denominator: int) -> Iterator[str]:
    names = {2: ["half"], 4: ["quarter", "fourth"]}.get(denominator, [num2words(denominator, to="ordinal")])
    for name in names:
        yield from (f"a {name}", f"one {name}", name) if numerator == 1 else (f"{num2words(numerator)} {name}s",)
    yield from (f"{num2words(numerator)} {link} {num2words(denominator)}" for link in ("over", "out of"))


def _read_two_digits(number: int) -> str:
    return f"oh {num2words(number)}" if number < 10 else num2words(number)
