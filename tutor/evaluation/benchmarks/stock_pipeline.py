"""The benchmark's baseline: sequential library calls with their default settings."""

import time
from dataclasses import asdict

import transformers
from transformers import AutoModelForCausalLM, AutoTokenizer, pipeline

from tutor.audio.decoding import RATE
from tutor.generation.role_card import RoleCard
from tutor.models.protocols import Samples, VoiceStyle
from tutor.models.tts.piper import Piper

PHONEME_MODEL = "facebook/wav2vec2-base-960h"
MAX_NEW_TOKENS = 96
_worker_pipeline: "StockPipeline"


class StockPipeline:
    """Whisper, a chat model, wav2vec2 and Piper, run in sequence."""

    def __init__(self, asr: str, chat: str, voice: str, device: str) -> None:
        transformers.logging.set_verbosity_error()
        self._whisper = pipeline("automatic-speech-recognition", model=asr, device=device)
        self._tokenizer = AutoTokenizer.from_pretrained(chat)
        self._chat = AutoModelForCausalLM.from_pretrained(chat, device_map=device)
        self._wav2vec2 = pipeline("automatic-speech-recognition", model=PHONEME_MODEL, device=device)
        self._voice = Piper(voice)

    def time_turn(self, samples: Samples, card: RoleCard) -> dict[str, float]:
        """Run one turn on `samples`, and return the seconds of each stage up to the first audio."""
        timestamps = [time.perf_counter()]
        transcript = self._whisper({"raw": samples, "sampling_rate": RATE})["text"]
        timestamps.append(time.perf_counter())
        reply = self._generate_reply(card, transcript)
        timestamps.append(time.perf_counter())
        self._wav2vec2({"raw": samples, "sampling_rate": RATE})
        timestamps.append(time.perf_counter())
        self._voice.synthesise(reply, VoiceStyle())
        timestamps.append(time.perf_counter())
        stages = ("hear", "act", "wav2vec2", "speak")
        return {stage: end - start for stage, start, end in zip(stages, timestamps, timestamps[1:], strict=False)}

    def _generate_reply(self, card: RoleCard, transcript: str) -> str:
        system_prompt = (
            "You are {name}, {role}. You are {manner}. Stay in role and say at most three sentences.\n"
            "Facts: {facts}\nStage: {stage}\nKnown: {known}\n".format_map(
                asdict(card) | {"facts": " ".join(card.facts), "known": "; ".join(card.known)}
            )
            + 'Answer in JSON: {"reply": "...", "intent": "...", "slots": {}}'
        )
        messages = [{"role": "system", "content": system_prompt}]
        for learner_line, character_line in card.history:
            messages += [{"role": "user", "content": learner_line}, {"role": "assistant", "content": character_line}]
        messages.append({"role": "user", "content": transcript})
        prompt = self._tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, return_tensors="pt", return_dict=True
        ).to(self._chat.device)
        output = self._chat.generate(**prompt, max_new_tokens=MAX_NEW_TOKENS)
        return self._tokenizer.decode(output[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True)


def load_worker_pipeline(asr: str, chat: str, voice: str, device: str) -> None:
    """Build the pipeline in a worker process, whose memory is then not counted as the tutor's."""
    global _worker_pipeline
    _worker_pipeline = StockPipeline(asr, chat, voice, device)


def time_worker_turn(samples: Samples, card: RoleCard) -> dict[str, float]:
    """Return `StockPipeline.time_turn` for the pipeline that `load_worker_pipeline` built in this process."""
    return _worker_pipeline.time_turn(samples, card)
