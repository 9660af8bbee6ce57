"""Hugging Face Spaces: detection, and the tutor for ZeroGPU hardware."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.api import Tutor
from tutor.pipeline.executors import ZeroGpuExecutor
from tutor.settings import GPU_PROFILES, select_profile_models

GPU_CHAT_TIMEOUT_SECONDS = 2.5


def is_space() -> bool:
    """Whether this process runs on a Hugging Face Space."""
    return bool(os.getenv("SPACE_ID"))


def create_zero_gpu_tutor(gpu_decorator: Callable[..., Any]) -> Tutor:
    """Return a tutor whose turns run through `gpu_decorator`, which is `spaces.GPU`, and all else on the CPU.

    Call this while the app is imported, which is when ZeroGPU moves models to CUDA.
    """
    # transformers would load weights on other threads, where ZeroGPU does not emulate CUDA.
    os.environ["HF_DEACTIVATE_ASYNC_LOAD"] = "1"
    names = select_profile_models(max(GPU_PROFILES))
    gpu_tutor = Tutor(
        device="cuda", precision="bfloat16", asr=names["asr"], chat=names["chat"], chat_timeout=GPU_CHAT_TIMEOUT_SECONDS
    )
    create_executor = partial(ZeroGpuExecutor, gpu_pipeline=gpu_tutor.services.pipeline, gpu_decorator=gpu_decorator)
    return Tutor(device="cpu", profile="cpu", create_executor=create_executor)
