"""Commands that a learner runs in a terminal."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from tutor.cli.options import (
    AsrOption,
    ChatOption,
    CorrectorOption,
    EmbeddingsOption,
    PhonemesOption,
    VoiceOption,
    open_tutor,
)
from tutor.cli.output_files import check_output_path, write_atomically
from tutor.errors import InputError, TutorError
from tutor.garbage_collection import skip_garbage_collection

if TYPE_CHECKING:
    from tutor.dialogue.state import FeedbackMode

app = typer.Typer()


@app.command("play")
def play_scene(
    scene: Annotated[str, typer.Argument(help="A scene's id, such as cafe, or free-talk or ielts.")],
    topic: Annotated[str | None, typer.Option(help="For free talk and IELTS.")] = None,
    learner: Annotated[str | None, typer.Option(help="Remember this conversation under a name.")] = None,
    resume: Annotated[bool, typer.Option(help="Go on with the learner's unfinished conversation.")] = False,
    level: Annotated[str | None, typer.Option(help="A2, B1 or B2+. By default the learner's, or B1.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a run exactly.")] = None,
    events: Annotated[bool, typer.Option(help="Let things go wrong.")] = True,
    feedback_mode: Annotated[str, typer.Option("--feedback", help="Corrections: guided, all, or end.")] = "guided",
    report_path: Annotated[Path | None, typer.Option("--report", help="Save the report to this HTML file.")] = None,
    is_text_hidden: Annotated[
        bool, typer.Option("--listen/--no-listen", help="Hide the character's text until /show.")
    ] = False,
    is_sound_enabled: Annotated[bool, typer.Option("--sound/--no-sound", help="Play the character's voice.")] = True,
    audio_directory: Annotated[
        Path | None, typer.Option("--save-audio", help="Write each reply to this directory as WAV.")
    ] = None,
    asr: AsrOption = None,
    chat: ChatOption = None,
    voice: VoiceOption = None,
    embeddings: EmbeddingsOption = None,
) -> None:
    """Play a scene in the terminal."""
    from tutor.cli.terminal import TerminalSession

    with open_tutor(asr=asr, chat=chat, voice=voice, embeddings=embeddings) as tutor:
        if report_path:
            check_output_path(report_path.expanduser())
        if resume:
            conversation = tutor.learner(learner or "").resume()
        else:
            conversation = tutor.start(scene, learner, level=level, seed=seed, events=events, topic=topic)
        if reason := conversation.read_only_reason:
            raise TutorError(reason.en)
        tutor.warm(*[conversation.scene.id] if conversation.scene.id in tutor.scenes else [])
        conversation.choose_feedback(cast("FeedbackMode", feedback_mode))
        TerminalSession(
            conversation,
            tutor.speak,
            is_text_hidden=is_text_hidden,
            is_sound_enabled=is_sound_enabled,
            audio_directory=audio_directory,
            report_path=report_path,
        ).run_conversation()


@app.command("pronounce")
def score_pronunciation(
    file: Annotated[Path, typer.Argument(help="A recording.")],
    text: Annotated[str | None, typer.Option(help="What was read. Without it, the speech is transcribed.")] = None,
    asr: AsrOption = None,
    phonemes: PhonemesOption = None,
) -> None:
    """Score every word of a recording, and name the sounds that went wrong."""
    from tutor.cli.pronunciation_text import format_pronunciation

    with skip_garbage_collection(), open_tutor(asr=asr, phonemes=phonemes) as tutor:
        result = tutor.pronounce(file, text)
        if result.problem:
            raise TutorError(result.problem)
        typer.echo(format_pronunciation(result))


@app.command("correct")
def correct_text(
    text: Annotated[str, typer.Argument(help="A line of English.")],
    chat: ChatOption = None,
    corrector: CorrectorOption = None,
) -> None:
    """Correct a line, and give the reason for each edit."""
    with skip_garbage_collection(), open_tutor(chat=chat, corrector=corrector) as tutor:
        correction = tutor.correct(text)
        typer.echo(correction.corrected if correction.edits else "No errors found.")
        for edit in correction.edits:
            change = f"{edit.original.strip() or '_'} -> {edit.replacement.strip() or '_'}"
            typer.echo(f"  {change} ({edit.name.en}, {edit.severity}): {edit.reason.en} {edit.reason.zh}")


class LearnerAction(StrEnum):
    """The operation that `tutor learner` performs."""

    PROGRESS = "progress"
    TODAY = "today"
    EXPORT = "export"
    ANKI = "anki"
    IMPORT = "import"
    DELETE = "delete"


@app.command("learner")
def manage_learner(
    name: str,
    job: Annotated[LearnerAction, typer.Argument()] = LearnerAction.PROGRESS,
    file: Annotated[Path | None, typer.Argument(help="To import, or to write instead of printing.")] = None,
    purpose: Annotated[
        str | None, typer.Option(help="For today: travel, work, study or ielts. It is remembered.")
    ] = None,
) -> None:
    """See a learner's progress or today's plan, or export, import or delete what is stored about them."""
    from tutor.cli.plan_text import format_plan_lines
    from tutor.cli.progress_text import format_progress_lines, format_weekly_lines

    if purpose is not None and job is not LearnerAction.TODAY:
        raise typer.BadParameter("It applies only to today.", param_hint="--purpose")
    with open_tutor() as tutor:
        learner = tutor.learner(name)
        if job in (LearnerAction.EXPORT, LearnerAction.ANKI):
            if file:
                check_output_path(file)
            if not learner.has_data():
                raise InputError(f"Nothing is stored for the learner {name!r}. Check the name. No file was written.")
        if job is LearnerAction.PROGRESS:
            typer.echo("\n".join(format_progress_lines(learner.progress())))
            if learner.has_data():
                typer.echo("\n".join(["", *format_weekly_lines(learner.summarize_week())]))
        elif job is LearnerAction.TODAY:
            if purpose is not None:
                learner.course.choose_purpose(purpose)
            elif learner.course.get_profile().purpose is None:
                raise InputError(f"The learner {name!r} has no course yet. Add --purpose travel, work, study or ielts.")
            typer.echo("\n".join(format_plan_lines(learner.course.get_plan(), name)))
        elif job is LearnerAction.IMPORT:
            typer.echo(f"Conversations added: {learner.import_(file or sys.stdin.buffer.read())}")
        elif job is LearnerAction.DELETE:
            typer.confirm(f"Delete everything stored about {name}?", abort=True)
            learner.delete()
        else:
            text = (
                learner.anki_csv()
                if job is LearnerAction.ANKI
                else json.dumps(learner.export(), ensure_ascii=False, indent=1)
            )
            write_atomically(file, text) if file else typer.echo(text)
