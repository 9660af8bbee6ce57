"""The public interface to a set of lines for dictation and shadowing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from tutor.audio.decoding import Recording
from tutor.coach.pronunciation.result import Pronunciation
from tutor.errors import InputError
from tutor.generation.chinese_translation import ChineseLine
from tutor.i18n import gettext
from tutor.learning.listening.selection import select_lines
from tutor.models.protocols import Sound
from tutor.scene.schema import Character, Scene
from tutor.scene.wording import Level

if TYPE_CHECKING:
    from tutor.learning.listening.dictation import DictationResult

DEFAULT_LINE_COUNT = 5
SLOW_PACE = 0.75


@dataclass(frozen=True)
class ListeningServices:
    """The operations that need a tutor's models."""

    synthesize_reply: Callable[[Scene, str, float], Iterator[Sound]]
    translate_line: Callable[[str, Scene], ChineseLine]
    score_recording: Callable[[Recording | str, str], Pronunciation]


@dataclass(frozen=True)
class ListeningLine:
    """A line that `character` says."""

    text: str
    character: Character = field(repr=False)
    _scene: Scene = field(repr=False, compare=False)
    _services: ListeningServices = field(repr=False, compare=False)

    def synthesize_speech(self, slow: bool = False) -> Sound:
        """Return the line as (rate, samples) in the character's voice, at `SLOW_PACE` if `slow` is set."""
        labelled_text = f"{self.character.name}: {self.text}"
        clauses = list(self._services.synthesize_reply(self._scene, labelled_text, SLOW_PACE if slow else 1.0))
        if not clauses:
            raise InputError(gettext("There are no English words to say in that."))
        return clauses[0][0], np.concatenate([samples for _, samples in clauses])

    def mark_answer(self, answer: str) -> "DictationResult":
        """Return the typed `answer`, marked word by word. An empty `answer` has every word missing."""
        # The import takes seconds, which `import tutor.api` must not.
        from tutor.learning.listening.dictation import mark_dictation

        return mark_dictation(self.text, answer)

    def translate_text(self) -> ChineseLine:
        """Return the line in Chinese."""
        return self._services.translate_line(self.text, self._scene)

    def score_shadowing(self, recording: Recording | str) -> Pronunciation:
        """Return the pronunciation scores of `recording`, a path or (rate, samples), against the line."""
        return self._services.score_recording(recording, self.text)


@dataclass(frozen=True)
class ListeningSet:
    """The `lines` that `seed` selects from `scene` at `level`."""

    scene: Scene = field(repr=False)
    level: Level
    seed: int
    lines: tuple[ListeningLine, ...]


def build_listening_set(
    services: ListeningServices, scene: Scene, level: Level, seed: int, line_count: int
) -> ListeningSet:
    """Return up to `line_count` lines. Raise InputError if `line_count` is below 1 or `scene` has no usable line."""
    if line_count < 1:
        raise InputError(f"line_count must be at least 1, but is {line_count}.")
    lines = select_lines(scene, level, seed, line_count)
    if not lines:
        raise InputError(gettext("That scene has no lines for listening practice. Choose another."))
    return ListeningSet(
        scene, level, seed, tuple(ListeningLine(text, character, scene, services) for character, text in lines)
    )
