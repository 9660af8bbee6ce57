"""Verifies statements with a capable chat model, with the cross-encoder as its prior."""

import json
import logging
from collections.abc import Callable, Sequence

from tutor import metrics
from tutor.models.protocols import ChatModel, StatementScorer

log = logging.getLogger(__name__)

MAX_LINE_CHARACTERS = 1200
VERDICT_ODDS = 50.0
"""The factor by which a verdict multiplies or divides a statement's odds."""
MIN_PRIOR = 0.001
_INSTRUCTIONS = (
    "An English learner, who may make mistakes, replies to a character in a role play. You get numbered statements "
    'about the learner. Answer as JSON, {"true": [...]}, with the numbers of the statements that the reply itself '
    "makes true. Asking about a thing, denying it or saying it of somebody else does not count."
)


class ChatScorer:
    """A `StatementScorer` that follows the chat model's verdict, unless `get_prior()` strongly contradicts it.

    If the chat model fails, the prior decides alone.
    """

    def __init__(self, chat: ChatModel, timeout: float, get_prior: Callable[[], StatementScorer]) -> None:
        self._chat, self._timeout, self._get_prior = chat, timeout, get_prior

    def score_statements(self, question: str, line: str, statements: Sequence[str]) -> list[float]:
        priors = self._get_prior().score_statements(question, line, statements)
        numbered = "\n".join(f"{number}. {text}" for number, text in enumerate(statements, 1))
        exchange = json.dumps({"character": question, "learner": line[:MAX_LINE_CHARACTERS]}, ensure_ascii=False)
        messages = [
            {"role": "system", "content": _INSTRUCTIONS, "shared": "yes"},
            {"role": "user", "content": f"{numbered}\n\n{exchange}"},
        ]
        numbers = {
            "type": "array",
            "items": {"type": "integer", "minimum": 1, "maximum": len(statements)},
            "maxItems": 16,
        }
        schema = {
            "type": "object",
            "properties": {"true": numbers},
            "required": ["true"],
            "additionalProperties": False,
        }
        try:
            true_numbers = set(self._chat.complete(messages, schema, seed=0, timeout=self._timeout)["true"])
        except Exception as error:
            # Only the type is logged, because the message may quote the learner.
            log.warning("The cross-encoder parses the line, after a %s in the chat model.", type(error).__name__)
            metrics.FALLBACK_COUNT.labels("cross_encoder").inc()
            return priors
        ratios = [VERDICT_ODDS if number in true_numbers else 1 / VERDICT_ODDS for number in range(1, len(priors) + 1)]
        bounded = [min(max(prior, MIN_PRIOR), 1 - MIN_PRIOR) for prior in priors]
        return [ratio * prior / (ratio * prior + 1 - prior) for ratio, prior in zip(ratios, bounded, strict=True)]
