"""Validation of typed input."""

import unicodedata

from tutor.errors import InputError
from tutor.i18n import gettext

MAX_LINE_LENGTH = 4000


def validate_line(line: str) -> str:
    """Return `line` with whitespace collapsed and control characters removed.

    Raises InputError if `line` is longer than `MAX_LINE_LENGTH` or the result is empty.
    """
    if len(line) > MAX_LINE_LENGTH:
        raise InputError(
            gettext(
                "That line has {count:,} characters, and the limit is {limit:,}.",
                count=len(line),
                limit=MAX_LINE_LENGTH,
            ),
        )
    sanitized = "".join(
        character for character in " ".join(line.split()) if unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    ).strip()
    if not sanitized:
        raise InputError(gettext("That line is empty. Type or say something first."))
    return sanitized
