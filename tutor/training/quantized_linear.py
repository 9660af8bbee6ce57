"""A frozen linear layer that multiplies in integers in both directions, which speeds up training on a CPU."""

from typing import Any

import torch
from torch import Tensor, nn

from tutor.models.runtime.projection import Projection, WeightFormat, build_projection

_GRADIENT_SCALE = 2.0**20
"""Lifts gradients above the smallest magnitude that the kernel's row scaling resolves."""
_ROW_STEP = 64


class QuantizedFrozenLinear(nn.Module):
    """A frozen copy of `layer` whose forward and backward products use `weight_format`."""

    def __init__(self, layer: nn.Linear, weight_format: WeightFormat) -> None:
        super().__init__()
        transposed = nn.Linear(layer.out_features, layer.in_features, bias=False, device="meta")
        transposed.weight = nn.Parameter(layer.weight.data.T.contiguous())
        self._project, self._project_gradient = (
            build_projection([layer], weight_format),
            build_projection([transposed], weight_format),
        )

    def forward(self, inputs: Tensor) -> Tensor:
        """Return the projection of `inputs`. Gradients flow to `inputs` only."""
        rows = _QuantizedProduct.apply(inputs.flatten(0, -2), self._project, self._project_gradient)
        return rows.unflatten(0, inputs.shape[:-1])


class _QuantizedProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, project: Projection, project_gradient: Projection) -> Tensor:
        context.project_gradient = project_gradient
        return _project_padded(project, inputs)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _project_padded(context.project_gradient, gradient * _GRADIENT_SCALE).div_(_GRADIENT_SCALE), None, None


def _project_padded(project: Projection, rows: Tensor) -> Tensor:
    """A kernel is compiled and kept for each row count, so only multiples of `_ROW_STEP` are used."""
    padding = -len(rows) % _ROW_STEP
    return project(nn.functional.pad(rows, (0, 0, 0, padding)))[: len(rows)] if padding else project(rows)
