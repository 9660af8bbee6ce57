"""Content shared by all scenes: intents, stock wording, small talk, a glossary, and the library for `use`."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.schema import Entry, Expression, Move, Topic
from tutor.scene.wording import Text, Wording
from tutor.scene.yaml_file import YamlFile


@dataclass(frozen=True)
class CommonContent:
    """The validated contents of the shared asset files."""

    intents: dict[str, Move]
    wording: dict[str, Wording]
    notes: dict[str, Text]
    small_talk: dict[str, Topic]
    glossary: dict[str, Entry]
    phrasebook: list[Expression]


@cache
def load_common_content() -> CommonContent:
    """Return the shared content, read once from the asset files."""

    def read_asset(name: str, kind: Any) -> Any:
        file = YamlFile(ASSETS_DIRECTORY / f"{name}.yaml")
        return file.validate_data(dict[str, kind], file.data)

    return CommonContent(
        read_asset("intents", Move),
        read_asset("wording", Wording),
        read_asset("notes", Text),
        read_asset("small_talk", Topic),
        read_asset("glossary", Entry),
        [Expression(en=en, zh=zh) for en, zh in read_asset("phrasebook", str).items()],
    )


@cache
def load_library() -> dict[str, Any]:
    """Return the unvalidated library parts, by the name that `use` refers to."""
    return YamlFile(ASSETS_DIRECTORY / "library.yaml").data


@cache
def get_stock_move(name: str) -> Move:
    """Return the library part `name` as a `Move`."""
    return Move.model_validate(load_library()[name])
