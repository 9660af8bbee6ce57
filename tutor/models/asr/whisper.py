"""The Whisper recogniser, optimized for short utterances."""

import math
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import find_min_energy_index
from tutor.errors import ModelError
from tutor.models.asr.utterance_cache import UtteranceCache
from tutor.models.asr.whisper_adapter import merge_adapter_layers
from tutor.models.asr.whisper_checkpoint import SpectrogramConfig, build_mel_filters, load_whisper
from tutor.models.asr.whisper_decoding import (
    DecodingSteps,
    Hypothesis,
    compute_chinese_ratio,
    decode_greedily,
    is_prompt_echo,
)
from tutor.models.asr.whisper_network import DecoderCache, WhisperNetwork, compute_spectrogram
from tutor.models.asr.whisper_repeats import (
    contains_phrase,
    find_duplicated_phrase,
    find_restarted_sentence,
    has_repeated_digit,
    has_repeated_digit_name,
)
from tutor.models.protocols import Samples, Transcript
from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer
from tutor.models.runtime.hardware import Hardware
from tutor.models.scheduler import Scheduler

type Clip = tuple[Samples, Sequence[str]] | tuple[Samples, Sequence[str], UtteranceCache | None]

_MULTILINGUAL_VOCABULARY_SIZE = 51865
_MAX_PROMPT_TOKENS, _MAX_NEW_TOKENS, _TOKENS_PER_SECOND = 160, 280, 10
_PROMPT_CACHE_SIZE = 24
# "These are sentences in Mandarin": without it Whisper often writes Traditional characters.
_SIMPLIFIED_CHINESE_PROMPT = "以下是普通话的句子。"

# Whisper classifies one in ten heavily accented English utterances as Chinese. Between these probabilities both
# languages are decoded, and the Chinese hypothesis must lead by `_CHINESE_CONFIDENCE_MARGIN`.
_MIN_CHINESE_PROBABILITY, _CERTAIN_CHINESE_PROBABILITY = 0.3, 0.98
_CHINESE_CONFIDENCE_MARGIN = 0.15
_ADAPTER_BYPASS_PROBABILITY = 0.1
# Few hypotheses exceed this confidence, so a second pass that would have to exceed it is skipped.
_MAX_PLAUSIBLE_CONFIDENCE = 0.85
_MAJORITY_RATIO = 0.5
_MIN_CONFIDENCE = 0.3
# The adapter was trained on single sentences. On long clips it gains little, and can skip a near-repeated sentence.
_MAX_ADAPTED_SECONDS = 15
# whisper-small's depth. large-v3-turbo gives only nonsense from the short window.
_MAX_SHORT_WINDOW_LAYER_COUNT = 12
_MIN_REPEAT_SAMPLES = int(1.5 * RATE)
# The pause between two or three repeats lies in this range of the clip.
_REPEAT_PAUSE_RANGE = 0.28, 0.72


def _build_prompt(vocabulary: Sequence[str]) -> str:
    return f"{', '.join(vocabulary)}." if vocabulary else ""


