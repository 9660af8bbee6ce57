"""The `Host` check, the limit on failed logins, and proxies. No model is loaded."""

import os
import time

import pytest
import requests
from serving import serve_page
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from tutor import Tutor
from tutor.network import exempt_from_proxies
from tutor.server.access_middleware import AccessMiddleware, Logins
from tutor.server.login_throttle import ADDRESS_LIMIT, LOGIN_AND_ADDRESS_LIMIT, LOGIN_LIMIT


@pytest.fixture
def logins_file(tmp_path):
    (tmp_path / "logins.txt").write_text("mei:plum\njun:river\n")
    return tmp_path / "logins.txt"


@pytest.fixture
def log_in(logins_file):
    """Sends one in-process request, which appears to come from `address`."""
    gate = AccessMiddleware(PlainTextResponse("ok"), Logins(logins_file), None, behind_proxy=False, allowed_hosts=None)
    return lambda login, address="classroom": TestClient(gate, client=(address, 1)).get("/", auth=login)


def get_status(url, host, **options):
    return requests.get(f"{url}/config", headers={"Host": host}, **options).status_code


def test_localhost_rejects_a_foreign_host_header():
    with serve_page(Tutor()) as url:
        for host in ("rebound.test", "rebound.test:7860", "localhost.rebound.test", "127.0.0.1.rebound.test", "[", ""):
            assert get_status(url, host) == 400, host
        for host in ("localhost:7860", "LOCALHOST", "127.0.0.1:9000", "[::1]:7860"):
            assert get_status(url, host) == 200, host


def test_allowed_hosts_adds_names():
    with serve_page(Tutor(allowed_hosts="Tutor.School.test, other.test")) as url:
        assert [get_status(url, host) for host in ("tutor.school.test:443", "rebound.test")] == [200, 400]


def test_a_reverse_proxy_with_logins_needs_no_host_setting(logins_file):
    with serve_page(Tutor(logins=logins_file)) as url:
        assert [get_status(url, "school.test", auth=login) for login in (("mei", "plum"), None)] == [200, 401]


def test_failed_logins_block_that_login_until_the_window_ends(log_in, monkeypatch):
    assert {log_in(("mei", "wrong")).status_code for _ in range(LOGIN_AND_ADDRESS_LIMIT.amount)} == {401}
    blocked = log_in(("mei", "plum"))
    assert blocked.status_code == log_in(("mei", "wrong")).status_code == 429
    assert log_in(("jun", "river")).status_code == log_in(("mei", "plum"), "home").status_code == 200
    later = time.time() + int(blocked.headers["Retry-After"]) + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert log_in(("mei", "plum")).status_code == 200


def test_failures_under_many_names_block_the_address_except_for_its_known_logins(log_in):
    assert log_in(("mei", "plum")).status_code == 200
    assert {log_in((f"name{index}", "wrong")).status_code for index in range(ADDRESS_LIMIT.amount)} == {401}
    assert [log_in(login).status_code for login in (("jun", "river"), ("mei", "plum"))] == [429, 200]


def test_failures_from_many_addresses_block_the_login_except_at_its_known_addresses(log_in):
    assert log_in(("mei", "plum")).status_code == 200
    assert {log_in(("mei", "wrong"), f"address{index}").status_code for index in range(LOGIN_LIMIT.amount)} == {401}
    assert [log_in(("mei", "plum"), address).status_code for address in ("new", "classroom")] == [429, 200]


def test_requests_without_credentials_are_not_counted_as_failures(log_in):
    assert {log_in(None).status_code for _ in range(ADDRESS_LIMIT.amount + 1)} == {401}
    assert log_in(("mei", "plum")).status_code == 200


def test_the_server_starts_without_contacting_the_proxy(proxied_paths):
    with serve_page(Tutor()) as url:
        assert requests.get(f"{url}/health").ok
    assert proxied_paths == []


def test_existing_proxy_settings_are_preserved(proxied_paths):
    os.environ["NO_PROXY"] = "school.test"
    exempt_from_proxies("127.0.0.2")
    assert os.environ["NO_PROXY"] == "school.test,localhost,127.0.0.1,::1,127.0.0.2"
    assert os.environ["http_proxy"] == os.environ["HTTP_PROXY"]
