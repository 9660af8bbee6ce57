"""Commands that rebuild the bundled weights."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.options import SPEECHOCEAN_ID, AsrOption, CorpusOption, open_tutor, print_metrics
from tutor.paths import ASSETS_DIRECTORY, PARSER_ADAPTER_PATH, PARTNER_TUNING_PATH, WHISPER_ADAPTER_PATH

app = typer.Typer(help="Rebuild bundled weights. Needs the lab extra.", no_args_is_help=True)

OutputDirectoryOption = Annotated[
    Path, typer.Option("--out", help="Directory for the weights.", show_default="the bundled assets")
]


@app.command("pronunciation")
def train_pronunciation(
    corpus: CorpusOption = SPEECHOCEAN_ID,
    cache_directory: Annotated[
        Path, typer.Option("--cache", help="Keeps finished stages, about 6 GB. Empty it to start afresh.")
    ] = Path("~/.cache/rehearsal/pronunciation"),
    output_directory: OutputDirectoryOption = ASSETS_DIRECTORY,
) -> None:
    """Train the pronunciation scorer, and print its metrics on held-out training speakers."""
    from tutor.training.pronunciation.train import EpochCounts, train_pronunciation_scorer

    with open_tutor() as tutor:
        print_metrics(
            train_pronunciation_scorer(
                corpus, cache_directory.expanduser(), output_directory, tutor.models.hardware, EpochCounts()
            )
        )


@app.command("contrasts")
def train_contrasts(
    corpus: CorpusOption = SPEECHOCEAN_ID,
    line_count: Annotated[int, typer.Option("--lines", min=1, help="Lines of nonsense words in each voice.")] = 200,
    cache_directory: Annotated[
        Path, typer.Option("--cache", help="Keeps encoded phones, about 400 MB. Empty it to start afresh.")
    ] = Path("~/.cache/rehearsal/contrasts"),
    output_directory: OutputDirectoryOption = ASSETS_DIRECTORY,
) -> None:
    """Train the classifier that tells the words of a minimal pair apart."""
    from tutor.evaluation.data.speechocean import load_split
    from tutor.training.pronunciation.contrast_classifier import train_contrast_classifier

    rows = load_split(corpus, "train")
    with open_tutor() as tutor:
        train_contrast_classifier(
            tutor.models.scorer.judge, rows, line_count, cache_directory.expanduser(), output_directory
        )


@app.command("grammar")
def train_grammar(
    sentences: Annotated[
        list[Path], typer.Argument(exists=True, help="Gzipped files of correct sentences, one a line.")
    ],
    cache_directory: Annotated[
        Path, typer.Option("--cache", help="Keeps encoded sentences, about 3 GB. Empty it to start afresh.")
    ] = Path("~/.cache/rehearsal/grammar"),
    output_directory: OutputDirectoryOption = ASSETS_DIRECTORY,
) -> None:
    """Train the error tagger on correct sentences with injected errors, then on the bundled learner corpus."""
    from tutor.coach.grammar.labels import WEIGHTS_PATH
    from tutor.training.grammar.train import train_error_tagger

    with open_tutor() as tutor:
        train_error_tagger(
            sentences,
            cache_directory.expanduser(),
            output_directory / WEIGHTS_PATH.name,
            tutor.settings.tagger,
            tutor.models.hardware,
        )


@app.command("hearing")
def train_transcription(
    corpus: CorpusOption = SPEECHOCEAN_ID,
    output_path: Annotated[
        Path, typer.Option("--out", help="The adapter's file.", show_default="the bundled one")
    ] = WHISPER_ADAPTER_PATH,
    asr: AsrOption = None,
) -> None:
    """Adapt Whisper's encoder to learners' accents."""
    from tutor.evaluation.data.speechocean import load_split
    from tutor.training.asr.train import train_whisper_adapter

    with open_tutor(asr=asr) as tutor:
        train_whisper_adapter(load_split(corpus, "train"), tutor.models.name("asr"), tutor.models.hardware, output_path)


@app.command("parser")
def train_parser(
    output_path: Annotated[
        Path, typer.Option("--out", help="The adapter's file.", show_default="the bundled one")
    ] = PARSER_ADAPTER_PATH,
) -> None:
    """Train the turn parser on the bundled labelled turns, except those of the held-out scenes."""
    from tutor.evaluation.data.labelled_turns import VALIDATION_DIRECTORY, list_training_scenes
    from tutor.models.encoders.cross_encoder import CrossEncoder
    from tutor.training.parser import train
    from tutor.training.parser.calibration import fit_calibration

    with open_tutor() as tutor:
        scenes = [tutor.scenes[scene_id] for scene_id in list_training_scenes()]
        examples = train.sample_examples(scenes, tutor.models.embedder, train.EXAMPLE_COUNT)
        train.train_parser(examples, tutor.settings.parser, tutor.models.hardware, output_path)
        scorer = CrossEncoder(tutor.settings.parser, tutor.models.hardware, tutor.models.scheduler, output_path)
        scenes = [tutor.scenes[path.stem] for path in sorted(VALIDATION_DIRECTORY.glob("*.txt"))]
        for name, weights in fit_calibration(scenes, tutor.models.embedder, scorer).items():
            typer.echo(f"For tutor/nlu/calibration.py: {name} = {tuple(weights)}")


@app.command("partner")
def train_partner(
    output_path: Annotated[
        Path, typer.Option("--out", help="The tuning's file.", show_default="the bundled one")
    ] = PARTNER_TUNING_PATH,
) -> None:
    """Tune the small chat model's free talk on the bundled example chats."""
    from tutor.settings import SMALL_CHAT_MODEL
    from tutor.training.chat.train import read_exchanges, train_chat_prefix

    with open_tutor() as tutor:
        train_chat_prefix(read_exchanges(), SMALL_CHAT_MODEL, tutor.models.hardware, output_path)
