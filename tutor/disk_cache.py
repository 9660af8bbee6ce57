"""A disk cache of text that is slow to derive from installed files. Any entry may be deleted at any time."""

import hashlib
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

log = logging.getLogger(__name__)

MAX_BYTES = 256 * 2**20


def get_cache_directory() -> Path:
    """Return the directory of the entries."""
    return platformdirs.user_cache_path("rehearsal", appauthor=False) / "derived"


def load_cached_text(name: str, inputs: Sequence[bytes], build: Callable[[], str]) -> str:
    """Return the entry for `name` and `inputs`, or else store and return `build()`.

    `inputs` must determine the result of `build`. A truncated or unreadable entry is rebuilt.
    """
    key = _hash_bytes(b"".join(map(_hash_bytes, inputs))).decode()
    path = get_cache_directory() / f"{name}-{key[:32]}.txt"
    with suppress(OSError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if checksum == _hash_bytes(content):
            return content.decode()
    text = build()
    content, partial_path = text.encode(), path.with_suffix(f".{secrets.token_hex(4)}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial_path.write_bytes(_hash_bytes(content) + b"\n" + content)
        partial_path.replace(path)
        _evict_oldest_entries(path.parent)
    except OSError as error:
        log.debug("Could not write the cache entry %s: %s", path, error)
        with suppress(OSError):
            partial_path.unlink()
    return text


def _evict_oldest_entries(directory: Path) -> None:
    total_bytes = 0
    for path in sorted(directory.iterdir(), key=lambda path: -path.stat().st_mtime_ns):
        total_bytes += path.stat().st_size
        if total_bytes > MAX_BYTES:
            path.unlink()


def _hash_bytes(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
