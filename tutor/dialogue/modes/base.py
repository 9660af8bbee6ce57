"""The interface that every conversation mode implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from tutor.dialogue.decision import Decision
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.side_requests import decide_side_request
from tutor.dialogue.state import Intent, Progress, State
from tutor.scene.exam import CueCard
from tutor.scene.schema import Scene
from tutor.scene.wording import Text


class Mode[SceneT: Scene](ABC):
    """The rules of one kind of conversation, bound to a scene. Methods are pure functions of their arguments."""

    scene_id: ClassVar[str | None] = None
    """The id that selects this mode in `Tutor.start`. None for the mode of scene files."""
    is_conversational: ClassVar[bool] = False
    """Whether the chat model may write whole replies, rather than one sentence within an authored reply."""

    def __init__(self, scene: SceneT) -> None:
        self.scene = scene

    @classmethod
    def list_topics(cls) -> Mapping[str, Text]:
        """Return the title of each topic that the mode offers, by topic id."""
        return {}

    @classmethod
    def resolve_topic(cls, scene_id: str, topic: str | None, seed: int) -> tuple[str, str | None]:
        """Return the id of the scene to load, and the `topic` that remains to be stored in its `topic` slot."""
        return scene_id, topic

    @abstractmethod
    def build_opening(self, state: State) -> Progress:
        """Return the progress after the greeting of the new conversation `state`."""

    def decide_turn(self, state: State, parse: ParseResult) -> Decision:
        """Return the new progress and the reply's cue, for the line `parse` said at `state`."""
        if parse.intent is not Intent.ACT:
            return decide_side_request(self.scene, state, parse, state.progress)
        return self.decide_in_scene_turn(state, parse)

    @abstractmethod
    def decide_in_scene_turn(self, state: State, parse: ParseResult) -> Decision:
        """As `decide_turn`, for a line whose intent is `Intent.ACT`."""

    @abstractmethod
    def list_seen_content(self, state: State) -> tuple[str, ...]:
        """Return the ids of the events or questions that the learner's next conversation should avoid."""

    def apply_generated_question(self, before: Progress, planned: Progress, parse: ParseResult) -> Progress:
        """Return the progress when the chat model has replaced the question that led from `before` to `planned`."""
        return planned

    def get_cue_card(self, state: State) -> CueCard | None:
        """Return the card for a timed long turn, if `state` is waiting for one."""
        return None

    def is_playable(self) -> bool:
        """Whether this version of the scene can take further turns."""
        return True
