"""The WebSocket of a call, which receives audio and sends signals and turns.

A text message is a `JoinRequest`. A binary message interleaves 16-bit samples of the microphone and the speaker.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

import numpy as np
from anyio import from_thread, to_thread
from pydantic import BaseModel
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from tutor import Turn, Tutor
from tutor.audio.decoding import MAX_RECORDING_SECONDS, RATE
from tutor.models.protocols import Sound
from tutor.realtime.call import Call
from tutor.server.admission import AdmissionController
from tutor.ui.shared.audio import encode_first_clause, encode_sound
from tutor.ui.shared.error_responses import build_error_response
from tutor.ui.talk.views import build_conversation_view

CALL_PATH = "/call"
_BYTES_PER_SECOND = 4 * RATE
_MAX_BURST_BYTES = MAX_RECORDING_SECONDS * _BYTES_PER_SECOND
"""Audio may exceed real time by this much, as it does when an utterance is resent after a reconnection."""
_MAX_QUEUE_LENGTH = 8000


class JoinRequest(BaseModel):
    secret: str
    saved: str
    patience: float = 1.0


def create_call_route(tutor: Tutor, admission: AdmissionController) -> WebSocketRoute:
    """Return the route of calls on `tutor`. Each turn renews or releases a slot in `admission`."""

    async def handle_socket(socket: WebSocket) -> None:
        await socket.accept()
        login = await socket.app.get_current_user(socket)
        if not await socket.app.is_authenticated(socket):
            await socket.close(1008)
            return
        queue: asyncio.Queue[str | bytes | None] = asyncio.Queue(_MAX_QUEUE_LENGTH)
        session, receive_task = (
            _CallSession(tutor, admission, socket, login),
            asyncio.create_task(_receive_messages(socket, queue)),
        )
        with suppress(WebSocketDisconnect, RuntimeError):
            while None not in (messages := [await queue.get(), *(queue.get_nowait() for _ in range(queue.qsize()))]):
                await to_thread.run_sync(session.process_messages, messages)
            await socket.close()
        session.close_call()
        receive_task.cancel()

    return WebSocketRoute(CALL_PATH, handle_socket)


async def _receive_messages(socket: WebSocket, queue: "asyncio.Queue[str | bytes | None]") -> None:
    start_time, received_bytes = time.monotonic(), 0
    while received_bytes < _MAX_BURST_BYTES + 1.1 * _BYTES_PER_SECOND * (time.monotonic() - start_time):
        message = await socket.receive()
        if (content := message.get("bytes") or message.get("text")) is None:
            break
        # A join request counts as 0.25 s of audio in the rate limit.
        received_bytes += len(content) if isinstance(content, bytes) else _BYTES_PER_SECOND // 4
        await queue.put(content)
    await queue.put(None)


class _CallSession:
    def __init__(self, tutor: Tutor, admission: AdmissionController, socket: WebSocket, login: str | None) -> None:
        self._tutor, self._admission, self._socket, self._login = tutor, admission, socket, login
        self._call: Call | None = None

    def process_messages(self, messages: list[Any]) -> None:
        """Process the `messages` queued during the previous batch. Audio before the last join request is discarded."""
        join_index = max((index for index, message in enumerate(messages) if isinstance(message, str)), default=-1)
        try:
            if join_index >= 0:
                self._join_conversation(JoinRequest.model_validate_json(messages[join_index]))
            self._process_audio(b"".join(messages[join_index + 1 :]))
        except (WebSocketDisconnect, ConnectionError):
            raise
        except Exception as error:
            self._send_message(build_error_response(error))

    def close_call(self) -> None:
        """Cancel the model work of the current call."""
        if self._call:
            self._call.close()
        self._call = None

    def _join_conversation(self, request: JoinRequest) -> None:
        self.close_call()
        self._learner = self._tutor.visitor(request.secret, self._login)
        self._conversation = self._tutor.resume(request.saved, self._learner)
        self._call = self._conversation.call(request.patience, self._send_early_clause)
        # A turn may have been committed just as the previous connection closed.
        is_ahead = self._conversation.state.model_dump_json() != request.saved
        self._send_message({"signal": "joined"} | (self._build_turn_response() if is_ahead else {}))

    def _process_audio(self, pcm: bytes) -> None:
        if self._call is None or not pcm:
            return
        microphone, speaker = (np.frombuffer(pcm, "<i2").reshape(-1, 2).T / 32768).astype(np.float32)
        for event in self._call.hear(microphone, speaker):
            self._send_message(
                {"signal": "answered"} | self._build_turn_response()
                if isinstance(event, Turn)
                else {"signal": event.value}
            )

    def _send_early_clause(self, sound: Sound) -> None:
        self._send_message({"signal": "early_clause", "sound": encode_sound(sound)})

    def _build_turn_response(self) -> dict[str, Any]:
        (self._admission.release_slot if self._conversation.done else self._admission.renew_slot)(self._learner.key)
        return encode_first_clause(self._conversation) | {"view": build_conversation_view(self._conversation)}

    def _send_message(self, message: dict[str, Any]) -> None:
        from_thread.run(self._socket.send_json, message)
