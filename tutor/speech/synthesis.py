"""Streaming synthesis by clause, so that the first clause plays while the rest are synthesized."""

import threading
from collections.abc import Callable, Hashable, Iterator, Sequence

import numpy as np
from cachetools import LRUCache

from tutor import metrics
from tutor.models.protocols import PhoneticVoice, PronouncedSpan, Sound, Voice, VoiceStyle
from tutor.models.scheduler import Priority, Scheduler
from tutor.speech.clauses import split_clauses

AUDIBLE_AMPLITUDE = 0.01
_CACHE_BYTES = 64 * 2**20
_SENTENCE_PAUSE_SECONDS, _COMMA_PAUSE_SECONDS, _MIN_PAUSE_SECONDS = 0.3, 0.14, 0.02
# Margin around the audible range, which preserves low-energy initial and final consonants.
_MARGIN_SECONDS = 0.04


class Speaker:
    """Synthesizes text with `voice`, keeping clauses in an LRU cache of `cache_bytes`.

    `find_spans` returns the words of a sentence that need a given pronunciation. Only a PhoneticVoice receives them.
    """

    def __init__(
        self,
        voice: Voice,
        scheduler: Scheduler,
        find_spans: Callable[[str], Sequence[PronouncedSpan]] = lambda _sentence: (),
        cache_bytes: int = _CACHE_BYTES,
    ) -> None:
        self._voice, self._scheduler, self._find_spans = voice, scheduler, find_spans
        self._phonetic_voice = voice if isinstance(voice, PhoneticVoice) else None
        self._lock = threading.Lock()
        self._cache: LRUCache[Hashable, Sound] = LRUCache(cache_bytes, lambda sound: sound[1].nbytes)

    def synthesize_clauses(self, text: str, style: VoiceStyle) -> Iterator[Sound]:
        """Yield the audio of each clause of `text`, with its trailing pause. The arrays are shared and read-only."""
        for index, (clause, spans) in enumerate(self.annotate_clauses(text)):
            sound = self._synthesize_clause(clause, spans, style, Priority.FOLLOW_UP if index else Priority.REPLY)
            if sound[1].size:
                yield sound

    def annotate_clauses(self, text: str) -> Iterator[tuple[str, tuple[PronouncedSpan, ...]]]:
        """Yield each clause of `text` with its spans. A sentence is analysed when its first clause is requested."""
        for sentence_clauses in _group_by_sentence(split_clauses(text)):
            spans = self._find_spans(" ".join(sentence_clauses)) if self._phonetic_voice else ()
            offset = 0
            for clause in sentence_clauses:
                shifted = (PronouncedSpan(start - offset, end - offset, phones) for start, end, phones in spans)
                yield clause, tuple(span for span in shifted if 0 <= span.start < len(clause))
                offset += len(clause) + 1

    def _synthesize_clause(
        self, clause: str, spans: tuple[PronouncedSpan, ...], style: VoiceStyle, priority: Priority
    ) -> Sound:
        with self._lock:
            sound = self._cache.get((clause, spans, style))
        if sound is None:
            with self._scheduler.acquire_slot(priority), metrics.count_model_call("voice"):
                if spans and self._phonetic_voice:
                    sound = self._phonetic_voice.synthesise_with_phones(clause, spans, style)
                else:
                    sound = self._voice.synthesise(clause, style)
            sound = trim_and_pad(sound, _get_pause_seconds(clause) / style.pace)
            if 0 < sound[1].nbytes <= self._cache.maxsize:
                with self._lock:
                    self._cache[clause, spans, style] = sound
        return sound


def _group_by_sentence(clauses: list[str]) -> Iterator[list[str]]:
    start = 0
    for end, clause in enumerate(clauses, 1):
        if clause[-1] in ".!?" or end == len(clauses):
            yield clauses[start:end]
            start = end


def _get_pause_seconds(clause: str) -> float:
    return (
        _SENTENCE_PAUSE_SECONDS
        if clause[-1] in ".!?"
        else _COMMA_PAUSE_SECONDS
        if clause[-1] in ",;:"
        else _MIN_PAUSE_SECONDS
    )


def trim_and_pad(sound: Sound, pause_seconds: float) -> Sound:
    """Trim the silence around `sound`, which varies and delays the first word, and append `pause_seconds`."""
    rate, samples = sound
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE_AMPLITUDE)
    if not audible.size:
        return sound
    margin = int(_MARGIN_SECONDS * rate)
    samples = np.pad(samples[max(0, audible[0] - margin) : audible[-1] + margin], (0, int(pause_seconds * rate)))
    samples.flags.writeable = False
    return rate, samples
