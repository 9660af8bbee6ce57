"""Synthesizes a single word as a pronunciation model, and verifies each take before returning it.

Voices trained on sentences often babble on one word, or change its first or last sound.
"""

import logging
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

import numpy as np
from cachetools import LRUCache

from tutor.audio.decoding import decode
from tutor.errors import ModelError
from tutor.lexicon.pronunciations import Phones, get_pronunciations
from tutor.models.protocols import PronouncedSpan, Recogniser, Sound, Voice, VoiceStyle
from tutor.models.scheduler import Priority, Scheduler
from tutor.speech.normalization import speakable
from tutor.speech.synthesis import AUDIBLE_AMPLITUDE, trim_and_pad
from tutor.speech.transcription import transcribe_recording

if TYPE_CHECKING:
    from tutor.coach.pronunciation.scorer import Scorer

log = logging.getLogger(__name__)

CACHE_BYTES = 32 * 2**20
BASE_SECONDS, SECONDS_PER_PHONE = 0.85, 0.05
CARRIER_PREFIX, CARRIER_SUFFIX = "The next word is,", "and that is all."
# For each take: the offset from the requested voice variant, and the punctuation after the word.
TAKES = ((0, ","), (0, "."), (0, ","), (1, ","), (1, "."), (0, ","), (1, ","), (0, "."), (1, ","), (0, ","))
_PADDING_SECONDS = 0.25
# Longer than the closure of a stop consonant.
_MIN_PAUSE_SECONDS = 0.22
_SINGLE_WORD = re.compile(r"\W*([^\W\d_]+(?:['-][^\W\d_]+)*)(\W*)")


class WordSynthesisModels(Protocol):
    """The models that synthesize and verify a word. Each may be loaded when it is first accessed."""

    scheduler: Scheduler

    @property
    def voice(self) -> Voice:
        """The voice that synthesizes each take."""

    @property
    def recogniser(self) -> Recogniser:
        """The recogniser that transcribes each take."""

    @property
    def scorer(self) -> "Scorer":
        """The scorer that rates each take."""


@runtime_checkable
class CarrierVoice(Protocol):
    """An optional capability of a Voice."""

    def synthesise_excerpt(
        self, prefix: str, text: str, suffix: str, style: VoiceStyle, spans: Sequence[PronouncedSpan]
    ) -> Sound | None:
        """Synthesize the three parts as one utterance and return the audio of `text`, or None if unsupported."""


class TakeChecks(NamedTuple):
    """The checks of one take. A better take compares greater."""

    has_valid_length: bool
    is_recognized: bool = False
    is_unflagged: bool = False
    score: float = 0.0

    @property
    def passes_all_checks(self) -> bool:
        """Whether the take has a valid length, is recognized and is not flagged."""
        return self.has_valid_length and self.is_recognized and self.is_unflagged


def extract_single_word(text: str) -> str | None:
    """Return the only spoken word of `text`, with "?" if it is a question. None for any other word count."""
    match = _SINGLE_WORD.fullmatch(speakable(text))
    return match[1] + ("?" if "?" in match[2] else "") if match else None


def select_loudest_segment(sound: Sound, min_pause_seconds: float) -> Sound:
    """Split at pauses and keep the segment with the most energy, which drops any residue of the carrier phrase."""
    rate, samples = sound
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE_AMPLITUDE)
    pauses = np.flatnonzero(np.diff(audible) > min_pause_seconds * rate)
    segments = np.split(samples, (audible[pauses] + audible[pauses + 1]) // 2)
    return rate, max(segments, key=lambda segment: float(segment @ segment))


def verify_take(
    models: WordSynthesisModels, word: str, sound: Sound, pace: float = 1.0, phones: Phones = ()
) -> TakeChecks:
    """Check the duration, transcript and pronunciation score of `sound` against `word`, or its reading `phones`."""
    rate, samples = sound
    expected_phones = _get_phones(word)
    seconds = len(samples) / rate
    if seconds > (BASE_SECONDS + SECONDS_PER_PHONE * len(expected_phones)) / pace:
        return TakeChecks(has_valid_length=False, score=-seconds)
    padded = rate, np.pad(samples, int(_PADDING_SECONDS * rate))
    # Phones are compared, because the recogniser may write a homophone or a digit.
    transcript = transcribe_recording(padded, models.recogniser, models.scheduler, is_awaited=False).text
    is_recognized = _get_phones(transcript) in (expected_phones, tuple(phone.rstrip("012") for phone in phones) or None)
    scored_words = models.scorer.score_recording(decode(padded), word).words
    if not scored_words:
        return TakeChecks(True, is_recognized)
    return TakeChecks(True, is_recognized, not scored_words[0].flagged, scored_words[0].score or 0.0)


class WordSpeaker:
    """Synthesizes verified single words, and caches up to `cache_bytes` of audio."""

    def __init__(self, models: WordSynthesisModels, cache_bytes: int = CACHE_BYTES) -> None:
        self._models = models
        self._lock = threading.Lock()
        self._cache: LRUCache[tuple[str, Phones, VoiceStyle], Sound] = LRUCache(
            cache_bytes, lambda sound: sound[1].nbytes
        )

    def speak_word(self, word: str, style: VoiceStyle, phones: Phones = ()) -> Sound:
        """Return the first take that passes all checks, or else the best one. Cached samples are read-only.

        `phones`, if any, is the reading to use.
        """
        with self._lock:
            if cached := self._cache.get((word, phones, style)):
                return cached
        takes: list[tuple[TakeChecks, Sound]] = []
        for sound in self._synthesize_takes(word, style, phones):
            if not np.any(np.abs(sound[1]) > AUDIBLE_AMPLITUDE):
                if not takes:
                    return sound
                continue
            try:
                checks = verify_take(self._models, word, sound, style.pace, phones)
            except ModelError as error:
                log.warning("Returning a take that passed only the length check: %s", error)
                return sound
            takes.append((checks, sound))
            if checks.passes_all_checks:
                break
        checks, sound = max(takes, key=lambda take: take[0])
        if (checks.is_recognized or checks.is_unflagged) and sound[1].nbytes <= self._cache.maxsize:
            with self._lock:
                self._cache[word, phones, style] = sound
        return sound

    def _synthesize_takes(self, word: str, style: VoiceStyle, phones: Phones) -> Iterator[Sound]:
        spans = [PronouncedSpan(0, len(word.rstrip("?")), phones)] if phones else []
        voice = self._models.voice
        for variant_offset, punctuation in TAKES:
            take_style = replace(style, variant=style.variant + variant_offset)
            is_question = word.endswith("?")
            sound = None
            with self._models.scheduler.acquire_slot(Priority.FOLLOW_UP):
                if isinstance(voice, CarrierVoice):
                    text = word if is_question else word + punctuation
                    suffix = CARRIER_SUFFIX if text.endswith(",") else ""
                    sound = voice.synthesise_excerpt(CARRIER_PREFIX, text, suffix, take_style, spans)
                if sound is None:
                    sound = voice.synthesise(word if is_question else f"{word}.", take_style)
                else:
                    sound = select_loudest_segment(sound, _MIN_PAUSE_SECONDS / style.pace)
            yield trim_and_pad(sound, 0.0)


def _get_phones(text: str) -> tuple[str, ...]:
    """Return the usual pronunciation of each word of `text`, concatenated."""
    return tuple(phone for word in text.split() for phones in get_pronunciations(word)[:1] for phone in phones)
