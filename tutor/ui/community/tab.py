"""The component and server functions of the community tab. `SharedScenes` checks each request's role."""

import math
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, NonNegativeInt, StrictBool

from tutor import Tutor
from tutor.learning.shared_scenes import MAX_BYLINE_LENGTH, PAGE_SIZE
from tutor.storage.offers.records import OfferStatus
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner


class ListRequest(BaseModel):
    status: OfferStatus = OfferStatus.OFFERED
    page_index: NonNegativeInt = 0
    played_id: str = ""
    """An offer to show above the list, for a vote."""
    scene_id: str = ""
    """An upload for which to show the offer form."""


class UploadRequest(BaseModel):
    scene_id: str
    byline: str = ""


class OfferRequest(BaseModel):
    id: str


class VoteRequest(OfferRequest):
    liked: StrictBool | None


class ModerationRequest(OfferRequest):
    decision: Literal["admit", "remove", "restore"]


def add_community_tab(tutor: Tutor, identity: Identity) -> None:
    """Add the tab to the current Blocks. `identity` determines the role of each request."""

    def list_offers(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request, shared = ListRequest.model_validate(data), learner.shared_scenes
        page_count = max(1, math.ceil(shared.count_offers(request.status) / PAGE_SIZE))
        page_index = min(request.page_index, page_count - 1)
        is_upload = bool(request.scene_id) and request.scene_id in learner.scenes()
        scene = tutor.scenes.get(request.scene_id) if is_upload else None
        html = render_template(
            "community/offers.html",
            offers=shared.list_offers(request.status, offset=page_index * PAGE_SIZE),
            own_offers=shared.list_own_offers(),
            played_offer=shared.find_offer(request.played_id),
            is_administrator=shared.is_administrator,
            status=request.status,
            page_index=page_index,
            page_count=page_count,
        )
        title = render_template("community/upload_title.html", scene=scene) if scene else ""
        return {"regions": {"offers": html, "upload-title": title}, "hasForm": scene is not None}

    def offer_scene(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request = UploadRequest.model_validate(data)
        return {"id": learner.shared_scenes.offer(request.scene_id, request.byline)}

    def withdraw_offer(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        learner.shared_scenes.withdraw(OfferRequest.model_validate(data).id)
        return {}

    def vote_on_offer(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request = VoteRequest.model_validate(data)
        learner.shared_scenes.vote(request.id, request.liked)
        return {}

    def read_offer(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        return {"text": learner.shared_scenes.read_source(OfferRequest.model_validate(data).id)}

    def moderate_offer(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request, shared = ModerationRequest.model_validate(data), learner.shared_scenes
        {"admit": shared.admit, "remove": shared.remove, "restore": shared.restore}[request.decision](request.id)
        return {}

    functions = [list_offers, offer_scene, withdraw_offer, vote_on_offer, read_offer, moderate_offer]
    add_component(
        render_template("community/tab.html", max_byline_length=MAX_BYLINE_LENGTH),
        stylesheets=["community/static/community.css"],
        module="community/static/main.js",
        server_functions=[*map(identity.bind_learner, functions)],
    )
