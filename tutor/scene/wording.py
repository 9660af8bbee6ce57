"""The building blocks of a scene file: bilingual text, phrase lists, and varied wording at three levels."""

import itertools
import math
import re
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, RootModel, model_validator

from tutor.errors import InputError
from tutor.i18n import Bilingual, gettext
from tutor.text.phrases import PhraseMatcher
from tutor.text.sentences import split_sentences

Level = Literal["A2", "B1", "B2+"]
LEVELS: tuple[Level, ...] = get_args(Level)
PLACEHOLDER = re.compile(r"\{(\w+)\}")
MAX_VARIANTS = 500
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


class FrozenModel(BaseModel):
    """An immutable pydantic model that rejects unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Text(FrozenModel):
    """A text in English and Chinese."""

    en: str
    zh: str

    @staticmethod
    def from_message(message: Bilingual) -> "Text":
        """Return the English and native-language text of `message`, in a form that can be stored."""
        return Text(en=message.en, zh=message.zh)


def _wrap_string(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _parse_phrases(value: Any) -> PhraseMatcher:
    patterns = _wrap_string(value)
    if not isinstance(patterns, list) or not all(isinstance(pattern, str) for pattern in patterns):
        raise ValueError("should be a phrase or a list of phrases")
    return PhraseMatcher(patterns)


Strings = Annotated[tuple[str, ...], BeforeValidator(_wrap_string)]
Patterns = Annotated[PhraseMatcher, PlainValidator(_parse_phrases, json_schema_input_type=str | list[str])]
NO_PHRASES = PhraseMatcher([])


def expand_variants(line: str) -> list[str]:
    """Return every expansion of the choices in `line`: "(Hi|Hello)!" gives "Hi!" and "Hello!"."""
    pieces = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(_CHOICE.split(line))]
    if math.prod(map(len, pieces)) > MAX_VARIANTS:
        raise ValueError(f"{line!r} has more than {MAX_VARIANTS} readings")
    return [re.sub(r" (?=[,.!?])", "", " ".join("".join(choice).split())) for choice in itertools.product(*pieces)]


class Wording(RootModel[dict[Level, Annotated[Strings, Field(min_length=1)]]]):
    """Ways to say one thing: a line, a list of lines, or lists by level."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _apply_to_all_levels(cls, value: Any) -> Any:
        return value if isinstance(value, dict) and value else {"A2": value}

    @model_validator(mode="after")
    def _validate_length(self) -> "Wording":
        for line in itertools.chain(*self.root.values()):
            variants = expand_variants(line)
            if not all(variants):
                raise ValueError("a line cannot be empty")
            if len(split_sentences(max(variants, key=len))) > 2:
                raise ValueError(f"{line!r} has more than two sentences")
        return self

    def list_lines(self, level: Level) -> list[str]:
        """Return the expanded lines for `level`, falling back to the nearest easier level, then to the easiest."""
        defined = [name for name in LEVELS if name in self.root]
        eligible = [name for name in defined if is_at_least(level, name)] or defined[:1]
        return [variant for line in self.root[eligible[-1]] for variant in expand_variants(line)]

    def find_placeholders(self) -> set[str]:
        """Return the names of the placeholders at all levels."""
        return {name for lines in self.root.values() for line in lines for name in PLACEHOLDER.findall(line)}


def parse_level(name: str) -> Level:
    """Return the level that `name` denotes, ignoring case and a missing "+". Raises InputError if it is unknown."""
    normalized = name.strip().upper()
    for level in LEVELS:
        if normalized in (level, level.rstrip("+")):
            return level
    raise InputError(
        gettext("There is no level {name!r}. Choose from {choices}.", name=name, choices=", ".join(LEVELS))
    )


def get_easier_level(level: Level) -> Level:
    """Return the level below `level`, or the lowest level."""
    return LEVELS[max(0, LEVELS.index(level) - 1)]


def is_at_least(level: Level, min_level: Level) -> bool:
    """Whether `level` is `min_level` or higher."""
    return LEVELS.index(level) >= LEVELS.index(min_level)
