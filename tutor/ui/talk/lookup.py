"""Looks up a word or translates a line of the transcript."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pydantic import NonNegativeInt

from tutor import InputError, StoreError, Tutor
from tutor.coach.word_card import WordCard
from tutor.i18n import gettext
from tutor.text.tokenizer import list_terms
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.templating import render_template
from tutor.ui.shared.words import render_word_card
from tutor.ui.talk.saved_state import ConversationRequest, TurnRequest

if TYPE_CHECKING:
    from tutor.learner import Learner


class LineRequest(ConversationRequest):
    line: str


class WordRequest(LineRequest):
    word: str
    occurrence: NonNegativeInt | None = None


class ScoredWordRequest(TurnRequest):
    word_index: NonNegativeInt


def create_lookup_functions(tutor: Tutor, identity: Identity) -> list[Callable[..., Any]]:
    """Return the server functions for lookups, which save words for the learner that `identity` finds."""

    @identity.bind_learner
    def look_up_word(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request = WordRequest.model_validate(data)
        card = tutor.look_up(request.word, request.resume_conversation(tutor).scene, request.line, request.occurrence)
        context = {"line": request.line, "occurrence": request.occurrence or 0}
        is_saved = _save_review_card(learner, card)
        return {"card": render_template("talk/lookup.html", card=card, is_saved=is_saved, **context)}

    def get_scored_word(data: dict[str, Any]) -> dict[str, Any]:
        request = ScoredWordRequest.model_validate(data)
        conversation = request.resume_conversation(tutor)
        turn = request.get_turn(conversation)
        pronunciation = turn.feedback().pronunciation
        if pronunciation is None or request.word_index >= len(pronunciation.words):
            raise InputError(gettext("That line's recording is no longer kept."))
        text = pronunciation.words[request.word_index].text
        meaning = tutor.look_up(text, conversation.scene, turn.heard) if list_terms(text) else None
        return {"card": str(render_word_card(tutor, pronunciation, request.word_index, turn.recording(), meaning))}

    def translate_line(data: dict[str, Any]) -> dict[str, Any]:
        request = LineRequest.model_validate(data)
        line = tutor.in_chinese(request.line, request.resume_conversation(tutor).scene)
        return {"html": render_template("talk/translation.html", line=line)}

    return [look_up_word, get_scored_word, translate_line]


def _save_review_card(learner: "Learner", card: WordCard) -> bool:
    """Return whether `card` was saved for `learner`. A storage error does not prevent the lookup."""
    try:
        learner.keep_word(card)
    except StoreError:
        return False
    return bool(card.zh)
