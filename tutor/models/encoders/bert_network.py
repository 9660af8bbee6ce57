"""The forward passes of BERT, RoBERTa and the parts of DeBERTa that `shared_premise` uses, for inference."""

from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from tutor.models.runtime.checkpoint import Checkpoint, CheckpointModule, find_checkpoint_config, load_tensors
from tutor.models.runtime.hub import load_transformers_model


class EncoderOutput(NamedTuple):
    """Tensors of shape (sentence, token, feature). `hidden_states` starts with the embeddings."""

    last_hidden_state: Tensor
    hidden_states: list[Tensor]


class _Embeddings(CheckpointModule):
    def forward(self, tokens: Tensor) -> Tensor:
        x = self.word_embeddings(tokens)
        if self.config.model_type == "deberta-v2":
            return self.LayerNorm(x)
        if self.config.model_type == "roberta":
            is_text = tokens != self.config.pad_token_id
            positions = is_text.cumsum(1) * is_text + self.config.pad_token_id
        else:
            positions = torch.arange(tokens.shape[1], device=tokens.device)
        return self.LayerNorm(x + self.token_type_embeddings.weight[0] + self.position_embeddings(positions))


class _Intermediate(CheckpointModule):
    def forward(self, x: Tensor) -> Tensor:
        return F.gelu(self.dense(x))


class _ResidualOutput(CheckpointModule):
    def forward(self, x: Tensor, residual: Tensor) -> Tensor:
        return self.LayerNorm(self.dense(x) + residual)


class _Layer(CheckpointModule):
    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        attention = self.attention.self
        queries, keys, values = (
            linear(x).unflatten(-1, (self.config.num_attention_heads, -1)).transpose(1, 2)
            for linear in (attention.query, attention.key, attention.value)
        )
        attended = F.scaled_dot_product_attention(queries, keys, values, mask[:, None, None])
        x = self.attention.output(attended.transpose(1, 2).flatten(2), x)
        return self.output(self.intermediate(x), x)


_SHARED_CLASSES = {"embeddings": _Embeddings, "intermediate": _Intermediate, "output": _ResidualOutput}


class BertEncoder(Checkpoint):
    """The equivalent of transformers' `BertModel` and `RobertaModel`, without the pooler."""

    module_classes = _SHARED_CLASSES | {r"layer\.\d+": _Layer}

    def forward(self, input_ids: Tensor, attention_mask: Tensor, output_hidden_states: bool = True) -> EncoderOutput:
        """Encode `input_ids` where `attention_mask` is true. The hidden states are always returned."""
        states, mask = [self.embeddings(input_ids)], attention_mask.bool()
        for layer in self.encoder.layer:
            states.append(layer(states[-1], mask))
        return EncoderOutput(states[-1], states)


class _MaskedWordHead(CheckpointModule):
    def forward(self, x: Tensor) -> Tensor:
        return self.decoder(self.layer_norm(F.gelu(self.dense(x))))


class MaskedRoberta(Checkpoint):
    """The equivalent of transformers' `RobertaForMaskedLM`."""

    module_classes = {"lm_head": _MaskedWordHead}  # noqa: RUF012

    def __init__(self, config: Any, tensors: dict[str, Tensor]) -> None:
        head = {
            "lm_head.decoder.weight": tensors["roberta.embeddings.word_embeddings.weight"],
            "lm_head.decoder.bias": tensors["lm_head.bias"],
        }
        super().__init__(config, head | {key: tensor for key, tensor in tensors.items() if key.startswith("lm_head.")})
        self.base_model = BertEncoder(config, _select_encoder_tensors(tensors, "roberta."))


class _DebertaEncoder(CheckpointModule):
    def get_rel_embedding(self) -> Tensor:
        return self.LayerNorm(self.rel_embeddings.weight)


class _DebertaPooler(CheckpointModule):
    def forward(self, x: Tensor) -> Tensor:
        return F.gelu(self.dense(x[:, 0]))


class DebertaClassifier(Checkpoint):
    """The modules of transformers' `DebertaV2ForSequenceClassification` for DeBERTa-v3, without its attention."""

    module_classes = _SHARED_CLASSES | {"encoder": _DebertaEncoder, "pooler": _DebertaPooler}


def _select_encoder_tensors(tensors: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    stripped = {key.removeprefix(prefix): tensor for key, tensor in tensors.items()}
    return {key: tensor for key, tensor in stripped.items() if key.startswith(("embeddings.", "encoder."))}


def _find_supported_config(name: str, model_type: str) -> Any:
    config = find_checkpoint_config(name, model_type)
    has_absolute_positions = getattr(config, "position_embedding_type", "absolute") == "absolute"
    return config if has_absolute_positions and getattr(config, "hidden_act", None) == "gelu" else None


def load_encoder(name: str, dtype: torch.dtype) -> Any:
    """Return the encoder `name`: a `BertEncoder` if it is a standard BERT, and otherwise its transformers model."""
    if config := _find_supported_config(name, "bert"):
        tensors = _select_encoder_tensors(load_tensors(name), "bert.")
        # Early checkpoints call the normalization weights gamma and beta.
        if "embeddings.LayerNorm.weight" in tensors:
            return BertEncoder(config, tensors).to(dtype)
    return load_transformers_model("AutoModel", name, dtype=dtype)


def load_masked_model(name: str, dtype: torch.dtype) -> Any:
    """Return the masked language model `name`: a `MaskedRoberta` if it is one, or else its transformers model."""
    if config := _find_supported_config(name, "roberta"):
        return MaskedRoberta(config, load_tensors(name)).to(dtype)
    return load_transformers_model("AutoModelForMaskedLM", name, dtype=dtype)


def load_deberta_classifier(name: str) -> Any:
    """Return the DeBERTa-v3 classifier `name` in float32, from transformers unless it is one safetensors file."""
    if config := _find_supported_config(name, "deberta-v2"):
        return DebertaClassifier(config, load_tensors(name)).float()
    return load_transformers_model("AutoModelForSequenceClassification", name, dtype=torch.float32)
