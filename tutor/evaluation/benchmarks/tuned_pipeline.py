"""The tuned baseline: faster-whisper in int8, llama.cpp with a cached prompt, and Piper on the first sentence."""

import secrets
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import Any

import xllamacpp
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel

from tutor.generation.role_card import RoleCard
from tutor.models.chat.chat_template import ChatTemplate
from tutor.models.protocols import Message, Samples, VoiceStyle
from tutor.models.runtime.cpu import count_usable_cores
from tutor.models.runtime.hub import load_tokenizer
from tutor.models.tts.piper import Piper
from tutor.text.sentences import split_sentences

MAX_NEW_TOKENS = 48
MAX_FACT_COUNT = 4
CONTEXT_TOKENS = 2048


class TunedPipeline:
    """The models `asr`, `chat` (quantised in `gguf_path`) and `voice`, run in sequence on the CPU."""

    def __init__(self, asr: str, chat: str, gguf_path: Path, voice: str) -> None:
        thread_count = count_usable_cores()
        with tempfile.TemporaryDirectory() as directory:
            converter = TransformersConverter(asr, copy_files=["tokenizer.json", "preprocessor_config.json"])
            model_path = converter.convert(directory, quantization="int8", force=True)
            self._whisper = WhisperModel(model_path, "cpu", compute_type="int8", cpu_threads=thread_count)
        parameters = xllamacpp.CommonParams()
        parameters.model.path, parameters.n_ctx, parameters.n_parallel = str(gguf_path), CONTEXT_TOKENS, 1
        parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = thread_count
        parameters.api_keys, parameters.ui, parameters.verbosity = [secrets.token_hex(32)], False, 0
        self._server, self._template = xllamacpp.Server(parameters), ChatTemplate(load_tokenizer(chat))
        self._voice = Piper(voice)
        self._voice.synthesise("Hello there.", VoiceStyle())

    def time_turn(self, samples: Samples, card: RoleCard) -> dict[str, float]:
        """Run one turn on `samples`, and return the seconds of each stage up to the first audio.

        The role and the history of `card` are prefilled before the clock starts.
        """
        messages = _build_messages(card)
        self._generate_sentence([*messages, {"role": "user", "content": ""}], 1)
        timestamps = [time.perf_counter()]
        # A given language saves the detection pass, and one temperature rules out retries.
        segments, _ = self._whisper.transcribe(
            samples, language="en", beam_size=1, temperature=0.0, without_timestamps=True
        )
        transcript = "".join(segment.text for segment in segments).strip()
        timestamps.append(time.perf_counter())
        sentence = self._generate_sentence([*messages, {"role": "user", "content": transcript}], MAX_NEW_TOKENS)
        timestamps.append(time.perf_counter())
        self._voice.synthesise(sentence, VoiceStyle())
        timestamps.append(time.perf_counter())
        stages = ("hear", "act", "speak")
        return {stage: end - start for stage, start, end in zip(stages, timestamps, timestamps[1:], strict=False)}

    def _generate_sentence(self, messages: list[Message], max_token_count: int) -> str:
        pieces: list[str] = []

        def collect_chunk(chunk: Any) -> bool:
            pieces.extend(choice["text"] for choice in chunk.get("choices", ()))
            text = "".join(pieces).strip()
            return text.endswith((".", "?", "!")) or len(split_sentences(text)) > 1

        prompt = self._template.render_prompt(messages, add_generation_prompt=True)
        request = {"prompt": prompt, "n_predict": max_token_count, "cache_prompt": True, "stream": True, "seed": 0}
        self._server.handle_completions(request, collect_chunk)
        return next(iter(split_sentences("".join(pieces))), "")


def _build_messages(card: RoleCard) -> list[Message]:
    role = (
        f"You are {card.name}, {card.role}. You are {card.manner}. {' '.join(card.facts[:MAX_FACT_COUNT])} "
        "Stay in role, and reply aloud in at most three short sentences, without stage directions."
    )
    messages: list[Message] = [{"role": "system", "content": role}]
    for learner_line, character_line in card.history:
        messages += [{"role": "user", "content": learner_line}, {"role": "assistant", "content": character_line}]
    return messages


_get_pipeline = cache(TunedPipeline)


def time_worker_turn(models: tuple[str, str, Path, str], samples: Samples, card: RoleCard) -> dict[str, float]:
    """Return `TunedPipeline.time_turn`. The first call in a process builds the pipeline from `models`."""
    return _get_pipeline(*models).time_turn(samples, card)
