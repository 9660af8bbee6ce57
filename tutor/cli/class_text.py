"""Formats a class for the terminal."""

from collections.abc import Iterator

import regex

from tutor.cli.feedback_text import format_report_lines
from tutor.learning.classes.records import Assignment, Attempt, ClassOverview, Grade, StudentOverview, Work
from tutor.learning.classes.roster_csv import RosterFile


def format_assignment(assignment: Assignment) -> str:
    """Return the id, title, level and deadline of `assignment`."""
    title = _remove_control_codes(assignment.title.en)
    return f"{assignment.id}  {title}, {assignment.level}, due {assignment.format_deadline()}"


def format_teacher_lines(overview: ClassOverview) -> Iterator[str]:
    """Yield the students, each one's grade in each assignment, and the common errors and sounds."""
    yield f"{overview.summary.name}. Join code: {overview.summary.join_code}"
    yield f"Students: {', '.join(student.name for student in overview.students) or 'none'}"
    if overview.missing:
        yield f"Not joined: {', '.join(entry.name for entry in overview.missing)}"
    for assignment in overview.assignments:
        yield f"\n{format_assignment(assignment)}: {overview.count_finished(assignment.id)} done"
        for student in overview.students:
            yield f"  {student.name}: {_format_grade(overview.get_grade(student.id, assignment.id))}"
    for heading, errors in (("Common errors", overview.common_errors), ("Common sounds", overview.common_sounds)):
        if errors:
            yield f"\n{heading}"
        for error in errors:
            example = _remove_control_codes(" -> ".join(error.example))
            yield f"  {error.name.en} (students: {error.student_count}): {example}"
    if overview.page_count > 1:
        yield f"\nPage {overview.page_index + 1} of {overview.page_count}"


def format_student_lines(overview: StudentOverview) -> Iterator[str]:
    """Yield each assignment with the student's grade."""
    yield f"{overview.summary.name}, taught by {overview.summary.teacher_name}"
    for assignment, grade in overview.assignments:
        yield f"{format_assignment(assignment)}: {_format_grade(grade)}"


def format_work_lines(work: Work) -> Iterator[str]:
    """Yield the attempts, and the transcript and report of the selected one."""
    yield format_assignment(work.assignment)
    for attempt in work.grade.attempts:
        marker = "*" if attempt == work.attempt else " "
        yield f"{marker} {attempt.conversation}  {work.assignment.format_time(attempt.at)}  {_format_attempt(attempt)}"
    yield ""
    for line, reply in work.transcript:
        if line:
            yield _remove_control_codes(f"{work.student.name}: {line}")
        yield _remove_control_codes(f"    {reply}")
    if work.dismissed_count:
        yield f"Corrections that the student marked as wrong: {work.dismissed_count}"
    yield ""
    yield from map(_remove_control_codes, format_report_lines(work.report))


def format_roster_lines(file: RosterFile) -> Iterator[str]:
    """Yield the imported entries, and the numbers of the lines that were left out."""
    yield from (f"{entry.name}\t{entry.student_number}".strip() for entry in file.entries)
    yield f"Names imported: {len(file.entries)}"
    for heading, numbers in (("Duplicate lines", file.duplicate_lines), ("Lines without a name", file.skipped_lines)):
        if numbers:
            yield f"{heading}: {', '.join(map(str, numbers))}"


def _format_grade(grade: Grade) -> str:
    return _format_attempt(grade.counted) if grade.counted else grade.status.label.en


def _format_attempt(attempt: Attempt) -> str:
    score = attempt.scores.overall
    parts = [f"{attempt.status.label.en} at {attempt.level}", "" if score is None else f"score {score}"]
    return ", ".join(filter(None, [*parts, "stopped early" if attempt.is_stopped_early else ""]))


def _remove_control_codes(text: str) -> str:
    """Another person's text must not send escape sequences to this terminal."""
    return regex.sub(r"[^\P{Cc}\n]", "", text)
