"""Commands that evaluate conversation: simulated and reactive learners, reply labels, and the parser."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.options import ChatOption, EmbeddingsOption, SceneIdsArgument, open_tutor, print_metrics

app = typer.Typer()

_REACTIVE_PANEL = "A learner who reacts"


@app.command("dialogue")
def evaluate_dialogue(
    scenes: SceneIdsArgument = None,
    seed_count: Annotated[int, typer.Option("--seeds", min=1)] = 3,
    learners_directory: Annotated[
        Path | None, typer.Option("--learners", help="A directory of more simulated learners, as SCENE.yaml.")
    ] = None,
    output_path: Annotated[Path | None, typer.Option("--save", help="Write the metrics to this JSON file.")] = None,
    baseline_path: Annotated[
        Path | None, typer.Option("--against", exists=True, help="Compare with metrics saved earlier.")
    ] = None,
    show_failures: Annotated[
        bool, typer.Option("--failures/--no-failures", help="List each line that went wrong.")
    ] = False,
    player: Annotated[
        str | None,
        typer.Option(
            help="An OpenAI-compatible URL to play the learner, or - for standard input.",
            rich_help_panel=_REACTIVE_PANEL,
        ),
    ] = None,
    transcript_path: Annotated[
        Path | None,
        typer.Option(
            "--transcript",
            dir_okay=False,
            help="The JSON Lines file that played turns are added to.",
            rich_help_panel=_REACTIVE_PANEL,
        ),
    ] = None,
    spoken_share: Annotated[
        float,
        typer.Option(
            "--spoken", min=0, max=1, help="The share of lines that go through speech.", rich_help_panel=_REACTIVE_PANEL
        ),
    ] = 0.1,
    judge_url: Annotated[
        str | None,
        typer.Option("--judge", help="An OpenAI-compatible URL to label the replies.", rich_help_panel=_REACTIVE_PANEL),
    ] = None,
    labels_path: Annotated[
        Path | None,
        typer.Option(
            "--labels",
            dir_okay=False,
            help="The JSON Lines file of labels, to read or add to.",
            rich_help_panel=_REACTIVE_PANEL,
        ),
    ] = None,
    model_name: Annotated[
        str | None,
        typer.Option("--model", help="The player's and judge's model name.", rich_help_panel=_REACTIVE_PANEL),
    ] = None,
    api_key: Annotated[
        str, typer.Option("--key", envvar="TUTOR_EVAL_KEY", help="Their API key.", rich_help_panel=_REACTIVE_PANEL)
    ] = "",
    chat: ChatOption = None,
    embeddings: EmbeddingsOption = None,
) -> None:
    """Play scenes with simulated learners, or with a --player who reacts to each reply, and tabulate the results."""
    if (player or labels_path) and not transcript_path:
        raise typer.BadParameter("--player and --labels need --transcript.")
    if (judge_url or (transcript_path and not player)) and not labels_path:
        raise typer.BadParameter("--judge, and --transcript without --player, need --labels.")
    if transcript_path and not player and not transcript_path.is_file():
        raise typer.BadParameter(f"{transcript_path} does not exist.", param_hint="--transcript")
    if labels_path and not judge_url and not labels_path.is_file():
        raise typer.BadParameter(f"{labels_path} does not exist.", param_hint="--labels")
    from tutor.evaluation.labelling import ReplyLabel, append_rows, label_turns, read_rows
    from tutor.evaluation.play import ChatLearner, ConsoleLearner, PlayedTurn, PlaySession
    from tutor.evaluation.reply_report import format_reply_report
    from tutor.lab import dialogue_evaluation as simulated
    from tutor.models.chat.served_chat import ServedChat

    with open_tutor(chat=chat, embeddings=embeddings) as tutor:
        scenes = scenes or list(tutor.scenes)
        if not transcript_path:
            metrics = simulated.evaluate_dialogue(
                tutor, scenes, seed_count, learners_directory, typer.echo if show_failures else None
            )
            typer.echo(simulated.table(metrics, json.loads(baseline_path.read_bytes()) if baseline_path else {}))
            if output_path:
                output_path.write_text(json.dumps(metrics, indent=1), encoding="utf-8")
            return
        if player:
            learner = ConsoleLearner() if player == "-" else ChatLearner(ServedChat(player, model_name, api_key))
            sessions = (PlaySession(tutor, scene, seed, spoken_share) for scene in scenes for seed in range(seed_count))
            append_rows(transcript_path, (turn for session in sessions for turn in session.play_to_end(learner)))
        if labels_path:
            turns = read_rows(transcript_path, PlayedTurn)
            if judge_url:
                labelled_ids = (
                    {label.id for label in read_rows(labels_path, ReplyLabel)} if labels_path.exists() else set()
                )
                append_rows(labels_path, label_turns(turns, ServedChat(judge_url, model_name, api_key), labelled_ids))
            typer.echo(format_reply_report(turns, read_rows(labels_path, ReplyLabel)))


@app.command("parser")
def evaluate_parser(
    show_failures: Annotated[
        bool, typer.Option("--failures/--no-failures", help="List each line that went wrong.")
    ] = False,
) -> None:
    """Compare the parser with the labelled turns of the ten scenes that it was not trained on."""
    from tutor.evaluation import parser_evaluation
    from tutor.evaluation.data.labelled_turns import HELD_OUT_SCENES

    with open_tutor() as tutor:
        parsers = (tutor.services.pipeline.backends.build_parser(tutor.scenes[scene]) for scene in HELD_OUT_SCENES)
        print_metrics(parser_evaluation.evaluate_parser(parsers, typer.echo if show_failures else None))
