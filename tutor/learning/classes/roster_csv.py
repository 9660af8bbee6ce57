"""Reads a roster from CSV as spreadsheets save it."""

import csv
import io
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import chardet
import clevercsv
import regex

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning.classes.membership import MAX_STUDENT_COUNT
from tutor.learning.classes.names import clean_text, validate_name
from tutor.learning.classes.records import RosterEntry
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.yaml_file import YamlFile

MAX_ROSTER_BYTES = 1_000_000
MAX_TITLE_LINE_COUNT = 30
MAX_HEADER_LENGTH = 2000
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")
_NAME_LAYOUTS = (("name",), ("given", "family"), ("chinese_name",), ("english_name",), ("student",), ("given",))
"""The sets of columns that give a name, in order of preference."""


@dataclass(frozen=True)
class RosterFile:
    """The entries of a file, and the numbers of the lines that were left out."""

    entries: list[RosterEntry]
    duplicate_lines: list[int]
    skipped_lines: list[int]
    """Lines with content but no name, and totals."""


@dataclass(frozen=True)
class _Header:
    line_index: int
    delimiter: str
    cells: list[str]
    indices_by_kind: dict[str, list[int]]
    name_layout: tuple[str, ...]


def parse_roster(source: bytes | Path) -> RosterFile:
    """Return the roster in the bytes or file `source`. Raise InputError, naming the cause, if it is ambiguous."""
    lines = io.StringIO(_decode_source(source), newline=None).readlines()
    header = _find_header(lines)
    name_indices = [_require_single_column(header, kind) for kind in header.name_layout]
    number_kind = next((kind for kind in ("number", "id", "email") if kind in header.indices_by_kind), None)
    number_index = _require_single_column(header, number_kind) if number_kind else None
    roster, names_by_number = RosterFile([], [], []), dict[str, str]()
    seen_keys = set()
    for line_number, cells in _read_rows(lines, header):
        name = _join_name([cells[index] for index in name_indices])
        if not name or _is_total_row(cells):
            roster.skipped_lines.append(line_number)
            continue
        entry = _build_entry(name, "" if number_index is None else cells[number_index], line_number)
        name_key = regex.sub(r"\s", "", entry.name.casefold())
        if entry.student_number and names_by_number.setdefault(entry.student_number, name_key) != name_key:
            raise InputError(
                gettext(
                    "Line {line}: the student number {number} already belongs to another name.",
                    line=line_number,
                    number=entry.student_number,
                )
            )
        if (name_key, entry.student_number) in seen_keys:
            roster.duplicate_lines.append(line_number)
        else:
            seen_keys.add((name_key, entry.student_number))
            roster.entries.append(entry)
    if not 0 < len(roster.entries) <= MAX_STUDENT_COUNT:
        raise InputError(
            gettext(
                "A roster has from 1 to {limit} names, and this file has {count}.",
                limit=MAX_STUDENT_COUNT,
                count=len(roster.entries),
            )
        )
    return roster


def _decode_source(source: bytes | Path) -> str:
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                source = file.read(MAX_ROSTER_BYTES + 1)
        except OSError as error:
            raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if len(source) > MAX_ROSTER_BYTES:
        raise InputError(gettext("A roster file can be up to 1 MB."))
    encoding = chardet.detect(source, include_encodings=ENCODINGS, max_bytes=MAX_ROSTER_BYTES)["encoding"]
    if encoding is None or "\0" in (text := source.decode(encoding, errors="replace")):
        raise InputError(gettext("That file is not text. In the spreadsheet, choose Save As, then CSV UTF-8."))
    return text


@cache
def _load_vocabulary() -> dict[str, str]:
    """Return the kind of each normalized heading in roster_headings.yaml."""
    data = YamlFile(ASSETS_DIRECTORY / "roster_headings.yaml").data
    return {_normalize_heading(heading): kind for kind, headings in data.items() for heading in headings}


def _normalize_heading(text: str) -> str:
    return regex.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _classify_heading(cell: str) -> str | None:
    """Try all of `cell`, then without a note in brackets, then each language of a bilingual heading."""
    text = regex.sub(r"[(（\[].*", "", cell)
    candidates = (cell, text, regex.sub(r"\P{Han}", "", text), regex.sub(r"\p{Han}", "", text))
    return next(filter(None, (_load_vocabulary().get(_normalize_heading(part)) for part in candidates)), None)


