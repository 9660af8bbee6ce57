"""Runs a conversation in a terminal."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

import numpy as np
import typer

from tutor.audio import devices
from tutor.audio.decoding import Recording, encode_wav
from tutor.cli.feedback_text import format_feedback_lines, format_report_lines
from tutor.coach.feedback_policy import Manner
from tutor.conversation import Conversation
from tutor.dialogue.state import Intent
from tutor.errors import InputError, TutorError
from tutor.models.protocols import Sound
from tutor.nlu.dictionary import HAN
from tutor.turn import Turn

COMMAND_HELP = (
    "Type a line, or press Enter to speak. /hint /again /slower /undo /edit LINE /audio FILE /goals /show /easier "
    "/wrong (dismiss the correction) /ask QUESTION (ask the coach) /better (rephrase your last line) /quit"
)
COACH_SPEECH_PACE = 0.75
MAX_REPEAT_ATTEMPTS = 2
INTENTS_BY_COMMAND = {"/hint": Intent.HELP, "/again": Intent.REPEAT, "/slower": Intent.SLOWER}


class _ReplyPlayer:
    """Plays one reply. Its early clauses play on a worker thread, while the calling thread runs the chat model."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[Sound | None] = SimpleQueue()
        self._executor, self._closed = ThreadPoolExecutor(1, "playback"), threading.Event()
        self._playback: Future[None] | None = None
        self._early_count = 0

    def play_early_clause(self, sound: Sound) -> None:
        """Queue `sound` for playback on the worker thread, and return immediately."""
        self._early_count += 1
        self._queue.put(sound)
        self._playback = self._playback or self._executor.submit(devices.play_sounds, self._read_queue())

    def play_remaining_clauses(self, speech: Iterator[Sound]) -> None:
        """Play the clauses of the full reply `speech` that are not yet queued.

        Block until playback ends, and raise any device error.
        """
        if self._playback is None:
            devices.play_sounds(speech)
            return
        for sound in islice(speech, self._early_count, None):
            self._queue.put(sound)
        self._queue.put(None)
        self._playback.result()

    def close(self) -> None:
        """Stop any playback."""
        self._closed.set()
        self._queue.put(None)
        self._executor.shutdown()

    def _read_queue(self) -> Iterator[Sound]:
        end_time = 0.0
        while sound := self._queue.get():
            end_time = max(end_time, time.monotonic()) + len(sound[1]) / sound[0]
            yield sound
        # `devices.play_sounds` drops its buffer only if this iterator raises, so block until the audio has ended.
        if self._closed.wait(end_time - time.monotonic()):
            raise CancelledError


