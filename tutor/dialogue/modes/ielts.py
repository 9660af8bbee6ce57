"""IELTS speaking practice: a role play whose goals are one topic's questions and cue card."""

from collections.abc import Mapping

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.cue import Cue
from tutor.dialogue.decision import Decision
from tutor.dialogue.modes.ielts_follow_ups import write_follow_up
from tutor.dialogue.modes.role_play import RolePlayMode
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, State
from tutor.scene import exam
from tutor.scene.wording import Text

MAX_FOLLOW_UP_COUNT = 3


class IeltsMode(RolePlayMode[exam.Exam]):
    """Each topic is a scene of its own."""

    scene_id = exam.ID

    @classmethod
    def list_topics(cls) -> Mapping[str, Text]:
        return {topic_id: paper.title for topic_id, paper in exam.load_papers().items()}

    @classmethod
    def resolve_topic(cls, scene_id: str, topic: str | None, seed: int) -> tuple[str, str | None]:
        return exam.choose_scene_id(topic, seed), None

    def decide_in_scene_turn(self, state: State, parse: ParseResult) -> Decision:
        return self._decide_follow_up(state, parse) or super().decide_in_scene_turn(state, parse)

    def _decide_follow_up(self, state: State, parse: ParseResult) -> Decision | None:
        """Return the decision to follow up a relevant Part 3 answer, or None to go on to the next question."""
        name = state.progress.goal or ""
        follow_up_name = name + exam.FOLLOW_UP_SUFFIX
        asked_names = {turn.progress.goal or "" for turn in state.turns}
        if (
            follow_up_name not in self.scene.goals
            or name not in parse.goals
            or sum(asked.endswith(exam.FOLLOW_UP_SUFFIX) for asked in asked_names) >= MAX_FOLLOW_UP_COUNT
        ):
            return None
        question = write_follow_up(self.scene.get_question(name), parse.text, [turn.reply for turn in state.turns])
        if question is None:
            return None
        progress = Agenda(self.scene, state).close_goal(state.progress, name, "")
        progress = progress.copy_with(goal=follow_up_name, asked=1, misses=0, hints=0, detours=0, chinese_lines=0)
        return Decision(Intent.ACT, progress, Cue(question, is_fixed=True))

    def get_cue_card(self, state: State) -> exam.CueCard | None:
        return self.scene.paper.card if state.progress.goal == exam.LONG_TURN else None
