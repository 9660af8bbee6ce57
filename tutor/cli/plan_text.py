"""Formats a day's plan as lines of text."""

import shlex
from collections.abc import Iterator

from tutor.learning.course.plan import Plan

_STATUS_MARKS = {"done": "x", "skipped": "-", "pending": " "}


def format_plan_lines(plan: Plan, learner_name: str) -> Iterator[str]:
    """Yield each step of `plan` with its status and reason, and the command that plays its scene as `learner_name`."""
    yield f"Plan for {plan.day.isoformat()}: about {plan.minutes} minutes."
    for step in plan.steps:
        count = f" ({step.completed_count}/{step.required_count})" if step.required_count > 1 else ""
        yield f"[{_STATUS_MARKS[step.status]}] {step.title.en}{count}"
        yield f"    {step.reason.en}"
        if step.said:
            yield f"    You said: {step.said}"
        if step.kind == "scene" and step.scene and step.status != "done":
            yield f"    {shlex.join(['tutor', 'play', step.scene, '--learner', learner_name])}"
    if plan.next_step is None:
        yield "That's all for today."
