"""Role play: a scene file's stages, goals and events."""

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.decision import Decision
from tutor.dialogue.modes.base import Mode
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.policy import TurnPolicy
from tutor.dialogue.reply_builder import ReplyBuilder
from tutor.dialogue.state import Progress, State
from tutor.errors import InputError
from tutor.scene.schema import Scene


class RolePlayMode[SceneT: Scene](Mode[SceneT]):
    """Asks for each open goal in turn, under the goal-driven policy."""

    @classmethod
    def resolve_topic(cls, scene_id: str, topic: str | None, seed: int) -> tuple[str, str | None]:
        if topic:
            raise InputError('Only "free-talk" and "ielts" take a topic.')
        return scene_id, None

    def build_opening(self, state: State) -> Progress:
        progress = Agenda(self.scene, state).advance_progress(state.opening)
        return progress.copy_with(
            asked=1, line=ReplyBuilder(self.scene, state).choose_line(self.scene.greeting, progress)
        )

    def decide_in_scene_turn(self, state: State, parse: ParseResult) -> Decision:
        return TurnPolicy(self.scene, state, parse).decide_turn()

    def list_seen_content(self, state: State) -> tuple[str, ...]:
        return Agenda(self.scene, state).list_seen_events()
