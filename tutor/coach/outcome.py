"""How a conversation ended, and the turn that decided it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import pairwise

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.state import Intent, Progress, State
from tutor.i18n import gettext, pgettext
from tutor.paths import SCENES_DIRECTORY
from tutor.scene.loader import read_scene
from tutor.scene.schema import EndingOutcome, Scene
from tutor.scene.wording import Text
from tutor.scene.yaml_file import YamlFile


class Result(StrEnum):
    """Whether the learner achieved the task in the scene's brief."""

    ACHIEVED = "achieved"
    PARTLY = "partly"
    NOT_ACHIEVED = "not_achieved"
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    """There is no verdict: the scene has no task to win, or has several endings with no authored outcome."""


_RESULT_NAMES = {
    Result.ACHIEVED: pgettext("outcome", "Achieved"),
    Result.PARTLY: pgettext("outcome", "Partly achieved"),
    Result.NOT_ACHIEVED: pgettext("outcome", "Not achieved"),
    Result.UNFINISHED: pgettext("outcome", "Unfinished"),
    Result.FINISHED: pgettext("outcome", "Finished"),
}
_RESULT_RANKS = {"not_achieved": 0, "partly": 1, "achieved": 2}


@dataclass(frozen=True)
class DecidingTurn:
    """The turn at `index`, which settled `goal` and with it the ending. `said` is the reply to `question`."""

    index: int
    goal: str
    question: str
    said: str


@dataclass(frozen=True)
class Outcome:
    """A conversation's `result`, with a sentence that states it."""

    result: Result
    summary: Text
    deciding_turn: DecidingTurn | None = None
    """None if the conversation is unfinished, or its scene has one ending."""

    @property
    def name(self) -> Text:
        """The display name of `result`."""
        return Text.from_message(_RESULT_NAMES[self.result])

    @property
    def is_setback(self) -> bool:
        """Whether the scene ended with less than its task."""
        return self.result in (Result.PARTLY, Result.NOT_ACHIEVED)


def determine_outcome(scene: Scene, state: State) -> Outcome:
    """Return the authored outcome of the ending that `state` reached, or else one derived from its goals."""
    progress = state.progress
    if not progress.completed:
        return Outcome(Result.UNFINISHED, Text.from_message(gettext("You stopped before the end.")))
    if scene.is_open:
        return Outcome(Result.FINISHED, Text.from_message(gettext("You kept talking to the end.")))
    outcomes = _get_ending_outcomes(scene)
    deciding_turn = _find_deciding_turn(scene, state, outcomes)
    if authored := outcomes.get(progress.stage):
        return Outcome(Result(authored.result), Text(en=authored.en, zh=authored.zh), deciding_turn)
    goals = Agenda(scene, state).build_checklist(progress)
    met_count = sum(goal.met for goal in goals)
    if sum(stage.ending is not None for stage in scene.stages.values()) > 1:
        # A goal is met by any answer, including one that loses, so the count does not tell which ending is the best.
        result = Result.FINISHED
    elif met_count == len(goals):
        result = Result.ACHIEVED
    else:
        result = Result.PARTLY if met_count else Result.NOT_ACHIEVED
    summary = gettext("You reached the end, and met {count} of {total} goals.", count=met_count, total=len(goals))
    return Outcome(result, Text.from_message(summary), deciding_turn)


def _get_ending_outcomes(scene: Scene) -> dict[str, EndingOutcome]:
    """Return the outcomes by stage name. A snapshot of a bundled scene that has none uses the current file's."""
    if not any(stage.outcome for stage in scene.stages.values()):
        bundled = _load_bundled_scene(scene.id) if scene.id in _list_bundled_ids() else None
        if bundled and bundled.brief == scene.brief:
            scene = bundled
    return {name: stage.outcome for name, stage in scene.stages.items() if stage.outcome}


@cache
def _list_bundled_ids() -> frozenset[str]:
    return frozenset(path.stem for path in SCENES_DIRECTORY.glob("*.yaml"))


@cache
def _load_bundled_scene(scene_id: str) -> Scene:
    return read_scene(YamlFile(SCENES_DIRECTORY / f"{scene_id}.yaml"), scene_id)


def _find_deciding_turn(scene: Scene, state: State, outcomes: dict[str, EndingOutcome]) -> DecidingTurn | None:
    """Return the first turn that ruled out a better ending or, if none did, the last turn that chose a stage."""
    progress, agenda = state.progress, Agenda(scene, state)
    best_ranks = _compute_best_ranks(scene, outcomes)
    forks = [
        (source, target)
        for source, target in pairwise(progress.path)
        if source in scene.stages and target in scene.stages and len(scene.stages[source].next) > 1
    ]
    losing_fork = next((fork for fork in forks if best_ranks[fork[1]] < best_ranks[fork[0]]), None)
    for source, target in [losing_fork] if losing_fork else reversed(forks):
        rivals = [
            name for name in scene.stages[source].next if not losing_fork or best_ranks[name] > best_ranks[target]
        ]
        unmet_names = [
            name
            for rival in rivals
            for name, allowed in scene.stages[rival].when.items()
            if not agenda.is_satisfied({name: allowed}, progress)
        ]
        candidates = (
            list(_list_goto_goals(scene, progress, target)),
            unmet_names if losing_fork else [],
            list(scene.stages[target].when),
            unmet_names,
        )
        for names in candidates:
            if turns := [turn for name in names if (turn := _find_settling_turn(state, name))]:
                return (min if losing_fork else max)(turns, key=lambda turn: turn.index)
    return None


def _compute_best_ranks(scene: Scene, outcomes: dict[str, EndingOutcome]) -> dict[str, int]:
    """Return the rank of the best outcome that can be reached from each stage, or 0 if none is authored."""
    ranks = {name: _RESULT_RANKS[outcomes[name].result] if name in outcomes else 0 for name in scene.stages}
    is_changed = True
    while is_changed:
        is_changed = False
        for name, stage in reversed(scene.stages.items()):
            if (rank := max((ranks[target] for target in stage.next), default=0)) > ranks[name]:
                ranks[name], is_changed = rank, True
    return ranks


def _list_goto_goals(scene: Scene, progress: Progress, target: str) -> Iterator[str]:
    """Yield the met goals whose answer names `target` as the next stage."""
    for name, answer in progress.met.items():
        if (goal := scene.goals.get(name)) and goal.answers.get(answer, goal).goto == target:
            yield name


def _find_settling_turn(state: State, name: str) -> DecidingTurn | None:
    """Return the turn that gave the goal or slot `name` its final value, or the first that failed to answer it."""
    history = [state.opening, *(turn.progress for turn in state.turns)]
    values = [(progress.met.get(name), progress.slots.get(name)) for progress in history]
    answer_indices = [index for index, turn in enumerate(state.turns) if turn.heard and history[index].question == name]
    if values[-1] == (None, None):
        index = next((index for index in answer_indices if state.turns[index].intent is Intent.ACT), None)
    else:
        index = max((index for index in range(len(state.turns)) if values[index] != values[index + 1]), default=None)
    if index is None:
        return None
    # A "yes" that confirms an uncertain answer is attributed to that answer.
    while history[index].checking is not None and index - 1 in answer_indices:
        index -= 1
    return DecidingTurn(index, name, history[index].line, state.turns[index].heard)
