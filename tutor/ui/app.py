"""Builds the Gradio app from its tabs, and serves it."""

import os
import socket
from importlib.util import find_spec

import gradio as gr
import limits
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutor import Tutor, TutorError, metrics
from tutor.garbage_collection import pause_garbage_collection
from tutor.models.runtime.cpu import count_usable_cores
from tutor.network import exempt_from_proxies, is_loopback
from tutor.server.access_middleware import AccessMiddleware, Logins
from tutor.server.admission import AdmissionController
from tutor.server.database_check import check_database
from tutor.server.log_configuration import configure_logs
from tutor.server.memory_limit import read_memory_limit
from tutor.server.spaces import is_space
from tutor.server.warm_up import plan_warm_up
from tutor.settings import Settings
from tutor.ui.author.tab import add_author_tab
from tutor.ui.classes.tab import add_classes_tab
from tutor.ui.community.tab import add_community_tab
from tutor.ui.practice.tab import add_practice_tab
from tutor.ui.progress.tab import add_progress_tab
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.loading import ReadinessMiddleware, add_loading_banner
from tutor.ui.shared.static_files import create_static_route, list_module_urls
from tutor.ui.shared.templating import render_template
from tutor.ui.talk.call_socket import create_call_route
from tutor.ui.talk.tab import add_talk_tab
from tutor.ui.today.tab import add_today_tab
from tutor.ui.tools import add_tools

# The longest recording is 7.7 MB as the browser sends it.
MAX_REQUEST_BYTES = 12_000_000
SPACE_RATE_LIMIT = "240/minute"
LEARNERS_PER_CORE, LEARNERS_PER_GPU = 8, 64


def build_app(tutor: Tutor, admission: AdmissionController | None = None) -> gr.Blocks:
    """Return the Blocks for `tutor`. Its scripts need the routes that `launch_app` adds."""
    with (
        gr.Blocks(title="Rehearsal", analytics_enabled=False, fill_width=True) as app,
        gr.Column(elem_id="rehearsal"),
    ):
        add_component(
            render_template("shared/header.html"),
            stylesheets=["shared/static/page.css", "shared/static/controls.css", "shared/static/words.css"],
            module="shared/static/header.js",
        )
        add_loading_banner()
        identity = Identity(tutor, app)
        add_today_tab(tutor, identity)
        add_talk_tab(tutor, identity, admission or _create_admission_controller(tutor))
        add_practice_tab(tutor, identity)
        add_author_tab(tutor, identity)
        add_community_tab(tutor, identity)
        add_progress_tab(tutor, identity, MAX_REQUEST_BYTES, has_browser_backup=is_space())
        add_classes_tab(tutor, identity)
        add_tools(tutor)
    return app


def serve_app(tutor: Tutor, *, host: str = "127.0.0.1", port: int = 7860, open_browser: bool = False) -> None:
    """Serve `tutor` on `host` and `port` until interrupted."""
    launch_app(tutor, host=host, port=port, open_browser=open_browser).block_thread()


def launch_app(tutor: Tutor, *, host: str, port: int, open_browser: bool = False, warm: bool = True) -> gr.Blocks:
    """Serve `tutor` on `host` and `port` in the background, and return the Blocks, whose `close()` stops the server.

    With `warm`, the page shows loading progress, and this returns once the models are loaded.
    """
    settings = tutor.settings
    configure_logs(settings.log_format)
    logins, rate_limit = _load_logins(settings, host), _parse_rate_limit(settings)
    if unknown_names := [name for name in settings.list_administrators() if not logins or name not in logins]:
        raise TutorError(f"Bad setting. administrators: {', '.join(unknown_names)} must be in the --logins file.")
    if settings.mcp and not find_spec("mcp"):
        raise TutorError('The MCP server needs an extra. In the clone, run: pip install ".[mcp]"')
    _check_port(host, port)
    check_database(tutor)
    metrics.MEMORY_LIMIT_BYTES.set_function(read_memory_limit)
    # Gradio calls its own server, at start-up and for each MCP tool.
    exempt_from_proxies(host)
    # Without this variable, the MCP server's client sends analytics regardless of `analytics_enabled`.
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    warm_up = plan_warm_up(tutor) if warm else None
    with pause_garbage_collection():
        app = build_app(tutor, admission := _create_admission_controller(tutor))
    app.launch(
        server_name=host,
        server_port=port,
        inbrowser=open_browser,
        prevent_thread_lock=True,
        share=False,
        theme=gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["monospace"]),
        head=render_template(
            "shared/head.html", logo=render_template("shared/logo.html"), module_urls=list_module_urls()
        ),
        footer_links=[],
        ssr_mode=False,
        # Both would record learners' requests.
        run_history=False,
        enable_monitoring=False,
        # Recordings are sent in the request body and never written to disk, so uploads are disabled.
        max_file_size=0,
        mcp_server=settings.mcp,
        auth_dependency=logins.authenticate_user if logins else None,
        app_kwargs={
            "routes": [Route("/metrics", _serve_metrics), create_static_route(), create_call_route(tutor, admission)],
            "middleware": [
                Middleware(
                    AccessMiddleware,
                    logins,
                    rate_limit,
                    behind_proxy=is_space(),
                    allowed_hosts=_get_allowed_hosts(settings, host),
                ),
                Middleware(ReadinessMiddleware, tutor.models.progress),
                Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST_BYTES),
            ],
        },
    )
    try:
        if warm_up:
            warm_up()
    except BaseException:
        app.close(verbose=False)
        raise
    return app


async def _serve_metrics(_: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


def _create_admission_controller(tutor: Tutor) -> AdmissionController:
    core_count = count_usable_cores()
    return AdmissionController(
        tutor.settings.seats or (LEARNERS_PER_GPU if tutor.models.profile == "gpu" else LEARNERS_PER_CORE * core_count)
    )


def _load_logins(settings: Settings, host: str) -> Logins | None:
    if settings.logins:
        return Logins(settings.logins)
    if not (is_loopback(host) or is_space() or settings.no_login):
        raise TutorError(
            f"Other machines can reach {host or 'this address'}, so the page needs a login. Give --logins a file of "
            "name:password lines, or waive it with --no-login."
        )
    return None


def _get_allowed_hosts(settings: Settings, host: str) -> set[str] | None:
    """None accepts any `Host`: a rebound name gets no credentials, and a public server is open to anybody anyway."""
    if names := {name.strip().lower() for name in settings.allowed_hosts.split(",")} - {""}:
        return names | {host.strip("[]").lower()}
    return set() if is_loopback(host) and not (settings.logins or is_space()) else None


def _check_port(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), port), family=family).close()
    except (OSError, OverflowError) as error:
        raise TutorError(f"Cannot listen on {host}:{port}: {error}. Choose another --port or --host.") from None


def _parse_rate_limit(settings: Settings) -> limits.RateLimitItem | None:
    rate_limit = settings.rate_limit or (SPACE_RATE_LIMIT if is_space() else None)
    try:
        return limits.parse(rate_limit) if rate_limit else None
    except ValueError:
        raise TutorError('Bad setting. rate_limit is written as "240/minute".') from None
