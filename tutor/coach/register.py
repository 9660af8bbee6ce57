"""Classifies the politeness of a line addressed to a stranger: "Give me coffee" is grammatical but rude."""

from enum import Enum

from tutor.nlu.clauses import split_clauses
from tutor.scene.common import get_stock_move


class Register(Enum):
    """A politeness class. Each value is the fraction of the task score's tone points that it earns."""

    RUDE = -0.75
    BLUNT = 0.3
    NEUTRAL = 0.75
    POLITE = 1.0


def classify_register(line: str) -> Register:
    """Return the register of `line`, from the commands, demands and softeners that it contains."""
    parts = split_clauses(line)

    def has_move(name: str) -> bool:
        return any(part.has_phrase(get_stock_move(name).phrases) for part in parts)

    if has_move("command") and not has_move("not_a_command"):
        return Register.BLUNT if has_move("softener") else Register.RUDE
    if has_move("softener") or has_move("full_request"):
        return Register.POLITE
    return Register.BLUNT if has_move("demand") else Register.NEUTRAL
