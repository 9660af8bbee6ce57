"""Identifies the learner of a request, by login or by the secret in their browser."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gradio as gr
from anyio import from_thread

from tutor import Tutor
from tutor.ui.shared.components import build_import

if TYPE_CHECKING:
    from tutor.learner import Learner

LearnerFunction = Callable[["Learner", dict[str, Any]], dict[str, Any]]


class Identity:
    """Adds `component`, which holds the browser's secret, to `app`."""

    def __init__(self, tutor: Tutor, app: gr.Blocks) -> None:
        self._tutor = tutor
        # Gradio sends `secret` to every visitor, so it is not private. A constant stays valid after a restart.
        self.component = gr.BrowserState(storage_key="rehearsal.learner", secret="rehearsal")
        module = build_import("shared/static/identity.js")
        app.load(None, outputs=self.component, js=f"async () => (await {module}).secret").then(
            None, js=f"async () => (await {module}).markBrowserStateReady()"
        )

    def get_learner(self, secret: str | None, request: gr.Request) -> "Learner":
        """Return the learner of an event's `request`. `secret` is the value of `component`."""
        return self._tutor.visitor(secret or "", login=request.username)

    def bind_learner(self, function: LearnerFunction) -> Callable[..., dict[str, Any]]:
        """Return a server function that calls `function` with the learner whose "secret" is in its data."""

        def call_with_learner(data: dict[str, Any], request: gr.Request) -> dict[str, Any]:
            # Gradio does not set `username` on the request of a server function.
            login = from_thread.run(request.app.get_current_user, request)
            return function(self._tutor.visitor(str(data.get("secret")), login=login), data)

        # Not `wraps`: Gradio injects the request according to this signature.
        call_with_learner.__name__ = function.__name__
        return call_with_learner
