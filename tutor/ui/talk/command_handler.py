"""Runs a browser's command on its conversation, within the admission limit."""

import threading
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from tutor import Conversation, Tutor
from tutor.dialogue.state import State
from tutor.i18n import gettext
from tutor.scene.wording import Text
from tutor.server.admission import AdmissionController
from tutor.ui.shared.audio import encode_first_clause
from tutor.ui.shared.error_responses import build_error_response
from tutor.ui.talk.commands import Command, execute_command, is_already_applied, load_conversation
from tutor.ui.talk.early_clauses import EarlyClauses
from tutor.ui.talk.views import build_conversation_view

if TYPE_CHECKING:
    from tutor.learner import Learner


class CommandHandler:
    def __init__(self, tutor: Tutor, admission: AdmissionController, early_clauses: EarlyClauses) -> None:
        self._tutor, self._admission, self._early_clauses = tutor, admission, early_clauses
        self._prepare_executor = ThreadPoolExecutor(1, "preparing")
        self._locks: WeakValueDictionary[tuple[str, str | None], threading.Lock] = WeakValueDictionary()
        self._locks_guard = threading.Lock()

    def handle_command(
        self, command: Command, learner: "Learner", session_state: State | None
    ) -> tuple[State | None, dict[str, Any]]:
        """Run `command` for `learner`. Return the next `session_state`, and the response for the browser."""
        conversation, response = None, {}
        try:
            if command.opens_conversation and (position := self._admission.request_slot(learner.key)):
                return session_state, _build_queue_response(position)
            # A retry, or the "show" after a reload, waits here for the original command if that is still running.
            with self._get_lock(learner.key, command.saved):
                conversation = load_conversation(command, self._tutor, learner, session_state)
                response = self._run_command(command, conversation, learner)
        except Exception as error:
            response = build_error_response(error)
        if conversation is None:
            return None, response | {"view": None}
        return conversation.state, response | {
            "view": build_conversation_view(conversation, show_report=command.show_report)
        }

    def _get_lock(self, learner_key: str, saved: str | None) -> "threading.Lock":
        with self._locks_guard:
            return self._locks.setdefault((learner_key, saved), threading.Lock())

    def _run_command(self, command: Command, conversation: Conversation, learner: "Learner") -> dict[str, Any]:
        self._admission.renew_slot(learner.key)
        with (
            self._early_clauses.open_stream(learner.key, command.stream_id) as on_early_sound,
            self._tutor.models.scheduler.track_reply(),
        ):
            if not is_already_applied(command, conversation):
                execute_command(command, conversation, on_early_sound)
            response = encode_first_clause(conversation) if command.has_spoken_reply else {}
        if command.opens_conversation or (conversation.scene.character.improvises and not conversation.done):
            self._prepare_executor.submit(conversation.prepare)
        if conversation.done or conversation.state.stopped or command.show_report:
            self._admission.release_slot(learner.key)
        return response


def _build_queue_response(position: int) -> dict[str, Any]:
    message = Text.from_message(
        gettext(
            "The tutor is full just now. You are number {position} in the queue, and your scene will start by itself.",
            position=position,
        )
    )
    return {"queuePosition": position, "message": message.model_dump()}
