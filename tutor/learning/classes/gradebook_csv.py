"""Formats a gradebook for a spreadsheet."""

import csv
import io
from dataclasses import asdict
from typing import Literal

from tutor.coach.report.html import MEASURE_NAMES
from tutor.i18n import Bilingual, gettext, pgettext
from tutor.learning.classes.records import Assignment, Grade, Gradebook
from tutor.storage.export import escape_formula

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 in the system's legacy encoding."""
NOT_JOINED_LABEL = pgettext("assignment", "Not joined")
STOPPED_EARLY_LABEL = pgettext("assignment", "Stopped early")
_HEADINGS = (
    pgettext("gradebook", "Name"),
    pgettext("gradebook", "Student number"),
    pgettext("gradebook", "Assignment"),
    pgettext("gradebook", "Assigned level"),
    gettext("Deadline"),
    gettext("Time zone"),
    pgettext("gradebook", "Status"),
    pgettext("gradebook", "Attempts"),
    STOPPED_EARLY_LABEL,
    pgettext("gradebook", "Last line at"),
    pgettext("gradebook", "Level played"),
    pgettext("gradebook", "Overall"),
    *MEASURE_NAMES.values(),
)

type Cell = str | int | Bilingual | None


def format_gradebook(gradebook: Gradebook, language: Literal["en", "zh"]) -> str:
    """Return CSV in `language`, with one row for each person and assignment. It starts with a byte order mark."""
    rows: list[list[Cell]] = [[*_HEADINGS]]
    for assignment in reversed(gradebook.assignments):
        shared: list[Cell] = [assignment.title, assignment.level]
        shared += [assignment.format_time(assignment.deadline), assignment.time_zone]
        for student in gradebook.students:
            grade = gradebook.get_grade(student.id, assignment.id)
            rows.append([student.name, student.student_number, *shared, *_list_grade_cells(assignment, grade)])
        rows += [[entry.name, entry.student_number, *shared, NOT_JOINED_LABEL] for entry in gradebook.missing]
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(
        [_format_cell(cell, language) for cell in row] + [""] * (len(_HEADINGS) - len(row)) for row in rows
    )
    return BYTE_ORDER_MARK + buffer.getvalue()


def _list_grade_cells(assignment: Assignment, grade: Grade) -> list[Cell]:
    cells: list[Cell] = [grade.status.label, len(grade.attempts)]
    if attempt := grade.counted:
        scores = asdict(attempt.scores)
        cells += [int(attempt.is_stopped_early)]
        cells += [assignment.format_time(attempt.at), attempt.level, grade.score, *map(scores.get, MEASURE_NAMES)]
    return cells


def _format_cell(cell: Cell, language: Literal["en", "zh"]) -> str:
    if cell is None or isinstance(cell, int):
        return "" if cell is None else str(cell)
    text = " ".join((cell if isinstance(cell, str) else getattr(cell, language)).split())
    # Where the list separator is a semicolon, Excel starts a new cell after each one, and opens quotes there.
    return ";".join(
        f"'{part}" if index and part.startswith('"') else escape_formula(part)
        for index, part in enumerate(text.split(";"))
    )
