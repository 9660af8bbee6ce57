"""One server on the real models and one Chromium, shared by the page's tests."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import recordings
from learner_tab import LearnerTab
from playwright.sync_api import expect, sync_playwright
from serving import free_port, has_loaded_all_models, wait_until

# Checking a drafted scene parses every example, which takes over 30 s on one shared core.
STEP_TIMEOUT_MS = 120_000

SERVER_SCRIPT = """
import sys
sys.path.append("tests")
from memoization import memoize_models, memoize_scene_preparation
from tutor import Tutor
from tutor.ui.app import launch_app
memoize_scene_preparation()
tutor = Tutor()
app = launch_app(tutor, host="127.0.0.1", port=int(sys.argv[1]))
memoize_models(tutor.models)
app.block_thread()
"""

DISABLED_CHROMIUM_FEATURES = [
    # These start renderers that no test uses, which cost more than a second of CPU time in every new context.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    # The flag replaces Playwright's own, so these are repeated from it.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
]


@dataclass
class Server:
    port: int
    temp: Path
    """Where the server would put any file."""
    env: dict
    process: subprocess.Popen | None = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start_process(self):
        command = [sys.executable, "-c", SERVER_SCRIPT, str(self.port)]
        self.process = subprocess.Popen(command, env=self.env, cwd=Path(__file__).parents[2])
        wait_until(lambda: has_loaded_all_models(self.port), self.process)

    def kill_process(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def microphone_file(tmp_path_factory):
    """Chromium plays this file each time that a page opens the microphone."""
    return tmp_path_factory.mktemp("microphone") / "line.wav"


@pytest.fixture(scope="session")
def chromium(microphone_file):
    executable = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not executable:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=STEP_TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=executable,
            args=[
                "--disable-background-networking",
                "--disable-component-update",
                f"--disable-features={','.join(DISABLED_CHROMIUM_FEATURES)}",
                "--disable-sync",
                "--disable-quic",
                "--no-first-run",
                "--deny-permission-prompts",
                "--use-fake-device-for-media-stream",
                f"--use-file-for-fake-audio-capture={microphone_file}%noloop",
                # classroom.test is this machine under a name that Chromium does not trust. No other name resolves.
                "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--no-proxy-server",
            ],
        )


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    temp = tmp_path_factory.mktemp("server")
    # An empty PATH shows that the app needs no ffmpeg or espeak.
    env = {"PATH": str(tmp_path_factory.mktemp("empty")), "TMPDIR": str(temp), "GRADIO_TEMP_DIR": str(temp)}
    # Each test is a new learner, whose slot stays reserved until its idle timeout.
    env["TUTOR_SEATS"] = "1000"
    env["TUTOR_ALLOWED_HOSTS"] = "classroom.test"
    server = Server(free_port(), temp, os.environ | env)
    try:
        server.start_process()
        yield server
    finally:
        server.kill_process()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """The server's models would otherwise hold 6 GB through all the other tests."""
    server = item.funcargs.get("server")
    yield
    # A test that uses `tutor` serves its own page from this process. Those tests run last.
    if server and not (nextitem and "server" in nextitem.fixturenames and "tutor" not in nextitem.fixturenames):
        server.kill_process()


def create_context(chromium, permissions=("microphone",), **options):
    # Animations are rendered in software here, on the cores that the models need.
    context = chromium.new_context(permissions=permissions, reduced_motion="reduce", **options)
    context.set_default_timeout(STEP_TIMEOUT_MS)
    return context


def reset_context(context, origin):
    """Close all but the first page of `context`, and delete what `origin` has stored. The HTTP cache is kept."""
    blank_page, *pages = context.pages
    for page in pages:
        page.close()
    session = context.new_cdp_session(blank_page)
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    session.detach()
    context.clear_cookies()
    context.set_offline(False)


@pytest.fixture(scope="session")
def reusable_context(chromium):
    """Its HTTP cache saves a third of the CPU time of loading the page. `reset_context` needs its blank page."""
    context = create_context(chromium)
    context.new_page()
    return context


@pytest.fixture
def open_tab(chromium, server, reusable_context, microphone_file):
    """Opens the page in an empty browser profile, or that of `same_profile_as`. An error or external request fails."""
    contexts, tabs = [], []
    recordings.write_sound(microphone_file, recordings.generate_silence(1))

    def open_tab(*, same_profile_as=None, url=server.url, script="", **options):
        if same_profile_as:
            context = same_profile_as.page.context
        elif options or url != server.url or reusable_context in contexts:
            context = create_context(chromium, **options)
        else:
            context = reusable_context
        contexts.append(context)
        tabs.append(LearnerTab(context.new_page(), url, script))
        return tabs[-1]

    yield open_tab
    for context in set(contexts):
        if context is reusable_context:
            reset_context(context, server.url)
        else:
            context.close()
    for tab in tabs:
        assert tab.errors == []
        assert [url for url in tab.requested if not url.startswith((tab.url, "data:", "blob:"))] == []


@pytest.fixture
def cafe(open_tab):
    return open_tab().start_scene("cafe")
