from functools import partial

import pytest
import torch
from transformers import WhisperConfig, WhisperForConditionalGeneration

from tutor.models.asr.utterance_cache import UtteranceCache
from tutor.models.asr.whisper_decoding import Hypothesis, decode_greedily, is_prompt_echo, propose_tokens
from tutor.models.asr.whisper_network import PADDING_POSITIONS, RIGHT_CONTEXT_POSITIONS, WhisperNetwork
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.projection import build_projection, can_use_float16_weights
from tutor.models.scheduler import Scheduler


@pytest.mark.parametrize(
    ("weight_format", "tolerance"),
    [("plain", 1e-4), ("float16", 1e-3), ("int8", 0.03), ("int7", 0.03), ("fbgemm_int7", 0.03)],
)
@torch.inference_mode()
def test_network_matches_transformers_on_a_full_window(monkeypatch, weight_format, tolerance):
    if weight_format == "int8" and not torch.cpu._is_vnni_supported():
        pytest.skip("This processor has no int8 instructions.")
    if weight_format != "plain" and not can_use_float16_weights(Hardware("cpu", torch.float32)):
        pytest.skip("This is not an x86 processor.")
    monkeypatch.setattr("tutor.models.asr.whisper_network.select_weight_format", lambda *_, **__: weight_format)
    torch.manual_seed(0)
    config = WhisperConfig(
        d_model=48, encoder_layers=2, decoder_layers=2, encoder_ffn_dim=64, decoder_ffn_dim=64, num_mel_bins=128
    )
    model = WhisperForConditionalGeneration(config).eval()
    features = torch.randn(1, 128, 3000)
    network = WhisperNetwork(model, Hardware("cpu", torch.float32), Scheduler())
    cache = network.encode_features(features[0], max_tokens=8)
    first_states, next_state = network.prefill_tokens(cache, [5, 6, 7], probe=9), network.prefill_tokens(cache, [8])

    def compute_expected_logits(*tokens):
        return model(features, decoder_input_ids=torch.tensor([tokens])).logits[0]

    actual = network.compute_logits(torch.cat([first_states[:3], next_state, first_states[3:]]))
    assert (
        actual - torch.cat([compute_expected_logits(5, 6, 7, 8), compute_expected_logits(9)])
    ).abs().max() < tolerance


@pytest.mark.skipif(not can_use_float16_weights(Hardware("cpu", torch.float32)), reason="This is not an x86 processor.")
@pytest.mark.parametrize("weight_format", ["int7", "fbgemm_int7"])
@pytest.mark.parametrize("row_count", [1, 8])
def test_seven_bit_weights_do_not_overflow_on_the_largest_inputs(weight_format, row_count):
    layer = torch.nn.Linear(256, 64, bias=False)
    torch.nn.init.ones_(layer.weight)
    torch.testing.assert_close(
        build_projection([layer], weight_format)(torch.ones(row_count, 256)), torch.full((row_count, 64), 256.0)
    )


def build_random_network(encoder_layer_count=2):
    torch.manual_seed(0)
    config = WhisperConfig(
        d_model=48,
        encoder_layers=encoder_layer_count,
        decoder_layers=2,
        encoder_ffn_dim=64,
        decoder_ffn_dim=64,
        init_std=0.3,
        tie_word_embeddings=False,
    )
    model = WhisperForConditionalGeneration(config).eval()
    return WhisperNetwork(
        model, Hardware("cpu", torch.float32), Scheduler(), partial(build_projection, weight_format="plain")
    )


@torch.inference_mode()
def test_any_draft_gives_the_greedy_tokens_and_a_correct_one_takes_one_step():
    network, features = build_random_network(), torch.randn(80, 200)

    def decode_with_draft(draft_tokens):
        cache, step_count = network.encode_features(features, max_tokens=13), 0
        logits = network.compute_logits(network.prefill_tokens(cache, [5]))[0]
        steps, rows = decode_greedily(cache, logits, 12, torch.zeros(len(logits)), -1, draft_tokens), None
        try:
            while True:
                (rows,) = network.decode_step([steps.send(rows)])
                step_count += 1
        except StopIteration as stop:
            return stop.value, step_count

    expected, greedy_step_count = decode_with_draft([])
    tokens = expected.tokens
    assert len(set(tokens)) > 6 and greedy_step_count == 11
    assert decode_with_draft(tokens)[1] == 1
    for draft in (tokens, tokens[:6], [*tokens[:4], 1, *tokens[5:]], [*tokens[:3], 1, 2, *tokens[3:]], tokens * 3):
        actual, step_count = decode_with_draft(draft)
        assert actual.tokens == tokens and step_count < greedy_step_count
        assert actual.log_probabilities == pytest.approx(expected.log_probabilities, abs=1e-3)


def test_proposal_resumes_after_an_inserted_or_omitted_token():
    assert propose_tokens([1, 9, 2], [1, 2, 3, 4]) == [3, 4]
    assert propose_tokens([1, 3], [1, 2, 3, 4]) == [4]
    assert propose_tokens([1, 9], [1, 2, 3, 4]) == []


@torch.inference_mode()
def test_encoder_reuses_only_a_shared_prefix():
    # With one layer, keys and values do not depend on context, so the new positions equal a full encoding's.
    network, utterance, features = build_random_network(1), UtteranceCache(), torch.randn(80, 600)
    network.encode_features(features[:, : 2 * (120 + PADDING_POSITIONS)], 1, utterance=utterance)
    previous, reused_count = utterance.encoder_state, 120 - RIGHT_CONTEXT_POSITIONS
    assert previous.count_reusable_positions(features) == reused_count
    assert previous.count_reusable_positions(features.roll(3, 1)) == 0

    actual = network.encode_features(features, 1, utterance=utterance).cross_attention[0][0]
    expected = network.encode_features(features, 1).cross_attention[0][0]
    torch.testing.assert_close(actual[:, :, reused_count:], expected[:, :, reused_count:], atol=1e-3, rtol=1e-3)
    assert actual[:, :, :reused_count].equal(previous.cross_attention[0][0][:, :, :reused_count])

    unadapted = network.encode_features(features, 1, bypass_adapter=True, utterance=utterance)
    assert unadapted.cross_attention[0][0].equal(expected)


def test_repetition_is_trimmed_to_one_period():
    hypothesis = Hypothesis([1, 2, *[3, 4, 5, 6] * 4], [0.0] * 18)
    assert hypothesis.trim_repetition()
    assert (hypothesis.tokens, len(hypothesis.log_probabilities)) == ([1, 2, 3, 4, 5, 6], 6)


def test_short_repetition_is_not_trimmed():
    assert not Hypothesis([3, 4] * 4, [0.0] * 8).trim_repetition()


def test_prompt_echo_requires_consecutive_terms():
    menu = ["latte", "mocha", "chai latte", "tea", "muffin"]
    assert is_prompt_echo("Mocha, chai latte, tea, muffin.", menu)
    assert not is_prompt_echo("A latte, a mocha, a chai latte and a tea.", menu)


def test_early_stop_detection_depends_on_duration():
    assert Hypothesis([1]).has_stopped_early(2.5)
    assert not Hypothesis([1]).has_stopped_early(1.2)
