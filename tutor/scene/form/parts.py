"""Lists the parts and fields that the form shows for a scene."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.scene.form.document import KeyPath, SceneDocument, list_strings
from tutor.scene.form.structure import find_goal_swap, is_removable_stage, list_stage_chains
from tutor.scene.wording import LEVELS

type FieldKind = Literal["text", "english", "translation", "examples", "wording", "choice", "flag", "condition"]
type PartKind = Literal["scene", "character", "goals", "goal", "answer", "facts", "fact", "ending", "other_ending"]

_TRUE_STRINGS = {"1", "on", "t", "true", "y", "yes"}


@dataclass(frozen=True)
class Field:
    """One input. `key` is its path within its part, without a level, and selects its label."""

    path: KeyPath
    key: str
    kind: FieldKind
    value: str
    is_required: bool = False
    options: dict[str, str] = field(default_factory=dict)
    """The text of each allowed value, for the kinds "choice" and "condition"."""
    level: str = ""

    @property
    def name(self) -> str:
        return format_path(self.path)


@dataclass(frozen=True)
class Part:
    """A group of fields, with the names of the operations in `operations.py` that apply to it."""

    kind: PartKind
    path: KeyPath
    fields: list[Field] = field(default_factory=list)
    children: list["Part"] = field(default_factory=list)
    operations: tuple[str, ...] = ()
    title: str = ""
    extra_fields: list[Field] = field(default_factory=list)
    """Fields that are collapsed at first."""

    @property
    def name(self) -> str:
        return format_path(self.path)


def format_path(path: KeyPath) -> str:
    """Return `path` as the name of an input or a part."""
    return json.dumps(path, ensure_ascii=False, separators=(",", ":"))


def list_parts(document: SceneDocument) -> list[Part]:
    """Return the top-level parts of `document`, in display order."""
    scene, character = _FieldReader(document, ()), _FieldReader(document, ("character",))
    scene_fields = [*scene.read_bilingual("title"), *scene.read_bilingual("brief")]
    character_fields = [
        *character.read_bilingual("title"),
        *(character.read_text(key) for key in ("name", "role", "manner")),
        character.read_choice("voice.gender", ["female", "male"], "female"),
        character.read_choice("voice.pitch", ["0.92", "1.0", "1.08"], "1.0"),
        character.read_choice("voice.pace", ["0.85", "1.0", "1.15"], "1.0"),
        *scene.read_wording("greeting", is_required=True),
    ]
    facts = [_build_fact(document, ("facts", name)) for name in document.get_value(("facts",), {})]
    return [
        Part("scene", (), scene_fields),
        Part("character", ("character",), character_fields),
        *_iter_goal_groups(document),
        Part("facts", ("facts",), children=facts, operations=("add_fact",)),
        *(
            _build_ending(document, ("stages", name))
            for name, stage in document.get_value(("stages",)).items()
            if not stage.get("next")
        ),
    ]


def walk_parts(parts: list[Part]) -> Iterator[Part]:
    """Yield each of `parts`, followed by its descendants."""
    for part in parts:
        yield part
        yield from walk_parts(part.children)


def list_fields(parts: list[Part]) -> list[Field]:
    """Return every field of `parts` and their descendants, in display order."""
    return [entry for part in walk_parts(parts) for entry in (*part.fields, *part.extra_fields)]


def derive_hint(goal: dict[str, Any]) -> dict[str, Any] | None:
    """Return the hint that follows from the label and first example of `goal`, or None if it lacks either."""
    examples = [
        line for move in (goal, *goal.get("answers", {}).values()) for line in list_strings(move.get("examples"))
    ]
    if not (examples and goal.get("label", {}).get("en")):
        return None
    words = examples[0].split()
    frame = " ".join([*words[: max(1, len(words) // 2)], "…"])
    return {"idea": dict(goal["label"]), "frame": frame, "example": examples[0]}


def _iter_goal_groups(document: SceneDocument) -> Iterator[Part]:
    """Yield a part for the first chain of stages, and for each other chain that has goals."""
    goal_paths = document.list_goal_paths()
    for index, chain in enumerate(list_stage_chains(document)):
        paths = [path for stage in chain for path in goal_paths if path[1] == stage]
        if paths or index == 0:
            yield Part(
                "goals",
                ("stages", paths[-1][1] if paths else chain[0], "goals"),
                children=[_build_goal(document, path) for path in paths],
                operations=("add_goal",),
                title=chain[0] if index else "",
            )


def _build_goal(document: SceneDocument, path: KeyPath) -> Part:
    reader, goal = _FieldReader(document, path), document.get_value(path)
    answers, has_slot = goal.get("answers", {}), bool(goal.get("slot"))
    fields = [
        *reader.read_bilingual("label", is_required=False),
        *reader.read_wording("ask", is_required=bool(answers)),
    ]
    if not has_slot:
        fields += [reader.read_text("description", is_required=False), reader.read_examples()]
    if not has_slot or "say" in goal:
        fields += reader.read_wording("say")
    extra_fields = [reader.read_choice("level", list(LEVELS), "A2")]
    extra_fields += [reader.read_condition(key, is_required=False) for key in ("when", *({"unless"} & goal.keys()))]
    if not has_slot:
        extra_fields += map(reader.read_flag, ("any_answer", "only_when_asked"))
    for key in ("again", "skip", *({"ask_briefly"} & goal.keys())):
        extra_fields += reader.read_wording(key)
    if "hint" in goal and goal["hint"] != derive_hint(goal):
        extra_fields += [*reader.read_bilingual("hint.idea"), *map(reader.read_text, ("hint.frame", "hint.example"))]
    moves = [name for name, offset in (("move_up", -1), ("move_down", 1)) if find_goal_swap(document, path, offset)]
    return Part(
        "goal",
        path,
        fields,
        [_build_answer(document, (*path, "answers", name)) for name in answers],
        (*moves, "remove_part", *(() if has_slot else ("add_answer",))),
        _get_title(goal, path[-1]),
        extra_fields,
    )


def _build_answer(document: SceneDocument, path: KeyPath) -> Part:
    reader = _FieldReader(document, path)
    fields = [reader.read_text("description", is_required=False), reader.read_examples(), *reader.read_wording("say")]
    if "check" in document.get_value(path):
        fields += reader.read_wording("check")
    return Part("answer", path, fields, operations=("remove_part",))


def _build_fact(document: SceneDocument, path: KeyPath) -> Part:
    reader = _FieldReader(document, path)
    fields = [
        reader.read_text("description", is_required=False),
        reader.read_examples(),
        *reader.read_wording("say", is_required=True),
    ]
    return Part("fact", path, fields, operations=("remove_part",), title=_get_title(document.get_value(path), path[-1]))


def _build_ending(document: SceneDocument, path: KeyPath) -> Part:
    reader, stage = _FieldReader(document, path), document.get_value(path)
    has_outcome = bool(stage.get("outcome"))
    fields = [
        *([reader.read_condition()] if "when" in stage else []),
        *reader.read_wording("ending", is_required=True),
        reader.read_choice("outcome.result", ["", "achieved", "partly", "not_achieved"], "", is_required=has_outcome),
        *reader.read_bilingual("outcome", is_required=has_outcome),
    ]
    children = []
    for name in stage.get("other_endings", {}):
        child_path = (*path, "other_endings", name)
        child = _FieldReader(document, child_path)
        child_fields = [child.read_condition(), *child.read_wording("say", is_required=True)]
        children.append(Part("other_ending", child_path, child_fields, operations=("remove_part",)))
    operations = ("add_ending", *(("remove_part",) if is_removable_stage(document, path[1]) else ()))
    return Part("ending", path, fields, children, operations)


def _get_title(part: dict[str, Any], name: str) -> str:
    return part.get("label", {}).get("en") or part.get("description") or (name if part else "")


@dataclass(frozen=True)
class _FieldReader:
    """Builds the fields of the part at `path`. A `key` is a dotted path within that part."""

    document: SceneDocument
    path: KeyPath

    def read_text(self, key: str, *, is_required: bool = True) -> Field:
        path = self._join_path(key)
        return Field(path, key, "text", self.document.get_value(path, ""), is_required)

    def read_bilingual(self, key: str, *, is_required: bool = True) -> list[Field]:
        """A translation that equals its English is shown as empty."""
        path = self._join_path(key)
        english, translation = (self.document.get_value((*path, language), "") for language in ("en", "zh"))
        return [
            Field((*path, "en"), key, "english", english, is_required or bool(translation)),
            Field((*path, "zh"), key, "translation", "" if translation == english else translation),
        ]

    def read_flag(self, key: str) -> Field:
        path = self._join_path(key)
        return Field(path, key, "flag", "true" if self.document.get_value(path, "").lower() in _TRUE_STRINGS else "")

    def read_examples(self) -> Field:
        lines = list_strings(self.document.get_own_examples(self.path))
        return Field((*self.path, "examples"), "examples", "examples", _join_lines(lines))

    def read_wording(self, key: str, *, is_required: bool = False) -> list[Field]:
        """Return one field, or one for each level if the wording differs by level."""
        path = self._join_path(key)
        value = self.document.get_value(path)
        if value and isinstance(value, dict):
            return [
                Field((*path, level), key, "wording", _join_lines(list_strings(lines)), level=level)
                for level, lines in value.items()
            ]
        return [Field(path, key, "wording", _join_lines(list_strings(value)), is_required)]

    def read_choice(self, key: str, values: list[str], default: str, *, is_required: bool = False) -> Field:
        path = self._join_path(key)
        value = self.document.get_value(path, default)
        return Field(path, key, "choice", value, is_required, {option: option for option in (*values, value)})

    def read_condition(self, key: str = "when", *, is_required: bool = True) -> Field:
        """The options are each other goal and each of its answers, and the current condition if it is neither."""
        path, options = (*self.path, key), {} if is_required else {"": ""}
        for goal_path in (other for other in self.document.list_goal_paths() if other != self.path):
            name, goal = goal_path[-1], self.document.get_value(goal_path)
            title = _get_title(goal, name) or name
            options[json.dumps({goal.get("slot") or name: ["any"]})] = title
            for answer_name, answer in goal.get("answers", {}).items():
                options[json.dumps({name: [answer_name]})] = f"{title} → {answer.get('description') or answer_name}"
        condition = {name: list_strings(values) for name, values in self.document.get_value(path, {}).items()}
        value = json.dumps(condition) if condition else ""
        options.setdefault(value, "; ".join(f"{name}: {', '.join(values)}" for name, values in condition.items()))
        return Field(path, key, "condition", value, is_required, options)

    def _join_path(self, key: str) -> KeyPath:
        return (*self.path, *key.split("."))


def _join_lines(lines: list[str]) -> str:
    return "\n".join(" ".join(line.split()) for line in lines)
