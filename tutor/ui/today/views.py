"""Renders a learner's course."""

from typing import Any

from tutor.learning.course.facade import Course
from tutor.learning.course.plan import Step
from tutor.ui.shared.templating import render_template


def build_today_view(course: Course, utc_offset: int, active_kind: str | None) -> dict[str, Any]:
    """Return the "purpose" and "regions" of `course`, and once the learner is enrolled its "plan".

    `active_kind` names the step in progress, which the "bar" and "card" regions show.
    """
    profile = course.get_profile()
    prompts = course.list_placement_prompts() if profile.purpose else []
    regions = {"questions": render_template("today/questions.html", prompts=prompts)}
    if not profile.is_enrolled:
        return {"purpose": profile.purpose, "plan": None, "regions": regions}
    plan = course.get_plan(utc_offset)
    step = plan.find_step(active_kind or "")
    regions |= {
        "plan": render_template("today/plan.html", plan=plan, profile=profile),
        "bar": render_template("today/step_bar.html", plan=plan, step=step) if step else "",
        "card": render_template("today/step_card.html", plan=plan, step=step) if step else "",
    }
    steps = {step.kind: _describe_step(step) for step in plan.steps}
    return {
        "purpose": profile.purpose,
        "plan": {"day": plan.day.isoformat(), "steps": steps, "next": plan.next_step and plan.next_step.kind},
        "regions": regions,
    }


def _describe_step(step: Step) -> dict[str, Any]:
    """Return the "tab" where `step` is done, and the "request" that starts it there."""
    if step.kind == "scene":
        return {"tab": "talk", "request": {"id": step.conversation, "scene": step.scene}}
    if step.kind == "replay":
        return {"tab": "talk", "request": {"id": step.conversation, "replayIndex": step.turn_index}}
    if step.kind == "listening":
        return {"tab": "practice", "request": {"listen": step.scene}}
    if step.sound:
        return {"tab": "practice", "request": {"sound": step.sound}}
    return {"tab": "today", "request": {}}
