"""Commands that time the tutor and evaluate each of its stages."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli import dialogue_evaluation
from tutor.cli.options import (
    SPEECHOCEAN_ID,
    AsrOption,
    ChatOption,
    CorpusOption,
    CorrectorOption,
    EmbeddingsOption,
    PhonemesOption,
    SceneIdsArgument,
    VoiceOption,
    open_tutor,
    print_metrics,
)

app = typer.Typer()
evaluation_app = typer.Typer(help="Measure quality. Needs the lab extra.", no_args_is_help=True)
evaluation_app.add_typer(dialogue_evaluation.app)
app.add_typer(evaluation_app, name="eval")

ClipStrideOption = Annotated[int, typer.Option("--every", min=1, help="Use one clip in this many.")]


@app.command("bench")
def run_benchmark(
    turn_count: Annotated[
        int, typer.Option("--turns", min=1, help="How many of the benchmark's spoken turns to time.")
    ] = 50,
    with_tuned: Annotated[
        bool, typer.Option("--tuned/--no-tuned", help="Time natural lines in real time, beside the tuned baseline.")
    ] = True,
    with_stock: Annotated[
        bool, typer.Option("--stock/--no-stock", help="Time the stock pipeline too, which takes minutes.")
    ] = True,
    stock_every: Annotated[int, typer.Option(min=1, help="Time the stock pipeline on one turn in this many.")] = 1,
    stored_count: Annotated[
        int, typer.Option("--stored", min=0, help="Conversations to fill a scratch database with.")
    ] = 10_000,
    asr: AsrOption = None,
    chat: ChatOption = None,
    voice: VoiceOption = None,
    embeddings: EmbeddingsOption = None,
) -> None:
    """Time the end of a recording to first audio, beside the tuned and the stock pipeline."""
    from tutor.evaluation.benchmarks.latency import benchmark_latency

    with open_tutor(asr=asr, chat=chat, voice=voice, embeddings=embeddings) as tutor:
        typer.echo(
            benchmark_latency(
                tutor,
                turn_count,
                with_tuned=with_tuned,
                with_stock=with_stock,
                stock_every=stock_every,
                stored_counts=(0, stored_count // 10, stored_count) if stored_count else (),
            )
        )


@evaluation_app.command("hearing")
def evaluate_transcription(
    scenes: SceneIdsArgument = None,
    corpus: CorpusOption = SPEECHOCEAN_ID,
    stride: ClipStrideOption = 1,
    asr: AsrOption = None,
) -> None:
    """Transcribe adult test speakers, ungrammatical lines and the scenes' own words."""
    from tutor.evaluation.data.speechocean import load_split, select_adults
    from tutor.evaluation.speech_evaluation import evaluate_learner_transcription, evaluate_synthetic_transcription

    with open_tutor(asr=asr) as tutor:
        print_metrics(
            evaluate_learner_transcription(tutor, select_adults(load_split(corpus, "test"))[::stride]), "Adult learners"
        )
        print_metrics(evaluate_synthetic_transcription(tutor, scenes or list(tutor.scenes)), "Synthesised lines")


@evaluation_app.command("voice")
def evaluate_voice(scenes: SceneIdsArgument = None, voice: VoiceOption = None) -> None:
    """Time the scenes' greetings, and count the words of them that the recogniser gets wrong."""
    from tutor.evaluation.speech_evaluation import evaluate_synthesis

    with open_tutor(voice=voice) as tutor:
        print_metrics(evaluate_synthesis(tutor, scenes or list(tutor.scenes)))


@evaluation_app.command("lines")
def run_round_trip_evaluation(
    scenes: SceneIdsArgument = None,
    results: Annotated[
        Path, typer.Option(dir_okay=False, writable=True, help="A JSON Lines file. A later run resumes from it.")
    ] = Path("lines.jsonl"),
    minutes: Annotated[float, typer.Option(min=0, help="Stop after this long.")] = 10.0,
    only_risky: Annotated[
        bool, typer.Option("--risky", help="Only lines with a figure, an abbreviation, a heteronym or a pinyin name.")
    ] = False,
    only_cover: Annotated[
        bool, typer.Option("--cover", help="Only enough lines to include every name, rare word and figure format.")
    ] = False,
    asr: AsrOption = None,
    voice: VoiceOption = None,
) -> None:
    """Say each bundled sentence in its own voice, and list those that are not transcribed as written."""
    from tutor.evaluation.round_trip_evaluation import (
        evaluate_round_trip,
        is_risky,
        list_all_lines,
        select_covering_lines,
    )

    with open_tutor(asr=asr, voice=voice) as tutor:
        lines = [line for line in list_all_lines(tutor, scenes or ()) if not only_risky or is_risky(line.text)]
        lines = select_covering_lines(lines) if only_cover else lines
        print_metrics(evaluate_round_trip(tutor, lines, results, 60 * minutes, typer.echo))


@evaluation_app.command("phonemes")
def run_phoneme_evaluation(scenes: SceneIdsArgument = None, voice: VoiceOption = None) -> None:
    """List the bundled words whose phonemes, as a Piper voice receives them, differ from the dictionary's."""
    from tutor.evaluation.phoneme_evaluation import evaluate_phonemes
    from tutor.evaluation.round_trip_evaluation import list_all_lines
    from tutor.models.tts.piper import Piper

    with open_tutor(voice=voice) as tutor:
        if not isinstance(piper := tutor.models.voice, Piper):
            raise typer.BadParameter("only a Piper voice receives phonemes.", param_hint="--voice")
        print_metrics(evaluate_phonemes(piper, list_all_lines(tutor, scenes or ()), typer.echo))


