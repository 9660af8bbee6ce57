"""Computes and formats the prices of a scene."""

from decimal import Decimal

from tutor.dialogue.state import Progress
from tutor.scene.schema import Scene
from tutor.scene.slots import FREE


def compute_total(scene: Scene, progress: Progress) -> Decimal:
    """Return the sum of the slot prices and answer charges in `progress`."""
    amount = FREE
    for name, value in progress.slots.items():
        slot = scene.slots[name]
        amount += slot.compute_price(value) * progress.slots.get(slot.per or "", 1)
    for name, answer in progress.met.items():
        amount += scene.goals[name].answers.get(answer, scene.goals[name]).charge
    return amount


def compute_amount_due(scene: Scene, progress: Progress) -> Decimal:
    """Return the total minus the amount paid. A negative amount is a refund."""
    return compute_total(scene, progress) - progress.paid


def format_money(scene: Scene, amount: Decimal) -> str:
    """Return `amount` with the scene's currency symbol, omitting zero decimals."""
    return f"{scene.currency}{amount:,.2f}".removesuffix(".00")
