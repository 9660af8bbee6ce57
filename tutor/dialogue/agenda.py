"""Selects the next open goal, event or stage of a scene."""

import random
from dataclasses import dataclass

from tutor.dialogue.billing import compute_amount_due
from tutor.dialogue.difficulty import Difficulty, compute_difficulty
from tutor.dialogue.state import Progress, State
from tutor.scene.schema import Condition, Goal, Scene
from tutor.scene.slots import Hint, OrderSlot
from tutor.scene.wording import Text, Wording, is_at_least

EVENTS_PER_RUN = {"A2": 1, "B1": 1, "B2+": 2}


@dataclass(frozen=True)
class GoalStatus:
    """One entry of the learner's goal checklist."""

    id: str
    label: Text
    met: bool


@dataclass(frozen=True)
class Agenda:
    """The goal, event and stage rules of `scene`, at the level and seed of `state`."""

    scene: Scene
    state: State

    def advance_progress(self, progress: Progress) -> Progress:
        """Return `progress` moved to the first open goal, or marked as completed if none remains."""
        while True:
            progress, name = self._find_first_open_goal(progress)
            if name:
                option = self._find_missing_option(self.scene.goals[name], progress)
                if (name, option) == (progress.goal, progress.option):
                    return progress
                return progress.copy_with(goal=name, option=option, asked=0, misses=0, hints=0)
            next_stage = self._choose_next_stage(progress)
            if next_stage is None:
                return progress.copy_with(goal=None, option=None, done=True, completed=True)
            progress = progress.copy_with(path=(*progress.path, next_stage))

    def close_goal(self, progress: Progress, name: str, answer: str | None) -> Progress:
        """Return `progress` with the goal `name` met by `answer`, or skipped if `answer` is None."""
        if self.scene.goals[name].pays:
            progress = progress.copy_with(paid=progress.paid + compute_amount_due(self.scene, progress))
        if answer is not None:
            return progress.copy_with(met=progress.met | {name: answer})
        return progress.copy_with(skipped=(*progress.skipped, ".".join(progress.option or (name,))))

    def is_applicable(self, name: str, progress: Progress) -> bool:
        """Whether the goal `name` is eligible at `progress`. An event must have fired."""
        goal = self.scene.goals[name]
        if name in self.scene.events:
            return name in progress.events_fired
        return self._is_eligible(goal, progress)

    def is_satisfied(self, condition: Condition, progress: Progress) -> bool:
        """Whether every slot, goal or `due` in `condition` has an allowed value at `progress`."""
        values = {**dict.fromkeys(progress.met, True), **{k: v for k, v in progress.met.items() if v}, **progress.slots}
        values["due"] = compute_amount_due(self.scene, progress) > 0

        def is_allowed(value: object, allowed: tuple[str, ...]) -> bool:
            text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
            return text in allowed or ("any" in allowed and bool(value))

        return all(is_allowed(values.get(name), allowed) for name, allowed in condition.items())

    def build_checklist(self, progress: Progress) -> list[GoalStatus]:
        """Return the labelled goals of the stages visited so far and of those predicted to follow."""
        route = progress
        while self.scene.shows_goals_ahead and (next_stage := self._choose_next_stage(route)):
            route = route.copy_with(path=(*route.path, next_stage))
        on_route = {*self.scene.events, *(name for stage in route.path for name in self.scene.stages[stage].goals)}
        return [
            GoalStatus(name, goal.label, self._is_met(name, progress))
            for name, goal in self.scene.goals.items()
            if goal.label and ((name in on_route and self.is_applicable(name, progress)) or name in progress.met)
        ]

    def choose_ending(self, progress: Progress) -> Wording | None:
        """Return the first conditional ending of the current stage that applies, else its default."""
        stage = self.scene.stages[progress.stage]
        return next(
            (ending.say for ending in stage.other_endings.values() if self.is_satisfied(ending.when, progress)),
            stage.ending,
        )

    def get_hint(self, progress: Progress) -> Hint | None:
        """Return the hint for the pending order option, else for the current goal."""
        goal = self.scene.goals[progress.goal or ""]
        slot = self.scene.slots.get(goal.slot or "")
        if progress.option and isinstance(slot, OrderSlot):
            return slot.options[progress.option[1]].hint or goal.hint
        return goal.hint

    def _is_eligible(self, goal: Goal, progress: Progress) -> bool:
        is_excluded = bool(goal.unless) and self.is_satisfied(goal.unless, progress)
        return is_at_least(self.state.level, goal.level) and self.is_satisfied(goal.when, progress) and not is_excluded

    def _is_met(self, name: str, progress: Progress) -> bool:
        return name in progress.met or self.scene.goals[name].slot in progress.slots

    def _is_open(self, name: str, progress: Progress) -> bool:
        goal = self.scene.goals[name]
        if not goal.ask or not self.is_applicable(name, progress):
            return False
        if goal.pays:
            return compute_amount_due(self.scene, progress) > 0
        if self._is_met(name, progress):
            return self._find_missing_option(goal, progress) is not None
        return name not in progress.skipped

    def _find_missing_option(self, goal: Goal, progress: Progress) -> tuple[str, str] | None:
        slot = self.scene.slots.get(goal.slot or "")
        if not isinstance(slot, OrderSlot):
            return None
        missing = (
            (line["item"], option)
            for line in progress.slots.get(goal.slot or "", [])
            for option in slot.items[line["item"]].asks
            if option not in line and is_at_least(self.state.level, slot.options[option].level)
        )
        return next((pair for pair in missing if ".".join(pair) not in progress.skipped), None)

    def _find_first_open_goal(self, progress: Progress) -> tuple[Progress, str | None]:
        for name in progress.events_fired:
            if self._is_open(name, progress):
                return progress, name
        # Earlier stages come first: a detail that was withdrawn is asked for again.
        for name in (name for stage in progress.path for name in self.scene.stages[stage].goals):
            if self._is_open(name, progress):
                return progress, name
            while event := self._find_event_after(name, progress):
                progress = progress.copy_with(events_passed=(*progress.events_passed, event))
                if self._is_eligible(self.scene.events[event], progress):
                    return progress.copy_with(events_fired=(*progress.events_fired, event)), event
        return progress, None

    def _find_event_after(self, goal: str, progress: Progress) -> str | None:
        """Return the next event to try after `goal`, in an order shuffled by the seed.

        An ineligible event is replaced by the next upcoming one.
        """
        if not self.state.events or (difficulty := compute_difficulty(self.state)) is Difficulty.EASY:
            return None
        shuffled = [name for name in self.scene.events if name not in self.state.seen]
        random.Random(self.state.seed).shuffle(shuffled)
        goals = list(self.scene.goals)
        upcoming = [
            name
            for name in shuffled
            if name not in progress.events_passed and goals.index(self.scene.events[name].after) >= goals.index(goal)
        ]
        scheduled = upcoming[: max(0, EVENTS_PER_RUN[self.state.level] + difficulty - len(progress.events_fired))]
        return next((name for name in scheduled if self.scene.events[name].after == goal), None)

    def list_seen_events(self) -> tuple[str, ...]:
        """Return the events to exclude from the learner's next run. Empty once no possible event remains."""
        state, progress = self.state, self.state.progress
        seen = tuple(dict.fromkeys([*state.seen, *progress.events_passed]))
        remaining = [
            name
            for name, event in self.scene.events.items()
            if is_at_least(state.level, event.level) and name not in seen
        ]
        had_events_enabled = state.events and compute_difficulty(state) is not Difficulty.EASY
        return (
            seen if remaining and not (had_events_enabled and progress.completed and not progress.events_passed) else ()
        )

    def _choose_next_stage(self, progress: Progress) -> str | None:
        exits = [name for name in self.scene.stages[progress.stage].next if name not in progress.path]
        moves = [self.scene.goals[name].answers.get(a, self.scene.goals[name]) for name, a in progress.met.items()]
        chosen = [move.goto for move in moves if move.goto in exits]
        allowed = [name for name in exits if self.is_satisfied(self.scene.stages[name].when, progress)]
        return next(iter([*chosen, *allowed, *exits[-1:]]), None)
