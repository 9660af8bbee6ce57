"""Code shared by the commands: model options, `Tutor` construction and metric output."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tutor.errors import TutorError

if TYPE_CHECKING:
    from tutor.api import Tutor

_MODELS_PANEL = "Models (a Hub id or a directory)"
AsrOption = Annotated[str | None, typer.Option(help="Whisper model.", rich_help_panel=_MODELS_PANEL)]
ChatOption = Annotated[str | None, typer.Option(help="Chat model.", rich_help_panel=_MODELS_PANEL)]
VoiceOption = Annotated[str | None, typer.Option(help="Piper or Coqui voice.", rich_help_panel=_MODELS_PANEL)]
CorrectorOption = Annotated[
    str | None, typer.Option(help="Correction model, as one more proposer.", rich_help_panel=_MODELS_PANEL)
]
EmbeddingsOption = Annotated[str | None, typer.Option(help="Sentence embedding model.", rich_help_panel=_MODELS_PANEL)]
PhonemesOption = Annotated[
    str | None, typer.Option(help="Phoneme CTC model, for plain scores.", rich_help_panel=_MODELS_PANEL)
]
SceneIdsArgument = Annotated[list[str] | None, typer.Argument(help="Scene ids. By default, all.")]
CorpusOption = Annotated[str, typer.Option("--data", help="speechocean762, as a Hub id or a directory.")]
SPEECHOCEAN_ID = "mispeech/speechocean762"


def create_tutor(**settings: Any) -> "Tutor":
    """Return a `Tutor` with `settings`. It is imported here, so that `tutor --help` loads no model library."""
    from tutor.api import Tutor

    return Tutor(**settings)


@contextmanager
def open_tutor(**settings: Any) -> Iterator["Tutor"]:
    """Yield a `Tutor` with `settings` and configured logging.

    A `TutorError` is printed to stderr and exits with status 1.
    """
    from tutor.server.log_configuration import configure_logs

    try:
        tutor = create_tutor(**settings)
        configure_logs(tutor.settings.log_format)
        yield tutor
    except TutorError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def print_metrics(metrics: dict[str, float], heading: str = "") -> None:
    """Print `heading`, if any, and then one row for each of `metrics`."""
    if heading:
        typer.secho(heading, bold=True)
    for name, value in metrics.items():
        typer.echo(f"{name:<34}{value:7.3f}")
