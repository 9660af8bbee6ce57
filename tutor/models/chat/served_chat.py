"""A chat model behind an OpenAI-compatible server, such as vLLM, llama.cpp or Ollama."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import jsonschema
import openai

from tutor import metrics
from tutor.errors import ModelError
from tutor.models.chat.constrained_decoding import MAX_NEW_TOKENS, TEMPERATURE
from tutor.models.protocols import Message
from tutor.models.scheduler import Priority
from tutor.network import is_loopback

MAX_ATTEMPTS, RETRY_DELAY_SECONDS = 2, 0.2
COOLDOWN_SECONDS = 10.0
"""After a server failure, requests fail immediately for this long."""
_TRANSIENT_ERRORS = (openai.APIConnectionError, openai.RateLimitError, openai.InternalServerError)


class ServedChat:
    """A ChatModel at `url`, with retries and a cooldown after failures."""

    capable = True

    def __init__(self, url: str, model: str | None, key: str) -> None:
        """If `model` is None, the first model that the server lists is used."""
        host = urlsplit(url).hostname or ""
        # Servers print their wildcard bind address as their URL, and a connection to it stays on this machine.
        is_local = is_loopback(host) or host in ("0.0.0.0", "::")
        http_client = openai.DefaultHttpxClient(trust_env=not is_local)
        # The client would otherwise send the user's own OPENAI_API_KEY to this server.
        self._client = openai.OpenAI(base_url=url, api_key=key or "none", max_retries=0, http_client=http_client)
        self._model, self._retry_at = model, 0.0
        self._accepts_reasoning_effort = True

    @metrics.count_model_call("chat")
    def complete(
        self,
        messages: Sequence[Message],
        schema: Mapping[str, Any],
        *,
        seed: int,
        timeout: float,
        priority: Priority = Priority.REPLY,
    ) -> dict[str, Any]:
        if time.monotonic() < self._retry_at:
            raise ModelError(
                f"The chat server is down: no requests are sent for {COOLDOWN_SECONDS:g} s after a failure."
            )
        deadline = time.monotonic() + timeout
        for attempts_left in reversed(range(MAX_ATTEMPTS)):
            try:
                return _parse_and_validate(self._request_completion(messages, schema, seed, deadline), schema)
            except (openai.OpenAIError, TimeoutError) as error:
                # Report only the exception type: the server's message may quote learner text.
                error_type = type(error).__name__
                if not (
                    attempts_left
                    and isinstance(error, _TRANSIENT_ERRORS)
                    and deadline - time.monotonic() > RETRY_DELAY_SECONDS
                ):
                    self._retry_at = time.monotonic() + COOLDOWN_SECONDS * (
                        not isinstance(error, openai.BadRequestError)
                    )
                    break
                time.sleep(RETRY_DELAY_SECONDS)
        raise ModelError(f"The chat server did not answer ({error_type}).")

    def _request_completion(
        self, messages: Sequence[Message], schema: Mapping[str, Any], seed: int, deadline: float
    ) -> str:
        """Disable thinking. Ollama reads only `reasoning_effort`, and some other servers reject its value "none"."""
        options = {"chat_template_kwargs": {"enable_thinking": False}}
        if self._accepts_reasoning_effort:
            with suppress(openai.BadRequestError, openai.UnprocessableEntityError):
                return self._stream_completion(messages, schema, seed, deadline, options | {"reasoning_effort": "none"})
        text = self._stream_completion(messages, schema, seed, deadline, options)
        self._accepts_reasoning_effort = False
        return text

    def _fetch_default_model(self, client: openai.OpenAI) -> str:
        # Ollama answers `"data": null` when it has no models.
        if models := client.models.list().data:
            return models[0].id
        self._retry_at = time.monotonic() + COOLDOWN_SECONDS
        raise ModelError("The chat server lists no models. Load one there (`ollama pull NAME`), or set TUTOR_CHAT.")

    def _stream_completion(
        self,
        messages: Sequence[Message],
        schema: Mapping[str, Any],
        seed: int,
        deadline: float,
        options: Mapping[str, Any],
    ) -> str:
        """Streaming lets the request be aborted at `deadline`, which also stops generation on the server."""
        client = self._client.with_options(timeout=max(0.01, deadline - time.monotonic()))
        self._model = self._model or self._fetch_default_model(client)
        request: dict[str, Any] = {
            "messages": [{"role": message["role"], "content": message["content"]} for message in messages],
            "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}},
            "extra_body": options,
        }
        text = ""
        with client.chat.completions.create(
            model=self._model,
            stream=True,
            seed=seed % 2**31,
            temperature=TEMPERATURE,
            max_tokens=MAX_NEW_TOKENS,
            **request,
        ) as stream:
            for chunk in stream:
                text += "".join(choice.delta.content or "" for choice in chunk.choices)
                if time.monotonic() > deadline:
                    raise TimeoutError
        return text


def _parse_and_validate(text: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    """Return `text` parsed as JSON. It is validated because not every server enforces `schema`."""
    try:
        answer = json.loads(re.sub(r"(?s)^.*</think>", "", text), strict=False)
        jsonschema.validate(answer, dict(schema))
    except (ValueError, jsonschema.ValidationError):
        raise ModelError("The chat server's answer does not fit the schema.") from None
    return answer
