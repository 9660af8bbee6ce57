"""Commands that list, validate and draft scenes."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli import shared_scenes
from tutor.cli.options import ChatOption, EmbeddingsOption, open_tutor
from tutor.errors import TutorError

app = typer.Typer(help="List, check, draft and share scenes.", no_args_is_help=True)
app.add_typer(shared_scenes.app)


@app.command("list")
def list_scenes() -> None:
    """Show every scene's id, category, level and title, and the topics of free talk and IELTS."""
    with open_tutor() as tutor:
        for scene in sorted(tutor.scenes.values(), key=lambda scene: scene.category):
            typer.echo(f"{scene.id:<24}{scene.category:<8}{scene.level:<5}{scene.title.en}")
        for kind, topics in tutor.topics.items():
            typer.echo(f"\n{kind} --topic {', '.join(topics)}")


@app.command("check")
def check_scenes(
    files: Annotated[list[Path] | None, typer.Argument(help="Scene files. By default, all that are on offer.")] = None,
    embeddings: EmbeddingsOption = None,
) -> None:
    """Find unreachable stages, dead ends, unknown names, and examples that do not meet their own goal."""
    with open_tutor(embeddings=embeddings) as tutor:
        files = files or tutor.scenes.files
        if errors := [error for file in files for error in tutor.check_scene(file)]:
            raise TutorError("\n".join(errors))
        typer.echo(f"No faults in {len(files)} scene{'s' * (len(files) != 1)}.")


@app.command("new")
def draft_scene(
    file: Annotated[Path, typer.Argument(help="Where to write it, such as dentist.yaml.")],
    who: Annotated[str, typer.Option(prompt="Who does the learner talk to")],
    where: Annotated[str, typer.Option(prompt="Where")],
    need: Annotated[str, typer.Option(prompt="What does the learner need")],
    trouble: Annotated[str, typer.Option(prompt="What goes wrong")],
    chat: ChatOption = None,
) -> None:
    """Turn a short description, in English or Chinese, into a scene file to play and edit."""
    with open_tutor(chat=chat) as tutor:
        text = tutor.draft_scene(who, where, need, trouble)
        try:
            with file.open("x", encoding="utf-8") as output_file:
                output_file.write(text)
        except OSError as error:
            raise TutorError(f"Could not write {file}: {error.strerror}.") from None
        typer.echo(
            f"Wrote {file}. To play it, put it in {tutor.settings.data_dir / 'scenes'}, or upload it on the page."
        )


@app.command("schema")
def print_schema() -> None:
    """Print the JSON Schema of a scene file, for an editor."""
    from tutor.scene.json_schema import build_json_schema

    typer.echo(json.dumps(build_json_schema(), indent=1, ensure_ascii=False))
