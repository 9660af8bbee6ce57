"""Adds slot confirmations and price quotes to a reply."""

from collections.abc import Iterable
from typing import Any

from tutor.dialogue.billing import format_money
from tutor.dialogue.decision import get_next_question
from tutor.dialogue.parse_result import Quote
from tutor.dialogue.reply_builder import Priority, ReplyBuilder
from tutor.dialogue.state import Progress
from tutor.scene.schema import Scene
from tutor.scene.slots import CountSlot, OrderLine, OrderSlot, YesNoSlot


def add_confirmation(
    builder: ReplyBuilder, scene: Scene, before: Progress, after: Progress, changed: Iterable[str]
) -> None:
    """Echo the `changed` slots to the learner, which also demonstrates their correct form."""
    echoes = {}
    in_next_question = get_next_question(scene, after)[0].find_placeholders() if after.goal else set()
    for name in changed:
        slot = scene.slots[name]
        old: Any = before.slots.get(name)
        new: Any = after.slots.get(name)
        if isinstance(slot, OrderSlot):
            added, removed = _describe_order_change(
                slot, old or [], new or [], before.option[1] if before.option else ""
            )
        else:
            added, removed = (slot.describe_value(new), "") if new is not None else ("", slot.describe_value(old))
        if removed:
            builder.add_wording(Priority.ANSWER, "withdrawn", after, details=removed)
        elif name not in in_next_question:
            echoes[name] = added
    if len(echoes) == 1 and (slot_wording := scene.slots[next(iter(echoes))].say):
        builder.add_wording(Priority.CONFIRMATION, slot_wording, after, **echoes)
    elif echoes:
        details = [(scene.slots[name].echo or "…").replace("…", text) for name, text in echoes.items()]
        builder.add_wording(Priority.CONFIRMATION, "confirm", after, details=", ".join(details))


def _describe_order_change(slot: OrderSlot, old: list[OrderLine], new: list[OrderLine], asked: str) -> tuple[str, str]:
    """Return descriptions of the (added or changed, removed) order lines. One of the two is empty."""
    added = [line for line in new if line not in old]
    if not added and (removed := [line for line in old if line not in new]):
        return "", slot.describe_value(removed)
    # The answer to "What size?" is confirmed with "Large", not the whole drink again.
    if len(added) == 1 and asked in added[0] and {k: v for k, v in added[0].items() if k != asked} in old:
        return slot.describe_option(asked, added[0][asked]), ""
    return slot.describe_value(added or new), ""


def answer_quote(builder: ReplyBuilder, scene: Scene, progress: Progress, quote: Quote) -> bool:
    """Add the availability or price of `quote`. Return whether its value is not yet in the slot."""
    slot, value = scene.slots[quote.slot], quote.value
    current_value: Any = progress.slots.get(quote.slot)
    if isinstance(slot, OrderSlot) and isinstance(value, tuple):
        description, price, kind = slot.describe_option(*value), slot.get_option_price(*value), "extra"
        is_new = bool(current_value) and not any(line.get(value[0]) == value[1] for line in current_value)
    elif isinstance(slot, OrderSlot):
        description, price = slot.describe_value(value), slot.compute_price(value)
        undecided = any(option not in line for line in value for option in slot.items[line["item"]].asks[:1])
        kind = "price_from" if undecided else "price"
        is_new = not {line["item"] for line in value} & {line["item"] for line in current_value or []}
    else:
        description = slot.noun if isinstance(slot, YesNoSlot) else slot.describe_value(value)
        price, kind, is_new = slot.compute_price(value), "price", value != current_value
    count_slot = scene.slots.get(slot.per or "")
    cost = format_money(scene, price) + (f" a {count_slot.noun}" if isinstance(count_slot, CountSlot) else "")
    line = "available" if not quote.wants_price else kind if price else "no_charge"
    builder.add_wording(Priority.ANSWER, line, progress, thing=description, price=cost)
    return is_new
