"""How the page's scripts and stylesheets are served."""

from urllib.parse import urljoin

import pytest
import requests
from playwright.sync_api import expect
from serving import serve_mock, serve_page

from tutor import Tutor
from tutor.ui.shared.static_files import get_static_url

MODULE = "talk/static/main.js"
LOGIN = ("mei", "lantern")


@pytest.fixture(scope="module")
def module_url(tmp_path_factory):
    directory = tmp_path_factory.mktemp("static")
    (directory / "logins.txt").write_text(":".join(LOGIN))
    with serve_page(Tutor(data_dir=directory, logins=directory / "logins.txt")) as url:
        yield urljoin(f"{url}/", get_static_url(MODULE))


def test_module_needs_the_login_and_is_cached_only_under_its_own_version(module_url):
    assert requests.get(module_url).status_code == 401
    current = requests.get(module_url, auth=LOGIN)
    assert current.headers["content-type"].startswith("text/javascript")
    assert "immutable" in current.headers["cache-control"]
    other_version = requests.get(urljoin(module_url, f"/ui/0/{MODULE}"), auth=LOGIN)
    assert (other_version.text, other_version.headers["cache-control"]) == (current.text, "no-store")


@pytest.mark.parametrize("name", ["../tab.py", "..%2Ftab.py", "../templates/tab.html", "missing.js"])
def test_other_files_are_not_served(module_url, name):
    assert requests.get(urljoin(module_url, name), auth=LOGIN).status_code == 404


@pytest.mark.browser
def test_modules_load_with_a_login(chromium, module_url):
    with chromium.new_context(http_credentials={"username": LOGIN[0], "password": LOGIN[1]}) as context:
        page = context.new_page()
        page.goto(urljoin(module_url, "/"))
        expect(page.locator(".suggestion")).to_be_visible()


@pytest.mark.browser
def test_modules_load_under_a_root_path_in_a_cross_origin_iframe(chromium, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADIO_ROOT_PATH", "/english")
    with (
        serve_page(Tutor(data_dir=tmp_path)) as url,
        serve_mock(lambda *_: (200, "text/html", [f'<iframe src="{url}/english/" width=900>'])) as parent_url,
        chromium.new_context() as context,
    ):
        page, requested_urls = context.new_page(), []
        page.on("request", lambda request: requested_urls.append(request.url))
        page.goto(parent_url)
        expect(page.frame_locator("iframe").locator(".suggestion")).to_be_visible()
    module_urls = {requested_url for requested_url in requested_urls if requested_url.endswith(MODULE)}
    assert module_urls == {urljoin(f"{url}/english/", get_static_url(MODULE))}