class Whisper:
    """A Recogniser for any transformers Whisper checkpoint, by Hub id or directory."""

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler, adapter: Path | None = None) -> None:
        self._scheduler = scheduler
        try:
            model, self._tokenizer = load_whisper(name, hardware.dtype), load_fast_tokenizer(name)
        except (OSError, ValueError) as error:
            raise ModelError(f"Could not load the recogniser {name!r}: {error}") from error
        self._extractor = SpectrogramConfig(build_mel_filters(model.config.num_mel_bins))
        self._network = WhisperNetwork(model.to(hardware.device), hardware, scheduler)
        self._is_adapted = adapter is not None
        if adapter:
            self._network.set_adapted_layers(merge_adapter_layers(model.model.encoder.layers, adapter))
        self._is_multilingual = model.config.vocab_size >= _MULTILINGUAL_VOCABULARY_SIZE
        self._needs_full_window = model.config.encoder_layers > _MAX_SHORT_WINDOW_LAYER_COUNT
        # Checkpoints with a pruned decoder, such as large-v3-turbo, were fine-tuned without the translate task.
        self._can_translate = model.config.decoder_layers == model.config.encoder_layers
        self._start_token, self._end_token = self._get_token_id("startoftranscript"), self._get_token_id("endoftext")
        self._suppression_mask = torch.zeros(model.config.vocab_size, device=hardware.device)
        self._suppression_mask[self._end_token + 1 :] = -math.inf
        self._suppression_mask[getattr(model.generation_config, "suppress_tokens", None) or []] = -math.inf
        self._get_prompt_cache = lru_cache(_PROMPT_CACHE_SIZE)(self._prefill_prompt)

    def transcribe(self, samples: Samples, vocabulary: Sequence[str] = ()) -> Transcript:
        return self.transcribe_all([(samples, vocabulary)])[0]

    @torch.inference_mode()
    def transcribe_all(self, clips: Sequence[Clip]) -> list[Transcript]:
        """Return a transcript for each of `clips`, batching their decoder steps."""
        return self._run_coroutines([self._transcribe_clip(*clip) for clip in clips])

    @torch.inference_mode()
    def transcribe_partial(self, samples: Samples, vocabulary: Sequence[str], utterance: UtteranceCache) -> str:
        """Implement `PartialRecogniser`: one English pass, with no retries."""
        max_tokens, use_adapter = self._select_limits(samples)
        cache = self._encode_samples(samples, max_tokens, bypass_adapter=not use_adapter, utterance=utterance)
        steps = self._restart_decoding(cache, max_tokens, "en", "transcribe", _build_prompt(vocabulary), utterance)
        return self._decode_text(self._run_coroutines([steps])[0])

    def _run_coroutines[T](self, coroutines: Sequence[DecodingSteps[T]]) -> list[T]:
        pending_logits: dict[int, Any] = dict.fromkeys(range(len(coroutines)))
        results = {}
        while pending_logits:
            steps = {}
            for index, logits in pending_logits.items():
                try:
                    steps[index] = coroutines[index].send(logits)
                except StopIteration as stop:
                    results[index] = stop.value
            self._scheduler.yield_slot()
            pending_logits = dict(zip(steps, self._network.decode_step(list(steps.values())), strict=True))
        return [results[index] for index in range(len(coroutines))]

    def _select_limits(self, samples: Samples) -> tuple[int, bool]:
        """Return the maximum token count for `samples`, and whether the adapter applies to their duration."""
        seconds = len(samples) / self._extractor.sampling_rate
        max_tokens = min(_MAX_NEW_TOKENS, 10 + int(_TOKENS_PER_SECOND * seconds))
        return max_tokens, self._is_adapted and seconds <= _MAX_ADAPTED_SECONDS

    def _transcribe_clip(
        self, samples: Samples, vocabulary: Sequence[str], utterance: UtteranceCache | None = None
    ) -> DecodingSteps[Transcript]:
        seconds = len(samples) / self._extractor.sampling_rate
        max_tokens, use_adapter = self._select_limits(samples)
        cache = base_cache = self._encode_samples(
            samples, max_tokens, bypass_adapter=not use_adapter, utterance=utterance
        )
        prompt = _build_prompt(vocabulary)
        self._reset_cache(cache, prompt)
        # The probe detects the language without the prompt, which would bias it to English.
        states = self._network.prefill_tokens(
            cache, self._build_start_tokens("en", "transcribe"), probe=self._start_token
        )
        logits, language_logits = self._network.compute_logits(states[-2:])
        chinese_probability = self._compute_chinese_probability(language_logits)
        if use_adapter and chinese_probability > _ADAPTER_BYPASS_PROBABILITY:
            # The adapter was trained only on English, so Chinese is detected and decoded without it.
            base_cache = self._encode_samples(samples, max_tokens, bypass_adapter=True)
            chinese_probability = self._compute_chinese_probability(
                self._network.compute_logits(self._network.prefill_tokens(base_cache, [self._start_token]))[0]
            )
        english = yield from self._decode_greedily(cache, logits, max_tokens, utterance)
        text = self._decode_text(english)
        may_be_english = chinese_probability < _CERTAIN_CHINESE_PROBABILITY
        if may_be_english and (repeats := (yield from self._decode_repeats(samples, english, prompt))):
            english = repeats
        elif (
            may_be_english
            and has_repeated_digit(text)
            and (digit_names := (yield from self._decode_digit_names(cache, max_tokens, prompt)))
        ):
            english = digit_names
        elif may_be_english and (
            english.is_truncated or english.has_stopped_early(seconds) or find_duplicated_phrase(text)
        ):
            # These rare decoding failures do not occur with the full 30 s window.
            if not self._needs_full_window:
                cache = self._encode_samples(
                    np.pad(samples, (0, self._extractor.n_samples)), max_tokens, bypass_adapter=not use_adapter
                )
            english = yield from self._restart_decoding(cache, max_tokens, "en", "transcribe")
        elif vocabulary and (not text or is_prompt_echo(text, vocabulary)):
            english = yield from self._restart_decoding(cache, max_tokens, "en", "transcribe")
        if compute_chinese_ratio(self._decode_text(english)) >= _MAJORITY_RATIO:
            chinese_probability = 1.0
        baseline = english
        if use_adapter and _MIN_CHINESE_PROBABILITY < chinese_probability < _CERTAIN_CHINESE_PROBABILITY:
            # The adapter inflates the confidence of English hypotheses, including hallucinated ones.
            baseline = yield from self._restart_decoding(base_cache, max_tokens, "en", "transcribe")
        threshold = (
            baseline.confidence + _CHINESE_CONFIDENCE_MARGIN
            if chinese_probability < _CERTAIN_CHINESE_PROBABILITY
            else 0.0
        )
        # Without the adapter, English decoding of Chinese speech can give a confident translation.
        is_clearly_english = (
            min(threshold, english.confidence + _CHINESE_CONFIDENCE_MARGIN) >= _MAX_PLAUSIBLE_CONFIDENCE
        )
        if chinese_probability > _MIN_CHINESE_PROBABILITY and not is_clearly_english:
            chinese = yield from self._restart_decoding(
                base_cache, max_tokens, "zh", "transcribe", _SIMPLIFIED_CHINESE_PROMPT
            )
            chinese_ratio = compute_chinese_ratio(self._decode_text(chinese))
            if chinese_ratio and chinese.confidence > threshold and not chinese.is_truncated:
                if chinese_ratio < _MAJORITY_RATIO:
                    return self._build_transcript(chinese)
                translation = yield from self._translate_clip(base_cache, max_tokens)
                return self._build_transcript(chinese, "zh", translation)
        return self._build_transcript(english)

    def _decode_repeats(
        self, samples: Samples, hypothesis: Hypothesis, prompt: str
    ) -> DecodingSteps[Hypothesis | None]:
        """Return `samples` decoded in parts if a sentence of `hypothesis` was said more than once, or else None.

        Whisper often writes a repeated sentence once, and occasionally a single one twice. A repeat is real if the
        sentence is heard on both sides of a pause.
        """
        text = self._decode_text(hypothesis)
        tokens = hypothesis.tokens if hypothesis.is_truncated else hypothesis.continuation_tokens
        continuations = [self._decode_tokens([token]) for token in tokens]
        phrase = find_duplicated_phrase(text) or find_restarted_sentence(text, continuations)
        if not phrase or len(samples) < _MIN_REPEAT_SAMPLES:
            return None
        split_index = find_min_energy_index(samples, *(int(ratio * len(samples)) for ratio in _REPEAT_PAUSE_RANGE))
        merged = Hypothesis()
        for part in samples[:split_index], samples[split_index:]:
            max_tokens, use_adapter = self._select_limits(part)
            cache = self._encode_samples(part, max_tokens, bypass_adapter=not use_adapter)
            decoded = yield from self._restart_decoding(cache, max_tokens, "en", "transcribe", prompt)
            if not contains_phrase(self._decode_text(decoded), phrase):
                return None
            decoded = (yield from self._decode_repeats(part, decoded, prompt)) or decoded
            if decoded.is_truncated:
                return None
            merged.tokens += decoded.tokens
            merged.log_probabilities += decoded.log_probabilities
        return merged

    def _decode_digit_names(
        self, cache: DecoderCache, max_tokens: int, prompt: str
    ) -> DecodingSteps[Hypothesis | None]:
        """Return a hypothesis without numerals if it repeats a digit's name. Whisper miscounts within "0001"."""
        logits = self._prefill_start_tokens(cache, "en", "transcribe", prompt)
        hypothesis = yield from decode_greedily(
            cache, logits, max_tokens, self._numeral_suppression_mask, self._end_token
        )
        return (
            hypothesis
            if not hypothesis.is_truncated and has_repeated_digit_name(self._decode_text(hypothesis))
            else None
        )

    @cached_property
    def _numeral_suppression_mask(self) -> Tensor:
        mask = self._suppression_mask.clone()
        mask[
            [token for token in range(self._end_token) if re.search("[0-9]", self._decode_tokens([token]))]
        ] = -math.inf
        return mask

    def _translate_clip(self, cache: DecoderCache, max_tokens: int) -> DecodingSteps[str | None]:
        """Return the English of the Chinese clip in `cache`, or None if the checkpoint does not translate it."""
        if not self._can_translate:
            return None
        text = self._decode_text((yield from self._restart_decoding(cache, max_tokens, "zh", "translate")))
        return None if compute_chinese_ratio(text) else text or None

    def _encode_samples(
        self,
        samples: Samples,
        max_tokens: int,
        *,
        bypass_adapter: bool = False,
        utterance: UtteranceCache | None = None,
    ) -> DecoderCache:
        if self._needs_full_window:
            samples, utterance = np.pad(samples, (0, self._extractor.n_samples)), None
        return self._network.encode_features(
            compute_spectrogram(self._extractor, samples),
            _MAX_PROMPT_TOKENS + 8 + max_tokens,
            bypass_adapter=bypass_adapter,
            utterance=utterance,
        )

    def _compute_chinese_probability(self, logits: Tensor) -> float:
        return float(logits.softmax(-1)[self._get_token_id("zh")]) if self._is_multilingual else 0.0

    def _reset_cache(self, cache: DecoderCache, prompt: str) -> None:
        """Leave only `prompt` in the self-attention of `cache`."""
        if prompt and self._needs_full_window:
            # large-v3-turbo mostly ignores a prompt that was prefilled against silence, which also costs an encoding.
            cache.reset_to_prompt()
            self._network.prefill_tokens(cache, self._tokenize_prompt(prompt))
        else:
            cache.reset_to_prompt(self._get_prompt_cache(prompt) if prompt else None)

    def _tokenize_prompt(self, text: str) -> list[int]:
        tokens = self._tokenizer.encode(f" {text}", add_special_tokens=False, split_special_tokens=True)
        return [self._get_token_id("startofprev"), *tokens[:_MAX_PROMPT_TOKENS]]

    def _prefill_prompt(self, text: str) -> Tensor:
        """Return the self-attention cache of `text`. It is computed against silence, so every turn can reuse it."""
        cache = self._encode_samples(np.zeros(self._extractor.sampling_rate, np.float32), 0)
        self._network.prefill_tokens(cache, self._tokenize_prompt(text))
        return cache.self_attention[..., : cache.length, :].clone()

    def _build_start_tokens(self, language: str, task: str) -> list[int]:
        task_tokens = [self._get_token_id(language), self._get_token_id(task)] if self._is_multilingual else []
        return [self._start_token, *task_tokens, self._get_token_id("notimestamps")]

    def _restart_decoding(
        self,
        cache: DecoderCache,
        max_tokens: int,
        language: str,
        task: str,
        prompt: str = "",
        utterance: UtteranceCache | None = None,
    ) -> DecodingSteps[Hypothesis]:
        logits = self._prefill_start_tokens(cache, language, task, prompt)
        return self._decode_greedily(cache, logits, max_tokens, utterance)

    def _prefill_start_tokens(self, cache: DecoderCache, language: str, task: str, prompt: str) -> Tensor:
        self._reset_cache(cache, prompt)
        states = self._network.prefill_tokens(cache, self._build_start_tokens(language, task))
        return self._network.compute_logits(states[-1:])[0]

    def _decode_greedily(
        self, cache: DecoderCache, logits: Tensor, max_tokens: int, utterance: UtteranceCache | None = None
    ) -> DecodingSteps[Hypothesis]:
        utterance = utterance or UtteranceCache()
        hypothesis = yield from decode_greedily(
            cache, logits, max_tokens, self._suppression_mask, self._end_token, utterance.draft_tokens
        )
        utterance.draft_tokens = hypothesis.tokens
        return hypothesis

    def _build_transcript(
        self, hypothesis: Hypothesis, language: str = "en", translation: str | None = None
    ) -> Transcript:
        text = self._decode_text(hypothesis)
        if not any(character.isalnum() for character in text):
            return Transcript()
        unsure = hypothesis.is_truncated or hypothesis.confidence < _MIN_CONFIDENCE
        finality = math.exp(hypothesis.log_probabilities[-1]) if text.endswith((".", "?", "!")) else 0.0
        return Transcript(text, hypothesis.build_words(self._decode_tokens), language, translation, unsure, finality)

    def _get_token_id(self, name: str) -> int:
        return cast(int, self._tokenizer.convert_tokens_to_ids(f"<|{name}|>"))

    def _decode_tokens(self, tokens: list[int]) -> str:
        return cast(str, self._tokenizer.decode(tokens))

    def _decode_text(self, hypothesis: Hypothesis) -> str:
        return self._decode_tokens(hypothesis.tokens).replace("\ufffd", "").strip()
