"""Exercises that do not change the conversation: retrying a line, and repeating a correction."""

from typing import Any

from pydantic import NonNegativeInt

from tutor import Conversation, InputError, Tutor
from tutor.coach.feedback_policy import Advice
from tutor.coach.report.builder import ReportedError
from tutor.coach.report.html import MEASURE_NAMES, mark_differences
from tutor.i18n import gettext
from tutor.models.protocols import Sound
from tutor.ui.shared.audio import Recording
from tutor.ui.shared.error_responses import ServerFunction
from tutor.ui.shared.templating import render_template
from tutor.ui.talk.saved_state import TurnRequest


class ExerciseRequest(TurnRequest):
    """With neither text nor a recording, it opens the exercise."""

    text: str = ""
    recording: Recording | None = None

    @property
    def attempt(self) -> str | Sound:
        return self.recording.decode_sound() if self.recording else self.text


class RepeatRequest(ExerciseRequest):
    start: NonNegativeInt

    def find_correction(self, conversation: Conversation) -> Advice | ReportedError:
        """Return the correction at `start` in turn `index` of `conversation`, or raise `InputError`."""
        for advice in self.get_turn(conversation).feedback().advice:
            if advice.edit.start == self.start:
                return advice
        for error in conversation.finish().errors:
            if (error.turn, error.edit.start) == (self.index, self.start):
                return error
        raise InputError(gettext("That correction is no longer there."))


def create_exercise_functions(tutor: Tutor) -> list[ServerFunction]:
    """Return the server functions of the exercises, which run on `tutor`."""

    def retry_line(data: dict[str, Any]) -> dict[str, Any]:
        request = ExerciseRequest.model_validate(data)
        conversation = request.resume_conversation(tutor)
        original = request.get_turn(conversation)
        retried = conversation.retry(original.index, request.attempt) if request.attempt else None
        return {
            "html": render_template("talk/retry.html", original=original, retried=retried, MEASURE_NAMES=MEASURE_NAMES)
        }

    def repeat_correction(data: dict[str, Any]) -> dict[str, Any]:
        request = RepeatRequest.model_validate(data)
        conversation = request.resume_conversation(tutor)
        correction = request.find_correction(conversation)
        repetition = conversation.repeat(correction, request.attempt) if request.attempt else None
        html = render_template(
            "talk/repeat.html",
            index=request.index,
            correction=correction,
            repetition=repetition,
            mark_differences=mark_differences,
        )
        return {"html": html, "isCorrect": repetition is not None and repetition.right}

    return [retry_line, repeat_correction]
