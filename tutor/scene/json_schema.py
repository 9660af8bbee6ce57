"""The scene format as a JSON Schema, for the file as people write it and as an editor's YAML parser reads it."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from tutor.scene.common import load_library
from tutor.scene.schema import Scene

# An editor reads `no` as false and `305` as a number, where the loader keeps them as text.
_TEXT = {"type": ["string", "number", "boolean"]}
_LINES = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}


class _WithoutWarnings(GenerateJsonSchema):
    """Suppresses the warning about non-serializable defaults, which `_relax_schema` removes anyway."""

    ignored_warning_kinds = {"non-serializable-default"}  # noqa: RUF012


def build_json_schema() -> dict[str, Any]:
    """Return the JSON Schema of a scene file, including `use` and the short forms of wording and lists."""
    schema = _relax_schema(Scene.model_json_schema(schema_generator=_WithoutWarnings))
    del schema["properties"]["id"]
    schema["required"].remove("id")
    schema["$defs"]["Wording"] = {"anyOf": [_LINES, schema["$defs"]["Wording"]]}
    schema["$defs"]["Use"] = {"anyOf": [{"enum": [*load_library(), True, False]}, {"type": "array"}]}
    for part in schema["$defs"].values():
        if "properties" in part:
            part["properties"]["use"] = {"$ref": "#/$defs/Use"}
        if "required" in part:
            # With `use`, the library part may supply the required fields.
            part["anyOf"] = [{"required": part.pop("required")}, {"required": ["use"]}]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema


def _relax_schema(node: Any) -> Any:
    if isinstance(node, list):
        return list(map(_relax_schema, node))
    if not isinstance(node, dict):
        return node
    if node.get("type") == "array" and node.get("items") == {"type": "string"}:
        return _LINES
    if node.get("type") == "string" and "enum" not in node and "const" not in node:
        return _TEXT
    retained = {key: child for key, child in node.items() if key not in ("discriminator", "default")}
    return {"anyOf" if key == "oneOf" else key: _relax_schema(child) for key, child in retained.items()}
