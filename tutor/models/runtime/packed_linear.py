"""Linear layers with weights prepacked for the CPU, which makes decoding two or three times as fast."""

import torch
from torch import nn

from tutor.models.runtime.checkpoint import UninitializedLinear
from tutor.models.runtime.deferred_packing import Float16Projection
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import clone_parameters
from tutor.models.runtime.projection import Projection, build_projection, can_use_float16_weights, probe_kernel


class PackedLinear(nn.Module):
    """Wraps a `Projection` as a module."""

    def __init__(self, project: Projection) -> None:
        super().__init__()
        self.project = project

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """Return the projection of `inputs`."""
        return self.project(inputs)


def pack_linear_layers(model: nn.Module, hardware: Hardware) -> None:
    """Replace each `nn.Linear` of `model` with a `PackedLinear`, if `hardware` has kernels for it."""
    if can_use_float16_weights(hardware):
        pack = _pack_float16
    elif hardware == Hardware("cpu", torch.bfloat16) and _has_bfloat16_kernels():
        pack = _pack_blocked
    else:
        return
    for name in [name for name, module in model.named_modules() if type(module) in (nn.Linear, UninitializedLinear)]:
        layer = model.get_submodule(name)
        assert isinstance(layer, nn.Linear)
        model.set_submodule(name, PackedLinear(pack(layer)))
    clone_parameters(model)


def list_float16_projections(model: nn.Module) -> list[Float16Projection]:
    """Return the projections of `model` that defer their packing."""
    projections = (module.project for module in model.modules() if isinstance(module, PackedLinear))
    return [projection for projection in projections if isinstance(projection, Float16Projection)]


def _has_bfloat16_kernels() -> bool:
    is_supported = getattr(torch.ops.mkldnn, "_is_mkldnn_bf16_supported", None)
    return bool(is_supported and is_supported()) and probe_kernel(_pack_blocked, torch.bfloat16)


def _pack_float16(linear: nn.Linear) -> Projection:
    return build_projection([linear], "float16")


def _pack_blocked(linear: nn.Linear) -> Projection:
    """Prepack the blocked layout that oneDNN would otherwise rebuild on every call."""
    packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 16)
    bias = None if linear.bias is None else linear.bias.detach().clone()
    return lambda x: torch.ops.mkldnn._linear_pointwise(x, packed, bias, "none", [], "")
