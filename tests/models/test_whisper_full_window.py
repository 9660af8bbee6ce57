"""Checkpoints deeper than whisper-small, which need Whisper's full 30 s window."""

from functools import cache

import pytest
import torch
from random_checkpoints import save_random_checkpoint
from recordings import generate_noise, synthesize_line
from transformers import WhisperConfig

from tutor.lab.speech_evaluation import normalize_transcript
from tutor.models.asr.utterance_cache import UtteranceCache
from tutor.models.asr.whisper import Whisper
from tutor.models.asr.whisper_network import WhisperNetwork
from tutor.models.runtime.hardware import Hardware, choose_hardware
from tutor.models.scheduler import Scheduler
from tutor.speech.transcription import transcribe_recording

FULL_WINDOW_FRAME_COUNT = 3000


def load_random_whisper(directory, encoder_layer_count):
    config = WhisperConfig(
        d_model=16,
        encoder_layers=encoder_layer_count,
        decoder_layers=1,
        encoder_attention_heads=1,
        decoder_attention_heads=1,
        encoder_ffn_dim=16,
        decoder_ffn_dim=16,
        num_mel_bins=128,
    )
    path = save_random_checkpoint(directory, "openai/whisper-small", "AutoModelForSpeechSeq2Seq", config, "cpu")
    return Whisper(path, Hardware("cpu", torch.float32), Scheduler())


@pytest.fixture(scope="module")
def get_whisper(tmp_path_factory):
    return cache(lambda layer_count: load_random_whisper(tmp_path_factory.mktemp("whisper"), layer_count))


@pytest.fixture
def frame_counts(monkeypatch):
    """The length of each spectrogram that is encoded."""
    counts, encode_features = [], WhisperNetwork.encode_features

    def record_frame_count(network, features, *args, **options):
        counts.append(features.shape[1])
        return encode_features(network, features, *args, **options)

    monkeypatch.setattr(WhisperNetwork, "encode_features", record_frame_count)
    return counts


@pytest.mark.models
@pytest.mark.parametrize(("encoder_layer_count", "expected"), [(12, [False, False]), (13, [True])])
def test_encoder_depth_selects_window(get_whisper, frame_counts, encoder_layer_count, expected):
    """Only the short window encodes silence too, to prefill the prompt against it."""
    whisper, utterance = get_whisper(encoder_layer_count), UtteranceCache()
    whisper.transcribe_partial(generate_noise(1)[1], ["latte"], utterance)
    assert [count == FULL_WINDOW_FRAME_COUNT for count in frame_counts] == expected
    assert (utterance.encoder_state is None) == expected[0]


@pytest.mark.models
def test_retry_reuses_full_window_encoding(get_whisper, frame_counts, monkeypatch):
    monkeypatch.setattr("tutor.models.asr.whisper_decoding.Hypothesis.has_stopped_early", lambda *_: True)
    get_whisper(13).transcribe(generate_noise(1)[1])
    assert frame_counts == [FULL_WINDOW_FRAME_COUNT]


@pytest.mark.models
def test_vocabulary_conditions_full_window_decoding(get_whisper, monkeypatch):
    whisper, samples = get_whisper(13), generate_noise(1)[1]
    prefilled_tokens, prefill_tokens = [], whisper._network.prefill_tokens

    def record_prefill(decoder_cache, tokens, **options):
        prefilled_tokens.append((decoder_cache, decoder_cache.length, tokens))
        return prefill_tokens(decoder_cache, tokens, **options)

    monkeypatch.setattr(whisper._network, "prefill_tokens", record_prefill)
    whisper.transcribe_partial(samples, ["latte"], UtteranceCache())
    (prompt_cache, prompt_offset, prompt_tokens), (clip_cache, start_offset, _) = prefilled_tokens
    assert whisper._decode_tokens(prompt_tokens) == "<|startofprev|> latte."
    assert prompt_cache is clip_cache
    assert (prompt_offset, start_offset) == (0, len(prompt_tokens))


@pytest.mark.slow
@pytest.mark.models
def test_turbo_transcribes_short_line_with_vocabulary():
    scheduler, line = Scheduler(), "I would like a window seat, please."
    whisper = Whisper("openai/whisper-large-v3-turbo", choose_hardware(), scheduler)
    transcript = transcribe_recording(synthesize_line(line), whisper, scheduler, ["passport", "window seat"])
    assert normalize_transcript(transcript.text) == normalize_transcript(line)
    assert (transcript.language, transcript.unsure) == ("en", False)
