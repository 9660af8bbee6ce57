"""Every CUDA path on random weights in the real models' shapes, compared with unquantized float32 on the CPU."""

import random
from functools import cache, partial

import numpy as np
import pytest
import torch
from random_checkpoints import save_random_checkpoint, save_random_qwen3
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification

from tutor.coach.grammar.labels import CHANGES, INSERTIONS
from tutor.coach.pronunciation.trained_judge import TrainedJudge
from tutor.generation.role_card import build_partner_prompt
from tutor.models.asr.whisper import Whisper
from tutor.models.chat.transformers_chat import TransformersChat
from tutor.models.encoders import speech_encoders
from tutor.models.encoders.cross_encoder import CrossEncoder
from tutor.models.encoders.embeddings import SentenceEmbedder
from tutor.models.encoders.error_tagger import ErrorTagger
from tutor.models.runtime import projection
from tutor.models.runtime.hardware import Hardware, choose_hardware
from tutor.models.scheduler import Priority, Scheduler
from tutor.paths import PARSER_ADAPTER_PATH, PARTNER_TUNING_PATH, WHISPER_ADAPTER_PATH
from tutor.settings import CPU_PROFILE, GPU_PROFILES, SMALL_CHAT_MODEL, Settings

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no GPU")

CPU = Hardware("cpu", torch.float32)
MAX_RELATIVE_ERRORS = {torch.float32: 1e-3, torch.float16: 1e-2, torch.bfloat16: 6e-2}
WHISPER_SMALL, WHISPER_TURBO = CPU_PROFILE["asr"], GPU_PROFILES[max(GPU_PROFILES)]["asr"]
PARSER, EMBEDDER, TAGGER = (Settings.model_fields[field].default for field in ("parser", "embeddings", "tagger"))
LINES = ["Could I have a large latte, please?", "Could I have a tea?", "Yesterday she go to the market by bus."]
REPLY_SCHEMA = {
    "type": "object",
    "properties": {"intent": {"enum": ["act", "help"]}, "reply": {"type": "string", "maxLength": 60}},
    "required": ["intent", "reply"],
    "additionalProperties": False,
}


@pytest.fixture(autouse=True)
def unquantized_cpu(monkeypatch):
    monkeypatch.setattr(projection, "is_format_supported", lambda _: False)


@pytest.fixture(params=["float32", "float16", "bfloat16"])
def gpu(request):
    return choose_hardware("cuda", request.param)


@pytest.fixture(scope="module")
def get_checkpoint(tmp_path_factory):
    return cache(lambda name, class_name: save_random_checkpoint(tmp_path_factory.mktemp("model"), name, class_name))


@pytest.fixture(scope="module", params=["smollm2", "qwen3"])
def load_chat(request, get_checkpoint, tmp_path_factory):
    if request.param == "qwen3":
        checkpoint, tunings = save_random_qwen3(tmp_path_factory.mktemp("qwen3"), layer_count=4), {}
    else:
        checkpoint, tunings = get_checkpoint(SMALL_CHAT_MODEL, "AutoModelForCausalLM"), {"partner": PARTNER_TUNING_PATH}
    return lambda hardware: TransformersChat(checkpoint, hardware, Scheduler(), tunings)


def generate_noise(seconds):
    return np.random.default_rng(0).normal(0, 0.1, int(16_000 * seconds)).astype(np.float32)


def assert_matches_cpu(compute, gpu):
    """Compare each array that `compute` returns for `gpu` with the one for the CPU, by its relative error."""
    with torch.inference_mode():
        outputs = [[torch.as_tensor(array).double().cpu() for array in compute(hardware)] for hardware in (gpu, CPU)]
    errors = [float((actual - expected).norm() / expected.norm()) for actual, expected in zip(*outputs, strict=True)]
    print(f"Maximum relative error: {np.max(errors):.1e}")
    assert np.max(errors) < MAX_RELATIVE_ERRORS[gpu.dtype], errors


