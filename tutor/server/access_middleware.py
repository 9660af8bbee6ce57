"""ASGI middleware that checks each request's host, origin, route, login and rate limit."""

import base64
import hmac
import ipaddress
from collections.abc import Collection
from pathlib import Path
from urllib.parse import urlsplit

import limits
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tutor import TutorError, metrics
from tutor.i18n import gettext
from tutor.network import is_loopback
from tutor.server.login_throttle import LoginThrottle

HEALTH_PATH = "/health"
# Gradio requests this from itself at start-up, with no login.
GRADIO_STARTUP_PATH = "/gradio_api/startup-events"
_PUBLIC_PATHS = (HEALTH_PATH, GRADIO_STARTUP_PATH)
# These serve files or fetch URLs, and the page needs neither.
_BLOCKED_PATH_PREFIXES = tuple(
    f"/gradio_api/{name}" for name in ("file", "proxy", "upload", "stream", "deep_link", "process_recording")
)
_RATE_LIMIT_MESSAGE = gettext("Too many requests. Wait a minute, then go on.")


class Logins:
    """HTTP Basic logins. They need no session, so they hold on every replica and for API clients too."""

    def __init__(self, file: Path) -> None:
        try:
            lines = file.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            raise TutorError(f"Could not read the logins in {file} as UTF-8 text ({type(error).__name__}).") from None
        self._passwords: dict[str, bytes] = {}
        for number, line in enumerate(lines, 1):
            name, _, password = (part.strip() for part in line.partition(":"))
            if line.strip() and not name.startswith("#"):
                if not (name and password) or name in self._passwords:
                    raise TutorError(f"{file}:{number}: each line is name:password, and no name comes twice.")
                self._passwords[name] = password.encode()
        if not self._passwords:
            raise TutorError(f"{file} holds no name:password line.")

    def __contains__(self, name: str) -> bool:
        return name in self._passwords

    def authenticate_user(self, connection: HTTPConnection) -> str | None:
        """Return the name in the Authorization header of `connection` if its password matches, else None."""
        if not (credentials := _parse_credentials(connection)):
            return None
        name, password = credentials
        is_match = hmac.compare_digest(self._passwords.get(name, b""), password.encode())
        return name if is_match and name in self._passwords else None


class AccessMiddleware:
    """Rejects a request before it reaches `app`. `logins` and `rate` may be None, to disable that check."""

    def __init__(
        self,
        app: ASGIApp,
        logins: Logins | None,
        rate: limits.RateLimitItem | None,
        behind_proxy: bool,
        allowed_hosts: Collection[str] | None,
    ) -> None:
        """`allowed_hosts` holds the lower-case `Host` names accepted besides loopback. None accepts any."""
        self._app, self._logins, self._rate, self._behind_proxy = app, logins, rate, behind_proxy
        self._allowed_hosts, self._throttle = allowed_hosts, LoginThrottle()
        self._limiter = limits.strategies.SlidingWindowCounterRateLimiter(limits.storage.MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        rejection = self._check_request(HTTPConnection(scope)) if scope["type"] in ("http", "websocket") else None
        if rejection and scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await (rejection or self._app)(scope, receive, send)

    def _check_request(self, request: HTTPConnection) -> Response | None:
        path, origin = get_route_path(request.scope), request.headers.get("origin")
        # DNS rebinding gives another site same-origin access to this port, but under that site's host name.
        if not self._is_allowed_host(request.headers.get("host", "")):
            return PlainTextResponse("The Host header is not allowed. Add the name to TUTOR_ALLOWED_HOSTS.", 400)
        if path in _PUBLIC_PATHS:
            return None
        if path.startswith(_BLOCKED_PATH_PREFIXES):
            return PlainTextResponse("Not found.", 404)
        # A browser sends its login with requests that other sites make.
        if origin and urlsplit(origin).netloc not in (
            request.headers.get("host"),
            request.headers.get("x-forwarded-host"),
        ):
            return PlainTextResponse("Requests from other sites are refused.", 403)
        user = self._logins and self._logins.authenticate_user(request)
        if self._logins and (rejection := self._check_login(request, is_valid=bool(user))):
            return rejection
        if (
            self._rate
            and request.scope.get("method") not in ("GET", "HEAD")
            and not self._limiter.hit(self._rate, user or self._get_client_address(request))
        ):
            metrics.ERROR_COUNT.labels("RateLimit").inc()
            # Gradio's page hides the body of a failed call, so there the message goes as an answer.
            return JSONResponse({"problem": _RATE_LIMIT_MESSAGE.to_dict()}, 200 if "component_server" in path else 429)
        return None

    def _is_allowed_host(self, header: str) -> bool:
        if self._allowed_hosts is None:
            return True
        try:
            host = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        return is_loopback(host) or host in self._allowed_hosts

    def _check_login(self, request: HTTPConnection, *, is_valid: bool) -> Response | None:
        if credentials := _parse_credentials(request):
            name, address = credentials[0], self._get_client_address(request)
            # A valid password is rejected too, or the status code would still identify it.
            if retry_seconds := self._throttle.get_retry_seconds(name, address):
                metrics.ERROR_COUNT.labels("LoginRateLimit").inc()
                message = gettext("Too many failed logins. Retry in {seconds} s.", seconds=retry_seconds)
                return PlainTextResponse(f"{message.en}\n{message.zh}", 429, {"Retry-After": str(retry_seconds)})
            if is_valid:
                self._throttle.record_success(name, address)
                return None
            self._throttle.record_failure(name, address)
        return PlainTextResponse("Log in first.", 401, {"WWW-Authenticate": 'Basic realm="Rehearsal", charset="UTF-8"'})

    def _get_client_address(self, request: HTTPConnection) -> str:
        """With `behind_proxy`, use the last public X-Forwarded-For hop, which the client cannot forge."""
        hops = request.headers.get("x-forwarded-for", "").split(",") if self._behind_proxy else []
        public = [hop for hop in map(str.strip, hops) if _is_public(hop)]
        return public[-1] if public else request.client.host if request.client else ""


def get_route_path(scope: Scope) -> str:
    """Return the request path of `scope` without its root path."""
    return scope["path"].removeprefix(scope.get("root_path", ""))


def _parse_credentials(connection: HTTPConnection) -> tuple[str, str] | None:
    scheme, _, encoded = connection.headers.get("authorization", "").partition(" ")
    try:
        name, _, password = base64.b64decode(encoded).decode().partition(":")
    except ValueError:
        return None
    return (name, password) if scheme.lower() == "basic" else None


def _is_public(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_global
    except ValueError:
        return False
