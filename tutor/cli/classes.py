"""`tutor class`: the commands of a teacher and of a student."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.options import open_tutor
from tutor.cli.output_files import check_output_path, write_atomically
from tutor.errors import InputError

if TYPE_CHECKING:
    from tutor.api import Tutor
    from tutor.classroom import Classroom
    from tutor.learner import Learner

app = typer.Typer(no_args_is_help=True)

ClassArgument = Annotated[str, typer.Argument(metavar="CLASS", help="A class's name or id.")]
StudentArgument = Annotated[str, typer.Argument(help="A student's name or id.")]
AssignmentArgument = Annotated[str, typer.Argument(help="An assignment's id, from `show`.")]
DeadlineArgument = Annotated[str, typer.Argument(help="Such as 2030-03-15, which means 23:59, or '2030-03-15 18:00'.")]
ConfirmationOption = Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")]


class Language(StrEnum):
    ENGLISH = "en"
    NATIVE = "zh"


@dataclass(frozen=True)
class _Session:
    tutor: "Tutor"
    learner: "Learner"

    @property
    def classroom(self) -> "Classroom":
        return self.learner.classroom

    def find_class_id(self, reference: str) -> str:
        return _find_id({summary.id: summary.name for summary in self.classroom.list_classes()}, reference, "class")

    def find_student_id(self, class_id: str, reference: str) -> str:
        students = self.classroom.load_overview(class_id).students
        return _find_id({student.id: student.name for student in students}, reference, "student")


def _find_id(names_by_id: dict[str, str], reference: str, kind: str) -> str:
    """Return `reference` if it is an id, or else the only id with that name."""
    if reference in names_by_id:
        return reference
    matches = [key for key, name in names_by_id.items() if name.casefold().split() == reference.casefold().split()]
    if len(matches) > 1:
        raise InputError(f"More than one {kind} is called {reference!r}. Give an id: {', '.join(matches)}.")
    if not matches:
        raise InputError(f"You have no {kind} {reference!r}. Choose from: {', '.join(names_by_id.values()) or 'none'}.")
    return matches[0]


@app.callback()
def select_identity(
    context: typer.Context,
    login: Annotated[str | None, typer.Option(help="Act as the person with this login on the page.")] = None,
    learner: Annotated[str | None, typer.Option(help="Act as the learner with this name.")] = None,
) -> None:
    """Teach or attend a class."""
    context.obj = login, learner


@contextmanager
def _open_session(context: typer.Context) -> Iterator[_Session]:
    login, name = context.obj
    with open_tutor() as tutor:
        if bool(login) == bool(name):
            raise InputError("Give either --login or --learner before the command: tutor class --login NAME list")
        yield _Session(tutor, tutor.visitor("", login=login) if login else tutor.learner(name))


@app.command("create")
def create_class(
    context: typer.Context,
    name: str,
    teacher: Annotated[str | None, typer.Option(help="Your name for students. By default, the one you act as.")] = None,
) -> None:
    """Create a class, and print its join code."""
    with _open_session(context) as session:
        summary = session.classroom.create_class(name, teacher or next(filter(None, context.obj)))
        typer.echo(f"Created {summary.name} ({summary.id}). Join code: {summary.join_code}")


@app.command("list")
def list_classes(context: typer.Context) -> None:
    """List the classes that you teach or attend."""
    with _open_session(context) as session:
        lines = [
            f"{summary.id}  {summary.role:<8} {summary.join_code or '':<12} {summary.name}"
            for summary in session.classroom.list_classes()
        ]
        typer.echo("\n".join(lines) or "You have no classes.")


@app.command("show")
def show_class(
    context: typer.Context,
    class_reference: ClassArgument,
    page: Annotated[int, typer.Option(min=1, help="A teacher sees ten assignments a page, newest first.")] = 1,
) -> None:
    """Show the assignments and their results. A teacher also sees the common errors and sounds."""
    from tutor.cli.class_text import format_student_lines, format_teacher_lines

    with _open_session(context) as session:
        classroom, class_id = session.classroom, session.find_class_id(class_reference)
        if any(summary.id == class_id and summary.role == "teacher" for summary in classroom.list_classes()):
            typer.echo("\n".join(format_teacher_lines(classroom.load_overview(class_id, page - 1))))
        else:
            typer.echo("\n".join(format_student_lines(classroom.load_assignments(class_id))))


@app.command("assign")
def add_assignment(
    context: typer.Context,
    class_reference: ClassArgument,
    scene: Annotated[str, typer.Argument(help="A scene's id, such as cafe.")],
    deadline: DeadlineArgument,
    level: Annotated[str, typer.Option(help="A2, B1 or B2+.")] = "B1",
    time_zone: Annotated[str | None, typer.Option(help="Such as Asia/Shanghai. By default, this machine's.")] = None,
) -> None:
    """Set an assignment."""
    from tzlocal import get_localzone_name

    from tutor.cli.class_text import format_assignment

    with _open_session(context) as session:
        try:
            time_zone = time_zone or get_localzone_name() or "UTC"
        except LookupError:
            raise InputError("This machine's time zone has no name. Give --time-zone.") from None
        class_id = session.find_class_id(class_reference)
        typer.echo(format_assignment(session.classroom.add_assignment(class_id, scene, level, deadline, time_zone)))


@app.command("deadline")
def change_deadline(
    context: typer.Context, class_reference: ClassArgument, assignment: AssignmentArgument, deadline: DeadlineArgument
) -> None:
    """Move an assignment's deadline."""
    with _open_session(context) as session:
        session.classroom.change_deadline(session.find_class_id(class_reference), assignment, deadline)