@pytest.mark.parametrize(("name", "adapter"), [(WHISPER_SMALL, WHISPER_ADAPTER_PATH), (WHISPER_TURBO, None)])
def test_whisper_logits_match_for_interleaved_clips(get_checkpoint, gpu, name, adapter):
    def compute_logits(hardware):
        whisper = Whisper(get_checkpoint(name, "AutoModelForSpeechSeq2Seq"), hardware, Scheduler(), adapter)
        network = whisper._network
        long, short = (whisper._encode_samples(generate_noise(seconds), 20) for seconds in (4, 1.3))
        long.reset_to_prompt(whisper._get_prompt_cache("latte, mocha."))
        states = [network.prefill_tokens(clip, [50258, 50259], probe=50258) for clip in (long, short)]
        steps = [[(long, [11])], [(long, [12])], [(short, [13]), (long, [14])], [(short, [15, 16])], [(short, [17])]]
        return [*map(network.compute_logits, states), *(row for step in steps for row in network.decode_step(step))]

    assert_matches_cpu(compute_logits, gpu)


def test_whisper_transcripts_match(get_checkpoint):
    checkpoint = get_checkpoint(WHISPER_SMALL, "AutoModelForSpeechSeq2Seq")
    clips = [(generate_noise(2), ["latte", "mocha"]), (generate_noise(0.7), [])]
    actual, expected = (
        Whisper(checkpoint, hardware, Scheduler(), WHISPER_ADAPTER_PATH).transcribe_all(clips)
        for hardware in (choose_hardware("cuda", "float32"), CPU)
    )
    assert all(transcript.text for transcript in expected)
    assert [transcript.text for transcript in actual] == [transcript.text for transcript in expected]


def test_chat_logits_and_likelihoods_match_for_interleaved_sequences(load_chat, gpu):
    def compute_logits(hardware):
        chat, rng, caches, outputs = load_chat(hardware), random.Random(0), [None, None], []
        for token_counts in [(300, 5), (1, 1), (3, 500), (40, 1)]:
            for index, token_count in enumerate(token_counts):
                logits, caches[index] = chat._run_forward(rng.choices(range(40_000), k=token_count), caches[index])
                outputs.append(logits)
        return [*outputs, chat.likelihood(LINES, Priority.REPLY)]

    assert_matches_cpu(compute_logits, gpu)


def test_chat_completions_match(load_chat):
    system = {"role": "system", "content": "You are a barista.", "shared": "yes"}
    prompts = [build_partner_prompt(LINES[2]), *([system, {"role": "user", "content": line}] for line in LINES[:2])]
    chats = load_chat(choose_hardware("cuda", "float32")), load_chat(CPU)
    actual, expected = (
        [chat.complete(prompt, REPLY_SCHEMA, seed=0, timeout=600) for prompt in prompts] for chat in chats
    )
    assert actual == expected


def test_cross_encoder_matches(get_checkpoint, gpu):
    def score_statements(hardware):
        checkpoint = get_checkpoint(PARSER, "AutoModelForSequenceClassification")
        encoder = CrossEncoder(checkpoint, hardware, Scheduler(), PARSER_ADAPTER_PATH)
        return [encoder.score_statements("What would you like?", line, LINES * 9) for line in LINES]

    assert_matches_cpu(score_statements, gpu)


def test_embeddings_match(get_checkpoint, gpu):
    checkpoint = get_checkpoint(EMBEDDER, "AutoModel")
    assert_matches_cpu(lambda hardware: SentenceEmbedder(checkpoint, hardware, Scheduler()).embed(LINES), gpu)


def test_speech_encoders_and_phoneme_heads_match(get_checkpoint, gpu, monkeypatch):
    for constant, class_name in {
        "WAV2VEC2_MODEL": "AutoModelForCTC",
        "WHISPER_MODEL": "AutoModelForSpeechSeq2Seq",
    }.items():
        monkeypatch.setattr(speech_encoders, constant, get_checkpoint(getattr(speech_encoders, constant), class_name))

    def encode_speech(hardware):
        acoustics = TrainedJudge(hardware, Scheduler()).listen(generate_noise(12), Priority.REPLY)
        # Only the encoders run on the GPU. The scorer's networks take these features on the CPU.
        assert acoustics.hidden.device.type == "cpu"
        return acoustics.heads, acoustics.letters

    assert_matches_cpu(encode_speech, gpu)


