"""Assesses a long line while it is spoken, so that its feedback has only the last segment left to compute."""

import logging
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.audio.decoding import RATE, hash_samples
from tutor.cache import ConversationCache
from tutor.coach.assessment import AssessmentModels
from tutor.coach.grammar.memoization import MemoizedLikelihood
from tutor.coach.pronunciation.intended_words import find_disfluent_indices, restore_intended_words
from tutor.models.protocols import Embedder, Samples, StatementScorer
from tutor.models.scheduler import Priority
from tutor.text.tokenizer import split_words

if TYPE_CHECKING:
    from tutor.coach.grammar.corrector import Corrector
    from tutor.coach.pronunciation.encoded_prefix import EncodedPrefix
    from tutor.coach.pronunciation.scorer import Scorer

log = logging.getLogger(__name__)

MAX_CACHED_LINES = 4
"""Each holds about 0.4 MB of features per second of speech."""
_IDENTIFYING_SAMPLE_COUNT = 5 * RATE


class LineModels:
    """`AssessmentModels` for one line, which reuse what `assess_segment` has computed with `models`."""

    def __init__(self, models: AssessmentModels, start_digest: str) -> None:
        self._models, self._likelihood = models, MemoizedLikelihood(models.likelihood)
        self.start_digest, self.queued_sample_count = start_digest, 0
        self.last_task: Future[None] | None = None

    @cached_property
    def prefix(self) -> "EncodedPrefix":
        # This import loads torch.
        from tutor.coach.pronunciation.encoded_prefix import EncodedPrefix

        return EncodedPrefix()

    @cached_property
    def scorer(self) -> "Scorer":
        return self._models.scorer.bind_prefix(self.prefix)

    @cached_property
    def corrector(self) -> "Corrector":
        return self._models.corrector.memoize_models()

    @property
    def embedder(self) -> Embedder:
        return self._models.embedder

    @property
    def parser(self) -> StatementScorer:
        return self._models.parser

    def likelihood(self, lines: Sequence[str], priority: Priority) -> list[float]:
        return self._likelihood(lines, priority)

    def assess_segment(self, samples: Samples, start: int, end: int, text: str, question: str) -> None:
        """Encode the line from sample `start` to `end`, and run the text models on `text`, its transcript to `end`."""
        self.prefix.add_segment(self.scorer.judge, samples, start, end)
        tokens, priority = split_words(text), Priority.BACKGROUND
        restore_intended_words(tokens, find_disfluent_indices(tokens), lambda lines: self.likelihood(lines, priority))
        self.corrector.correct_text(text, question=question, priority=priority)


class IncrementalAssessor:
    """Runs `LineModels.assess_segment` on one background thread, for each conversation's unfinished line."""

    def __init__(self, models: AssessmentModels) -> None:
        self._models, self._executor = models, ThreadPoolExecutor(1, "assessing")
        self._lines: ConversationCache[LineModels] = ConversationCache(MAX_CACHED_LINES)
        self.delete_conversation = self._lines.delete_conversation

    def submit_segment(
        self, conversation_id: str, samples: Samples, start: int, end: int, text: str, question: str
    ) -> None:
        """Queue a segment, with the arguments of `assess_segment`, except for any part that was queued before."""
        line, digest = self._lines.get_value(conversation_id, None), hash_samples(samples[:_IDENTIFYING_SAMPLE_COUNT])
        if not start and (line is None or line.start_digest != digest):
            self._lines.set_value(conversation_id, None, line := LineModels(self._models, digest))
        if line is None or not start <= line.queued_sample_count < end:
            return
        samples, start = samples[line.queued_sample_count - start :], line.queued_sample_count
        line.queued_sample_count = end

        def assess_segment() -> None:
            try:
                if self._lines.get_value(conversation_id, None) is line:
                    line.assess_segment(samples, start, end, text, question)
            except Exception as error:
                # Only the type is logged, because the message may quote the learner.
                log.warning("Assessing a line ahead failed with a %s.", type(error).__name__)

        line.last_task = self._executor.submit(assess_segment)

    def take_models(self, conversation_id: str, samples: Samples | None) -> AssessmentModels:
        """Return the models with which to assess the recording `samples`, once its queued segments are done."""
        line = self._lines.get_value(conversation_id, None)
        if samples is None or line is None or line.last_task is None:
            return self._models
        wait([line.last_task])
        if not line.prefix.matches_recording(samples):
            return self._models
        self.delete_conversation(conversation_id)
        return line
