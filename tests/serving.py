"""Servers for tests, on loopback."""

import json
import socket
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import requests

from tutor.ui.app import launch_app

# Long enough for a first run to download the models.
START_SECONDS = 900


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def encode_json(value, status=200):
    """A response for `serve_mock`."""
    return status, "application/json", [json.dumps(value)]


def wait_until(is_ready, process):
    deadline = time.monotonic() + START_SECONDS
    while not is_ready():
        assert process.poll() is None and time.monotonic() < deadline, "the server did not start"
        time.sleep(0.2)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def is_ready(port):
    return is_listening(port) and requests.get(f"http://127.0.0.1:{port}/health").ok


def has_loaded_all_models(port):
    return is_ready(port) and not requests.get(f"http://127.0.0.1:{port}/loading").json()["html"].strip()


@contextmanager
def serve_page(tutor, port=None):
    """The address of this tutor's page, served in this process."""
    port = port or free_port()
    page = launch_app(tutor, host="127.0.0.1", port=port, warm=False)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        page.close(verbose=False)


@contextmanager
def serve_mock(answer, response_headers=None):
    """`answer(path, headers, body)` gives a status, a content type and the pieces of a body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            status, kind, pieces = answer(self.path, self.headers, body)
            self.send_response(status)
            self.send_header("content-type", kind)
            for name, value in (response_headers or {}).items():
                self.send_header(name, value)
            self.end_headers()
            for piece in () if self.command == "HEAD" else pieces:
                self.wfile.write(piece.encode())

        do_GET = do_HEAD = do_PUT = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
