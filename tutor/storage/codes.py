"""Random codes that people read aloud and type."""

import re
import secrets
import textwrap
import unicodedata

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""It omits 0, 1, I, L and O, which are confused with each other."""


def generate_code(length: int) -> str:
    """Return `length` random characters, in groups of five."""
    return format_code("".join(secrets.choice(_ALPHABET) for _ in range(length)))


def normalize_code(code: str) -> str:
    """Return `code` in upper case, without separators or full-width forms."""
    return re.sub(r"[^0-9A-Z]", "", unicodedata.normalize("NFKC", code).upper())


def format_code(code: str) -> str:
    """Return the canonical form of `code`: normalized, in groups of five."""
    return "-".join(textwrap.wrap(normalize_code(code), 5))
