"""Writes changed data into YAML text, and keeps the comments and style of everything that is unchanged."""

import copy
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

_LINE_WIDTH = 1_000_000
_PLAIN_SCALAR = re.compile(r"\w[\w .'!+-]*")


class _StringResolver(VersionedResolver):
    """Resolves every scalar to a string, as `YamlFile` does, so that `no` and `1.50` are written back unchanged."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def rewrite_yaml(source: str, data: dict[str, Any]) -> str:
    """Return `source`, which `YamlFile` must accept, changed so that it parses to `data`."""
    parser = YAML()
    parser.Resolver, parser.preserve_quotes, parser.width = _StringResolver, True, _LINE_WIDTH
    parser.indent(mapping=2, sequence=4, offset=2)
    with suppress(YAMLError, yaml.YAMLError, TypeError, ValueError):
        root, stream = parser.load(source), io.StringIO()
        old_mappings = {_serialize_node(node): node for node in _iter_mappings(copy.deepcopy(root))}
        parser.dump(_update_node(root, data, old_mappings), stream)
        if _serialize_node(yaml.load(stream.getvalue(), yaml.CBaseLoader)) == _serialize_node(data):
            return stream.getvalue()
    # The two libraries disagree on some syntax, such as explicit tags. The data is then kept without its comments.
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=_LINE_WIDTH)


def _update_node(node: Any, value: Any, old_mappings: dict[str, CommentedMap]) -> Any:
    """Return `node` updated to equal `value`. A mapping that has moved is reused from `old_mappings`."""
    serialized = _serialize_node(value)
    if _serialize_node(node) == serialized:
        return node
    if isinstance(value, str):
        return value if _PLAIN_SCALAR.fullmatch(value) else DoubleQuotedScalarString(value)
    if isinstance(value, list):
        return [_update_node(None, item, old_mappings) for item in value]
    if not (node and isinstance(node, CommentedMap)):
        if value and serialized in old_mappings:
            return copy.deepcopy(old_mappings[serialized])
        node = CommentedMap()
    for key in node.keys() - value.keys():
        del node[key]
    for key, child in value.items():
        node[key] = _update_node(node.get(key), child, old_mappings)
        node.move_to_end(key)
    return node


def _iter_mappings(node: Any) -> Iterator[CommentedMap]:
    if isinstance(node, CommentedMap):
        yield node
        for child in node.values():
            yield from _iter_mappings(child)


def _serialize_node(node: Any) -> str:
    """Unlike `==` on mappings, comparing the results is sensitive to the order of keys."""
    return json.dumps(node)
