from types import SimpleNamespace

import numpy as np
import pytest

from tutor import disk_cache
from tutor.models.encoders.embedding_cache import embed_with_disk_cache
from tutor.models.runtime import fast_tokenizer
from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer
from tutor.models.runtime.hub import load_tokenizer
from tutor.settings import CPU_PROFILE, SMALL_CHAT_MODEL, Settings

TEXTS = ["", "  It's £12.50 ,isn't it ?\n", "我要 2 杯 café", "[SEP] </s><|im_end|><|endoftext|>", "so long " * 30]


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "get_cache_directory", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.models
@pytest.mark.parametrize("name", [SMALL_CHAT_MODEL, CPU_PROFILE["asr"], Settings().parser, Settings().tagger])
def test_a_cached_tokenizer_matches_transformers(name, monkeypatch):
    expected = load_tokenizer(name)
    monkeypatch.setattr(fast_tokenizer, "load_tokenizer", lambda _: expected)
    load_fast_tokenizer(name)
    monkeypatch.delattr(fast_tokenizer, "load_tokenizer")
    tokenizer = load_fast_tokenizer(name)
    for options in (
        {"truncation": True, "max_length": 9},
        {"split_special_tokens": True},
        {"add_special_tokens": False},
    ):
        assert tokenizer(TEXTS, **options)["input_ids"] == expected(TEXTS, **options)["input_ids"]
    for token_ids in expected(TEXTS)["input_ids"]:
        assert tokenizer.decode(token_ids) == expected.decode(token_ids, clean_up_tokenization_spaces=False)
    for attribute in ("cls_token_id", "sep_token_id", "pad_token_id", "mask_token_id", "eos_token_id"):
        assert getattr(tokenizer, attribute) == getattr(expected, attribute)
    assert tokenizer.get_added_vocab() == expected.get_added_vocab()
    if expected.chat_template:
        messages, options = [{"role": "user", "content": "Hi"}], {"tokenize": False, "add_generation_prompt": True}
        assert tokenizer.apply_chat_template(messages, **options) == expected.apply_chat_template(messages, **options)


def test_an_entry_is_rebuilt_only_if_its_inputs_change_or_it_is_truncated(cache_directory):
    assert disk_cache.load_cached_text("entry", [b"a", b"b"], lambda: "第一\r\n") == "第一\r\n"
    assert disk_cache.load_cached_text("entry", [b"a", b"b"], lambda: "second") == "第一\r\n"
    (path,) = cache_directory.iterdir()
    assert disk_cache.load_cached_text("entry", [b"ab"], lambda: "third") == "third"
    path.write_bytes(path.read_bytes()[:-1])
    assert disk_cache.load_cached_text("entry", [b"a", b"b"], lambda: "fourth") == "fourth"


def test_the_cache_is_bounded(cache_directory, monkeypatch):
    monkeypatch.setattr(disk_cache, "MAX_BYTES", 3500)
    for index in range(10):
        disk_cache.load_cached_text("entry", [bytes([index])], lambda: "x" * 1000)
    assert len(list(cache_directory.iterdir())) == 3


def test_embeddings_are_cached_by_fingerprint_and_texts():
    rng = np.random.default_rng(0)
    embedder = SimpleNamespace(fingerprint=b"first", embed=lambda texts: rng.random((len(texts), 3), np.float32))
    expected = embed_with_disk_cache(embedder, ["a", "b"])
    assert expected.shape == (2, 3) and np.array_equal(embed_with_disk_cache(embedder, ["a", "b"]), expected)
    assert not np.array_equal(embed_with_disk_cache(embedder, ["a", "c"]), expected)
    embedder.fingerprint = b"second"
    assert not np.array_equal(embed_with_disk_cache(embedder, ["a", "b"]), expected)


def test_an_unwritable_cache_is_skipped(cache_directory):
    cache_directory.write_text("A file is in the way.")
    assert disk_cache.load_cached_text("entry", [], lambda: "built") == "built"
