"""Validates and compares the names of classes and people."""

import unicodedata

import regex

from tutor.errors import InputError
from tutor.i18n import gettext

MAX_NAME_LENGTH = 80


def clean_text(text: str) -> str:
    """Return `text` in NFC, with single spaces and without zero-width spaces or direction marks."""
    return " ".join(regex.sub(r"[\u200b\ufeff\p{Bidi_Control}]", "", unicodedata.normalize("NFC", text)).split())


def validate_name(name: str) -> str:
    """Return `name` cleaned. Raise InputError if it is empty, longer than `MAX_NAME_LENGTH` or has a control code."""
    name = clean_text(name)
    if not 0 < len(name) <= MAX_NAME_LENGTH or regex.search(r"[\p{Cc}\p{Cs}]", name):
        raise InputError(gettext("A name has from 1 to {limit} printable characters.", limit=MAX_NAME_LENGTH))
    return name


def build_match_key(name: str) -> str:
    """Return a key that ignores the case, accents, punctuation and word order of `name`.

    A name in Chinese characters keeps its order, and ignores spaces.
    """
    words = regex.findall(r"\w+", regex.sub(r"\p{Mn}|['’]", "", unicodedata.normalize("NFKD", name).casefold()))
    return "".join(words) if regex.search(r"\p{Han}", name) else " ".join(sorted(words))