@app.command("unassign")
def remove_assignment(
    context: typer.Context,
    class_reference: ClassArgument,
    assignment: AssignmentArgument,
    is_confirmed: ConfirmationOption = False,
) -> None:
    """Remove an assignment."""
    with _open_session(context) as session:
        class_id = session.find_class_id(class_reference)
        _confirm_action("Remove this assignment? You will no longer see its work or scores.", is_confirmed)
        session.classroom.remove_assignment(class_id, assignment)


@app.command("work")
def show_work(
    context: typer.Context,
    class_reference: ClassArgument,
    assignment: AssignmentArgument,
    student: StudentArgument,
    attempt: Annotated[str | None, typer.Option(help="An attempt's id. By default, the one that counts.")] = None,
) -> None:
    """Print a student's transcript and report."""
    from tutor.cli.class_text import format_work_lines

    with _open_session(context) as session:
        class_id = session.find_class_id(class_reference)
        work = session.classroom.load_work(class_id, assignment, session.find_student_id(class_id, student), attempt)
        typer.echo("\n".join(format_work_lines(work)))


@app.command("gradebook")
def export_gradebook(
    context: typer.Context,
    class_reference: ClassArgument,
    file: Annotated[Path | None, typer.Argument(help="To write instead of printing.")] = None,
    language: Annotated[Language, typer.Option(help="Of the headings and statuses.")] = Language.ENGLISH,
) -> None:
    """Export every grade as CSV."""
    with _open_session(context) as session:
        if file:
            check_output_path(file)
        class_id = session.find_class_id(class_reference)
        text = session.classroom.export_gradebook(class_id, "zh" if language is Language.NATIVE else "en")
        write_atomically(file, text) if file else typer.echo(text.encode(), nl=False)


@app.command("roster")
def import_roster(
    context: typer.Context,
    class_reference: ClassArgument,
    file: Annotated[Path | None, typer.Argument(help="A CSV file with a column of names.")] = None,
    is_cleared: Annotated[bool, typer.Option("--clear", help="Delete the roster.")] = False,
) -> None:
    """Replace the roster, which shows who has not joined yet."""
    from tutor.cli.class_text import format_roster_lines

    with _open_session(context) as session:
        if bool(file) == is_cleared:
            raise InputError("Give either a file or --clear.")
        class_id = session.find_class_id(class_reference)
        if file:
            typer.echo("\n".join(format_roster_lines(session.classroom.import_roster(class_id, file))))
        else:
            session.classroom.clear_roster(class_id)