def _find_header(lines: Sequence[str]) -> _Header:
    """Return the line with a name column and the most known headings. Each is sniffed alone, as titles mislead."""
    headers = []
    for line_index, line in enumerate(lines[: MAX_TITLE_LINE_COUNT + 1]):
        if not line.strip() or len(line) > MAX_HEADER_LENGTH:
            continue
        dialect = clevercsv.Sniffer().sniff(line, delimiters=",;\t|")
        # In a file of one column, a comma is part of a name.
        delimiter = (dialect and dialect.delimiter) or "\t"
        cells = list(map(clean_text, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))))
        indices_by_kind = defaultdict(list)
        for index, cell in enumerate(cells):
            if kind := _classify_heading(cell):
                indices_by_kind[kind].append(index)
        # Beside "Surname" alone, "Name" is the given name.
        if "family" in indices_by_kind and "given" not in indices_by_kind and "name" in indices_by_kind:
            indices_by_kind["given"] = indices_by_kind.pop("name")
        if layout := next((kinds for kinds in _NAME_LAYOUTS if indices_by_kind.keys() >= set(kinds)), None):
            headers.append(_Header(line_index, delimiter, cells, dict(indices_by_kind), layout))
    if not headers:
        raise InputError(
            gettext("No name column was found. Above the names, add the heading Name, or First name and Last name.")
        )
    return max(headers, key=lambda header: (len(header.indices_by_kind), -_NAME_LAYOUTS.index(header.name_layout)))


def _require_single_column(header: _Header, kind: str) -> int:
    indices = header.indices_by_kind[kind]
    if len(indices) > 1:
        raise InputError(
            gettext(
                "Line {line}: the columns {headings} mean the same thing. Rename or delete all but one.",
                line=header.line_index + 1,
                headings=[header.cells[index] for index in indices],
            )
        )
    return indices[0]


def _read_rows(lines: Sequence[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and cells of each row below `header`, except blank rows and repeated headers."""
    first_index, column_count = header.line_index + 1, len(header.cells)
    reader = csv.reader(lines[first_index:], delimiter=header.delimiter, skipinitialspace=True, strict=True)
    line_number = first_index + 1
    try:
        for row in reader:
            cells = [*map(clean_text, row), *[""] * (column_count - len(row))]
            if any(cells[column_count:]):
                raise InputError(
                    gettext(
                        "Line {line} has more cells than the header. Put quotes around a cell that contains {mark!r}.",
                        line=line_number,
                        mark=header.delimiter,
                    )
                )
            if any(cells) and cells[:column_count] != header.cells:
                yield line_number, cells
            line_number = first_index + reader.line_num + 1
    except csv.Error:
        raise InputError(gettext("Line {line} has an unmatched quotation mark.", line=line_number)) from None


def _is_total_row(cells: Sequence[str]) -> bool:
    label = regex.split(r"[\d:：]", next(filter(None, cells)))[0]
    return _load_vocabulary().get(_normalize_heading(label)) == "total"


def _join_name(parts: Sequence[str]) -> str:
    """Join the given and family name in `parts`. In Chinese characters, the family name is first, with no space."""
    name = " ".join(parts).strip()
    return "".join(reversed(parts)).replace(" ", "") if regex.fullmatch(r"[\p{Han} ]+", name) else name


def _build_entry(name: str, student_number: str, line_number: int) -> RosterEntry:
    if regex.search(r"\ufffd|\?\?", name):
        raise InputError(
            gettext(
                "Line {line}: the name {name!r} has lost characters. Save the spreadsheet again as CSV UTF-8.",
                line=line_number,
                name=name[:80],
            )
        )
    if regex.fullmatch(r"\d[.,]\d+E\+\d+", student_number):
        raise InputError(
            gettext(
                "Line {line}: the spreadsheet rounded a student number to {number}. Format that column as text.",
                line=line_number,
                number=student_number[:80],
            )
        )
    # A column that is formatted as a number saves 1001 as 1001.00.
    student_number = regex.sub(r"^(\d+)[.,]00?$", r"\1", unicodedata.normalize("NFKC", student_number))
    try:
        return RosterEntry(validate_name(name), student_number and validate_name(student_number))
    except InputError as error:
        raise InputError(gettext("Line {line}: {error}", line=line_number, error=error)) from None
