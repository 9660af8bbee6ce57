"""The values that describe a class. Times are Unix timestamps."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from zoneinfo import ZoneInfo

from tutor.coach.report.builder import Report
from tutor.coach.scoring import Scores
from tutor.i18n import Message, gettext, pgettext
from tutor.scene.wording import Level, Text

SHARING_TERMS = (
    gettext("Your teacher will see the name that you give, and when you work on an assignment."),
    gettext(
        "They will see the transcript, report, scores, errors and sounds of every conversation that you start from"
        " this class's assignments, finished or not."
    ),
    gettext("They will never see your recordings, free talk, memories or other practice. Classmates see nothing."),
    gettext(
        "You can leave at any time, which ends the sharing. A gradebook that was already exported stays with them."
    ),
)


class Role(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"


class Status(StrEnum):
    NOT_STARTED = "not_started"
    IN_PROGRESS = "in_progress"
    DONE = "done"
    LATE = "late"

    @property
    def label(self) -> Message:
        return _STATUS_LABELS[self]


_STATUS_LABELS = {
    Status.NOT_STARTED: pgettext("assignment", "Not started"),
    Status.IN_PROGRESS: pgettext("assignment", "In progress"),
    Status.DONE: pgettext("assignment", "Done"),
    Status.LATE: pgettext("assignment", "Late"),
}


@dataclass(frozen=True)
class ClassSummary:
    """A class as seen by a learner with `role`."""

    id: str
    name: str
    teacher_name: str
    role: Role
    join_code: str | None
    """None for a student."""


@dataclass(frozen=True)
class Invitation:
    """What the holder of a join code sees before joining."""

    name: str
    teacher_name: str
    terms: tuple[Message, ...] = SHARING_TERMS


@dataclass(frozen=True)
class Student:
    id: str
    """Identifies the membership, and not the learner."""
    name: str
    student_number: str = ""
    """From the roster, if the name matches exactly one entry and no other student."""


@dataclass(frozen=True)
class RosterEntry:
    name: str
    student_number: str = ""


@dataclass(frozen=True)
class Assignment:
    id: str
    scene: str
    title: Text
    emoji: str
    level: Level
    deadline: float
    time_zone: str

    @property
    def local_deadline(self) -> datetime:
        return datetime.fromtimestamp(self.deadline, ZoneInfo(self.time_zone))

    def format_time(self, timestamp: float) -> str:
        """Return `timestamp` to the minute, in the assignment's time zone."""
        return f"{datetime.fromtimestamp(timestamp, ZoneInfo(self.time_zone)):%Y-%m-%d %H:%M}"

    def format_deadline(self) -> str:
        """Return the deadline with the name of its time zone."""
        return f"{self.format_time(self.deadline)} {self.time_zone}"


@dataclass(frozen=True, slots=True)
class Attempt:
    """One conversation that was started from an assignment."""

    conversation: str
    status: Status
    at: float
    """The time of its last turn."""
    level: Level
    scores: Scores
    """Those of its report. All are None while it is in progress."""
    is_stopped_early: bool
    """Whether the student handed it in before the end of the scene."""

    @property
    def is_finished(self) -> bool:
        return self.status is not Status.IN_PROGRESS


@dataclass(frozen=True, slots=True)
class Grade:
    """One student's result in one assignment."""

    attempts: tuple[Attempt, ...] = ()
    """Oldest first."""
    counted: Attempt | None = None
    """The attempt that the gradebook shows."""

    @property
    def status(self) -> Status:
        return self.counted.status if self.counted else Status.NOT_STARTED

    @property
    def score(self) -> int | None:
        return self.counted.scores.overall if self.counted else None


@dataclass(frozen=True)
class CommonError:
    """A grammar point or sound that went wrong in the counted attempts."""

    id: str
    name: Text
    student_count: int
    error_count: int
    example: tuple[str, str]
    """The original and the corrected text."""


@dataclass(frozen=True)
class Gradebook:
    students: list[Student]
    missing: list[RosterEntry]
    """The roster entries that no student's name matches."""
    assignments: list[Assignment]
    grades: dict[tuple[str, str], Grade]
    """By student id and assignment id. A student without an attempt has no item."""

    def get_grade(self, student_id: str, assignment_id: str) -> Grade:
        """Return the result of `student_id` in `assignment_id`."""
        return self.grades.get((student_id, assignment_id), Grade())

    def count_finished(self, assignment_id: str) -> int:
        """Return the number of students who have finished `assignment_id`, on time or late."""
        statuses = (self.get_grade(student.id, assignment_id).status for student in self.students)
        return sum(status in (Status.DONE, Status.LATE) for status in statuses)


@dataclass(frozen=True)
class ClassOverview(Gradebook):
    """The teacher's view of one page of assignments, newest first."""

    summary: ClassSummary
    page_index: int
    page_count: int
    has_roster: bool
    common_errors: list[CommonError]
    common_sounds: list[CommonError]


@dataclass(frozen=True)
class StudentOverview:
    """A student's view of a class."""

    summary: ClassSummary
    student: Student
    assignments: list[tuple[Assignment, Grade]]
    """Newest first."""
    terms: tuple[Message, ...] = SHARING_TERMS


@dataclass(frozen=True)
class Work:
    """One attempt, as its teacher reads it."""

    student: Student
    assignment: Assignment
    grade: Grade
    attempt: Attempt
    transcript: list[tuple[str, str]]
    """Pairs of the student's line and the reply. The line is empty for the greeting and for a button such as Hint."""
    dismissed_count: int
    """The number of corrections that the student called wrong, which the report and its scores omit."""
    report: Report
