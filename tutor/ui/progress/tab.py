"""The component and server functions of the progress tab."""

from typing import Any

from pydantic import BaseModel, Field

from tutor import Tutor
from tutor.learner import Learner
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.ui.progress import data_management
from tutor.ui.progress.views import render_conversation_rows, render_overview
from tutor.ui.shared.backpressure import defer_under_load
from tutor.ui.shared.card_review import review_card
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity, LearnerFunction
from tutor.ui.shared.model_voice import create_synthesis_function
from tutor.ui.shared.templating import render_template


class OverviewRequest(BaseModel):
    utc_offset: int = Field(gt=-SECONDS_PER_DAY, lt=SECONDS_PER_DAY)


class PageRequest(OverviewRequest):
    before: float


class LevelRequest(BaseModel):
    level: str | None


class MemoryRequest(BaseModel):
    conversation: str
    revision: int = Field(ge=0, lt=2**31)


def add_progress_tab(tutor: Tutor, identity: Identity, max_request_bytes: int, *, has_browser_backup: bool) -> None:
    """Add the tab to the current Blocks.

    An import must fit in `max_request_bytes`. With `has_browser_backup`, the browser keeps a copy of the export.
    """

    def get_overview(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
        return {"regions": render_overview(tutor, learner, OverviewRequest.model_validate(data).utc_offset)}

    def list_older_conversations(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
        request = PageRequest.model_validate(data)
        return {"html": render_conversation_rows(tutor, learner, request.utc_offset, request.before)}

    functions: list[LearnerFunction] = [
        get_overview,
        list_older_conversations,
        choose_level,
        forget_memory,
        review_card,
        *data_management.SERVER_FUNCTIONS,
    ]
    functions.append(defer_under_load(tutor.models.scheduler, data_management.get_backup))
    add_component(
        render_template(
            "progress/tab.html",
            max_request_bytes=max_request_bytes,
            max_file_bytes=data_management.MAX_FILE_BYTES,
            has_browser_backup=has_browser_backup,
        ),
        stylesheets=[
            "progress/static/dashboard.css",
            "progress/static/charts.css",
            "progress/static/weekly_summary.css",
            "shared/static/card_review.css",
            "progress/static/data_management.css",
        ],
        module="progress/static/main.js",
        server_functions=[*map(identity.bind_learner, functions), create_synthesis_function(tutor)],
    )


def choose_level(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Store the level in `data`, a `LevelRequest`, for `learner`. Return an empty response."""
    learner.choose_level(LevelRequest.model_validate(data).level)
    return {}


def forget_memory(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Delete the memory of `learner` in `data`, a `MemoryRequest`. Return an empty response."""
    memory = MemoryRequest.model_validate(data)
    learner.forget(memory.conversation, memory.revision)
    return {}