@evaluation_app.command("call")
def evaluate_call(
    scenes: SceneIdsArgument = None, corpus: CorpusOption = SPEECHOCEAN_ID, stride: ClipStrideOption = 5
) -> None:
    """Count the lines that a call cuts in two, and the sounds that stop the character."""
    from tutor.evaluation.call_evaluation import evaluate_barge_in, evaluate_recorded_clips, evaluate_scene_lines
    from tutor.evaluation.data.speechocean import load_split, select_adults

    with open_tutor() as tutor:
        scenes = scenes or list(tutor.scenes)
        print_metrics(
            evaluate_recorded_clips(tutor, select_adults(load_split(corpus, "test"))[::stride]), "Adult learners"
        )
        for heading, metrics in evaluate_scene_lines(tutor, scenes, lines_per_scene=3):
            print_metrics(metrics, heading)
        print_metrics(evaluate_barge_in(tutor, scenes), "Over the character")


@evaluation_app.command("pronunciation")
def run_pronunciation_evaluation(
    corpus: CorpusOption = SPEECHOCEAN_ID,
    snr_db: Annotated[
        float | None, typer.Option("--noise", help="Add noise this many decibels below the voice.")
    ] = None,
    stride: ClipStrideOption = 1,
    phonemes: PhonemesOption = None,
) -> None:
    """Compare pronunciation scores with the experts' on the test speakers."""
    from tutor.evaluation.data.speechocean import load_split
    from tutor.evaluation.pronunciation_evaluation import evaluate_pronunciation

    with open_tutor(phonemes=phonemes) as tutor:
        print_metrics(evaluate_pronunciation(tutor, load_split(corpus, "test")[::stride], snr_db=snr_db))


@evaluation_app.command("free-speech")
def run_free_speech_evaluation(corpus: CorpusOption = SPEECHOCEAN_ID, stride: ClipStrideOption = 1) -> None:
    """Measure the coach as a conversation uses it, on adult test speakers and on injected errors."""
    from tutor.evaluation.data.speechocean import load_split
    from tutor.evaluation.free_speech_evaluation import evaluate_free_speech

    with open_tutor() as tutor:
        for heading, metrics in evaluate_free_speech(tutor, load_split(corpus, "test"), stride):
            print_metrics(metrics, heading)


@evaluation_app.command("report")
def run_report_evaluation(
    tuning: Annotated[bool, typer.Option(help="Use the tuning split in place of the held-out one.")] = False,
) -> None:
    """Rank conversations at four CEFR levels by their scores, and judge on-topic and off-topic IELTS answers."""
    from tutor.evaluation.report_evaluation import Split, evaluate_ielts_relevance, evaluate_score_ranking

    split: Split = "tuning" if tuning else "held_out"
    with open_tutor() as tutor:
        print_metrics(evaluate_score_ranking(tutor, split), "Overall score")
        print_metrics(evaluate_ielts_relevance(tutor, split), "IELTS answers judged relevant")


@evaluation_app.command("placement")
def run_placement_evaluation(
    tuning: Annotated[bool, typer.Option(help="Use the tuning split, and print the coefficients that fit it.")] = False,
) -> None:
    """Place model-written speakers from A2 to C1, beside the best constant guess."""
    from tutor.evaluation.placement_evaluation import (
        compute_agreement,
        fit_coefficients,
        measure_role_play_speakers,
        measure_speakers,
    )

    with open_tutor() as tutor:
        speakers = measure_speakers(tutor.models, "tuning" if tuning else "held_out")
        print_metrics(compute_agreement(speakers), "Placement answers")
        if tuning:
            print_metrics(fit_coefficients(speakers), "Fitted coefficients")
        else:
            print_metrics(compute_agreement(measure_speakers(tutor.models, "blind")), "Blind placement answers")
            print_metrics(compute_agreement(measure_role_play_speakers(tutor.models)), "Role-play lines")


@evaluation_app.command("drafts")
def run_draft_evaluation(
    output_directory: Annotated[Path, typer.Argument(file_okay=False, help="Gets the drafts, in scenes/.")],
    chat: ChatOption = None,
) -> None:
    """Draft a scene from each bundled description, unless the directory has it already."""
    from tutor.evaluation.draft_evaluation import write_drafts

    with open_tutor(chat=chat) as tutor:
        for scene_id, result in write_drafts(tutor, output_directory):
            typer.echo(f"{scene_id}: {result}")


@evaluation_app.command("grammar")
def run_grammar_evaluation(
    cases: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help='Lines such as "She [go>goes] home."')],
    chat: ChatOption = None,
    corrector: CorrectorOption = None,
) -> None:
    """Correct lines whose errors are marked, and list those that went wrong."""
    from tutor.evaluation.grammar_evaluation import evaluate_grammar, read_cases

    with open_tutor(chat=chat, corrector=corrector) as tutor:
        print_metrics(evaluate_grammar(tutor.correct, read_cases(cases), typer.echo))
