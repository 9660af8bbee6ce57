"""Renders a conversation, with one HTML fragment for each `data-region` of tab.html."""

from typing import Any

from tutor import Conversation
from tutor.coach.report.html import MEASURE_NAMES, mark_differences
from tutor.scene.speakers import split_by_speaker
from tutor.ui.shared.templating import render_template
from tutor.ui.shared.words import attach_word_scores, split_lookup_words


def build_conversation_view(conversation: Conversation, *, show_report: bool = False) -> dict[str, Any]:
    """Return what the browser shows of `conversation`, without waiting for a model.

    With `show_report`, it is shown as ended even if it is unfinished.
    """
    ended = conversation.done or conversation.state.stopped or show_report or conversation.read_only_reason is not None
    card = None if ended else conversation.cue_card
    # Computed before the transcript, so that feedback that completes in between is either listed or rendered.
    pending_indexes = [
        turn.index for turn in conversation.turns if _shows_feedback(conversation, ended) and not turn.feedback_ready
    ]
    return {
        "id": conversation.state.id,
        "saved": conversation.state.model_dump_json(),
        "turns": len(conversation.turns),
        "ended": ended,
        "mode": conversation.state.feedback,
        "unsaved": conversation.unsaved and conversation.unsaved.model_dump(),
        "longTurn": card and {"prepare": card.seconds_to_prepare, "speak": card.seconds_to_speak},
        "awaitingFeedback": pending_indexes,
        "regions": {
            "partner": render_template("talk/partner.html", talk=conversation),
            "task": render_template("talk/task.html", talk=conversation),
            "progress": render_template("talk/goal_progress.html", goals=conversation.goals),
            "transcript": render_transcript(conversation, ended=ended),
            "cue": render_template("talk/cue_card.html", card=card) if card else "",
            "summary": render_template("talk/summary.html", talk=conversation) if ended else "",
        },
    }


def render_transcript(conversation: Conversation, *, ended: bool) -> str:
    """Return the HTML of `conversation` with the feedback that is ready. Once `ended`, no feedback is withheld."""
    turns_by_number = {number: turn for number, turn in enumerate(conversation.turns, 1) if turn.heard}
    shows_feedback = _shows_feedback(conversation, ended)
    feedback = {
        number: turn.feedback() for number, turn in turns_by_number.items() if shows_feedback and turn.feedback_ready
    }
    scored_numbers = (
        number
        for number, turn_feedback in feedback.items()
        if turn_feedback.pronunciation and turn_feedback.pronunciation.words
    )
    return render_template(
        "talk/transcript.html",
        talk=conversation,
        ended=ended,
        attach_word_scores=attach_word_scores,
        split_lookup_words=split_lookup_words,
        speeches=split_by_speaker,
        mark_differences=mark_differences,
        MEASURE_NAMES=MEASURE_NAMES,
        # The turn that `conversation.edit` replaces.
        editable=max(turns_by_number, default=None),
        feedback=feedback,
        first_scored=next(scored_numbers, None),
    )


def _shows_feedback(conversation: Conversation, ended: bool) -> bool:
    return ended or conversation.state.feedback != "end"
