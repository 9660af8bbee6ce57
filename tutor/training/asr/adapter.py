"""A PEFT LoRA on Whisper's upper encoder layers, and its export for `tutor.models.asr.whisper_adapter`."""

from collections.abc import Sequence

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners import lora
from torch import Tensor, nn
from transformers import WhisperForConditionalGeneration

from tutor.models.runtime.projection import Projection, build_projection

ADAPTED_LAYER_COUNT = 6
RANK = 16
EXPORT_SCALE = 0.8
"""The share of the learned update that is saved. The full update harms fluent speakers more than it helps learners."""


def inject_adapter(model: WhisperForConditionalGeneration, seed: int) -> nn.ParameterList:
    """Add LoRA to the linear layers at the top of `model`'s encoder, and return its float32 parameters."""
    layer_count = model.config.encoder_layers
    indices = "|".join(map(str, range(max(0, layer_count - ADAPTED_LAYER_COUNT), layer_count)))
    targets = rf"model\.encoder\.layers\.(?:{indices})\..*(?:_proj|fc\d)"
    inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK, target_modules=targets), model)
    torch.manual_seed(seed)
    parameters = nn.ParameterList()
    for name, parameter in model.named_parameters():
        if ".lora_" in name:
            parameter.data = parameter.data.float()
            parameters.append(parameter)
        if ".lora_A." in name:
            # The learning rate assumes a variance of 1 / in_features, which is three times PEFT's default.
            parameter.data.copy_(torch.randn(parameter.shape) / parameter.shape[1] ** 0.5)
    return parameters


def join_trainable_layers(layers: Sequence[nn.Module]) -> Projection:
    """Return a function that concatenates the outputs of `layers`, with gradients for those that have LoRA."""
    if isinstance(layers[0], lora.Linear):
        return lambda inputs: torch.cat([layer(inputs) for layer in layers], 1)
    return build_projection(layers, "plain")


def export_adapter(model: WhisperForConditionalGeneration) -> dict[str, Tensor]:
    """Return the LoRA factors of `model` in float16, with keys such as `6.fc1.down` and `6.fc1.up`."""
    factors: dict[str, Tensor] = {}
    for name, layer in model.model.encoder.layers.named_modules():
        if isinstance(layer, lora.Linear):
            factors[f"{name}.down"] = layer.get_parameter("lora_A.default.weight")
            factors[f"{name}.up"] = EXPORT_SCALE * layer.get_parameter("lora_B.default.weight")
    return {key: factor.detach().half().cpu() for key, factor in factors.items()}
