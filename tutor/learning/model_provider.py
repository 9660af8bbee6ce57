"""What this package needs from the model registry, which it cannot import."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.models.protocols import Embedder


@dataclass(frozen=True)
class ModelProvider:
    """The fields are callables, so that no model is loaded before it is used."""

    get_embedder: Callable[[], Embedder]
    get_embedder_name: Callable[[], str]
    """The name is stored with each vector, to detect a change of model."""
    is_replying: Callable[[], bool]
    """Whether the scheduler has a reply in progress or waiting."""
