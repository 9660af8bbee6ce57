"""IELTS speaking practice on one topic, as a scene: questions, a long turn from a cue card, and a discussion."""

import random
from functools import cache
from typing import Any, ClassVar

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.free_talk import build_hint
from tutor.scene.schema import Goal, Scene
from tutor.scene.wording import FrozenModel, Patterns, Strings, Text, Wording
from tutor.scene.yaml_file import YamlFile

ID, PREFIX = "ielts", "ielts/"
LONG_TURN = "long_turn"
FOLLOW_UP_SUFFIX = "_follow_up"
"""Appended to the name of a Part 3 goal, it names the goal of the follow-up question."""


class Question(FrozenModel):
    """An examiner's question with an example answer."""

    ask: str
    example: str


class Point(FrozenModel):
    """A cue card point, with the examples and phrases that cover it."""

    say: str
    examples: Strings
    phrases: Patterns


class CueCard(FrozenModel):
    """The task of the timed long turn in part 2."""

    seconds_to_prepare: ClassVar[int] = 60
    seconds_to_speak: ClassVar[int] = 120

    task: str
    example: str
    points: tuple[Point, ...]


class Paper(FrozenModel):
    """The questions and cue card of one IELTS topic."""

    title: Text
    name: str
    part1: tuple[Question, ...]
    card: CueCard
    part3: tuple[Question, ...]


class Exam(Scene):
    """A scene generated from one `Paper`."""

    interruption_error_count: ClassVar[int | None] = None
    shows_goals_ahead: ClassVar[bool] = False
    is_open: ClassVar[bool] = True

    paper: Paper

    @property
    def points(self) -> dict[str, Point]:
        """The cue card's points, by goal name."""
        return {f"point_{number}": point for number, point in enumerate(self.paper.card.points, 1)}

    def get_question(self, name: str) -> str:
        """Return the question of the goal `name` without its introduction. For a follow-up, the one that it follows."""
        wording = self.goals[name.removesuffix(FOLLOW_UP_SUFFIX)].again
        return wording.list_lines("A2")[0] if wording else ""


@cache
def read_paper_file() -> YamlFile:
    """Return the cached asset file of IELTS papers."""
    return YamlFile(ASSETS_DIRECTORY / "ielts.yaml")


@cache
def load_papers() -> dict[str, Paper]:
    """Return the IELTS papers by topic id."""
    file = read_paper_file()
    return file.validate_data(dict[str, Paper], file.data)


def choose_scene_id(topic: str | None, seed: int) -> str:
    """Return the scene id for `topic`, or for a topic chosen by `seed`. Raises InputError for an unknown `topic`."""
    if topic and topic not in load_papers():
        raise InputError(
            gettext(
                "There is no IELTS topic {topic!r}. Choose from {choices}.",
                topic=topic[:80],
                choices=", ".join(load_papers()),
            )
        )
    return PREFIX + (topic or random.Random(seed).choice([*load_papers()]))


def build_exam(template: Scene, paper: Paper) -> Exam:
    """Return the scene `template` with its goals replaced by the questions and cue card of `paper`."""

    def build_goal(stage: str, question: Question, number: int | None) -> Goal:
        """Return a goal for `question`, copied from the single goal of the template's `stage`."""
        (template_goal,) = template.stages[stage].goals.values()
        assert template_goal.ask and template_goal.label and template_goal.hint
        openings = template_goal.ask.list_lines("A2") if number in (1, None) else [""]
        suffix = f" {number}" if number else ""
        changes = {
            "ask": Wording.model_validate(
                [f"{opening.replace('…', paper.name)} {question.ask}".strip() for opening in openings]
            ),
            "again": Wording.model_validate(question.ask),
            "label": Text(en=template_goal.label.en + suffix, zh=template_goal.label.zh + suffix),
            "hint": build_hint(template_goal.hint.idea, question.example),
        }
        return template_goal.model_copy(update=changes)

    def build_stage_goals(stage: str, questions: tuple[Question, ...]) -> dict[str, Goal]:
        return {
            f"{stage}_{number}": build_goal(stage, question, number) for number, question in enumerate(questions, 1)
        }

    card = paper.card
    goals = {
        "part1": build_stage_goals("part1", paper.part1),
        "part2": {LONG_TURN: build_goal("part2", Question(ask=card.task, example=card.example), None)}
        | {
            f"point_{number}": Goal(label=Text.from_message(gettext("Cue card: {point}", point=point.say)))
            for number, point in enumerate(card.points, 1)
        },
        "part3": build_stage_goals("part3", paper.part3),
    }
    # Without an `ask` the agenda never pursues these. `IeltsMode` opens one, with a question on the last answer.
    follow_up_fields = {"ask": None, "label": None, "again": Wording.model_validate("Could you say more about that?")}
    goals["part3"] |= {
        name + FOLLOW_UP_SUFFIX: goal.model_copy(update=follow_up_fields) for name, goal in goals["part3"].items()
    }
    fields: dict[str, Any] = {name: getattr(template, name) for name in Scene.model_fields} | {
        "title": Text.from_message(gettext("{title}: {topic}", title=template.title, topic=paper.title)),
        "greeting": Wording.model_validate(
            [f"{line.replace('…', paper.name)} {paper.part1[0].ask}" for line in template.greeting.list_lines("A2")]
        ),
        "stages": {name: stage.model_copy(update={"goals": goals[name]}) for name, stage in template.stages.items()},
    }
    return Exam.model_construct(**fields, paper=paper)
