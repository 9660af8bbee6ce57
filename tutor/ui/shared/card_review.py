"""The server function of the card review, which the progress and today tabs share."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from tutor.ui.shared.audio import Recording
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner


class CardAnswer(BaseModel):
    """With neither text nor a recording, the learner gives up."""

    card: str
    text: str | None = None
    recording: Recording | None = None


def review_card(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
    """Grade `data`, a `CardAnswer` by `learner`, and return the "verdict" region."""
    answer = CardAnswer.model_validate(data)
    result = learner.review(answer.card, answer.recording.decode_sound() if answer.recording else answer.text)
    return {"regions": {"verdict": render_template("shared/card_verdict.html", review=result)}}
