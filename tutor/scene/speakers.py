"""Speaker labels in a line. The main character speaks first, and a label such as "Ben: " changes the speaker."""

import re
from collections.abc import Iterable, Iterator

from tutor.scene.schema import Character, Scene


def split_by_speaker(scene: Scene, line: str) -> Iterator[tuple[Character, str]]:
    """Yield (character, text) for each part of `line`, without its label."""
    by_name = {character.name: character for character in scene.cast}
    label = rf"(?:^|(?<=[.!?\"] ))({'|'.join(map(re.escape, by_name))}): "
    pieces = [scene.character.name, *re.split(label, line)]
    yield from ((by_name[name], words.strip()) for name, words in zip(pieces[::2], pieces[1::2], strict=True) if words)


def join_with_speaker_labels(scene: Scene, pieces: Iterable[str]) -> str:
    """Return `pieces` as one line, with a label wherever the speaker changes."""
    line, speaker = [], scene.character
    for character, words in (speech for piece in pieces for speech in split_by_speaker(scene, piece)):
        line.append(words if character == speaker else f"{character.name}: {words}")
        speaker = character
    return " ".join(line)
