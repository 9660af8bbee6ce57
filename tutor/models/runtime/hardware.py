"""Selection of the device and the floating-point precision."""

from dataclasses import dataclass

import torch

from tutor.errors import ModelError
from tutor.models.runtime.cpu import count_usable_cores


@dataclass(frozen=True)
class Hardware:
    """The torch device and dtype that models are loaded with."""

    device: str
    dtype: torch.dtype

    @property
    def device_map(self) -> str:
        """The `device_map` for transformers. Without a GPU index, accelerate shards a model over all GPUs."""
        return "auto" if self.device == "cuda" and torch.cuda.device_count() > 1 else self.device

    @property
    def free_gpu_gigabytes(self) -> float:
        """The total free memory of the GPUs in `device_map`, or 0 without CUDA."""
        if not self.device.startswith("cuda"):
            return 0.0
        gpu_indices = (
            range(torch.cuda.device_count()) if self.device_map == "auto" else [torch.device(self.device).index or 0]
        )
        return sum(torch.cuda.mem_get_info(index)[0] for index in gpu_indices) / 2**30


def choose_hardware(device: str = "auto", precision: str = "auto") -> Hardware:
    """Resolve "auto" in `device` and `precision`. Raises ModelError if CUDA is requested but unavailable."""
    if device == "auto":
        device = "cuda" if torch.cuda.is_available() else "cpu"
    if device.startswith("cuda") and not torch.cuda.is_available():
        raise ModelError(
            "CUDA was asked for, but torch finds no GPU. Install a CUDA build of torch, or set TUTOR_DEVICE=cpu."
        )
    if precision == "auto":
        precision = _select_precision(device)
    return Hardware(device, getattr(torch, precision))


def _select_precision(device: str) -> str:
    if device != "cpu":
        return "bfloat16" if device.startswith("cuda") and torch.cuda.is_bf16_supported(False) else "float16"
    # Emulated bf16 is several times slower than float32.
    return "bfloat16" if has_cpu_feature("avx512_bf16") else "float32"


def has_cpu_feature(feature: str) -> bool:
    """Whether the CPU supports `feature`. Also False if this torch version lacks the private query for it."""
    query = getattr(torch.cpu, f"_is_{feature}_supported", None)
    return bool(query and query())


def limit_torch_threads() -> None:
    """Limit torch's thread pool to the usable cores. Its default ignores the container's quota."""
    if (core_count := count_usable_cores()) < torch.get_num_threads():
        torch.set_num_threads(core_count)
