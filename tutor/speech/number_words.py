"""The ways of reading a string of digits."""

from num2words import num2words

AMOUNT = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
"""A regular expression for a number, with any thousands separators and decimals."""

_MAX_CARDINAL_DIGITS = 12


def verbalize_cardinal(digits: str) -> str:
    """Return an `AMOUNT` in words. One with a leading zero, or a very long one, is read digit by digit."""
    whole, _, decimals = digits.replace(",", "").partition(".")
    by_digit = len(whole) > _MAX_CARDINAL_DIGITS or (len(whole) > 1 and whole[0] == "0")
    words = verbalize_digits(whole) if by_digit else num2words(int(whole)).replace(",", "")
    return f"{words} point {verbalize_digits(decimals)}" if decimals else words


def verbalize_digits(digits: str) -> str:
    """Return the name of each digit, with "oh" for zero."""
    return " ".join("oh" if digit == "0" else num2words(int(digit)) for digit in digits if digit.isdecimal())


def verbalize_identifier(digits: str) -> str:
    """Return a number that is used as an identifier: room "three oh five", flight "twelve forty"."""
    if len(digits) > 4 or digits[0] == "0":
        return verbalize_digits(digits)
    if len(digits) < 3 or digits.endswith("000"):
        return verbalize_cardinal(digits)
    last_pair = "hundred" if digits.endswith("00") else verbalize_cardinal(digits[-2:])
    return f"{verbalize_cardinal(digits[:-2])} {last_pair}"


def verbalize_ordinal(digits: str) -> str:
    """Return "twenty-first" for "21"."""
    return str(num2words(int(digits), to="ordinal")).replace(",", "")


def verbalize_year(digits: str) -> str:
    """Return "nineteen eighty-four" for "1984"."""
    return str(num2words(int(digits), to="year"))
