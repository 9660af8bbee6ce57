"""Converts a Llama-family chat model from the Hub into a quantised GGUF file for llama.cpp."""

import json
import os
from pathlib import Path
from typing import Any

import gguf
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from safetensors import safe_open
from transformers import AutoConfig

from tutor.models.runtime.hub import load_cache_first, load_tokenizer

Quantization = gguf.GGMLQuantizationType

_ARCHITECTURES = {"smollm3": (gguf.MODEL_ARCH.SMOLLM3, "llama-bpe"), "llama": (gguf.MODEL_ARCH.LLAMA, "smollm")}
"""The llama.cpp architecture and pre-tokenizer for each `model_type` of the SmolLM family."""


def convert_to_gguf(name: str, output_path: Path, quantization: Quantization = Quantization.Q4_0) -> None:
    """Download the model `name` and write it to `output_path`, which appears only once it is complete.

    Tensors are converted one at a time, so peak memory is that of the largest.
    """
    config, tokenizer = load_cache_first(AutoConfig.from_pretrained, name), load_tokenizer(name)
    architecture, pre_tokenizer = _ARCHITECTURES[config.model_type]
    output_path.parent.mkdir(parents=True, exist_ok=True)
    partial_path = output_path.with_suffix(f".{os.getpid()}.partial")
    writer = gguf.GGUFWriter(partial_path, gguf.MODEL_ARCH_NAMES[architecture], use_temp_file=True)
    _write_hyperparameters(writer, config)
    _write_tokenizer(writer, tokenizer, pre_tokenizer, config.vocab_size)
    tensor_names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    head_width = config.hidden_size // config.num_attention_heads
    for shard in _download_shards(name):
        with safe_open(shard, "pt") as tensors:
            for key in tensors.keys():  # noqa: SIM118
                weight = tensors.get_tensor(key)
                if "q_proj" in key or "k_proj" in key:
                    # Rotary embedding pairs adjacent rows in llama.cpp, and the two halves of a head in transformers.
                    weight = weight.unflatten(0, (-1, 2, head_width // 2)).transpose(1, 2).flatten(0, 2)
                # The embedding matrix is also the output layer, where quantisation error costs most.
                tensor_type = (
                    Quantization.F32 if weight.ndim == 1 else Quantization.Q8_0 if "embed" in key else quantization
                )
                quantized = gguf.quantize(weight.float().numpy(), tensor_type)
                writer.add_tensor(
                    f"{tensor_names[key.removesuffix('.weight')]}.weight", quantized, raw_dtype=tensor_type
                )
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        partial_path.replace(output_path)
    finally:
        partial_path.unlink(missing_ok=True)


def _download_shards(name: str) -> list[Path]:
    """Each file is requested by name, because an interrupted download leaves a snapshot that looks complete."""
    try:
        index = json.loads(Path(load_cache_first(hf_hub_download, name, "model.safetensors.index.json")).read_bytes())
    except EntryNotFoundError:
        index = {"weight_map": {"": "model.safetensors"}}
    return [Path(load_cache_first(hf_hub_download, name, file)) for file in sorted({*index["weight_map"].values()})]


def _write_hyperparameters(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])


def _write_tokenizer(writer: gguf.GGUFWriter, tokenizer: Any, pre_tokenizer: str, vocabulary_size: int) -> None:
    tokens, added_tokens = tokenizer.convert_ids_to_tokens(range(vocabulary_size)), tokenizer.get_added_vocab()
    merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in added_tokens else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer.chat_template)