@dataclass
class TerminalSession:
    """Reads learner input and slash commands, and prints and plays the replies of `conversation`."""

    conversation: Conversation
    synthesize_speech: Callable[[str, float], Sound]
    is_text_hidden: bool = False
    is_sound_enabled: bool = True
    audio_directory: Path | None = None
    report_path: Path | None = None

    def run_conversation(self) -> None:
        """Process input until the conversation ends or the learner quits, then print the report."""
        scene = self.conversation.scene
        typer.secho(f"{scene.title.en} ({self.conversation.level})", bold=True)
        typer.echo(scene.brief.en)
        self._show_goals()
        typer.secho(COMMAND_HELP, dim=True)
        last_turn = self.conversation.turns[-1] if self.conversation.turns else None
        self._present_line(
            *(
                (last_turn.reply, last_turn.speech())
                if last_turn
                else (self.conversation.greeting, self.conversation.greeting_speech())
            )
        )
        while not self.conversation.done:
            try:
                line = input("You: ").strip()
                if line == "/quit":
                    break
                with closing(_ReplyPlayer()) as player:
                    if turn := self._handle_input(line, player):
                        self._show_turn(turn, player)
            except TutorError as error:
                typer.secho(str(error), fg="red")
            except (EOFError, KeyboardInterrupt):
                break
        report = self.conversation.finish()
        typer.secho("\nScene complete." if report.completed else "\nStopped early.", bold=True)
        self._show_goals()
        typer.echo("\n".join(format_report_lines(report)))
        if self.report_path:
            typer.echo(f"The report is in {report.save(self.report_path)}")
        self.conversation.close()

    def _handle_input(self, line: str, player: _ReplyPlayer) -> Turn | None:
        command, _, argument = line.partition(" ")
        if not command.startswith("/") or command == "/audio":
            return self.conversation.say(
                _read_learner_input(line), player.play_early_clause if self.is_sound_enabled else None
            )
        if command in INTENTS_BY_COMMAND:
            return self.conversation.ask(INTENTS_BY_COMMAND[command])
        match command:
            case "/edit":
                return self.conversation.edit(argument)
            case "/wrong":
                self._dismiss_last_correction()
            case "/ask":
                self._show_coach_answer(argument)
            case "/better":
                self._show_rephrasing()
            case "/undo":
                self.conversation.undo()
                typer.echo("Undone.")
            case "/easier":
                self.conversation.ease()
                typer.echo(f"The level is now {self.conversation.level}.")
            case "/goals":
                self._show_goals()
            case "/show":
                typer.echo(self.conversation.turns[-1].reply if self.conversation.turns else self.conversation.greeting)
            case _:
                raise InputError(f"There is no {command}. {COMMAND_HELP}")
        return None

    def _show_turn(self, turn: Turn, player: _ReplyPlayer) -> None:
        if turn.spoken and turn.heard:
            typer.secho(f"Heard: {turn.heard}", dim=True)
        self._present_line(turn.reply, turn.speech(), player=player)
        if note := turn.note:
            typer.secho(f"  {note.zh if note.chinese_first else note.en} {note.phrase}".rstrip(), fg="yellow")
        if card := self.conversation.cue_card:
            typer.secho(
                "\n    ".join([f"  {card.task} You should say:", *(point.say for point in card.points)]), bold=True
            )
        if self.conversation.unsaved:
            typer.secho(self.conversation.unsaved.en, fg="red")
        self._show_feedback(turn)

    def _show_feedback(self, turn: Turn) -> None:
        feedback = turn.feedback()
        if self.conversation.state.feedback != "end":
            for line in format_feedback_lines(feedback):
                typer.secho(f"  {line}", fg="yellow")
        for advice in (advice for advice in feedback.advice if advice.manner is Manner.STEP_IN):
            self._present_line(
                f"Say it after me: {advice.after}",
                iter([self.synthesize_speech(advice.after, COACH_SPEECH_PACE)]),
                "Coach",
            )
            for _ in range(MAX_REPEAT_ATTEMPTS):
                if (line := input("Repeat: ").strip()) == "/wrong":
                    self._dismiss_last_correction()
                    break
                if self.conversation.repeat(advice, _read_learner_input(line)).right:
                    typer.secho("  That's it.", fg="green")
                    break
                typer.secho(f"  Nearly: {advice.after}", fg="yellow")
            typer.secho(f"Back to the scene. {'' if self.is_text_hidden else turn.reply}", dim=True)

    def _show_coach_answer(self, question: str) -> None:
        answer = self.conversation.ask_coach(question)
        text = answer.text.zh if HAN.search(question) else answer.text.en
        typer.secho(f"Coach: {text} {answer.suggestion}".rstrip(), fg="yellow")

    def _show_rephrasing(self) -> None:
        index = max((turn.index for turn in self.conversation.turns if turn.heard), default=-1)
        text = self.conversation.rephrase(index)
        message = f"A fluent speaker might say: {text}" if text else "I have no better version that I am sure of."
        typer.secho(f"Coach: {message}", fg="yellow")

    def _dismiss_last_correction(self) -> None:
        corrections = [(turn, advice) for turn in self.conversation.turns for advice in turn.feedback().advice]
        if not corrections:
            raise InputError("There is no correction to dismiss.")
        self.conversation.dismiss(corrections[-1][0].index, corrections[-1][1].edit.start)
        typer.echo("Dismissed.")

    def _present_line(
        self, line: str, speech: Iterator[Sound], speaker: str = "", *, player: _ReplyPlayer | None = None
    ) -> None:
        is_hidden = self.is_text_hidden and not speaker
        typer.secho(f"{speaker or self.conversation.scene.character.name}: {'…' if is_hidden else line}", fg="cyan")
        if self.audio_directory and (clauses := list(speech)):
            self.audio_directory.mkdir(parents=True, exist_ok=True)
            full_sound = clauses[0][0], np.concatenate([samples for _, samples in clauses])
            (
                self.audio_directory / f"{self.conversation.state.id[-6:]}-{self.conversation.state.revisions:03}.wav"
            ).write_bytes(encode_wav(full_sound))
            speech = iter(clauses)
        if self.is_sound_enabled:
            try:
                (player.play_remaining_clauses if player else devices.play_sounds)(speech)
            except TutorError as error:
                typer.secho(f"{error} Carrying on in text.", fg="red")
                self.is_sound_enabled = self.is_text_hidden = False

    def _show_goals(self) -> None:
        for goal in self.conversation.goals:
            typer.echo(f"  [{'x' if goal.met else ' '}] {goal.label.en}")


def _read_learner_input(line: str) -> str | Recording:
    if not line:
        return devices.record_sound(lambda: input("Listening. Press Enter when you have finished."))
    return Path(line.removeprefix("/audio").strip(" '\"")).expanduser() if line.startswith("/audio") else line
