"""A low-rank adapter for Whisper's upper encoder layers, merged into the weights so that it adds no latency."""

import copy
from pathlib import Path

from safetensors.torch import load_file
from torch import nn


def merge_adapter_layers(layers: nn.ModuleList, path: Path) -> dict[int, nn.Module]:
    """Return adapted copies of `layers` by index. `path` holds factor pairs such as `6.fc1.down` and `6.fc1.up`."""
    factors, adapted = load_file(path), dict[int, nn.Module]()
    for name in (key.removesuffix(".up") for key in factors if key.endswith(".up")):
        index, _, module_name = name.partition(".")
        if int(index) not in adapted:
            adapted[int(index)] = copy.deepcopy(layers[int(index)]).float()
        weight = adapted[int(index)].get_parameter(f"{module_name}.weight").data
        weight += factors[f"{name}.up"].to(weight) @ factors[f"{name}.down"].to(weight)
    return {index: layer.to(next(layers.parameters()).dtype) for index, layer in adapted.items()}
