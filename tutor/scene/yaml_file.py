"""Reads a YAML file into a pydantic model, and reports errors by file, line and cause."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from tutor.errors import SceneError

T = TypeVar("T")
Location = Sequence[str | int]
MAX_BYTES = 1_000_000
MAX_DEPTH = 20
_CAUSES = {"missing": "is missing", "extra_forbidden": "is not a known field"}


class YamlFile:
    """A parsed YAML mapping with line numbers.

    Scalars stay strings until validation, so `no` and `8:00` are not coerced.
    """

    def __init__(self, path: Path | str, source: bytes | None = None, max_bytes: int = MAX_BYTES) -> None:
        """Parse `source`, or the file at `path` if it is None.

        Raises SceneError if it is invalid or exceeds `max_bytes`.
        """
        self.path = path
        self._lines: dict[tuple[str | int, ...], int] = {(): 1}
        try:
            if (Path(path).stat().st_size if source is None else len(source)) > max_bytes:
                raise self.build_error((), f"is larger than {max_bytes:,} bytes")
            source = Path(path).read_bytes() if source is None else source
            self._reject_aliases_and_deep_nesting(source)
            root = yaml.compose(source, yaml.CBaseLoader)
        except OSError as error:
            raise SceneError(f"{path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            advice = "Indent with spaces, and put quotes around a line that starts with { or holds a colon."
            raise SceneError(f"{path}:{line}: not valid YAML: {error.problem}. {advice}") from None
        except yaml.YAMLError:
            raise SceneError(f"{path}: not UTF-8 text. Save it again as UTF-8.") from None
        if not isinstance(root, yaml.MappingNode):
            raise self.build_error((), "should hold fields, such as `title:`")
        self._source = source
        self.data: dict[str, Any] = self._convert_node(root, ())

    @property
    def text(self) -> str:
        """The decoded source: UTF-16 if it starts with that byte order mark, otherwise UTF-8."""
        return self._source.decode("utf-16" if self._source[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig")

    def validate_data(self, kind: type[T], data: Any) -> T:
        """Return `data` validated as the type `kind`. Raises SceneError with the line of each error."""
        try:
            return TypeAdapter(kind).validate_python(data)
        except ValidationError as error:
            errors = [
                self.build_error(
                    detail["loc"], _CAUSES.get(detail["type"], detail["msg"].removeprefix("Value error, "))
                )
                for detail in error.errors()[:10]
            ]
            raise SceneError("\n".join(map(str, errors))) from None

    def build_error(self, location: Location, cause: str) -> SceneError:
        """Return a SceneError for `cause`, at the line of the deepest key of `location` that the file has."""
        known_location: tuple[str | int, ...] = ()
        for key in location:
            # pydantic's locations have extra keys, such as a slot's type.
            if (*known_location, key) in self._lines:
                known_location = (*known_location, key)
        shown = (
            known_location
            if not location or known_location[-1:] == tuple(location[-1:])
            else (*known_location, location[-1])
        )
        return SceneError(
            f"{self.path}:{self._lines[known_location]}: {'.'.join(map(str, shown)) or 'the file'}: {cause}"
        )

    def _reject_aliases_and_deep_nesting(self, source: bytes) -> None:
        depth = 0
        for event in yaml.parse(source, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                cause = "nested too deeply" if depth > MAX_DEPTH else "put quotes around a line that starts with *"
                raise SceneError(f"{self.path}:{event.start_mark.line + 1 if event.start_mark else 1}: {cause}")

    def _convert_node(self, node: yaml.Node, location: tuple[str | int, ...]) -> Any:
        self._lines.setdefault(location, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self._convert_node(child, (*location, index)) for index, child in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for key, child in node.value:
            name = str(key.value)
            self._lines[(*location, name)] = key.start_mark.line + 1
            if name in mapping:
                raise self.build_error((*location, name), "appears twice")
            mapping[name] = self._convert_node(child, (*location, name))
        return mapping
