"""Transcription of a recording: decoding, amplitude normalization, segmentation and recognition."""

from collections.abc import Sequence
from functools import lru_cache, partial

from tutor import metrics
from tutor.audio.decoding import Recording, decode
from tutor.audio.voice_activity import extract_speech_segments, normalize_amplitude
from tutor.models.asr.utterance_cache import PartialRecogniser, UtteranceCache
from tutor.models.batching import Batcher
from tutor.models.protocols import Recogniser, Samples, Transcript
from tutor.models.scheduler import Priority, Scheduler
from tutor.speech.spelled_letters import restore_spelled_letters

MAX_BATCH_SIZE = 4
Clip = tuple[Samples, Sequence[str]] | tuple[Samples, Sequence[str], UtteranceCache]


def transcribe_recording(
    recording: Recording,
    recogniser: Recogniser,
    scheduler: Scheduler,
    vocabulary: Sequence[str] = (),
    *,
    is_awaited: bool = True,
    utterance: UtteranceCache | None = None,
) -> Transcript:
    """Return the transcript of `recording`, biased towards `vocabulary`. Raises InputError if it is unusable.

    The transcript is empty if there is no speech. A single segment runs at reply priority if `is_awaited`.
    It reuses `utterance`, from `transcribe_partial_samples`.
    """
    segments = _extract_segments(decode(recording))
    clips: list[Clip] = [(segment, vocabulary) for segment in segments]
    if utterance and len(segments) == 1:
        clips = [(segments[0], vocabulary, utterance)]
    if len(clips) == 1 and is_awaited:
        return merge_transcripts([_get_batcher(recogniser, scheduler).submit_item(clips[0])])
    with scheduler.acquire_slot(Priority.FOLLOW_UP):
        return merge_transcripts(_transcribe_all(recogniser, clips))


def transcribe_partial_samples(
    samples: Samples,
    recogniser: PartialRecogniser,
    scheduler: Scheduler,
    vocabulary: Sequence[str],
    utterance: UtteranceCache,
) -> str:
    """Return a provisional text of an unfinished line. Raises SpeculationCancelledError if a reply starts."""
    with scheduler.run_speculatively(scheduler.started_reply_count, Priority.PARTIAL):
        segments = _extract_segments(samples)
        with scheduler.acquire_slot(Priority.PARTIAL):
            return recogniser.transcribe_partial(segments[0], vocabulary, utterance) if segments else ""


def _extract_segments(samples: Samples) -> list[Samples]:
    return extract_speech_segments(normalize_amplitude(samples))


@lru_cache(maxsize=4)
def _get_batcher(recogniser: Recogniser, scheduler: Scheduler) -> Batcher[Clip, Transcript]:
    return Batcher(partial(_transcribe_all, recogniser), MAX_BATCH_SIZE, scheduler)


def _transcribe_all(recogniser: Recogniser, clips: Sequence[Clip]) -> list[Transcript]:
    transcribe_batch = getattr(recogniser, "transcribe_all", None)
    with metrics.count_model_call("asr"):
        transcripts = (
            transcribe_batch(clips) if transcribe_batch else [recogniser.transcribe(*clip[:2]) for clip in clips]
        )
    return list(map(restore_spelled_letters, transcripts))


def merge_transcripts(parts: Sequence[Transcript]) -> Transcript:
    """Concatenate `parts`. `language` and `unsure` are those of the majority of the words."""
    parts = [part for part in parts if part.text]
    if len(parts) < 2:
        return parts[0] if parts else Transcript()
    words = tuple(word for part in parts for word in part.words)
    language = max(
        parts, key=lambda part: sum(len(other.words) for other in parts if other.language == part.language)
    ).language
    translations = [part.text if part.language == "en" else part.translation for part in parts]
    return Transcript(
        text=" ".join(part.text for part in parts),
        words=words,
        language=language,
        translation=" ".join(filter(None, translations)) if language != "en" and all(translations) else None,
        unsure=2 * sum(len(part.words) for part in parts if part.unsure) > len(words),
        finality=parts[-1].finality,
    )
