"""Finds capital letters that are read by name although they spell a word: "Plan A", "IT"."""

import re
from collections.abc import Iterator

_LABEL_NOUNS = (
    "plan|gate|row|seat|terminal|zone|group|desk|block|building|tower|wing|section|part|option|choice|type|class|grade"
    "|level|vitamin|hepatitis|platform|coach|carriage|exit|entrance|door|lift|flat|room|ward|hall|team|side|size|model"
    "|form|appendix|figure|table|point|letter|student|speaker|person|concourse|pier|bay|stand|lot|line|band|category"
)
_LETTER_A = rf"""
      \b(?i:{_LABEL_NOUNS}|an|straight)\ (?P<labelled>A)\b(?!-)
    # The article is in lower case inside a sentence, except in a title, where a capital follows it.
    | (?<=[a-z]\ )(?P<inner>A)\b(?!\ [A-Z][a-z]|-)
    # The article is never followed by punctuation, a verb, a conjunction or another letter.
    | (?<![\w.'-])(?P<alone>A)(?=$|[,;:!?+*)]|\.(?!\.)|'s\b|[/&][A-Z]\b|-[A-Z]\b(?!-)|-[Ll]evels?\b
        |\ [B-Z](?![\w'-])|\ &|\ (?:is|was|has|and|or|to|for|as\ in|plus|minus|levels)(?![\w-]))
    | (?<=['"“])(?P<quoted>A)(?=['"”])
    | \b[A-Z](?:[/&]|,\ |\ &\ )(?P<last>A)\b
"""
# Each is also an ordinary word. Capitals on any other ordinary word are emphasis.
_INITIALISM = r"\b(?:IT|US)\b(?!'[A-Z]|\$)|(?<=\b[Tt]he\ )(?:WHO|UN|ER|OR)\b|\b(?:LED|LA)\b"
_LETTER_NAMES = re.compile(rf"{_LETTER_A}|(?P<initialism>{_INITIALISM})", re.VERBOSE)
_ADJACENT_CAPITALS = re.compile(r"\b[A-Z']{2,} $|^ [A-Z']{2,}\b")


def find_letter_names(text: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each such word of `text`. Capitals mean nothing in a text without lower case."""
    if text.isupper() and len(text.split()) > 1:
        return
    for match in _LETTER_NAMES.finditer(text):
        start, end = match.span(match.lastgroup or 0)
        neighbours = text[max(start - 20, 0) : start], text[end : end + 20]
        if match.lastgroup == "labelled" or not any(map(_ADJACENT_CAPITALS.search, neighbours)):
            yield start, end


def verbalize_letter_names(text: str) -> str:
    """Return `text` with those words respelled, so that any voice reads them as letters. A lone word is ambiguous."""
    if re.fullmatch(r"\W*[A-Z]+\W*", text):
        return text
    for start, end in reversed(list(find_letter_names(text))):
        text = text[:start] + spell_letters(text[start:end]).replace(" ", "-") + text[end:]
    return text


def spell_letters(letters: str) -> str:
    """Return `letters` in capitals and separated by spaces. "A" is "eigh", because it would be read as the article."""
    return " ".join("eigh" if letter == "A" else letter for letter in letters.upper())