@app.command("new-code")
def replace_join_code(context: typer.Context, class_reference: ClassArgument) -> None:
    """Replace the join code, and print the new one."""
    with _open_session(context) as session:
        typer.echo(session.classroom.replace_join_code(session.find_class_id(class_reference)))


@app.command("rename")
def rename_student(context: typer.Context, class_reference: ClassArgument, student: StudentArgument, name: str) -> None:
    """Change a student's display name."""
    with _open_session(context) as session:
        class_id = session.find_class_id(class_reference)
        session.classroom.rename_student(class_id, session.find_student_id(class_id, student), name)


@app.command("remove")
def remove_student(
    context: typer.Context,
    class_reference: ClassArgument,
    student: StudentArgument,
    is_confirmed: ConfirmationOption = False,
) -> None:
    """Remove a student."""
    with _open_session(context) as session:
        class_id = session.find_class_id(class_reference)
        student_id = session.find_student_id(class_id, student)
        _confirm_action(f"Remove {student}? You will no longer see their work, even if they join again.", is_confirmed)
        session.classroom.remove_student(class_id, student_id)


@app.command("delete")
def delete_class(
    context: typer.Context, class_reference: ClassArgument, is_confirmed: ConfirmationOption = False
) -> None:
    """Delete a class. Students keep their conversations."""
    with _open_session(context) as session:
        class_id = session.find_class_id(class_reference)
        _confirm_action(f"Delete {class_reference} and its gradebook?", is_confirmed)
        session.classroom.delete_class(class_id)


@app.command("link")
def link_browser(
    context: typer.Context, code: Annotated[str, typer.Argument(help="From the page: Progress, then Your data.")]
) -> None:
    """Link --learner to a browser that has no login, so that both have the same classes and data."""
    with _open_session(context) as session:
        session.learner.link(code)


@app.command("join")
def join_class(
    context: typer.Context,
    code: str,
    name: Annotated[str, typer.Argument(help="Your name, as the teacher knows it.")],
    is_confirmed: ConfirmationOption = False,
) -> None:
    """See what will be shared, and join a class."""
    with _open_session(context) as session:
        invitation = session.classroom.preview_class(code)
        typer.echo(f"{invitation.name}, taught by {invitation.teacher_name}")
        typer.echo("\n".join(f"- {term.en}\n  {term.zh}" for term in invitation.terms))
        _confirm_action("Join?", is_confirmed)
        typer.echo(f"Joined {session.classroom.join_class(code, name).name}.")


@app.command("play")
def play_assignment(
    context: typer.Context,
    assignment: AssignmentArgument,
    is_sound_enabled: Annotated[bool, typer.Option("--sound/--no-sound", help="Play the character's voice.")] = True,
) -> None:
    """Make an attempt at an assignment in the terminal."""
    from tutor.cli.terminal import TerminalSession

    with _open_session(context) as session:
        conversation = session.classroom.start_assignment(assignment)
        session.tutor.warm(conversation.scene.id)
        typer.echo("Your teacher can read this conversation. /quit hands it in as it is.")
        TerminalSession(conversation, session.tutor.speak, is_sound_enabled=is_sound_enabled).run_conversation()
        conversation.set_stopped(not conversation.done)


@app.command("leave")
def leave_class(
    context: typer.Context, class_reference: ClassArgument, is_confirmed: ConfirmationOption = False
) -> None:
    """Leave a class, which ends the sharing."""
    with _open_session(context) as session:
        class_id = session.find_class_id(class_reference)
        _confirm_action("Leave? Your teacher will no longer see your work, even if you join again.", is_confirmed)
        session.classroom.leave_class(class_id)


def _confirm_action(question: str, is_confirmed: bool) -> None:
    if not is_confirmed:
        typer.confirm(question, abort=True)
