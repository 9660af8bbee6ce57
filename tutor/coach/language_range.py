"""The types of linking word and grammatical structure that a speaker uses."""

import re

from tutor.i18n import Message, gettext, pgettext
from tutor.text.phrases import PhraseMatcher

_LINKS = [
    (pgettext("linking words", "reasons"), PhraseMatcher(["(because|since|reason|that is why|due to)"])),
    (
        pgettext("linking words", "results"),
        PhraseMatcher(["(so i|so we|so it|so they|so people|therefore|as a result|which means)"]),
    ),
    (
        pgettext("linking words", "contrasts"),
        PhraseMatcher(["(but|however|although|though|whereas|on the other hand|instead)"]),
    ),
    (
        pgettext("linking words", "examples"),
        PhraseMatcher(["(for example|for instance|such as|especially|in particular)"]),
    ),
    (
        pgettext("linking words", "additions"),
        PhraseMatcher(["(also|as well|besides|in addition|what is more|not only|another)"]),
    ),
    (
        pgettext("linking words", "order"),
        PhraseMatcher(["(first|firstly|then|after that|afterwards|finally|in the end|at first|overall)"]),
    ),
]
_PARTICIPLE = (
    r"(?:\w+ed|been|done|gone|had|seen|made|taken|given|known|built|become|got|felt|taught|found|told|thought)"
)
_STRUCTURES = [
    (name, re.compile(rf"\b(?:{pattern})\b"))
    for name, pattern in [
        (gettext("past tenses"), r"was|were|did|went|took|came|saw|(?:i|we|he|she|they|it) \w+[^e]ed"),
        (gettext("perfect tenses"), rf"(?:have|has|had) (?:\w+ly |not |never |always |ever |just )?{_PARTICIPLE}"),
        (gettext("the future"), r"will|going to"),
        (gettext("modal verbs"), r"could|might|may|should|must|would"),
        (gettext("conditions"), r"if|unless|as long as"),
        (gettext("relative clauses"), r"\w+ (?:who|which|whose|where)"),
        (gettext("the passive"), rf"(?:is|are|was|were|be|been) (?:\w+ly )?{_PARTICIPLE} (?:by|in|to|from|for)"),
        (gettext("comparisons"), r"than|as \w+ as|the most"),
        (gettext("time clauses"), r"(?:when|while|before|after|until) (?:i|we|you|he|she|they|it|people|the|my)"),
    ]
]
LINK_TYPES = tuple(name for name, _ in _LINKS)
STRUCTURE_TYPES = tuple(name for name, _ in _STRUCTURES)


def find_link_types(text: str) -> list[Message]:
    """Return the members of LINK_TYPES that occur in the normalized `text`."""
    return [name for name, phrases in _LINKS if phrases.has_match(text)]


def find_structure_types(text: str) -> list[Message]:
    """Return the members of STRUCTURE_TYPES that occur in the normalized `text`."""
    return [name for name, pattern in _STRUCTURES if pattern.search(text)]
