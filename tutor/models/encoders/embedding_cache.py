"""Embeddings of authored text on disk. A scene has hundreds of examples, which take seconds to embed."""

import base64
import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.disk_cache import load_cached_text
from tutor.models.protocols import Embedder


def embed_with_disk_cache(embedder: Embedder, texts: Sequence[str]) -> NDArray[np.float32]:
    """Return `embedder.embed(texts)`, cached if `embedder` has a `fingerprint`. Never pass a learner's text."""
    if not texts or not (fingerprint := getattr(embedder, "fingerprint", None)):
        return embedder.embed(texts)
    encoded = load_cached_text(
        "embeddings",
        [fingerprint, json.dumps(list(texts)).encode()],
        lambda: base64.b64encode(embedder.embed(texts).astype("<f4").tobytes()).decode(),
    )
    return np.frombuffer(base64.b64decode(encoded), "<f4").reshape(len(texts), -1).astype(np.float32)
