"""Merges a low-rank adapter into a model's weights, so that it adds no latency."""

import torch
from torch import nn


@torch.no_grad()
def merge_adapter(model: nn.Module, adapter: dict[str, torch.Tensor]) -> None:
    """Add each `lora_B @ lora_A` of `adapter` to its layer's weight, and copy its other tensors over parameters."""
    for name, tensor in adapter.items():
        if name.endswith(".lora_A"):
            layer_name = name.removesuffix(".lora_A")
            weight = model.get_parameter(f"{layer_name}.weight")
            weight.data = (weight + adapter[f"{layer_name}.lora_B"].float() @ tensor.float()).to(weight.dtype)
        elif not name.endswith(".lora_B"):
            parameter = model.get_parameter(name)
            parameter.data = tensor.to(parameter.dtype)
