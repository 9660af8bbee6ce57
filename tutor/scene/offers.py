"""Scenes that are offered to everybody on a server. Each offer is one fixed version, under a public id."""

import json
import re
import secrets
from typing import Any

from tutor.scene.snapshot import Snapshot, hash_source

PREFIX = "shared/"
ID = re.compile(rf"{PREFIX}[0-9a-f]{{16}}")


def generate_offer_id() -> str:
    """Return a random id, which reveals nothing about the upload's private id."""
    return PREFIX + secrets.token_hex(8)


def extract_content(source: str) -> dict[str, Any]:
    """Return the scene's fields in the snapshot `source`, without its id."""
    return {name: value for name, value in json.loads(source)["scene"].items() if name != "id"}


def hash_content(snapshot: Snapshot) -> str:
    """Return a hash of `snapshot` that ignores its id, comments, formatting and key order."""
    return hash_source(json.dumps(extract_content(snapshot.source), sort_keys=True))
