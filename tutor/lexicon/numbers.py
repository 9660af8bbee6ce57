"""Parsing of numbers written as digits or words."""

import re
from collections.abc import Sequence
from decimal import Decimal

from num2words import num2words
from text_to_num import alpha2digit

from tutor.text.tokenizer import normalize_text

NUMBER_WORDS = {num2words(number): number for number in range(100)}
"""The values of "zero" to "ninety-nine"."""
_INTEGER_PHRASES = {normalize_text(num2words(number)): number for number in range(101)} | {
    "couple": 2,
    "pair": 2,
    "dozen": 12,
}


def parse_integer_at(words: Sequence[str], index: int) -> tuple[int, int] | None:
    """Return (value, end index) of the integer that starts at `words[index]`, or None."""
    if words[index].isdecimal():
        return int(words[index][:9]), index + 1
    for end in (min(index + 2, len(words)), index + 1):
        if (phrase := " ".join(words[index:end])) in _INTEGER_PHRASES:
            return _INTEGER_PHRASES[phrase], end
    return None


def find_amounts(words: Sequence[str]) -> list[tuple[int, Decimal]]:
    """Return (approximate start index, value) for each amount in the normalized `words`.

    Accepts "950", "1 200", "45 k" and "nine hundred and fifty". Ignores times and an isolated "one".
    """
    digits = re.sub(r"\b(\d{1,3}) (?=\d{3}\b)", r"\1", alpha2digit(" ".join(words), "en", threshold=2))
    matches = re.finditer(r"(?<![\d.:])(\d{1,9}(?:\.\d+)?)(?![\d:.]| [ap]m\b| o ?clock)( (?:k|grand|1000)\b)?", digits)
    return [(digits.count(" ", 0, match.start()), Decimal(match[1]) * (1000 if match[2] else 1)) for match in matches]
