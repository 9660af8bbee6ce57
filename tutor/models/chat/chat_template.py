"""Renders messages with a model's own chat template."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from jinja2 import TemplateError

from tutor.models.protocols import Message


class ChatTemplate:
    """Wraps the chat template of `tokenizer`, escaping control tokens and disabling reasoning."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        control_tokens = [token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1]
        self._control_token_start = re.compile(f"(?={'|'.join(map(re.escape, control_tokens)) or '(?!)'}).")

    @cached_property
    def _has_system_role(self) -> bool:
        """Gemma's template rejects a system message, and some others drop it silently."""
        probe_messages = [{"role": "system", "content": "SYSTEM-TEXT"}, {"role": "user", "content": "Hello"}]
        try:
            return "SYSTEM-TEXT" in self._apply_template(probe_messages, add_generation_prompt=True)
        except TemplateError:
            return False

    def escape_control_tokens(self, text: str) -> str:
        """Return `text` with a space after the first character of each control token, such as "<|im_end|>"."""
        return self._control_token_start.sub(r"\g<0> ", text)

    def render_prompt(self, messages: Sequence[Message], *, add_generation_prompt: bool) -> str:
        """Return `messages` as prompt text, followed by the assistant header if `add_generation_prompt`."""
        messages = [
            {"role": message["role"], "content": self.escape_control_tokens(message["content"])} for message in messages
        ]
        text = self._apply_template(
            messages if self._has_system_role else merge_system_message(messages), add_generation_prompt
        )
        # The template of a reasoning-only model opens a <think> block. Close it immediately.
        return f"{text}\n</think>\n\n" if add_generation_prompt and re.search(r"<think>\s*$", text) else text

    def _apply_template(self, messages: Sequence[Message], add_generation_prompt: bool) -> str:
        return self._tokenizer.apply_chat_template(
            list(messages), add_generation_prompt=add_generation_prompt, enable_thinking=False, tokenize=False
        )


def merge_system_message(messages: Sequence[Message]) -> list[Message]:
    """Return `messages` with a leading system message prepended to the first user message."""
    if messages[0]["role"] != "system":
        return list(messages)
    return [{"role": "user", "content": "\n\n".join(message["content"] for message in messages[:2])}, *messages[2:]]
