"""The catalog of error types. An edit's name, severity and reason come from its type, never from a model."""

from collections.abc import Mapping
from functools import cache

from tutor.coach.grammar.result import Severity
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.wording import FrozenModel, Text
from tutor.scene.yaml_file import YamlFile


class ErrorType(FrozenModel):
    """One entry of assets/grammar_types.yaml."""

    name: Text
    reason: Text
    severity: Severity
    margin: float | None = None
    """The log-likelihood gain, in nats, that a model's edit of this type needs. If None, only patterns correct it."""


@cache
def load_error_types() -> Mapping[str, ErrorType]:
    """Return the error types, keyed by identifier."""
    file = YamlFile(ASSETS_DIRECTORY / "grammar_types.yaml")
    return file.validate_data(dict[str, ErrorType], file.data)
