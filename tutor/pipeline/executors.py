"""Where a turn runs: in this process, or in a ZeroGPU call."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, ClassVar, Protocol

from tutor import metrics
from tutor.cache import ConversationCache
from tutor.dialogue.state import Intent
from tutor.pipeline.turn_pipeline import SoundCallback, TurnPipeline, TurnRequest, TurnResult

log = logging.getLogger(__name__)

GPU_DURATION_SECONDS = 8
"""Declared for each call, and checked against what is left of the visitor's two minutes a day."""
GPU_TIMEOUT_SECONDS = 8.0
"""How long a turn waits for its call, including ZeroGPU's queue, before it runs on the CPU."""
MAX_CONCURRENT_CALLS = 32
_MAX_FAILED_CALLS = 10_000


class TurnExecutor(Protocol):
    """Runs turns for the conversations of one tutor."""

    is_remote: ClassVar[bool]
    """Whether turns may run in another process, which shares no cache with this one."""

    def run_turn(self, request: TurnRequest, on_early_sound: SoundCallback | None = None) -> TurnResult:
        """As `TurnPipeline.run_turn`. A turn that runs remotely does not call `on_early_sound`."""


class LocalExecutor:
    """Runs every turn on the calling thread."""

    is_remote: ClassVar[bool] = False

    def __init__(self, pipeline: TurnPipeline) -> None:
        self.run_turn = pipeline.run_turn


class ZeroGpuExecutor:
    """Runs each line as one call on `gpu_pipeline`, and falls back to `cpu_pipeline`.

    `gpu_decorator` is `spaces.GPU`. After a call fails, as when the quota is spent, its conversation stays on the CPU.
    After a call exceeds `timeout` seconds, its conversation runs on the CPU until that call has succeeded.
    """

    is_remote: ClassVar[bool] = True

    def __init__(
        self,
        cpu_pipeline: TurnPipeline,
        gpu_pipeline: TurnPipeline,
        gpu_decorator: Callable[..., Any],
        timeout: float = GPU_TIMEOUT_SECONDS,
    ) -> None:
        # ZeroGPU moves to CUDA only the models that are loaded before the first fork.
        models = gpu_pipeline.models
        _ = models.recogniser, models.embedder, models.parser, models.chat_selector.has_chat

        def run_forked_turn(request: TurnRequest) -> TurnResult:
            import torch

            # The parent's thread pool does not exist in the fork, and waiting for it would deadlock.
            torch.set_num_threads(1)
            return gpu_pipeline.run_turn(request)

        self._run_on_gpu = gpu_decorator(duration=GPU_DURATION_SECONDS)(run_forked_turn)
        self._cpu_pipeline, self._timeout = cpu_pipeline, timeout
        self._failed_calls: ConversationCache[Future[TurnResult]] = ConversationCache(_MAX_FAILED_CALLS)
        self._threads = ThreadPoolExecutor(MAX_CONCURRENT_CALLS, "zero-gpu")

    def run_turn(self, request: TurnRequest, on_early_sound: SoundCallback | None = None) -> TurnResult:
        """Return the result of the GPU call for `request`, or else of the CPU pipeline."""
        result = self._call_gpu(request) if self._is_gpu_eligible(request) else None
        return result or self._cpu_pipeline.run_turn(request, on_early_sound)

    def _is_gpu_eligible(self, request: TurnRequest) -> bool:
        # A transcript is a hands-free call's draft, which may be discarded. A stored scene would need the database.
        is_line = isinstance(request.line, str | tuple) and not isinstance(request.line, Intent)
        if not is_line or not self._cpu_pipeline.scenes.is_current_file(request.state):
            return False
        failed_call = self._failed_calls.get_value(request.state.id, None)
        return failed_call is None or (failed_call.done() and not failed_call.exception())

    def _call_gpu(self, request: TurnRequest) -> TurnResult | None:
        # The context holds the request's headers, which identify the visitor's quota.
        call = self._threads.submit(copy_context().run, self._run_on_gpu, request)
        try:
            with self._cpu_pipeline.models.scheduler.suspend_reply():
                return call.result(self._timeout)
        except Exception as error:
            log.info("A turn runs on the CPU, after a %s in its GPU call.", type(error).__name__)
            metrics.FALLBACK_COUNT.labels("no_gpu").inc()
            if not call.cancel():
                self._failed_calls.set_value(request.state.id, None, call)
            return None
