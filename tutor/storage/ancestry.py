"""Compares versions of one conversation by their turn ids."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from tutor.dialogue.state import State


@dataclass(frozen=True)
class TurnHistory:
    """The current and undone turns of one version of a conversation."""

    turn_ids: Mapping[int, str]
    """By revision."""
    undone: frozenset[str]
    revision_count: int

    @classmethod
    def from_state(cls, state: State) -> Self:
        """Return the history of `state`."""
        turn_ids = {turn.revision: state.get_turn_id(turn) for turn in state.turns}
        return cls(turn_ids, frozenset(state.undone), state.revisions)

    @property
    def known_ids(self) -> frozenset[str]:
        return self.undone.union(self.turn_ids.values())

    def contains_history(self, other: Self) -> bool:
        """Return whether replacing `other` with this version loses no turn and reverts no undo."""
        # Compared by revision, because formats 1 and 2 did not record the ids of undone turns.
        reverts_undo = any(
            revision < other.revision_count and revision not in other.turn_ids for revision in self.turn_ids
        )
        return other.known_ids <= self.known_ids and not reverts_undo
