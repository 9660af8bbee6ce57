"""The `tutor scenes` commands that offer, vote on and moderate shared scenes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tutor.cli.options import open_tutor

if TYPE_CHECKING:
    from tutor.learning.shared_scenes import SharedScenes

app = typer.Typer()

_PANEL = "Shared scenes"
_LIKED_BY_CHOICE = {"like": True, "dislike": False, "none": None}
OfferArgument = Annotated[str, typer.Argument(metavar="ID", help="An offer's id, from `tutor scenes offers`.")]
LearnerOption = Annotated[str, typer.Option(help="The learner's name.")]


@contextmanager
def _open_shared_scenes(learner: str | None = None) -> Iterator["SharedScenes"]:
    """Yield the shared scenes as `learner` sees them, or by default as the host, who is an administrator."""
    with open_tutor() as tutor:
        yield tutor.shared_scenes if learner is None else tutor.learner(learner).shared_scenes


def _replace_control_characters(text: str) -> str:
    """An author's text must not move the cursor or forge a row."""
    return "".join(character if character.isprintable() else " " for character in text)


@app.command("offer", rich_help_panel=_PANEL)
def offer_scene(
    scene: Annotated[str, typer.Argument(help="A scene file, which is uploaded first, or the id of an upload.")],
    learner: LearnerOption,
    byline: Annotated[str, typer.Option(help="The author's name as others see it. By default, none.")] = "",
) -> None:
    """Offer a scene to everybody on this server, and print the offer's id."""
    from tutor.scene import uploads
    from tutor.scene.yaml_file import YamlFile

    with open_tutor() as tutor:
        author = tutor.learner(learner)
        if not uploads.ID.fullmatch(scene):
            text = YamlFile(Path(scene)).text
            id_by_source = {source: scene_id for scene_id, source in author.scenes().items()}
            scene = id_by_source.get(text) or author.add_scene(text)
        typer.echo(author.shared_scenes.offer(scene, byline))


@app.command("withdraw", rich_help_panel=_PANEL)
def withdraw_offer(offer_id: OfferArgument, learner: LearnerOption) -> None:
    """Withdraw your offer, and delete its votes."""
    with _open_shared_scenes(learner) as shared:
        shared.withdraw(offer_id)
        typer.echo(f"Withdrew {offer_id}.")


@app.command("vote", rich_help_panel=_PANEL)
def vote_on_offer(offer_id: OfferArgument, choice: Literal["like", "dislike", "none"], learner: LearnerOption) -> None:
    """Vote on a shared scene that you have finished, or change your vote."""
    with _open_shared_scenes(learner) as shared:
        shared.vote(offer_id, _LIKED_BY_CHOICE[choice])
        typer.echo(f"Your vote on {offer_id}: {choice}.")


@app.command("offers", rich_help_panel=_PANEL)
def list_offers(status: Literal["offered", "admitted", "removed"] = "offered") -> None:
    """Show shared scenes with their votes, best liked first. By default, the unreviewed ones."""
    with _open_shared_scenes() as shared:
        typer.echo(f"{'id':<25}{'likes':>6}{'dislikes':>10}  {'level':<7}title")
        for offer in shared.list_offers(status, limit=None):
            title = _replace_control_characters(offer.title.en) + (f" (by {offer.byline})" if offer.byline else "")
            typer.echo(f"{offer.id:<25}{offer.like_count:>6}{offer.dislike_count:>10}  {offer.level:<7}{title}")


@app.command("show", rich_help_panel=_PANEL)
def show_offer(offer_id: OfferArgument) -> None:
    """Print all the text of a shared scene, to review it."""
    with _open_shared_scenes() as shared:
        typer.echo(shared.read_source(offer_id), nl=False)


@app.command("admit", rich_help_panel=_PANEL)
def admit_offer(offer_id: OfferArgument) -> None:
    """Put a shared scene in the gallery."""
    with _open_shared_scenes() as shared:
        shared.admit(offer_id)
        typer.echo(f"Admitted {offer_id}.")


@app.command("remove", rich_help_panel=_PANEL)
def remove_offer(offer_id: OfferArgument) -> None:
    """Hide a shared scene, and refuse new offers of it."""
    with _open_shared_scenes() as shared:
        shared.remove(offer_id)
        typer.echo(f"Removed {offer_id}.")


@app.command("restore", rich_help_panel=_PANEL)
def restore_offer(offer_id: OfferArgument) -> None:
    """Return a removed or admitted scene to the unreviewed list."""
    with _open_shared_scenes() as shared:
        shared.restore(offer_id)
        typer.echo(f"{offer_id} is unreviewed again.")
