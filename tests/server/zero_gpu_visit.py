"""Three turns under the real `spaces` package, which forks and pickles. The processor stands in for the card."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import torch
from recordings import synthesize_line

from tutor import Tutor
from tutor.pipeline.executors import ZeroGpuExecutor

# It will not import beside a CPU build of torch.
torch.version.cuda, torch._C._cuda_init = torch.version.cuda or "12.8", None
torch.cuda._is_in_bad_fork = bool
spaces, card = import_module("spaces"), import_module("spaces.zero.torch")

card.init = card.move = lambda *_, **__: None


def play_turns():
    gpu_pipeline = Tutor(
        device="cpu", asr="openai/whisper-tiny", chat="HuggingFaceTB/SmolLM2-135M-Instruct"
    ).services.pipeline
    tutor = Tutor(
        models=gpu_pipeline.models,
        create_executor=lambda pipeline: ZeroGpuExecutor(pipeline, gpu_pipeline, spaces.GPU, timeout=600),
    )
    talk = tutor.start("cafe")
    return [
        talk.say(line).slots
        for line in (synthesize_line("I would like a large cappuccino, please."), "And a muffin.", "To take away.")
    ]


# As in the app, turns are taken on other threads than the one that imported `spaces`.
print(json.dumps(ThreadPoolExecutor().submit(play_turns).result()))
