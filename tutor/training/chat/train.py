"""`tutor train partner`: prefix tuning, which teaches the small chat model to react and follow up in free talk.

The model is frozen. Only the KV cache of its shared prompt is trained, so inference costs no more.
"""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoModelForCausalLM

from tutor.generation.role_card import build_partner_prompt
from tutor.models.chat.chat_template import ChatTemplate
from tutor.models.chat.messages import (
    encode_answer,
)
from tutor.models.chat.transformers_chat import build_kv_cache
from tutor.models.protocols import Message
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first, load_tokenizer
from tutor.training.loop import fit_network

log = logging.getLogger(__name__)

EXCHANGES_DIRECTORY = Path(__file__).parent / "exchanges"
# The prefix is initialized from the instruction and two examples. More would only make the file larger.
_INITIAL_MESSAGE_COUNT = 5


class Exchange(NamedTuple):
    """One training example: a question, the learner's line, and the target reaction and follow-up question."""

    previous_question: str
    learner_line: str
    reaction: str
    question: str


class _TokenizedExchange(NamedTuple):
    prompt: list[int]
    reply: list[int]


def read_exchanges() -> list[Exchange]:
    """Return the bundled exchanges in `EXCHANGES_DIRECTORY`."""
    rows = [
        row
        for file in sorted(EXCHANGES_DIRECTORY.glob("*.txt"))
        for row in file.read_text(encoding="utf-8").splitlines()
    ]
    return [Exchange(*row.split(" | ")) for row in rows]


def train_chat_prefix(
    exchanges: Sequence[Exchange], model_name: str, hardware: Hardware, output_path: Path, epoch_count: int = 2
) -> None:
    """Fit a KV-cache prefix for the chat model `model_name` to `exchanges`, and save it to `output_path`."""
    tokenizer = load_tokenizer(model_name)
    model = load_cache_first(AutoModelForCausalLM.from_pretrained, model_name, dtype=hardware.dtype)
    model.to(hardware.device).requires_grad_(False)
    template = ChatTemplate(tokenizer)

    def encode_messages(messages: Sequence[Message], *, add_generation_prompt: bool = False) -> list[int]:
        return tokenizer.encode(
            template.render_prompt(messages, add_generation_prompt=add_generation_prompt), add_special_tokens=False
        )

    def tokenize_exchange(exchange: Exchange) -> _TokenizedExchange:
        prompt = encode_messages(
            build_partner_prompt(exchange.learner_line, exchange.previous_question.removeprefix("-")),
            add_generation_prompt=True,
        )
        reply = tokenizer.encode(encode_answer(f"{exchange.reaction} {exchange.question}"), add_special_tokens=False)
        return _TokenizedExchange(prompt[shared_length:], reply)

    shared_messages = [message for message in build_partner_prompt("") if "shared" in message]
    shared_length = len(encode_messages(shared_messages))
    torch.manual_seed(0)
    prefix = _TrainablePrefix(model, encode_messages(shared_messages[:_INITIAL_MESSAGE_COUNT]))
    fit_network(
        prefix,
        list(map(tokenize_exchange, exchanges)),
        lambda batch: _compute_loss(model, prefix(), batch),
        epoch_count,
        batch_size=8,
        learning_rate=0.03,
    )
    save_file({"keys_and_values": prefix().detach().half().cpu()}, output_path)


class _TrainablePrefix(nn.Module):
    def __init__(self, model: Any, tokens: list[int]) -> None:
        super().__init__()
        cache = model(torch.tensor([tokens], device=model.device), use_cache=True).cache
        self.initial = torch.stack([torch.stack([layer.keys, layer.values]) for layer in cache.layers]).float()
        # Magnitudes differ a hundredfold between layers, so `scale` gives each the same relative step.
        self.scale = self.initial.std(-2, keepdim=True).mean(-1, keepdim=True)
        self.delta = nn.Parameter(torch.zeros_like(self.initial))

    def forward(self) -> Tensor:
        return self.initial + self.scale * self.delta


def _compute_loss(model: Any, prefix: Tensor, batch: list[_TokenizedExchange]) -> Tensor:
    """Return the cross-entropy of the replies in `batch`.

    The examples are packed into one unpadded sequence, in which each attends only to `prefix` and itself.
    """
    rows = [torch.tensor(example.prompt + example.reply, device=model.device) for example in batch]
    tokens, prefix_length = torch.cat(rows), prefix.shape[-2]
    positions = torch.cat([torch.arange(len(row)) for row in rows]).to(model.device)
    causal_mask = torch.block_diag(*(row.new_ones(len(row), len(row)).tril() for row in rows))
    hidden_states = model.base_model(
        tokens[None],
        position_ids=prefix_length + positions[None],
        attention_mask=F.pad(causal_mask, (prefix_length, 0), value=1).bool()[None, None],
        cache=build_kv_cache(prefix.to(model.dtype)),
    ).last_hidden_state[0]
    is_reply = torch.cat(
        [torch.arange(len(example.prompt + example.reply)) >= len(example.prompt) for example in batch]
    )
    loss = F.cross_entropy(model.lm_head(hidden_states[is_reply.roll(-1)]).float(), tokens[is_reply])
    log.debug("Loss %.3f", loss.item())
    return loss
