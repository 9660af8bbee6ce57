"""Caches the transcripts of a long utterance in progress, so that only its tail is transcribed at the end."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.audio.decoding import RATE, hash_samples
from tutor.audio.voice_activity import find_min_energy_index
from tutor.cache import ConversationCache
from tutor.models.protocols import Samples, Transcript
from tutor.speech.transcription import merge_transcripts

MIN_CACHED_SAMPLES = 10 * RATE
"""A shorter segment is transcribed again with the audio after it, which is fast and keeps sentences whole."""
_MIN_PAUSE_SEARCH_SAMPLES, _MAX_PAUSE_SEARCH_SAMPLES, _TAIL_MARGIN_SAMPLES = 3 * RATE, 6 * RATE, RATE // 2
_SEGMENT_CACHE_SIZE = 2000


class _Segment(NamedTuple):
    length: int
    digest: str
    transcript: Transcript


class IncrementalTranscriber:
    """Caches segment transcripts by conversation and start offset."""

    def __init__(self) -> None:
        self._segments: ConversationCache[_Segment] = ConversationCache(_SEGMENT_CACHE_SIZE)
        self.delete_conversation = self._segments.delete_conversation

    def transcribe_samples(
        self, conversation_id: str, samples: Samples, transcribe: Callable[[Samples], Transcript], start: int = 0
    ) -> Transcript:
        """Transcribe `samples`, the utterance from offset `start`, reusing cached segments whose digest matches."""
        parts, cached_length = self._match_segments(conversation_id, samples, start)
        if (tail := samples[cached_length:]).size:
            parts.append(transcribe(tail))
        if len(tail) >= MIN_CACHED_SAMPLES:
            segment = _Segment(len(tail), hash_samples(tail), parts[-1])
            self._segments.set_value(conversation_id, start + cached_length, segment)
        return merge_transcripts(parts)

    def cache_segments(
        self, conversation_id: str, samples: Samples, transcribe: Callable[[Samples], Transcript], start: int
    ) -> int:
        """Cache an unfinished utterance up to a recent pause, and return how many of `samples` are cached."""
        _, cached_length = self._match_segments(conversation_id, samples, start)
        segment = truncate_at_pause(samples[cached_length:])
        self.transcribe_samples(conversation_id, segment, transcribe, start + cached_length)
        return cached_length + len(segment)

    def list_texts(self, conversation_id: str, end: int) -> list[str]:
        """Return the texts of the cached segments before offset `end`."""
        texts, start = [], 0
        while start < end and (segment := self._segments.get_value(conversation_id, start)):
            texts.append(segment.transcript.text)
            start += segment.length
        return texts

    def _match_segments(self, conversation_id: str, samples: Samples, start: int) -> tuple[list[Transcript], int]:
        parts, offset = [], 0
        while (segment := self._segments.get_value(conversation_id, start + offset)) and segment.digest == hash_samples(
            samples[offset : offset + segment.length]
        ):
            parts.append(segment.transcript)
            offset += segment.length
        return parts, offset


def truncate_at_pause(samples: Samples) -> Samples:
    """Return the prefix of an unfinished utterance up to a recent pause. Empty if `samples` is too short."""
    search_start, search_end = (
        max(MIN_CACHED_SAMPLES, len(samples) - _MAX_PAUSE_SEARCH_SAMPLES),
        len(samples) - _TAIL_MARGIN_SAMPLES,
    )
    return samples[
        : find_min_energy_index(samples, search_start, search_end)
        if search_end - search_start > _MIN_PAUSE_SEARCH_SAMPLES
        else 0
    ]
