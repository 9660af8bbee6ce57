"""The trained cross-encoder that says which statements are true of a learner's line."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn

from tutor.models.encoders.bert_network import load_deberta_classifier
from tutor.models.encoders.shared_premise import compute_logits, pack_batch, project_positions
from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import clone_parameters
from tutor.models.runtime.lora import merge_adapter
from tutor.models.runtime.packed_linear import PackedLinear
from tutor.models.runtime.projection import build_projection, select_activation_dtype, select_weight_format
from tutor.models.scheduler import Priority, Scheduler

MAX_QUESTION_TOKENS = 48
MAX_LINE_TOKENS = 128
MAX_STATEMENT_TOKENS = 32
STATEMENTS_PER_PASS = 20
"""Attention is quadratic in the packed length, so beyond this it is cheaper to encode the premise again."""


class PairTokenizer:
    """Token ids of premises and statements, the same in training and in use."""

    def __init__(self, name: str) -> None:
        self._tokenizer = load_fast_tokenizer(name)
        self.cls_id: int = self._tokenizer.cls_token_id
        self.sep_id: int = self._tokenizer.sep_token_id

    def encode_premise(self, question: str, line: str) -> list[int]:
        """Return the premise's token ids, keeping the end of a long `question` and both ends of a long `line`."""
        question_ids, separator_ids, line_ids = self._encode_texts([question, "They reply:", line])
        if len(line_ids) > MAX_LINE_TOKENS:
            line_ids = line_ids[: MAX_LINE_TOKENS // 2] + line_ids[-MAX_LINE_TOKENS // 2 :]
        return [*question_ids[-MAX_QUESTION_TOKENS:], self.sep_id, *separator_ids, *line_ids]

    def encode_statements(self, statements: Sequence[str]) -> list[list[int]]:
        """Return the token ids of each statement, truncated to `MAX_STATEMENT_TOKENS`."""
        return [ids[:MAX_STATEMENT_TOKENS] for ids in self._encode_texts([text.rstrip(".") for text in statements])]

    def _encode_texts(self, texts: list[str]) -> list[list[int]]:
        return self._tokenizer(texts, add_special_tokens=False, split_special_tokens=True)["input_ids"]


class CrossEncoder:
    """A DeBERTa-v3 NLI model with the adapter from `tutor train parser` merged in."""

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler, adapter_path: Path) -> None:
        self._scheduler = scheduler
        self._tokenizer = PairTokenizer(name)
        self._model = load_deberta_classifier(name)
        merge_adapter(self._model, load_file(adapter_path))
        self._model.to(hardware.device, select_activation_dtype(hardware)).eval().requires_grad_(False)
        self._position_projections = project_positions(self._model)
        weight_format, encoder = select_weight_format(hardware, many_rows=True), self._model.deberta.encoder
        for layer_name, layer in list(encoder.named_modules()):
            if isinstance(layer, nn.Linear):
                encoder.set_submodule(layer_name, PackedLinear(build_projection([layer], weight_format)))
        for layer in encoder.layer:
            layer.intermediate.register_forward_pre_hook(lambda *_: scheduler.yield_slot())
        clone_parameters(self._model)

    def score_statements(self, question: str, line: str, statements: Sequence[str]) -> list[float]:
        """The probability that each statement is true of `line`, said in reply to `question`."""
        if not statements:
            return []
        tokenizer, probabilities = self._tokenizer, []
        with self._scheduler.acquire_slot(Priority.REPLY), torch.inference_mode():
            premise, hypotheses = tokenizer.encode_premise(question, line), tokenizer.encode_statements(statements)
            pass_count = -(-len(hypotheses) // STATEMENTS_PER_PASS)
            pass_size = -(-len(hypotheses) // pass_count)
            for start in range(0, len(hypotheses), pass_size):
                row = premise, hypotheses[start : start + pass_size]
                batch = pack_batch([row], tokenizer.cls_id, tokenizer.sep_id, self._model.device)
                probabilities += compute_logits(self._model, batch, self._position_projections).sigmoid().tolist()
        return probabilities
