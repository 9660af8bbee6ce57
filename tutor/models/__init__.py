"""One small Protocol for each kind of model, and its back ends."""

import os

# oneDNN caches a compiled kernel for each input length, which by default grows to gigabytes.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "256")
os.environ.setdefault("LRU_CACHE_CAPACITY", "64")
