"""A record of how one turn was decided, for evaluation and debugging. It is never stored."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

from tutor.dialogue.cue import ReplyPart
from tutor.dialogue.parse_result import ParseResult
from tutor.generation.generator import RejectedDraft, Response
from tutor.scene.schema import Scene


@dataclass
class TurnTrace:
    """The timings, parse and reply sources of one turn."""

    seconds: dict[str, float] = field(default_factory=dict)
    """The duration of each stage."""
    total_seconds: float = 0.0
    """The duration of the whole computation as its caller waited for it, including queues and a failed GPU call."""
    parse: dict[str, Any] = field(default_factory=dict)
    """What the line was taken to do. Empty results are left out."""
    scores: dict[str, float] = field(default_factory=dict)
    """The probability of each statement that was scored, by label, highest first."""
    parts: list[ReplyPart] = field(default_factory=list)
    """The reply, with the source of each part."""
    rejected_drafts: list[RejectedDraft] = field(default_factory=list)

    @contextmanager
    def time_stage(self, stage: str) -> Iterator[None]:
        """Record the duration of the `with` block in `seconds[stage]`."""
        start = time.perf_counter()
        yield
        self.seconds[stage] = round(time.perf_counter() - start, 4)

    def record_decision(self, scene: Scene, parse: ParseResult, response: Response) -> None:
        """Record a summary of `parse` and the parts of `response`."""
        summary = {
            "intent": parse.intent,
            "goals": {
                name: {"answer": answer} | (asdict(parse.evidence[name]) if name in parse.evidence else {})
                for name, answer in parse.goals.items()
            },
            "slots": parse.slots,
            "stance": parse.stance,
            "facts": [name for name, fact in scene.facts.items() if fact in parse.topics],
            "question": parse.question,
            "remark": parse.volunteered,
            "repair": parse.is_repair,
        }
        self.parse = {key: value for key, value in summary.items() if value}
        self.scores = {
            label: round(parse.scores[label], 3)
            for label in sorted(parse.scores, key=lambda label: -parse.scores[label])
        }
        self.parts, self.rejected_drafts = response.parts, list(response.rejected_drafts)
