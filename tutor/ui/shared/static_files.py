"""Serves each package's `static` directory under a URL prefix that changes with its content."""

import hashlib
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

STATIC_PREFIX = "/ui/"
_UI_DIRECTORY = Path(__file__).parents[1]
# Not `mimetypes`: the Windows registry can map .js to text/plain, which browsers reject for a module.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FILES = {
    path.relative_to(_UI_DIRECTORY).as_posix(): path
    for path in sorted(_UI_DIRECTORY.glob("*/static/**/*"))
    if path.suffix in _MEDIA_TYPES
} | {"talk/static/report.css": _UI_DIRECTORY.parent / "coach/report/report_page.css"}
_VERSION = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in _FILES.items())).hexdigest()[:12]


def get_static_url(name: str) -> str:
    """Return the URL of the file `name`, such as "talk/static/main.js". It is relative, so it follows a root path."""
    if name not in _FILES:
        raise FileNotFoundError(f"No static file {name!r} in {_UI_DIRECTORY}.")
    return f".{STATIC_PREFIX}{_VERSION}/{name}"


def list_module_urls() -> list[str]:
    """Return the URL of every script."""
    return [get_static_url(name) for name in _FILES if name.endswith(".js")]


def create_static_route() -> Route:
    """Return the route that serves the URLs from `get_static_url`."""
    return Route(STATIC_PREFIX + "{version}/{name:path}", _serve_file)


async def _serve_file(request: Request) -> Response:
    if not (path := _FILES.get(request.path_params["name"])):
        return PlainTextResponse("Not found.", 404)
    # During an upgrade, a page can request another version's URL. This version's content must not be cached under it.
    is_current = request.path_params["version"] == _VERSION
    headers = {"Cache-Control": "private, max-age=31536000, immutable" if is_current else "no-store"}
    return FileResponse(path, media_type=_MEDIA_TYPES[path.suffix], headers=headers)
