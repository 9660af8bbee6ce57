"""Models that load without transformers, against transformers on the same tiny random checkpoints."""

import numpy as np
import pytest
import torch
import transformers

from tutor.models.asr.whisper_checkpoint import SpectrogramConfig, build_mel_filters, load_whisper
from tutor.models.asr.whisper_network import WhisperNetwork, compute_spectrogram
from tutor.models.chat.likelihood import compute_log_likelihoods
from tutor.models.chat.llama_network import find_llama_network
from tutor.models.encoders.bert_network import load_deberta_classifier, load_encoder, load_masked_model
from tutor.models.encoders.shared_premise import compute_logits, pack_batch, project_positions
from tutor.models.runtime.checkpoint import Checkpoint
from tutor.models.runtime.deferred_packing import MAX_UNPACKED_CALL_COUNT, list_unpacked_projections
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.projection import build_projection, is_format_supported
from tutor.models.scheduler import Scheduler

# More than ten layers, so that sorting their keys as text would reorder them.
SIZES = {
    "vocab_size": 32,
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_hidden_layers": 11,
    "num_attention_heads": 4,
}
TOKENS = torch.tensor([[0, 5, 6, 7, 2], [0, 9, 2, 1, 1]])


@pytest.fixture
def save_model(tmp_path):
    def save_model(class_name, *, max_shard_size="1GB", **config):
        torch.manual_seed(0)
        model_class = getattr(transformers, class_name)
        model = model_class(model_class.config_class(**config)).eval().requires_grad_(False)
        for parameter in model.parameters():
            parameter += 0.2 * torch.randn_like(parameter)
        model.save_pretrained(tmp_path, max_shard_size=max_shard_size)
        return model, str(tmp_path)

    return save_model


def test_bert_matches_transformers(save_model):
    expected, name = save_model("BertModel", **SIZES)
    model = load_encoder(name, torch.float32)
    assert isinstance(model, Checkpoint)
    torch.testing.assert_close(model(TOKENS, TOKENS != 1)[0], expected(TOKENS, TOKENS != 1)[0])


@pytest.mark.parametrize("options", [{"hidden_act": "relu"}, {"max_shard_size": "20KB"}])
def test_other_encoders_are_loaded_by_transformers(save_model, options):
    _, name = save_model("BertModel", **SIZES, **options)
    assert isinstance(load_encoder(name, torch.float32), transformers.BertModel)


def test_masked_roberta_matches_transformers(save_model):
    expected, name = save_model("RobertaForMaskedLM", **SIZES)
    model = load_masked_model(name, torch.float32)
    assert isinstance(model, Checkpoint)
    output, expected_output = (
        model.base_model(TOKENS, TOKENS != 1),
        expected(TOKENS, TOKENS != 1, output_hidden_states=True),
    )
    torch.testing.assert_close(output.hidden_states, expected_output.hidden_states)
    torch.testing.assert_close(model.lm_head(output.last_hidden_state), expected_output.logits)


def test_deberta_matches_transformers(save_model):
    expected, name = save_model(
        "DebertaV2ForSequenceClassification",
        **SIZES,
        pooler_hidden_size=16,
        relative_attention=True,
        position_buckets=256,
        position_biased_input=False,
        share_att_key=True,
        norm_rel_ebd="layer_norm",
        id2label={0: "contradiction", 1: "entailment", 2: "neutral"},
        label2id={"contradiction": 0, "entailment": 1, "neutral": 2},
    )
    model, batch = load_deberta_classifier(name), pack_batch([([5, 6, 7], [[8], [9, 10]])], 1, 2, expected.device)
    assert isinstance(model, Checkpoint)
    torch.testing.assert_close(*(compute_logits(each, batch, project_positions(each)) for each in (model, expected)))


@pytest.mark.parametrize("is_tied", [True, False])
def test_llama_matches_transformers_with_a_cache_and_with_a_trie(save_model, is_tied):
    rope = {"rope_type": "default", "rope_theta": 50.0}
    expected, name = save_model(
        "LlamaForCausalLM", **SIZES, num_key_value_heads=2, tie_word_embeddings=is_tied, rope_parameters=rope
    )
    model, tokens = find_llama_network(name), TOKENS[:1]
    continued = model(tokens[:, 3:], cache=model(tokens[:, :3]).cache)
    torch.testing.assert_close(continued.logits, expected(tokens).logits[:, 3:])
    actual_scores, expected_scores = (compute_log_likelihoods(each, TOKENS.tolist()) for each in (model, expected))
    assert actual_scores == pytest.approx(expected_scores, abs=1e-4)
    assert model.parameter_count == expected.num_parameters()


def test_llama_with_scaled_positions_is_unsupported(save_model):
    rope = {"rope_type": "linear", "factor": 2.0, "rope_theta": 50.0}
    assert find_llama_network(save_model("LlamaForCausalLM", **SIZES, rope_parameters=rope)[1]) is None


@pytest.mark.parametrize("max_shard_size", ["1GB", "5MB"])
def test_whisper_loads_from_one_file_or_from_shards(save_model, max_shard_size):
    sizes = {"encoder_layers": 2, "decoder_layers": 2, "encoder_ffn_dim": 64, "decoder_ffn_dim": 64}
    expected, name = save_model("WhisperForConditionalGeneration", d_model=48, max_shard_size=max_shard_size, **sizes)
    model, features, logits = load_whisper(name, torch.float32), torch.randn(80, 200), []
    assert isinstance(model, Checkpoint) == (max_shard_size == "1GB")
    for each in (model, expected):
        network = WhisperNetwork(each, Hardware("cpu", torch.float32), Scheduler())
        logits.append(network.compute_logits(network.prefill_tokens(network.encode_features(features, 4), [5, 6])))
    torch.testing.assert_close(*logits)


@pytest.mark.parametrize(("band_count", "seconds"), [(80, 2), (128, 31)])
def test_spectrogram_matches_transformers(band_count, seconds):
    samples = np.random.default_rng(0).normal(0, 0.1, seconds * 16000).astype(np.float32)
    actual = compute_spectrogram(SpectrogramConfig(build_mel_filters(band_count)), samples)
    expected = transformers.WhisperFeatureExtractor(band_count)(
        samples, sampling_rate=16000, max_length=160 * actual.shape[1], return_tensors="pt"
    )
    torch.testing.assert_close(actual, expected.input_features[0])


@pytest.mark.skipif(not is_format_supported("float16"), reason="This is not an x86 processor.")
def test_float16_weights_are_packed_on_repeated_use_without_changing_the_output():
    project = build_projection([torch.nn.Linear(768, 700), torch.nn.Linear(768, 8, bias=False)], "float16")
    rows = torch.randn(2, 3, 768)
    unpacked_outputs = [project(rows) for _ in range(MAX_UNPACKED_CALL_COUNT)]
    assert project in list_unpacked_projections()
    torch.testing.assert_close(project(rows), unpacked_outputs[0], atol=1e-5, rtol=0)
    assert project not in list_unpacked_projections()
