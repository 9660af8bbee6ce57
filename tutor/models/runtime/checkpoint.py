"""Loads a safetensors checkpoint as a tree of modules, without importing transformers' models, which takes seconds.

The tree has the attribute names of the transformers model, and its parameters are memory-mapped.
"""

import json
import re
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, ClassVar

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from tutor.models.runtime.hub import find_model_file, get_model_file

WEIGHTS_FILE = "model.safetensors"
_DEFAULT_LAYER_NORM_EPSILON = 1e-5


class UninitializedLinear(nn.Linear):
    """Skips random initialization, which on the meta device imports sympy."""

    def reset_parameters(self) -> None:
        pass


class CheckpointModule(nn.Module):
    """A node of the tree. Its children come from the checkpoint's keys, so their types are not declared."""

    def __init__(self, config: Any) -> None:
        super().__init__()
        self.config = config

    def __getattr__(self, name: str) -> Any:
        return super().__getattr__(name)


class Checkpoint(CheckpointModule):
    """The root of the tree."""

    module_classes: ClassVar[Mapping[str, type[CheckpointModule]]] = {}
    """The class of each module whose path ends in a match of the regular expression."""

    def __init__(self, config: Any, tensors: Mapping[str, Tensor]) -> None:
        super().__init__(config)
        self._add_children(self, "", tensors)
        self.eval()

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    @property
    def dtype(self) -> torch.dtype:
        return next(self.parameters()).dtype

    def _add_children(self, parent: nn.Module, path: str, tensors: Mapping[str, Tensor]) -> None:
        children: dict[str, dict[str, Tensor]] = {}
        for key, tensor in tensors.items():
            name, _, remainder = key.partition(".")
            if remainder:
                children.setdefault(name, {})[remainder] = tensor
            elif tensor.is_floating_point():
                parent.register_parameter(name, nn.Parameter(tensor, requires_grad=False))
        for name in sorted(children, key=lambda name: (len(name), name)):
            child = self._create_module(f"{path}.{name}", children[name])
            self._add_children(child, f"{path}.{name}", children[name])
            parent.add_module(name, child)

    def _create_module(self, path: str, tensors: Mapping[str, Tensor]) -> nn.Module:
        for pattern, module_class in self.module_classes.items():
            if re.search(rf"\.(?:{pattern})$", path):
                return module_class(self.config)
        if all(key.partition(".")[0].isdecimal() for key in tensors):
            return nn.ModuleList()
        match tensors.get("weight", torch.empty(())).shape:
            case [width]:
                epsilon = getattr(self.config, "layer_norm_eps", _DEFAULT_LAYER_NORM_EPSILON)
                return nn.LayerNorm(width, epsilon, device="meta")
            case [_, _] if "embed" in path.rpartition(".")[2]:
                return nn.Embedding.from_pretrained(tensors["weight"])
            case [output_width, input_width]:
                return UninitializedLinear(input_width, output_width, "bias" in tensors, device="meta")
        return CheckpointModule(self.config)


def find_config(name: str, filename: str = "config.json") -> Any:
    """Return the fields of the JSON file `filename` of model `name` as attributes, or None if it is unavailable."""
    path = find_model_file(name, filename)
    return SimpleNamespace(**json.loads(path.read_bytes())) if path else None


def load_tensors(name: str) -> dict[str, Tensor]:
    """Return the memory-mapped tensors of model `name`. Raises OSError if `WEIGHTS_FILE` is unavailable."""
    return load_file(get_model_file(name, WEIGHTS_FILE))


def find_checkpoint_config(name: str, model_type: str) -> Any:
    """Return the configuration of model `name` if it has `model_type` and a single `WEIGHTS_FILE`, else None."""
    config = find_config(name)
    return config if getattr(config, "model_type", None) == model_type and find_model_file(name, WEIGHTS_FILE) else None
