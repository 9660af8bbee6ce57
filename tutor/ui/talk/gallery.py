"""The parts of the gallery that come from the database: the learner's level, suggestions and admitted scenes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from tutor import Tutor
from tutor.scene.wording import Level
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner


class LevelRequest(BaseModel):
    level: Level | None


def create_gallery_functions(tutor: Tutor, identity: Identity) -> list[Callable[..., Any]]:
    """Return the server functions of the gallery, which act for the learner that `identity` finds."""

    @identity.bind_learner
    def get_suggestions(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        progress = learner.progress()
        unfinished = next((summary for summary in progress.recent if not summary.done and summary.title), None)
        cards = render_template(
            "talk/suggestions.html",
            scenes=tutor.scenes,
            next=progress.recommendation,
            unfinished=unfinished,
            is_enrolled=learner.course.get_profile().is_enrolled,
            has_conversations=bool(progress.conversations),
        )
        return {
            "level": progress.level,
            "isRecoverable": learner.key.startswith("login:") or learner.has_recovery_key(),
            "regions": {
                "suggestions": cards,
                "estimate": render_template("talk/estimate.html", progress=progress),
                "admitted": render_template("talk/admitted_cards.html", offers=learner.shared_scenes.list_gallery()),
            },
        }

    @identity.bind_learner
    def choose_level(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        learner.choose_level(LevelRequest.model_validate(data).level)
        return {}

    return [get_suggestions, choose_level]
