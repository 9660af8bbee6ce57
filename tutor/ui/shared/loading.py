"""Serves the progress of model loading, and blocks the app until the required models are ready."""

from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tutor.models.runtime.load_progress import LoadProgress
from tutor.server.access_middleware import GRADIO_STARTUP_PATH, HEALTH_PATH, get_route_path
from tutor.ui.shared.components import add_component
from tutor.ui.shared.static_files import STATIC_PREFIX
from tutor.ui.shared.templating import render_template

PROGRESS_PATH = "/loading"
_NO_STORE = {"Cache-Control": "no-store"}


class ReadinessMiddleware:
    def __init__(self, app: ASGIApp, progress: LoadProgress) -> None:
        self._app, self._progress = app, progress

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not self._progress.is_ready:
            return await send({"type": "websocket.close"})
        response = self._build_response(get_route_path(scope)) if scope["type"] == "http" else None
        return await (response or self._app)(scope, receive, send)

    def _build_response(self, path: str) -> Response | None:
        is_ready = self._progress.is_ready
        if path == HEALTH_PATH:
            return JSONResponse({"status": "ok" if is_ready else "loading"}, 200 if is_ready else 503)
        if path == PROGRESS_PATH:
            tasks = [task for task in self._progress.tasks if not (is_ready and task.is_finished)]
            return JSONResponse(
                {"ready": is_ready, "html": render_template("shared/loading_tasks.html", tasks=tasks)}, 200, _NO_STORE
            )
        if is_ready or path in (GRADIO_STARTUP_PATH, "/metrics") or path.startswith(STATIC_PREFIX):
            return None
        if path == "/":
            return HTMLResponse(
                render_template("shared/loading_page.html", tasks=self._progress.tasks), headers=_NO_STORE
            )
        return PlainTextResponse("The models are loading.", 503, {"Retry-After": "5"})


def add_loading_banner() -> None:
    """Add the banner that lists the optional models that are still loading."""
    add_component(
        '<ul class="load-tasks load-banner"></ul>',
        stylesheets=["shared/static/loading.css"],
        module="shared/static/loading_banner.js",
    )
