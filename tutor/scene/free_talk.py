"""Free talk as a scene whose goals are the questions in a bank of topics."""

from functools import cache
from typing import Any, ClassVar

from tutor.i18n import gettext
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.schema import Goal, Scene
from tutor.scene.slots import Hint
from tutor.scene.wording import NO_PHRASES, FrozenModel, Patterns, Strings, Text, Wording
from tutor.scene.yaml_file import YamlFile

ID = "free-talk"
WARM_UP, CHOOSE, IMPROVISED = "warm_up", "choose", "improvised"
ANY, OWN = "any", "own"
"""The subject ids for questions that follow any remark, and for a topic that the learner names."""


class Question(FrozenModel):
    """An opening or follow-up question with an example answer."""

    ask: str
    example: str
    after: Strings = ()
    """Example learner lines that this question follows. Empty for an opening question."""
    react: Wording | None = None


class Subject(FrozenModel):
    """A free talk topic with its questions."""

    title: Text
    name: str
    emoji: str = ""
    words: Patterns = NO_PHRASES
    mine: Wording | None = None
    """What the partner says of herself when asked."""
    openers: tuple[Question, ...] = ()
    follow_ups: tuple[Question, ...] = ()


class FreeTalk(Scene):
    """A scene generated from the questions of all subjects."""

    interruption_error_count: ClassVar[int | None] = 2
    is_open: ClassVar[bool] = True

    subjects: dict[str, Subject]
    questions: dict[str, Question]
    """By goal name, which is "subject/number"."""

    def list_questions(self, subject: str, *, opening: bool) -> list[str]:
        """Return the goal names of the opening questions of `subject`, or of its follow-ups if not `opening`."""
        return [
            name
            for name, question in self.questions.items()
            if get_subject(name) == subject and opening != bool(question.after)
        ]

    def find_subject(self, topic: str) -> str:
        """Return the id of the subject whose name is `topic`, or `OWN` if none is."""
        return next((key for key, subject in load_topics().items() if subject.name == topic), OWN)


def get_subject(question: str) -> str:
    """Return the subject id in the goal name `question`."""
    return question.partition("/")[0]


@cache
def load_topics() -> dict[str, Subject]:
    """Return the listed free talk subjects by id."""
    file = YamlFile(ASSETS_DIRECTORY / "talk_topics.yaml")
    return file.validate_data(dict[str, Subject], file.data)


def build_free_talk(template: Scene, subjects: dict[str, Subject]) -> FreeTalk:
    """Return the scene `template` with a goal in its `topic` stage for each question in `subjects`."""
    questions = {
        f"{key}/{number}": question
        for key, subject in subjects.items()
        for number, question in enumerate((*subject.openers, *subject.follow_ups))
    }
    idea = Text.from_message(gettext("Give an answer, then a reason or an example."))
    goals = {
        name: Goal(ask=Wording.model_validate(entry.ask), any_answer=True, hint=build_hint(idea, entry.example))
        for name, entry in questions.items()
    }
    topic = template.stages["topic"]
    stages = template.stages | {"topic": topic.model_copy(update={"goals": topic.goals | goals})}
    fields: dict[str, Any] = {name: getattr(template, name) for name in Scene.model_fields} | {"stages": stages}
    return FreeTalk.model_construct(**fields, subjects=subjects, questions=questions)


def build_hint(idea: Text, example: str) -> Hint:
    """Return a hint whose sentence frame is the first three words of `example`."""
    return Hint(idea=idea, frame=f"{' '.join(example.split()[:3]).rstrip(',.')} …", example=example)
