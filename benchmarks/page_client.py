"""The requests that the page makes, without a browser."""

import base64
import secrets

import numpy as np


class PageError(Exception):
    pass


class PageClient:
    """`http` is a requests session or an equivalent. Set `url` to continue on another replica."""

    def __init__(self, http, url):
        self.http, self.url = http, url
        self.secret, self.session, self.view = secrets.token_urlsafe(24), secrets.token_hex(6), None
        config = http.get(f"{url}/config").json()
        event = next(
            dependency
            for dependency in config["dependencies"]
            if any(name == "command" for _, name in dependency["targets"])
        )
        self._event_id, self._component_id = event["id"], event["targets"][0][0]

    def send_command(self, action, **fields):
        """Send the command `action` with `fields`, and return the response."""
        command = {"number": 1, "action": action, "saved": self.view and self.view["saved"], **fields}
        request = {"data": [None, self.secret], "event_data": {"command": command}, "fn_index": self._event_id}
        response = _raise_for_problem(self._post_json("run/predict", request)["data"][1])
        self.view = response.get("view") or self.view
        return response

    def send_recording(self, samples):
        """Say `samples`, 16 kHz floats, and return the response."""
        pcm = (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
        return self.send_command("say", recording={"pcm": base64.b64encode(pcm).decode()})

    def call_function(self, function, *, component_id=None, **data):
        """Return the response of the server function `function` of `component_id`, by default the talk tab."""
        data = {"secret": self.secret, "saved": self.view and self.view["saved"], **data}
        request = {"component_id": component_id or self._component_id, "fn_name": function, "data": data}
        return _raise_for_problem(self._post_json("component_server", request))

    def _post_json(self, path, body):
        response = self.http.post(f"{self.url}/gradio_api/{path}", json=body | {"session_hash": self.session})
        response.raise_for_status()
        return response.json()


def _raise_for_problem(response):
    if "problem" in response:
        raise PageError(response["problem"]["en"])
    return response
