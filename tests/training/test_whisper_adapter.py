import copy

import pytest
import torch
from safetensors.torch import save_file
from transformers import WhisperConfig, WhisperForConditionalGeneration

from tutor.models.asr.whisper_adapter import merge_adapter_layers
from tutor.models.asr.whisper_network import WhisperNetwork
from tutor.models.runtime.hardware import Hardware
from tutor.models.scheduler import Scheduler
from tutor.training.asr.adapter import EXPORT_SCALE, export_adapter, inject_adapter, join_trainable_layers


@pytest.fixture
def model():
    config = WhisperConfig(d_model=24, encoder_layers=7, decoder_layers=1, encoder_ffn_dim=32, decoder_ffn_dim=32)
    return WhisperForConditionalGeneration(config).eval()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_gradients_reach_only_the_adapter(model, dtype):
    parameters = inject_adapter(model.to(dtype), seed=0)
    network = WhisperNetwork(model, Hardware("cpu", dtype), Scheduler(), join_trainable_layers)
    memory = network.encode_features(torch.randn(model.config.num_mel_bins, 200), max_tokens=4)
    network.compute_logits(network.prefill_tokens(memory, [5, 6]))[:, 0].sum().backward()
    with_gradient = {parameter for parameter in model.parameters() if parameter.grad is not None}
    assert with_gradient == set(parameters)
    assert {parameter.dtype for parameter in parameters} == {torch.float32}


def test_merging_the_exported_adapter_adds_the_scaled_peft_update(model, tmp_path):
    original_layers = copy.deepcopy(model.model.encoder.layers)
    for parameter in inject_adapter(model, seed=0):
        torch.nn.init.normal_(parameter, std=0.1)
    save_file(export_adapter(model), tmp_path / "adapter.safetensors")
    merged_layers = merge_adapter_layers(original_layers, tmp_path / "adapter.safetensors")
    assert sorted(merged_layers) == [1, 2, 3, 4, 5, 6]
    for index, merged_layer in merged_layers.items():
        for name, linear in merged_layer.named_modules():
            if isinstance(linear, torch.nn.Linear):
                peft_layer = model.model.encoder.layers[index].get_submodule(name)
                expected = peft_layer.weight + EXPORT_SCALE * peft_layer.get_delta_weight("default")
                torch.testing.assert_close(linear.weight, expected, atol=2e-4, rtol=0)