def train_tagger(checkpoint, hardware, directory):
    from safetensors.torch import save_file

    from tutor.training.grammar.fine_tuning import fine_tune_network
    from tutor.training.grammar.train import create_network, encode_shard, fit_tagger_head, label_corpus

    network = create_network(checkpoint, hardware)
    save_file(encode_shard(LINES, 0, network), directory / "shard.safetensors")
    network.head = fit_tagger_head([directory / "shard.safetensors"], hardware)
    save_file(fine_tune_network(network, [label_corpus(LINES, 0)], "plain"), directory / "tagger.safetensors")
    return directory / "tagger.safetensors"


def assert_adapter_is_trained(tensors, suffix):
    """The factors whose names end in `suffix` start as zeros."""
    assert all(tensor.isfinite().all() for tensor in tensors.values())
    assert {bool(tensor.any()) for name, tensor in tensors.items() if name.endswith(suffix)} == {True}


def test_a_tagger_trained_on_the_gpu_matches(get_checkpoint, gpu, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.training.grammar.train.SENTENCES_PER_SHARD", 96)
    checkpoint, words = get_checkpoint(TAGGER, "AutoModelForMaskedLM"), ["She", " go", " to", " Guangzhou", "."]
    weights = train_tagger(checkpoint, gpu, tmp_path)
    assert_adapter_is_trained(load_file(weights), ".lora_B")

    def tag_words(hardware):
        tagger = ErrorTagger(checkpoint, hardware, Scheduler(), weights)
        logits, guesses = tagger.logits(words, Priority.REPLY), tagger.guesses(words, [1, 3], Priority.REPLY)
        assert logits.shape == (len(words), len(CHANGES) + len(INSERTIONS))
        return logits, [max(margins.values()) for margins in guesses]

    assert_matches_cpu(tag_words, gpu)


def test_the_parser_adapter_trains(get_checkpoint):
    from tutor.training.parser.adapter import TokenizedExample, fit_adapter

    model = AutoModelForSequenceClassification.from_pretrained(
        get_checkpoint(PARSER, "AutoModelForSequenceClassification")
    )
    examples = [TokenizedExample(range(10, 20 + index), [[30, 31], [32]], [True, False]) for index in range(16)]
    assert_adapter_is_trained(fit_adapter(model.to(choose_hardware("cuda").device), examples, 1, 2, "plain"), ".lora_B")


def test_the_whisper_adapter_trains(get_checkpoint, gpu, tmp_path, monkeypatch):
    from tutor.training.asr import train
    from tutor.training.asr.dataset import TargetWord

    def sample_example(line, _):
        return list(map(TargetWord, line.split())), generate_noise(len(line) / 15)

    monkeypatch.setattr(
        train, "build_example_factories", lambda lines: [partial(sample_example, line) for line in lines]
    )
    monkeypatch.setattr(train, "extract_speech_segments", lambda _: [])
    checkpoint = get_checkpoint(WHISPER_SMALL, "AutoModelForSpeechSeq2Seq")
    train.train_whisper_adapter(LINES, checkpoint, gpu, tmp_path / "adapter.safetensors", epoch_count=2)
    assert_adapter_is_trained(load_file(tmp_path / "adapter.safetensors"), ".up")


def test_the_chat_prefix_trains(get_checkpoint, gpu, tmp_path):
    from tutor.training.chat.train import read_exchanges, train_chat_prefix

    checkpoint, prefixes = get_checkpoint(SMALL_CHAT_MODEL, "AutoModelForCausalLM"), []
    for exchanges in (read_exchanges()[:8], read_exchanges()[8:16]):
        train_chat_prefix(exchanges, checkpoint, gpu, tmp_path / "prefix.safetensors")
        prefixes.append(load_file(tmp_path / "prefix.safetensors")["keys_and_values"].clone())
    assert prefixes[0].isfinite().all()
    assert not prefixes[0].equal(prefixes[1])
