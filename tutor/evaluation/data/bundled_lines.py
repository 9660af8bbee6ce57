"""Every sentence that the bundled content can say, with the voice that says it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel

from tutor.models.protocols import VoiceStyle
from tutor.pipeline.synthesizer import REFERENCE_VOICE
from tutor.scene.common import load_common_content
from tutor.scene.schema import Expression, Scene
from tutor.scene.slots import ChoiceSlot, CountSlot, Hint, NameSlot, OrderSlot, YesNoSlot
from tutor.scene.speakers import split_by_speaker
from tutor.scene.wording import LEVELS, PLACEHOLDER, Wording
from tutor.speech.normalization import speakable
from tutor.text.sentences import split_sentences


class BundledLine(NamedTuple):
    """A sentence with its placeholders filled, and the id of the first scene that has it."""

    scene_id: str
    text: str
    style: VoiceStyle


def list_bundled_lines(scenes: Iterable[Scene]) -> list[BundledLine]:
    """Return the distinct (sentence, voice) pairs of `scenes`. Shared wording is said once, by the first scene."""
    lines: dict[tuple[str, VoiceStyle], BundledLine] = {}
    for index, scene in enumerate(scenes):
        content = scene if index else [scene, vars(load_common_content())]
        for text, style in _iter_speech(scene, content):
            for sentence in filter(speakable, split_sentences(text)):
                lines.setdefault((sentence, style), BundledLine(scene.id, sentence, style))
    return list(lines.values())


def _iter_speech(scene: Scene, content: Any) -> Iterator[tuple[str, VoiceStyle]]:
    """Yield the characters' lines in `content`, and the examples that the reference voice says."""
    match content:
        case Wording():
            for line in dict.fromkeys(line for level in LEVELS for line in content.list_lines(level)):
                filled = PLACEHOLDER.sub(lambda match: _get_example_value(scene, match[1]), line)
                for character, words in split_by_speaker(scene, filled):
                    yield words, VoiceStyle(**character.voice.model_dump())
        case Hint():
            yield content.example, REFERENCE_VOICE
        case Expression():
            yield content.en, REFERENCE_VOICE
        case BaseModel():
            yield from _iter_speech(scene, [getattr(content, name) for name in type(content).model_fields])
        case Mapping():
            yield from _iter_speech(scene, list(content.values()))
        case list() | tuple():
            for item in content:
                yield from _iter_speech(scene, item)


def _get_example_value(scene: Scene, placeholder: str) -> str:
    match slot := scene.slots.get(placeholder):
        case ChoiceSlot():
            return slot.describe_value(next(iter(slot.choices)))
        case CountSlot():
            return slot.describe_value(2)
        case YesNoSlot():
            return slot.describe_value(True)
        case OrderSlot():
            return f"one {next(iter(slot.items))}"
        case NameSlot():
            return "Anna"
    price = f"{scene.currency}12.50"
    examples = {"me": scene.character.name, "total": price, "due": price, "figure": "45", "duration": "two years"}
    return examples.get(placeholder, "London" if slot else "this")
