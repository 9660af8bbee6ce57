"""The part of a transformers tokenizer that inference uses, restored from the disk cache without transformers."""

import json
import threading
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from tokenizers import Tokenizer

from tutor.disk_cache import load_cached_text
from tutor.models.runtime.hub import find_model_file, load_tokenizer

_SOURCE_FILES = (
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
    "config.json",
)


class FastTokenizer:
    """Restores the output of `serialize_tokenizer`. Members behave as those of the same name in transformers."""

    def __init__(self, serialized: str) -> None:
        header, _, self.backend_json = serialized.partition("\n")
        self._backend, self._lock = Tokenizer.from_str(self.backend_json), threading.Lock()
        self._special_tokens, self.chat_template = json.loads(header)
        self.cls_token_id, self.sep_token_id, self.pad_token_id, self.mask_token_id, self.eos_token_id = (
            self._backend.token_to_id(self._special_tokens[name]) if name in self._special_tokens else None
            for name in ("cls_token", "sep_token", "pad_token", "mask_token", "eos_token")
        )

    def __call__(
        self,
        texts: Sequence[str],
        *,
        add_special_tokens: bool = True,
        split_special_tokens: bool = False,
        truncation: bool = False,
        max_length: int = 0,
    ) -> dict[str, list[list[int]]]:
        with self._lock:
            self._backend.encode_special_tokens = split_special_tokens
            if truncation:
                self._backend.enable_truncation(max_length)
            else:
                self._backend.no_truncation()
            encodings = [self._backend.encode(text, add_special_tokens=add_special_tokens) for text in texts]
        return {"input_ids": [encoding.ids for encoding in encodings]}

    def encode(self, text: str, **options: Any) -> list[int]:
        return self([text], **options)["input_ids"][0]

    def decode(self, token_ids: int | Sequence[int]) -> str:
        """Return the text of `token_ids`, with special tokens and without any clean-up of spaces."""
        return self._backend.decode([token_ids] if isinstance(token_ids, int) else token_ids, skip_special_tokens=False)

    def convert_tokens_to_ids(self, tokens: str | Sequence[str]) -> Any:
        if isinstance(tokens, str):
            return self._backend.token_to_id(tokens)
        return list(map(self._backend.token_to_id, tokens))

    def get_added_vocab(self) -> dict[str, int]:
        return {token.content: index for index, token in sorted(self._backend.get_added_tokens_decoder().items())}

    def apply_chat_template(self, messages: Sequence[Any], *, tokenize: bool, **variables: Any) -> Any:
        from transformers.utils.chat_template_utils import render_jinja_template

        template = self.chat_template["default"] if isinstance(self.chat_template, dict) else self.chat_template
        text = render_jinja_template([list(messages)], chat_template=template, **self._special_tokens | variables)[0][0]
        return self.encode(text, add_special_tokens=False) if tokenize else text


class _NoBackendError(Exception):
    """`args[0]` is a tokenizer that is implemented in Python."""


def serialize_tokenizer(tokenizer: Any) -> str:
    """Return the special tokens, chat template and back end of the transformers `tokenizer`, as lines of JSON."""
    if not hasattr(tokenizer, "backend_tokenizer"):
        raise _NoBackendError(tokenizer)
    tokenizer.backend_tokenizer.no_padding()
    tokenizer.backend_tokenizer.no_truncation()
    header = json.dumps([tokenizer.special_tokens_map, tokenizer.chat_template])
    return f"{header}\n{tokenizer.backend_tokenizer.to_str()}"


def load_fast_tokenizer(name: str) -> Any:
    """Return the `FastTokenizer` of model `name`, or its transformers tokenizer if that is implemented in Python.

    transformers rebuilds some tokenizers differently from their tokenizer.json, so its result is what is cached.
    """

    def build_serialized() -> str:
        return serialize_tokenizer(load_tokenizer(name))

    paths = [find_model_file(name, filename, can_download=False) for filename in _SOURCE_FILES]
    try:
        if not paths[0]:
            return FastTokenizer(build_serialized())
        inputs = [path.read_bytes() if path else b"" for path in paths]
        inputs += [version(library).encode() for library in ("transformers", "tokenizers")]
        return FastTokenizer(load_cached_text("tokenizer", inputs, build_serialized))
    except _NoBackendError as error:
        return error.args[0]
