"""The synthesize stage: text to sound, in the characters' voices or the reference voice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from tutor.coach.pronunciation.word_synthesis import WordSpeaker, extract_single_word
from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.lexicon.readings import find_pronounced_spans, find_word_phones
from tutor.models.protocols import Sound, VoiceStyle
from tutor.pipeline.registry import ModelRegistry
from tutor.scene.schema import Scene
from tutor.scene.speakers import split_by_speaker
from tutor.speech.synthesis import Speaker

REFERENCE_VOICE = VoiceStyle("female", variant=1)
"""The voice that learners imitate."""


class SceneSynthesizer:
    """Loads the voice model on first use."""

    def __init__(self, models: ModelRegistry) -> None:
        self._models, self._word_speaker = models, WordSpeaker(models)

    def synthesize_reply(self, scene: Scene, text: str, pace: float) -> Iterator[Sound]:
        """Yield `text` a clause at a time, each in its character's voice with the pace multiplied by `pace`."""
        for character, words in split_by_speaker(scene, text):
            style = VoiceStyle(**character.voice.model_dump())
            yield from self._speaker.synthesize_clauses(words, replace(style, pace=style.pace * pace))

    def synthesize_reference(
        self, text: str, pace: float = 1.0, line: str = "", occurrence_index: int | None = None
    ) -> Sound:
        """Return a word or a sentence in the reference voice. Raises InputError if `text` has nothing to say.

        A single word is said as it is in `line`.
        """
        style = replace(REFERENCE_VOICE, pace=pace)
        if word := extract_single_word(text):
            phones = find_word_phones(word.rstrip("?"), line, occurrence_index)
            return self._word_speaker.speak_word(word, style, phones)
        clauses = list(self._speaker.synthesize_clauses(text, style))
        if not clauses:
            raise InputError(gettext("There are no English words to say in that."))
        return clauses[0][0], np.concatenate([samples for _, samples in clauses])

    def warm_voices(self) -> None:
        """Load and run each voice once. The heteronym, digit and name load the text front end."""
        for style in (VoiceStyle("female", 0), REFERENCE_VOICE, VoiceStyle("male")):
            next(self._speaker.synthesize_clauses("Read 2, Lina.", style))

    @cached_property
    def _speaker(self) -> Speaker:
        return Speaker(self._models.voice, self._models.scheduler, find_pronounced_spans)
