"""The transcribe stage: a recording to text, biased towards the scene's vocabulary."""

from contextlib import suppress
from functools import partial

from tutor.audio.decoding import RATE, Recording, decode
from tutor.cache import ConversationCache
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.state import State
from tutor.models.asr.utterance_cache import PartialRecogniser, UtteranceCache
from tutor.models.protocols import Samples, Transcript
from tutor.models.scheduler import SpeculationCancelledError
from tutor.pipeline.registry import ModelRegistry
from tutor.speech.incremental_transcription import IncrementalTranscriber
from tutor.speech.transcription import transcribe_partial_samples, transcribe_recording

MAX_CACHED_UTTERANCES = 4
"""Each holds about 7 MB of attention keys and values per second of speech."""


class SceneTranscriber:
    """Caches what has been transcribed of each conversation's unfinished line."""

    def __init__(self, models: ModelRegistry, scenes: SceneResolver) -> None:
        self._models, self._scenes, self._segments = models, scenes, IncrementalTranscriber()
        self._utterances: ConversationCache[UtteranceCache] = ConversationCache(MAX_CACHED_UTTERANCES)

    @property
    def is_under_load(self) -> bool:
        """Whether replies have overlapped recently, so that only the segments of a long line are transcribed ahead."""
        return self._models.scheduler.is_overloaded

    def transcribe_line(self, state: State, recording: Recording) -> Transcript:
        """Return the transcript of a complete line, reusing any work of `transcribe_prefix`."""
        transcribe = partial(self._transcribe_samples, state, utterance=self._utterances.get_value(state.id, None))
        return self._segments.transcribe_samples(state.id, decode(recording), transcribe)

    def transcribe_prefix(self, state: State, recording: Recording, start_sample: int) -> tuple[int, str]:
        """Transcribe an unfinished line, of which `recording` is the part from `start_sample`.

        Returns the sample up to which its transcript is final, and its provisional text, which is empty under load.
        """
        samples, utterance = decode(recording), self._utterances.get_value(state.id, None)
        transcribe = partial(self._transcribe_samples, state, is_awaited=False, utterance=utterance)
        cached_length = self._segments.cache_segments(state.id, samples, transcribe, start_sample)
        end_sample = start_sample + cached_length
        text = self._transcribe_tail(state, samples[cached_length:])
        return end_sample, text and " ".join([*self._segments.list_texts(state.id, end_sample), text])

    def clear_utterance(self, conversation_id: str) -> None:
        """Free the memory that `transcribe_prefix` holds for the end of one conversation's line."""
        self._utterances.delete_conversation(conversation_id)

    def get_prefix_text(self, conversation_id: str, end_sample: int) -> str:
        """Return the final transcript of one conversation's unfinished line, up to `end_sample`."""
        return " ".join(filter(None, self._segments.list_texts(conversation_id, end_sample)))

    def clear_cache(self, conversation_id: str) -> None:
        """Delete everything cached for one conversation."""
        self._segments.delete_conversation(conversation_id)
        self.clear_utterance(conversation_id)

    def _transcribe_tail(self, state: State, samples: Samples) -> str:
        recogniser, scheduler = self._models.recogniser, self._models.scheduler
        if self.is_under_load or not samples.size or not isinstance(recogniser, PartialRecogniser):
            return ""
        utterance = self._utterances.get_value(state.id, None) or UtteranceCache()
        self._utterances.set_value(state.id, None, utterance)
        vocabulary = self._scenes.get_scene(state).vocabulary
        with suppress(SpeculationCancelledError):
            return transcribe_partial_samples(samples, recogniser, scheduler, vocabulary, utterance)
        return ""

    def _transcribe_samples(
        self, state: State, samples: Samples, *, is_awaited: bool = True, utterance: UtteranceCache | None = None
    ) -> Transcript:
        models, vocabulary = self._models, self._scenes.get_scene(state).vocabulary
        return transcribe_recording(
            (RATE, samples), models.recogniser, models.scheduler, vocabulary, is_awaited=is_awaited, utterance=utterance
        )
