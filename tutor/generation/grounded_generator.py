"""The generator for a model of about 3B parameters or more."""

import logging
from contextlib import suppress

from tutor.dialogue.cue import Cue
from tutor.dialogue.modes import create_mode
from tutor.dialogue.state import State
from tutor.errors import ModelError
from tutor.generation import prompts
from tutor.generation.generator import Response, ResponseRequest
from tutor.generation.writers.base import ReplyWriter
from tutor.generation.writers.free_talk import FreeTalkWriter
from tutor.generation.writers.grounded import GroundedWriter
from tutor.generation.writers.improvised import ImprovisedWriter
from tutor.models.protocols import ChatModel, StreamingChatModel
from tutor.models.scheduler import Priority
from tutor.scene.schema import Scene

log = logging.getLogger(__name__)


class GroundedGenerator:
    """Has `chat` write a part of the reply in role play, or the whole reply in free talk."""

    def __init__(self, chat: ChatModel) -> None:
        self._chat = chat

    def generate_response(self, request: ResponseRequest) -> Response:
        cue = request.decision.cue
        if not _needs_model(cue):
            return Response(cue.list_parts())
        writer = self._create_writer(request)
        try:
            if not request.is_prepared:
                self._read_prefix(request.scene, request.state, Priority.FOLLOW_UP)
            writer.write_sentences()
        except Exception as error:
            # Only the type is logged, because the message may quote the learner.
            log.warning("The character uses the scene's wording after a %s.", type(error).__name__)
            writer.record_error(error)
        return writer.build_response()

    def prefill_response(self, request: ResponseRequest) -> None:
        """Prefill the prompt of `request`, whose line is unfinished, without its last word."""
        if _needs_model(request.decision.cue) and isinstance(self._chat, StreamingChatModel):
            *earlier, last = self._create_writer(request).build_prompt()
            content = last["content"].rpartition(" ")[0]
            self._chat.prefill([*earlier, {**last, "content": content}], Priority.BACKGROUND)

    def prepare_scene(self, scene: Scene, state: State) -> None:
        with suppress(ModelError):
            self._read_prefix(scene, state, Priority.BACKGROUND)
            if isinstance(self._chat, StreamingChatModel) and create_mode(scene).is_conversational:
                self._chat.prefill(prompts.build_free_talk_prompt(scene, state, "", ""), Priority.BACKGROUND)

    def _create_writer(self, request: ResponseRequest) -> ReplyWriter:
        cue = request.decision.cue
        if cue.improvisation:
            return ImprovisedWriter(self._chat, request, cue.improvisation)
        return (FreeTalkWriter if cue.is_conversational else GroundedWriter)(self._chat, request)

    def _read_prefix(self, scene: Scene, state: State, priority: Priority) -> None:
        """Prefill the start of the next prompt, with no timeout."""
        if not isinstance(self._chat, StreamingChatModel):
            return
        if create_mode(scene).is_conversational:
            prefix = prompts.build_free_talk_prefix(scene)
        elif scene.character.improvises:
            prefix = prompts.build_improvisation_prompt(scene, state, "")
        else:
            prefix = prompts.build_role_play_prefix(scene)
        self._chat.prefill(prefix, priority)


def _needs_model(cue: Cue) -> bool:
    has_reaction = bool(cue.volunteered) and (bool(cue.reaction) or cue.is_conversational)
    return not cue.is_fixed and (has_reaction or cue.improvisation is not None)
