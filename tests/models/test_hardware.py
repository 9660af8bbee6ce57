"""CPU quotas, and CPUs or torch builds without the optimised kernels."""

import builtins
import io
import os
import platform
from types import SimpleNamespace

import pytest
import torch
from torch import nn

from tutor import Tutor
from tutor.models.protocols import VoiceStyle
from tutor.models.runtime.cpu import count_usable_cores
from tutor.models.runtime.hardware import Hardware, choose_hardware
from tutor.models.runtime.packed_linear import pack_linear_layers
from tutor.models.runtime.projection import is_format_supported, select_weight_format
from tutor.models.tts.piper import Piper


@pytest.fixture
def two_core_quota(monkeypatch):
    """A cgroup v2 quota of 2 cores on a host with 64."""
    quota_file, real_open, real_exists = "/sys/fs/cgroup/cpu.max", builtins.open, os.path.exists

    def open_file(path, *arguments, **options):
        return io.StringIO("200000 100000\n") if path == quota_file else real_open(path, *arguments, **options)

    monkeypatch.delenv("CPU_CORES", raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)), raising=False)
    monkeypatch.setattr(os.path, "exists", lambda path: path == quota_file or real_exists(path))
    monkeypatch.setattr(builtins, "open", open_file)


@pytest.fixture
def uncached_probes():
    is_format_supported.cache_clear()
    yield
    is_format_supported.cache_clear()


@pytest.mark.models
def test_the_onnxruntime_pool_is_sized_to_the_quota(two_core_quota):
    session = Piper()._get_voice(VoiceStyle()).session
    assert session.get_session_options().intra_op_num_threads == 2


def test_the_torch_pool_is_sized_to_the_quota(two_core_quota):
    thread_count = torch.get_num_threads()
    torch.set_num_threads(8)
    try:
        assert Tutor(device="cpu").models.hardware.device == "cpu"
        assert torch.get_num_threads() == 2
    finally:
        torch.set_num_threads(thread_count)


def test_a_space_declares_its_core_count(two_core_quota, monkeypatch):
    monkeypatch.setenv("CPU_CORES", "1")
    assert count_usable_cores() == 1


def test_arm_uses_plain_layers_although_torch_reports_the_x86_engine(uncached_probes, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    for hardware in (choose_hardware("cpu"), Hardware("cpu", torch.float32)):
        assert select_weight_format(hardware) == select_weight_format(hardware, many_rows=True) == "plain"


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_missing_private_operators_select_plain_layers(uncached_probes, monkeypatch, dtype):
    monkeypatch.setattr(torch.ops, "quantized", SimpleNamespace())
    monkeypatch.setattr(torch.ops, "onednn", SimpleNamespace())
    monkeypatch.setattr(torch.ops, "mkldnn", SimpleNamespace(_is_mkldnn_bf16_supported=lambda: True))
    model = nn.Sequential(nn.Linear(8, 8, dtype=dtype))
    pack_linear_layers(model, Hardware("cpu", dtype))
    assert type(model[0]) is nn.Linear
    assert select_weight_format(Hardware("cpu", dtype), many_rows=True) == "plain"


def test_missing_feature_queries_select_float32(monkeypatch):
    monkeypatch.delattr(torch.cpu, "_is_avx512_bf16_supported", raising=False)
    monkeypatch.delattr(torch.cpu, "_is_vnni_supported", raising=False)
    assert choose_hardware("cpu").dtype == torch.float32
    assert select_weight_format(choose_hardware("cpu")) != "int8"


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the kernels are for x86")
def test_the_probe_accepts_the_installed_kernels(uncached_probes):
    assert is_format_supported("float16") and is_format_supported("int7") and is_format_supported("fbgemm_int7")
