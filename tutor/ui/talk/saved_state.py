"""Requests that only read the browser's copy of a conversation."""

from typing import Any

from pydantic import BaseModel, Json, NonNegativeInt

from tutor import Conversation, InputError, Turn, Tutor
from tutor.i18n import gettext


class ConversationRequest(BaseModel):
    saved: Json[dict[str, Any]]

    def resume_conversation(self, tutor: Tutor) -> Conversation:
        """Return `saved` as a conversation of `tutor` without a learner, because a browser can forge that field."""
        return tutor.resume(self.saved | {"learner": None})


class TurnRequest(ConversationRequest):
    index: NonNegativeInt

    def get_turn(self, conversation: Conversation) -> Turn:
        """Return turn `index` of `conversation`, or raise `InputError` if it does not exist."""
        if self.index >= len(conversation.state.turns):
            raise InputError(gettext("That line is no longer in the conversation."))
        return conversation.turns[self.index]
