"""Looks up the Chinese of bundled wording in assets/translations/, and fills its placeholders in Chinese."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml

from tutor.lexicon.number_translation import translate_quantity
from tutor.lexicon.numbers import NUMBER_WORDS
from tutor.nlu.entities.durations import find_durations
from tutor.nlu.entities.names import load_places
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.glossary import SENSE_SEPARATOR, Glossary
from tutor.scene.schema import Scene
from tutor.scene.slots import Hint, OrderSlot
from tutor.scene.wording import PLACEHOLDER, expand_variants
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

COMMON_TABLE, VALUES_TABLE = "common", "_values"
MAX_SPAN_SENTENCES = 4
"""A quoted example or a hint can contain several sentences."""
MAX_FRAGMENT_TOKENS = 7
_NAME = r"(?-i:[A-ZÀ-Þ][\w'.-]*(?: [A-ZÀ-Þ][\w'.-]*){0,3})"
_MONEY = r"[£$€¥]\d[\d,]*(?:\.\d+)?"
_PATTERNS_BY_PLACEHOLDER = {
    "name": _NAME,
    "me": _NAME,
    "destination": _NAME,
    "figure": r"\d[\d,]*(?:\.\d+)?",
    "due": _MONEY,
    "total": _MONEY,
    "count": r"[a-z-]+",
    "hint": r'[^"]+',
    "phrase": r'[^"]+',
    "word": r'(?:"[^"]+"(?:, | and )?)+|(?<=")[^"]+',
}
_VERBATIM_PLACEHOLDERS = frozenset(["name", "me", "figure", "hint", "phrase"])
_DURATION_UNITS = {
    "minute": "分钟", "hour": "个小时", "day": "天", "night": "晚", "week": "个星期", "month": "个月", "year": "年",
}  # fmt: skip
_SPEAKER_LABEL = re.compile(r"((?:[A-Z][\w.]* ){0,2}[A-Z]\w+): (.+)")


@dataclass(frozen=True)
class Segment:
    """One or more consecutive sentences. `chinese` is None if they have no authored translation."""

    english: str
    chinese: str | None


@dataclass(frozen=True)
class _Table:
    literals: dict[str, str]
    """Keyed by lower-case English."""
    templates: tuple[tuple[re.Pattern[str], str], ...]


class AuthoredTranslations:
    """Searches the table of `scene` and then the common one. Without a scene, it searches every table."""

    def __init__(self, scene: Scene | None, glossary: Glossary) -> None:
        self._glossary = glossary
        # The papers of an exam, such as "ielts/travel", share one table.
        names = [scene.id.partition("/")[0], COMMON_TABLE] if scene else [COMMON_TABLE, *_find_table_paths()]
        self._tables = [_load_table(name) for name in names if name in _find_table_paths() and name != VALUES_TABLE]
        self._hint_ideas = {hint.idea.en: hint.idea.zh for hint in _list_hints(scene)}

    def split_line(self, line: str) -> Iterator[Segment]:
        """Yield the segments of `line` in order. Consecutive sentences without a translation form one segment."""
        sentences, unmatched, start = split_sentences(line), list[str](), 0
        while start < len(sentences):
            for end in range(start + 1, min(len(sentences), start + MAX_SPAN_SENTENCES) + 1):
                english = " ".join(sentences[start:end])
                if chinese := self.find_translation(english):
                    if unmatched:
                        yield Segment(" ".join(unmatched), None)
                    yield Segment(english, chinese)
                    unmatched, start = [], end
                    break
            else:
                unmatched.append(sentences[start])
                start += 1
        if unmatched:
            yield Segment(" ".join(unmatched), None)

    def find_translation(self, sentence: str) -> str | None:
        """Return the Chinese of `sentence`, which may start with a speaker label, or None."""
        if chinese := self._hint_ideas.get(sentence) or self._search_tables(sentence, self._tables):
            return chinese
        labelled = _SPEAKER_LABEL.fullmatch(sentence)
        if labelled and (chinese := self._search_tables(labelled[2], self._tables)):
            return f"{labelled[1]}：{chinese}"
        return None

    def _search_tables(self, text: str, tables: list[_Table]) -> str | None:
        for table in tables:
            if chinese := table.literals.get(text.lower()):
                return chinese
        for pattern, template in (entry for table in tables for entry in table.templates):
            if match := pattern.fullmatch(text):
                values = {name: self._translate_value(name, match) for name in match.groupdict()}
                if all(values.values()):
                    return template.format_map(values)
        return None

    def _translate_value(self, placeholder: str, match: re.Match[str]) -> str | None:
        value = match[placeholder]
        match placeholder:
            case _ if placeholder in _VERBATIM_PLACEHOLDERS:
                return value
            case "destination":
                return value if normalize_text(value) in load_places() else None
            case "word":
                return re.sub(r'(?<=")(?:, | and )(?=")', "、", value)
            case "due" | "total":
                return translate_quantity(value)
            case "duration":
                return _translate_duration(value)
            case "count":
                count = NUMBER_WORDS.get(value.lower())
                return None if count is None else _format_count(Decimal(count))
            case "means":
                meaning = self._glossary.look_up_term(match["word"])
                return meaning.zh.partition(SENSE_SEPARATOR)[0] if meaning.means == value else None
            case _:
                return translate_quantity(value) if re.fullmatch(_MONEY, value) else self._translate_fragments(value)

    def _translate_fragments(self, value: str) -> str | None:
        """Return `value` as a sequence of entries of the values table, or None if they do not cover it."""
        tokens, pieces = re.sub(r",(?= )", " ,", value).split(), []
        while tokens:
            for length in range(min(len(tokens), MAX_FRAGMENT_TOKENS), 0, -1):
                if piece := self._search_tables(" ".join(tokens[:length]), [_load_table(VALUES_TABLE)]):
                    pieces.append(piece)
                    del tokens[:length]
                    break
            else:
                return None
        return "".join(pieces)


def _list_hints(scene: Scene | None) -> list[Hint]:
    if scene is None:
        return []
    options = [
        option for slot in scene.slots.values() if isinstance(slot, OrderSlot) for option in slot.options.values()
    ]
    return [*scene.iter_hints(), *(option.hint for option in options if option.hint)]


@cache
def _find_table_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS_DIRECTORY / "translations").glob("*.yaml"))}


@cache
def _load_table(name: str) -> _Table:
    """Read the table `name`. Where two entries have a variant in common, the later entry applies."""
    entries = yaml.load(_find_table_paths()[name].read_bytes(), yaml.CBaseLoader)
    variants = {variant: chinese for english, chinese in entries.items() for variant in expand_variants(english)}
    # The template with the most literal text is the most specific.
    templates = sorted(filter(PLACEHOLDER.search, variants), key=lambda text: -len(PLACEHOLDER.sub("", text)))
    return _Table(
        {english.lower(): chinese for english, chinese in variants.items() if not PLACEHOLDER.search(english)},
        tuple((_compile_template(english), variants[english]) for english in templates),
    )


def _compile_template(template: str) -> re.Pattern[str]:
    pieces = (
        f"(?P<{piece}>{_PATTERNS_BY_PLACEHOLDER.get(piece, '.+')})" if index % 2 else re.escape(piece)
        for index, piece in enumerate(PLACEHOLDER.split(template))
    )
    return re.compile("".join(pieces), re.IGNORECASE)


def _translate_duration(text: str) -> str | None:
    """Return the Chinese of `text` if it is the output of `Duration.format_words`, or else None."""
    durations = find_durations(normalize_text(text).split())
    if len(durations) != 1 or durations[0].format_words() != text.lower():
        return None
    count, unit = durations[0].count, _DURATION_UNITS[durations[0].unit]
    if count < 1 or count % 1 != Decimal("0.5"):
        return ("半" if count == Decimal("0.5") else _format_count(count)) + unit
    # 半 follows the measure word 个, or else the unit: 两个半月, 两天半.
    return _format_count(count // 1) + (unit.replace("个", "个半") if "个" in unit else f"{unit}半")


def _format_count(count: Decimal) -> str:
    from cn2an import an2cn

    return "两" if count == 2 else an2cn(f"{count.normalize():f}")
