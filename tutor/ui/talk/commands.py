"""The commands that a browser can send, and the call on a conversation that each one makes."""

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field, NonNegativeInt

from tutor import Conversation, InputError, Intent, Tutor
from tutor.dialogue.state import FeedbackMode, State
from tutor.i18n import gettext
from tutor.pipeline.turn_pipeline import SoundCallback
from tutor.scene.wording import Level
from tutor.ui.shared.audio import Recording

if TYPE_CHECKING:
    from tutor.learner import Learner

_BUTTON_INTENTS = {"hint": Intent.HELP, "again": Intent.REPEAT, "slower": Intent.SLOWER}


class Command(BaseModel):
    number: int
    """Echoed in the response, so that the browser can match the two."""
    action: Literal[
        "start",
        "open",
        "replay",
        "show",
        "say",
        "edit",
        "hint",
        "again",
        "slower",
        "undo",
        "ease",
        "feedback",
        "dismiss",
        "finish",
        "continue",
    ]
    saved: str | None = None
    """The browser's copy of the conversation. It can be forged, so its `learner` is ignored."""
    show_report: bool = False
    """Show the report, and leave the conversation unfinished."""
    is_retry: bool = False
    """The browser has sent this command before, with the same `saved`, and received no response."""
    scene: str = ""
    assignment: str = ""
    """The id of the assignment to start, which determines the scene and the level."""
    topic: str = ""
    level: Level | None = None
    mode: FeedbackMode = "guided"
    id: str = ""
    text: str = ""
    recording: Recording | None = None
    stream_id: str = Field(default="", max_length=64)
    """Chosen by the browser, which polls with it for the early clauses of the reply to a line."""
    index: NonNegativeInt = 0
    start: NonNegativeInt = 0

    @property
    def opens_conversation(self) -> bool:
        return self.action in {"start", "open", "replay"}

    @property
    def has_spoken_reply(self) -> bool:
        return self.action in {"start", "replay", "say", "edit", *_BUTTON_INTENTS}


def load_conversation(
    command: Command, tutor: Tutor, learner: "Learner", session_state: State | None = None
) -> Conversation:
    """Return the conversation of `learner` that `command` applies to.

    `session_state` is used if it equals `command.saved`. Otherwise that copy is validated and compared with the store.
    """
    if command.action == "start" and command.assignment:
        return learner.classroom.start_assignment(command.assignment)
    if command.action == "start":
        return tutor.start(
            command.scene, learner, level=command.level, seed=None, events=True, topic=command.topic or None
        )
    if command.action == "open":
        return learner.resume(command.id)
    if command.action == "replay" and command.id:
        return learner.resume(command.id).replay(command.index)
    if not command.saved:
        raise InputError(gettext("Choose a scene first."))
    if session_state and session_state.learner == learner.key and session_state.model_dump_json() == command.saved:
        conversation = tutor.resume(session_state)
    else:
        conversation = tutor.resume(command.saved, learner)
    return conversation.replay(command.index) if command.action == "replay" else conversation


def is_already_applied(command: Command, conversation: Conversation) -> bool:
    """Return whether `command` is a retry whose first attempt has changed `conversation`."""
    if not command.is_retry or command.opens_conversation or not command.saved:
        return False
    return conversation.state.changes > State.model_validate_json(command.saved).changes


def execute_command(command: Command, conversation: Conversation, on_early_sound: SoundCallback | None = None) -> None:
    """Apply `command` to `conversation`. `on_early_sound` is passed to `Conversation.say`."""
    match command.action:
        case "say":
            conversation.say(command.recording.decode_sound() if command.recording else command.text, on_early_sound)
        case "edit":
            conversation.edit(command.text)
        case "hint" | "again" | "slower":
            conversation.ask(_BUTTON_INTENTS[command.action])
        case "undo":
            conversation.undo()
        case "ease":
            conversation.ease()
        case "start" | "feedback" if command.mode != conversation.state.feedback:
            conversation.choose_feedback(command.mode)
        case "finish" | "continue":
            conversation.set_stopped(command.action == "finish")
        case "dismiss":
            conversation.dismiss(command.index, command.start)
