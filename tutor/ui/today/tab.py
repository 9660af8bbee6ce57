"""The component and server functions of the today tab."""

from typing import Any

from pydantic import BaseModel

from tutor import Tutor
from tutor.learner import Learner
from tutor.learning.placement import PlacementAnswer
from tutor.ui.shared.audio import Recording
from tutor.ui.shared.card_review import review_card
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity, LearnerFunction
from tutor.ui.shared.model_voice import create_synthesis_function
from tutor.ui.shared.templating import render_template
from tutor.ui.today.views import build_today_view


class DayRequest(BaseModel):
    utc_offset: int


class StepRequest(DayRequest):
    step: str | None = None
    """The kind of the step that the learner is doing."""


class PurposeRequest(BaseModel):
    purpose: str


class AnswerRequest(BaseModel):
    recording: Recording


class PlacementRequest(BaseModel):
    answers: list[PlacementAnswer]


def add_today_tab(tutor: Tutor, identity: Identity) -> None:
    """Add the tab to the current Blocks. It must precede the other tabs, above which it shows the current step."""
    functions: list[LearnerFunction] = [
        get_today,
        choose_purpose,
        transcribe_answer,
        take_placement,
        skip_placement,
        skip_step,
        record_listening,
        review_card,
    ]
    add_component(
        render_template("today/tab.html"),
        stylesheets=["today/static/today.css", "shared/static/card_review.css"],
        module="today/static/main.js",
        server_functions=[*map(identity.bind_learner, functions), create_synthesis_function(tutor)],
    )


def get_today(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Return the view of the course of `learner`. `data` is a `StepRequest`."""
    request = StepRequest.model_validate(data)
    return build_today_view(learner.course, request.utc_offset, request.step)


def choose_purpose(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Store the purpose in `data`, a `PurposeRequest`, for `learner`. Return an empty response."""
    learner.course.choose_purpose(PurposeRequest.model_validate(data).purpose)
    return {}


def transcribe_answer(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Return the "answer" in `data`, an `AnswerRequest`. The browser keeps it until `take_placement`."""
    answer = learner.course.transcribe_answer(AnswerRequest.model_validate(data).recording.decode_sound())
    return {"answer": vars(answer)}


def take_placement(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Place `learner` by `data`, a `PlacementRequest`, and return the "result" region."""
    placement = learner.course.take_placement(PlacementRequest.model_validate(data).answers)
    return {"regions": {"result": render_template("today/placement_result.html", placement=placement)}}


def skip_placement(learner: Learner, _: dict[str, Any]) -> dict[str, Any]:
    """Start the course of `learner` without a placement. Return an empty response."""
    learner.course.skip_placement()
    return {}


def skip_step(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Skip the step in `data`, a `StepRequest`, for `learner`. Return an empty response."""
    request = StepRequest.model_validate(data)
    learner.course.skip_step(request.step or "", request.utc_offset)
    return {}


def record_listening(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Record that `learner` finished a listening set. `data` is a `DayRequest`. Return an empty response."""
    learner.course.record_listening(DayRequest.model_validate(data).utc_offset)
    return {}
