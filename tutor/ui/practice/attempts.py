"""Scores an attempt in the practice tab, and compares it with the previous one."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from tutor import Tutor
from tutor.coach.pronunciation.result import Pronunciation
from tutor.ui.practice.pitch_chart import build_pitch_chart
from tutor.ui.shared.audio import Recording, encode_sound
from tutor.ui.shared.model_voice import validate_text_length
from tutor.ui.shared.templating import render_template
from tutor.ui.shared.words import attach_word_scores, render_word_card


class Scores(BaseModel):
    """Rounded as displayed, so that a change equals the difference between two displayed scores."""

    totals: list[int] = []
    """One for each attempt."""
    words: dict[int, int] = {}
    """The last attempt's, by word index."""

    def add_attempt(self, result: Pronunciation, total: float) -> "Scores":
        """Return these scores with one more attempt, which has `result` and `total`."""
        words = {index: round(word.score) for index, word in enumerate(result.words) if word.score is not None}
        # A sentence's total includes prosody and fluency, which do not apply to a single word.
        attempt_total = words[0] if len(result.words) == len(words) == 1 else round(total)
        return Scores(totals=[*self.totals, attempt_total], words=words)


class AttemptRequest(BaseModel):
    text: str
    recording: Recording
    previous: Scores = Scores()
    utc_offset: int | None = None


def build_attempt_view(
    tutor: Tutor, request: AttemptRequest, on_result: Callable[[Pronunciation], None]
) -> dict[str, Any]:
    """Score `request`, and return its "recording", its "html" and, if it could be scored, its "scores".

    `on_result` is called with a result that has scores.
    """
    text, sound = validate_text_length(request.text), request.recording.decode_sound()
    result = tutor.pronounce(sound, text)
    if result.total is None:
        return {"recording": encode_sound(sound), "html": render_template("practice/unscored.html", result=result)}
    on_result(result)
    scores = request.previous.add_attempt(result, result.total)
    html = render_template(
        "practice/attempt.html",
        result=result,
        tokens=attach_word_scores(text, result),
        scores=scores,
        previous=request.previous,
        cards={index: render_word_card(tutor, result, index, sound) for index in scores.words},
        chart=build_pitch_chart(tutor, text, sound, result),
    )
    return {"recording": encode_sound(sound), "html": html, "scores": scores.model_dump(mode="json")}
