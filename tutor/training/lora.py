"""Prepares a model for low-rank adaptation, and exports the adapter that `merge_adapter` reads."""

import re

from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn

from tutor.models.runtime.projection import WeightFormat
from tutor.training.quantized_linear import QuantizedFrozenLinear


def add_adapter(
    model: nn.Module, rank: int, adapted_pattern: str, trainable_pattern: str, weight_format: WeightFormat
) -> dict[str, nn.Parameter]:
    """Adapt the linear layers that match `adapted_pattern` in place, and return the trainable parameters by name.

    Parameters that match `trainable_pattern` are trained directly. Frozen layers multiply in `weight_format`.
    """
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=adapted_pattern), model)
    for name, parameter in model.named_parameters():
        parameter.requires_grad = bool(re.match(f".*lora_|{trainable_pattern}", name))
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear) and not layer.weight.requires_grad and weight_format in ("int7", "int8"):
            model.set_submodule(name, QuantizedFrozenLinear(layer, weight_format))
    return {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}


def export_adapter(parameters: dict[str, nn.Parameter]) -> dict[str, Tensor]:
    """Return `parameters` in float16. An adapted layer has the keys `NAME.lora_A` and `NAME.lora_B`."""
    return {name.removesuffix(".default.weight"): tensor.detach().half().cpu() for name, tensor in parameters.items()}
