"""Checkpoints with the shapes and tokenizers of the real models, and random weights."""

import shutil
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file, save_file

from tutor.models.runtime.hub import load_cache_first
from tutor.settings import SMALL_CHAT_MODEL

_COPIED_FILES = (
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "vocab.json"),
    *("preprocessor_config.json", "generation_config.json"),
)
_QWEN3_4B_SHAPE = {
    "vocab_size": 151936,
    "hidden_size": 2560,
    "intermediate_size": 9728,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "head_dim": 128,
    "tie_word_embeddings": True,
}


def save_random_checkpoint(directory, name, class_name, config=None, device="cuda"):
    """Save a random `class_name` with the files of model `name`, and its configuration by default."""
    config = config or load_cache_first(transformers.AutoConfig.from_pretrained, name)
    torch.manual_seed(0)
    with torch.device(device):
        model = getattr(transformers, class_name).from_config(config, dtype=torch.float32)
    model.to(torch.bfloat16 if config.dtype == torch.bfloat16 else torch.float32).save_pretrained(directory)
    if config.model_type == "wav2vec2":
        _restore_weight_norm_keys(Path(directory) / "model.safetensors")
    for filename in _COPIED_FILES:
        if path := transformers.utils.cached_file(name, filename, _raise_exceptions_for_missing_entries=False):
            shutil.copyfile(path, Path(directory) / filename)
    return str(directory)


def _restore_weight_norm_keys(path):
    """The published checkpoint predates torch's parametrizations."""
    tensors = {key: tensor.clone() for key, tensor in load_file(path).items()}
    for new, old in {"original0": "weight_g", "original1": "weight_v"}.items():
        tensors = {key.replace(f"parametrizations.weight.{new}", old): tensor for key, tensor in tensors.items()}
    save_file(tensors, path)


def save_random_qwen3(directory, layer_count=36):
    """Save a random model in the shape of Qwen3-4B, with the small chat model's tokenizer."""
    config = transformers.Qwen3Config(**_QWEN3_4B_SHAPE, num_hidden_layers=layer_count, dtype=torch.bfloat16)
    return save_random_checkpoint(directory, SMALL_CHAT_MODEL, "AutoModelForCausalLM", config)
