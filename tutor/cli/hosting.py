"""Commands that serve, diagnose and deploy the web page."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.options import AsrOption, ChatOption, EmbeddingsOption, VoiceOption, open_tutor
from tutor.garbage_collection import pause_garbage_collection

app = typer.Typer()


@app.command("serve")
def start_server(
    host: Annotated[str, typer.Option(help="Address to listen on.")] = "127.0.0.1",
    port: int = 7860,
    open_browser: Annotated[bool, typer.Option("--browser/--no-browser", help="Open the page in a browser.")] = False,
    logins: Annotated[Path | None, typer.Option(help="A file of name:password lines. Needed beyond localhost.")] = None,
    no_login: Annotated[bool, typer.Option("--no-login", help="Let in anybody who can reach the address.")] = False,
    mcp: Annotated[bool, typer.Option("--mcp", help="Offer the tools over MCP too. Needs the mcp extra.")] = False,
    chat_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible server for the chat model.")] = None,
    asr: AsrOption = None,
    chat: ChatOption = None,
    voice: VoiceOption = None,
    embeddings: EmbeddingsOption = None,
) -> None:
    """Start the page."""
    with pause_garbage_collection():
        from tutor.ui.app import serve_app

    access_settings = {"logins": logins, "no_login": no_login or None, "mcp": mcp or None}
    with open_tutor(
        asr=asr, chat=chat, chat_url=chat_url, voice=voice, embeddings=embeddings, **access_settings
    ) as tutor:
        serve_app(tutor, host=host, port=port, open_browser=open_browser)


@app.command("doctor")
def print_diagnostics() -> None:
    """Name the hardware, profile and models, try each, and give the fix for what is missing."""
    from tutor.server.diagnostics import run_diagnostics

    with open_tutor() as tutor:
        logging.getLogger("tutor").setLevel(logging.ERROR)
        error_count = 0
        for finding in run_diagnostics(tutor):
            typer.secho(f"{finding.subject:<12}{finding.state}", fg="red" if finding.is_error else None)
            if finding.advice:
                typer.echo(f"{'':<12}Cure: {finding.advice}")
            error_count += finding.is_error
        raise typer.Exit(bool(error_count))


@app.command("download")
def download_models(
    output_directory: Annotated[
        Path, typer.Argument(metavar="folder", help="Copy it to the other machine, and point TUTOR_MODELS_DIR at it.")
    ],
    profile: Annotated[str | None, typer.Option(help="cpu or gpu. By default, this machine's.")] = None,
) -> None:
    """Fetch every model into a directory, for a machine that cannot reach the Hub."""
    with open_tutor(models_dir=output_directory, profile=profile) as tutor:
        # `warm` tolerates a chat model that fails to load, but a download must fail.
        _ = tutor.models.chat
        tutor.warm()
        typer.echo(f"The models are in {output_directory}. Use them with TUTOR_MODELS_DIR={output_directory}")


@app.command("deploy")
def upload_space(
    space: Annotated[str, typer.Argument(help="USER/SPACE on the Hugging Face Hub.")],
    zero_gpu: Annotated[bool, typer.Option(help="Ask for ZeroGPU, which a free account needs, or else a CPU.")] = True,
    private: Annotated[bool, typer.Option(help="Make the Space private before uploading, even if it exists.")] = False,
) -> None:
    """Upload this clone of the repository as a Space."""
    from tutor.server.deployment import deploy_space

    with open_tutor():
        typer.echo(deploy_space(space, Path.cwd(), zero_gpu=zero_gpu, private=private))
