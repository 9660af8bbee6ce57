"""Float16 weights that are packed only once they are used repeatedly.

FBGEMM takes as long to pack a matrix as to multiply by it about a hundred times, which a single command never recoups.
"""

import threading
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn

MAX_UNPACKED_CALL_COUNT = 10
"""By then, unpacked calls have cost about as much extra time as packing does."""
_CHUNK_ELEMENT_COUNT = 2**18

_unpacked_projections: "WeakKeyDictionary[Float16Projection, None]" = WeakKeyDictionary()
_registry_lock = threading.Lock()


class Float16Projection:
    """A `Projection` by the concatenation of `weights`, rounded to float16 both before and after packing."""

    def __init__(self, weights: Sequence[Tensor], bias: Tensor) -> None:
        self._weights, self._bias = weights, bias.float()
        self._packed: Any = None
        self._call_count, self._lock = 0, threading.Lock()
        with _registry_lock:
            _unpacked_projections[self] = None

    def __call__(self, x: Tensor) -> Tensor:
        if weights := self._weights:
            self._call_count += 1
            if self._call_count <= MAX_UNPACKED_CALL_COUNT:
                outputs = [nn.functional.linear(x, _round_to_float16(chunk)) for chunk in split_rows(weights)]
                return torch.cat(outputs, -1).add_(self._bias)
            self.pack_weights()
        return torch.ops.quantized.linear_dynamic_fp16.default(x, self._packed)

    def pack_weights(self) -> None:
        """Pack the weights, unless that is done, and release the originals."""
        with self._lock:
            if weights := self._weights:
                weight = weights[0] if len(weights) == 1 else torch.cat(list(weights))
                self._packed = torch.ops.quantized.linear_prepack_fp16(weight.float(), self._bias)
                self._weights = ()
        with _registry_lock:
            _unpacked_projections.pop(self, None)


def _round_to_float16(weight: Tensor) -> Tensor:
    """float16 holds a bfloat16 weight to within 3e-8, and torch has no vectorized conversion between the two."""
    return (weight if weight.dtype == torch.bfloat16 else weight.half()).float()


def split_rows(weights: Sequence[Tensor]) -> Iterator[Tensor]:
    """Yield the rows of `weights` in chunks whose copies fit the CPU's cache, and so cause no page faults."""
    for weight in weights:
        yield from weight.split(max(1, _CHUNK_ELEMENT_COUNT // weight.shape[1]))


def list_unpacked_projections() -> list[Float16Projection]:
    """Return every live projection whose weights are not packed yet, oldest first."""
    with _registry_lock:
        return list(_unpacked_projections)
