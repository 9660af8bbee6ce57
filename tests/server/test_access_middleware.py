"""A school's server, with logins: what it refuses, what it reports, and the tools that it offers."""

import asyncio
import base64
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import recordings
import requests
from gradio_client import Client
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from page_client import PageClient, PageError
from serving import serve_page
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tutor import Tutor, TutorError
from tutor.audio.decoding import encode_wav
from tutor.server.access_middleware import Logins
from tutor.server.log_configuration import configure_logs
from tutor.ui.app import launch_app

pytestmark = pytest.mark.models

TOOLS = {"lookup_word", "list_scenes", "load_scene", "evaluate_pronunciation", "correct_sentence"}
MEI = ("mei", "plum: blossom")
AS_MEI = {"Authorization": f"Basic {base64.b64encode(':'.join(MEI).encode()).decode()}"}


@pytest.fixture(scope="module")
def url(tutor, tmp_path_factory):
    logins = tmp_path_factory.mktemp("school") / "logins.txt"
    logins.write_bytes("\ufeff# Class 3\r\nmei:plum: blossom\r\n\r\njun:river\r\nhasty:hasty\r\n".encode())
    with serve_page(Tutor(models=tutor.models, logins=logins, mcp=True, rate_limit="40/hour")) as url:
        yield url


def page_for(login, url):
    session = requests.Session()
    session.auth = login
    return PageClient(session, url)


def test_listening_beyond_localhost_needs_a_login_or_a_waiver(tutor):
    with pytest.raises(TutorError, match="--no-login"):
        launch_app(tutor, host="0.0.0.0", port=0)


@pytest.mark.parametrize("text", ["", "mei\n", "mei:\n", "mei:a\nmei:b\n"])
def test_a_faulty_file_of_logins_is_refused(text, tmp_path):
    (tmp_path / "logins").write_text(text)
    with pytest.raises(TutorError, match="name:password"):
        Logins(tmp_path / "logins")


@pytest.mark.parametrize("login", [None, ("mei", "river"), ("nobody", "")])
def test_only_health_answers_without_a_login(url, login):
    for path in ("/", "/config", "/metrics", "/gradio_api/info", "/gradio_api/mcp/schema"):
        assert requests.get(url + path, auth=login).status_code == 401
    assert requests.post(f"{url}/gradio_api/run/list_scenes", json={"data": [""]}, auth=login).status_code == 401
    assert requests.get(f"{url}/health", auth=login).json() == {"status": "ok"}


def test_a_call_needs_a_login_and_this_site(url):
    for headers in ({}, AS_MEI | {"Origin": "http://elsewhere.test"}):
        with pytest.raises(InvalidStatus):
            connect(f"{url.replace('http', 'ws')}/call", additional_headers=headers, proxy=None)


def test_no_file_is_served(url):
    assert requests.get(f"{url}/gradio_api/file={__file__}", auth=MEI).status_code == 404


def test_a_login_keeps_its_conversations_on_any_browser_and_from_other_logins(url):
    page = page_for(MEI, url)
    page.send_command("start", scene="cafe")
    own = page.send_command("say", text="One espresso, please.")["view"]["id"]
    assert page_for(MEI, url).send_command("open", id=own)["view"]["turns"] == 1
    with pytest.raises(PageError, match="no such conversation"):
        page_for(("jun", "river"), url).send_command("open", id=own)
    metrics = requests.get(f"{url}/metrics", auth=MEI).text
    assert 'rehearsal_stage_seconds_count{stage="understand"}' in metrics and "rehearsal_queue" in metrics
    assert "espresso" not in metrics


def test_one_login_is_rate_limited_and_the_others_are_not(url):
    def list_scenes(login):
        return requests.post(f"{url}/gradio_api/run/load_scene", json={"data": ["x"]}, auth=login).status_code

    assert {list_scenes(("hasty", "hasty")) for _ in range(45)} == {200, 429}
    assert list_scenes(MEI) == 200


def test_the_api_offers_the_five_tools_and_nothing_else(url):
    client = Client(url, headers=AS_MEI, verbose=False, analytics_enabled=False)
    assert not client.analytics_enabled
    described = client.view_api(return_format="dict")
    assert {name[1:] for name in described["named_endpoints"]} == TOOLS and not described["unnamed_endpoints"]
    assert "He goes" in json.loads(client.predict("He go to work by bus.", api_name="/correct_sentence"))["corrected"]


def test_an_mcp_client_uses_every_tool(url):
    audio = base64.b64encode(encode_wav(recordings.synthesize_line("The weather is lovely."))).decode()

    async def run_session():
        async with (
            httpx.AsyncClient(headers=AS_MEI, timeout=120) as http,
            streamable_http_client(f"{url}/gradio_api/mcp/", http_client=http) as (read, write, _),
            ClientSession(read, write) as session,
        ):

            async def call_tool(name, **arguments):
                return json.loads((await session.call_tool(name, arguments)).content[0].text)

            await session.initialize()
            tools = (await session.list_tools()).tools
            assert {tool.name for tool in tools} == TOOLS
            assert all(tool.description.startswith("Call this") for tool in tools)
            assert len((await call_tool("list_scenes", category="work"))["scenes"]) == 10
            assert (await call_tool("load_scene", scene_id="cafe"))["goals"]
            assert (await call_tool("load_scene", scene_id="../README"))["found"] is False
            assert "伞" in (await call_tool("lookup_word", word="umbrellas"))["zh"]
            assert (await call_tool("lookup_word", word="zzxqv"))["found"] is False
            assert (await call_tool("correct_sentence", sentence="I am engineer."))["corrected"] == "I am an engineer."
            scored = await call_tool("evaluate_pronunciation", audio_base64=audio, text="The weather is lovely.")
            assert scored["total"] > 70 and len(scored["words"]) == 4
            assert "not its path" in (await call_tool("evaluate_pronunciation", audio_base64=__file__))["problem"]["en"]

    # After a browser test, Playwright's event loop is still running on the main thread.
    with ThreadPoolExecutor(1) as executor:
        executor.submit(asyncio.run, run_session()).result()


def test_a_json_log_leaves_out_what_an_error_quotes(monkeypatch, capsys):
    monkeypatch.setattr(logging.root, "handlers", [])
    configure_logs("json")
    said = "my " + "secret line"
    try:
        float(said)
    except ValueError:
        logging.getLogger("tutor.any").exception("It failed.")
    entry = json.loads(capsys.readouterr().err)
    assert "ValueError" in entry["message"] and said not in json.dumps(entry)
