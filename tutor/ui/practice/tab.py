"""The component and server functions of the practice tab."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from tutor import InputError, Tutor
from tutor.coach.pronunciation.result import Pronunciation
from tutor.errors import StoreError
from tutor.i18n import gettext
from tutor.learner import Learner
from tutor.ui.practice.attempts import AttemptRequest, build_attempt_view
from tutor.ui.practice.listening import create_listening_functions
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.model_voice import create_synthesis_function
from tutor.ui.shared.templating import render_template


class DrillRequest(BaseModel):
    symbol: str


def add_practice_tab(tutor: Tutor, identity: Identity) -> None:
    """Add the tab for `tutor` to the current Blocks."""

    @identity.bind_learner
    def score_attempt(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
        request = AttemptRequest.model_validate(data)

        def record_result(result: Pronunciation) -> None:
            # Practice stays available while the database is not.
            with suppress(StoreError):
                learner.course.record_pronunciation(result, request.utc_offset)

        return build_attempt_view(tutor, request, record_result)

    def get_drill(data: dict[str, Any]) -> dict[str, Any]:
        symbol = DrillRequest.model_validate(data).symbol
        if symbol not in tutor.sounds:
            raise InputError(gettext("English has no such sound."))
        return {"html": render_template("practice/drill.html", sound=tutor.sounds[symbol])}

    add_component(
        render_template("practice/tab.html", scenes=tutor.scenes.values(), sounds=list(tutor.sounds.values())),
        stylesheets=["practice/static/practice.css", "practice/static/attempt.css", "practice/static/listening.css"],
        module="practice/static/main.js",
        server_functions=[
            score_attempt,
            get_drill,
            create_synthesis_function(tutor),
            *create_listening_functions(tutor, identity),
        ],
    )
