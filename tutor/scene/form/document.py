"""The data of a scene file that is being edited, which may be incomplete."""

import copy
import json
from typing import Any

from pydantic import ValidationError

from tutor.scene.form.yaml_rewriting import rewrite_yaml
from tutor.scene.loader import expand_uses
from tutor.scene.schema import Scene
from tutor.scene.uploads import parse_upload_yaml

type KeyPath = tuple[str, ...]

BLANK_SOURCE = """\
format: 2
title: {}
brief: {}
character: {}
greeting: Hello, how can I help?
stages:
  main:
    goals:
      goal_1: {}
    ending: Thank you. Goodbye!
"""


class SceneDocument:
    """Reads and writes values by key path. Every scalar is a string."""

    def __init__(self, source: str) -> None:
        """Raise SceneError unless `source` has stages, and each of its values has the type that the schema requires."""
        self._file = parse_upload_yaml(source)
        self._initial_json = json.dumps(self._file.data)
        self._expanded: dict[str, Any] | None = None
        data = self._get_expanded() | {"id": "form"}
        try:
            Scene.model_validate(data)
        except ValidationError as error:
            if not data.get("stages") or any(detail["type"].endswith("_type") for detail in error.errors()):
                self._file.validate_data(Scene, data)

    def get_value(self, path: KeyPath, default: Any = None) -> Any:
        """Return the value at `path`, including what `use` supplies, or `default`."""
        return _find_value(self._get_expanded(), path, default)

    def get_own_examples(self, path: KeyPath) -> Any:
        """Return the examples of the part at `path`, without those that its `use` adds."""
        return _find_value(self._file.data, path, self.get_value(path, {})).get("examples", [])

    def set_value(self, path: KeyPath, value: Any) -> None:
        """Store `value` at `path`."""
        self.get_mutable_mapping(path[:-1])[path[-1]] = value

    def delete_value(self, path: KeyPath) -> None:
        """Delete the value at `path`, if there is one."""
        if self.get_value(path) is not None:
            self.get_mutable_mapping(path[:-1]).pop(path[-1], None)

    def get_mutable_mapping(self, path: KeyPath) -> dict[str, Any]:
        """Return the file's own mapping at `path`. A missing one is created, as a copy of what `use` supplies."""
        node = self._file.data
        for depth, key in enumerate(path, 1):
            if key not in node:
                node[key] = copy.deepcopy(self.get_value(path[:depth], {}))
            node = node[key]
        self._expanded = None
        return node

    def list_goal_paths(self) -> list[KeyPath]:
        """Return the path of each goal of each stage, in file order."""
        return [
            ("stages", stage_name, "goals", name)
            for stage_name, stage in self.get_value(("stages",)).items()
            for name in stage.get("goals", {})
        ]

    def dump_source(self) -> str:
        """Return the file's text with all changes."""
        is_unchanged = json.dumps(self._file.data) == self._initial_json
        return self._file.text if is_unchanged else rewrite_yaml(self._file.text, self._file.data)

    def _get_expanded(self) -> dict[str, Any]:
        if self._expanded is None:
            self._expanded = expand_uses(self._file)
        return self._expanded


def list_strings(value: str | list[str] | None) -> list[str]:
    """Return `value`, which a scene file may give as one string or as several, as a list."""
    return value if isinstance(value, list) else [value] if value else []


def _find_value(node: Any, path: KeyPath, default: Any) -> Any:
    for key in path:
        if not isinstance(node, dict) or key not in node:
            return default
        node = node[key]
    return node
