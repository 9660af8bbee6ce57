"""Linear layers fused into one matrix, in the weight format that is fastest on the hardware."""

import platform
import warnings
from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

import torch
from torch import Tensor, nn

from tutor.models.runtime.checkpoint import UninitializedLinear
from tutor.models.runtime.deferred_packing import Float16Projection, split_rows
from tutor.models.runtime.hardware import Hardware, choose_hardware, has_cpu_feature

type Projection = Callable[[Tensor], Tensor]
type WeightFormat = Literal["plain", "float16", "int8", "int7", "fbgemm_int7"]
"""The storage format of weights. In all formats but "plain", inputs and outputs are float32."""

_TYPICAL_ROW_COUNT = 256
# The kernel takes unsigned inputs; adding 0.5 makes the cast round to nearest.
_ZERO_POINT = 128
_SHIFT = torch.tensor([_ZERO_POINT + 0.5])


def select_weight_format(hardware: Hardware, *, many_rows: bool = False) -> WeightFormat:
    """Return the fastest format. Integer formats need the CPU's default precision, so another one disables them."""
    is_default = hardware == choose_hardware("cpu")
    if is_default and has_cpu_feature("vnni") and is_format_supported("int8"):
        return "int8"
    if not can_use_float16_weights(hardware):
        return "plain"
    # Without VNNI, pairs of products are added in 16 bits, which 8-bit weights would overflow.
    # There oneDNN repacks the weights on every call, so FBGEMM is four times as fast on a few rows.
    integer_format: WeightFormat = "int7" if many_rows else "fbgemm_int7"
    return integer_format if is_default and is_format_supported(integer_format) else "float16"


def can_use_float16_weights(hardware: Hardware) -> bool:
    """Whether FBGEMM's float16 weights apply. They halve memory traffic, which is the bottleneck in decoding."""
    return hardware == Hardware("cpu", torch.float32) and is_format_supported("float16")


@cache
def is_format_supported(weight_format: WeightFormat) -> bool:
    """Whether this CPU and torch build have a working kernel for `weight_format`."""
    # torch on Arm Linux can report the "x86" engine, although it has no FBGEMM kernels.
    is_x86 = platform.machine().lower() in ("x86_64", "amd64") and torch.backends.quantized.engine in ("x86", "fbgemm")
    return is_x86 and probe_kernel(lambda layer: build_projection([layer], weight_format), torch.float32)


def probe_kernel(pack: Callable[[nn.Linear], Projection], dtype: torch.dtype) -> bool:
    """Whether `pack` reproduces a small layer. It calls private operators, which torch may change or remove."""
    layer = UninitializedLinear(64, 32, device="meta")
    layer.weight = nn.Parameter(torch.linspace(-1, 1, 32 * 64, dtype=dtype).reshape(32, 64), requires_grad=False)
    layer.bias = nn.Parameter(torch.ones(32, dtype=dtype), requires_grad=False)
    rows = torch.linspace(0, 0.1, 2 * 64, dtype=dtype).reshape(2, 64)
    try:
        project = pack(layer)
        if isinstance(project, Float16Projection):
            project.pack_weights()
        return torch.allclose(project(rows), layer(rows), atol=0.1)
    except (AttributeError, RuntimeError, TypeError):
        return False


def select_activation_dtype(hardware: Hardware) -> torch.dtype:
    """Return the input dtype of projections in the format that `select_weight_format` selects."""
    return hardware.dtype if select_weight_format(hardware) == "plain" else torch.float32


def build_projection(layers: Sequence[nn.Module], weight_format: WeightFormat) -> Projection:
    """Return a function from input rows to the concatenated outputs of `layers`."""
    weights = [layer.get_parameter("weight").data for layer in layers]
    biases = [
        layer.bias.data if isinstance(layer.bias, Tensor) else weight.new_zeros(len(weight))
        for layer, weight in zip(layers, weights, strict=True)
    ]
    bias = torch.cat(biases)
    if weight_format == "plain":
        weight = torch.cat(weights)
        return lambda x: nn.functional.linear(x, weight, bias)
    if weight_format == "float16":
        return Float16Projection(weights, bias)
    build = _build_fbgemm_projection if weight_format == "fbgemm_int7" else _build_quantized_projection
    return build(*_quantize_weights(weights, 127 if weight_format == "int8" else 63), bias.float())


def _build_fbgemm_projection(weight: Tensor, scales: Tensor, bias: Tensor) -> Projection:
    """The scales are as in `_build_quantized_projection`. The kernel quantizes its input."""
    with warnings.catch_warnings():
        # If torch removes quantized tensors, `is_format_supported` fails and float16 is selected.
        warnings.filterwarnings("ignore", ".*quantized tensor creation functions")
        quantized = torch._make_per_channel_quantized_tensor(
            weight, scales, torch.zeros(len(weight), dtype=torch.long), 0
        )
    packed = torch.ops.quantized.linear_prepack(quantized, None)
    kernel = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default

    def project_rows(x: Tensor) -> Tensor:
        if len(x) == 1:
            return kernel(x, max(x.abs().max().item(), 1e-6) / 127, _ZERO_POINT, packed).add_(bias)
        row_max = x.abs().amax(1, keepdim=True).clamp_min_(1e-6)
        y = kernel(x / row_max, 1 / 127, _ZERO_POINT, packed)
        return torch.addcmul(bias, y, row_max, out=y)

    return project_rows


def _quantize_weights(weights: Sequence[Tensor], max_weight: int) -> tuple[Tensor, Tensor]:
    """Return the concatenation of `weights` as integers up to `max_weight` in magnitude, and each row's scale."""
    row_count, start = sum(map(len, weights)), 0
    quantized, scales = torch.empty(row_count, weights[0].shape[1], dtype=torch.int8), torch.empty(row_count)
    for chunk in split_rows(weights):
        rows, chunk = slice(start, start + len(chunk)), chunk.float()
        scales[rows] = chunk.abs().amax(1).clamp_min(1e-8) / max_weight
        quantized[rows] = (chunk / scales[rows, None]).round_()
        start = rows.stop
    return quantized, scales


def _build_quantized_projection(weight: Tensor, scales: Tensor, bias: Tensor) -> Projection:
    """Each output channel and input row has its own scale, so that an outlier does not cost the rest precision."""
    packed = torch.ops.onednn.qlinear_prepack(weight, [_TYPICAL_ROW_COUNT, weight.shape[1]])
    zeros = torch.zeros(len(weight), dtype=torch.long)
    kernel = torch.ops.onednn.qlinear_pointwise.default

    def multiply_quantized(shifted: Tensor, input_scale: float, offset: Tensor | None) -> Tensor:
        rows = shifted.to(torch.uint8)
        return kernel(
            rows, input_scale, _ZERO_POINT, packed, scales, zeros, offset, 1.0, 0, torch.float32, "none", [], ""
        )

    def project_rows(x: Tensor) -> Tensor:
        if len(x) == 1:
            # A decoder step is bound by the number of calls, and one row's scale can go inside the kernel.
            input_scale = max(x.abs().max().item(), 1e-6) / 127
            return multiply_quantized(torch.add(_SHIFT, x, alpha=1 / input_scale), input_scale, bias)
        row_max = torch.maximum(x.amax(1, keepdim=True), -x.amin(1, keepdim=True)).clamp_min_(1e-6)
        y = multiply_quantized(torch.addcmul(_SHIFT, x, 127 / row_max), 1 / 127, None)
        return torch.addcmul(bias, y, row_max, out=y)

    return project_rows
