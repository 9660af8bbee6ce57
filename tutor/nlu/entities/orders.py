"""Applies a learner's requests to their order: adding, changing, splitting and withdrawing."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.nlu.entities.order_requests import OrderRequest
from tutor.scene.slots import OrderLine, OrderSlot


def revise_order(
    slot: OrderSlot,
    order: Sequence[OrderLine],
    requests: Sequence[OrderRequest],
    asked: tuple[str, str] | None,
    loose: OrderLine,
) -> tuple[list[OrderLine], OrderLine]:
    """Apply `requests` to `order`.

    Return the new order, and the options not yet attached to an item, such as "large" after "a large coffee".
    """
    revision = _Revision(slot, order, asked, dict(loose))
    if _is_restatement(order, requests):
        requests = [replace(request, is_definite=True) for request in requests]
    # Refusals come first, so that "a mocha instead of the latte" knows what it replaces.
    refusals = [request for request in requests if request.is_refused and revision.find_line(request)]
    for request in [*refusals, *(request for request in requests if not any(request is first for first in refusals))]:
        revision.apply_request(request)
    return revision.merge_lines(), revision.loose


def _is_restatement(order: Sequence[OrderLine], requests: Sequence[OrderRequest]) -> bool:
    """Whether `requests` lists every item of an order of several, once each, with no word that asks for more."""
    items = sorted(request.item for request in requests if request.item and not request.is_refused)
    adds = any(request.is_addition and not request.is_conjoined for request in requests)
    return len(items) > 1 and items == sorted(line["item"] for line in order) == sorted({*items}) and not adds


def _get_options(line: OrderLine) -> OrderLine:
    return {name: value for name, value in line.items() if name not in ("item", "quantity")}


class _Revision:
    def __init__(
        self, slot: OrderSlot, order: Sequence[OrderLine], asked: tuple[str, str] | None, loose: OrderLine
    ) -> None:
        self.slot, self.asked, self.loose = slot, asked, loose
        self.lines = [dict(line) for line in order]
        self.removed: OrderLine | None = None
        self.latest: OrderLine | None = None
        """The order line that this turn last referred to."""
        self.was_split = False

    def find_line(self, request: OrderRequest) -> OrderLine | None:
        same = [line for line in reversed(self.lines) if line["item"] == request.item]
        return next((line for line in same if not _has_conflict(line, request)), same[0] if same else None)

    def apply_request(self, request: OrderRequest) -> None:
        if request.is_refused:
            self._remove_item(request)
        elif request.item:
            self._add_or_change(request, request.item)
        elif self.removed and request.quantity:
            # "Not two lattes, just one."
            self._add_or_change(request, self.removed["item"])
        elif target := self._find_target_line(request):
            self._change_line(target, request)
        else:
            self.loose |= request.options

    def merge_lines(self) -> list[OrderLine]:
        merged: list[OrderLine] = []
        for line in self.lines:
            duplicate = next(
                (
                    other
                    for other in merged
                    if (other["item"], _get_options(other)) == (line["item"], _get_options(line))
                ),
                None,
            )
            if duplicate:
                duplicate["quantity"] += line["quantity"]
            elif line["quantity"] > 0:
                merged.append(line)
        return merged

    def _remove_item(self, request: OrderRequest) -> None:
        line = self.find_line(request)
        if line is None or _has_conflict(line, request):
            return
        line["quantity"] -= request.quantity or line["quantity"]
        if line["quantity"] <= 0:
            self._discard_line(line)
            self.removed = line

    def _discard_line(self, line: OrderLine) -> None:
        self.lines = [other for other in self.lines if other is not line]

    def _add_or_change(self, request: OrderRequest, item: str) -> None:
        same = self.find_line(request)
        means_same = request.is_definite or (request.is_correction and not request.is_addition)
        if same and (means_same or not (request.is_addition or _has_conflict(same, request))):
            self._change_line(same, request)
            return
        kind = self.slot.items[item].kind
        replaced, self.removed = self.removed, None
        if replaced is None and request.is_correction and not request.is_addition:
            same_kind = [line for line in self.lines if self.slot.items[line["item"]].kind == kind]
            if candidates := same_kind or (self.lines if request.is_replacement else []):
                replaced = candidates[-1]
                self._discard_line(replaced)
        line: OrderLine = {"item": item, "quantity": 1 if request.quantity is None else request.quantity}
        # Options are inherited: a large latte changed to a mocha is a large mocha.
        inherited = replaced or (same if request.is_other else None) or {}
        self._set_options(line, OrderRequest(options=_get_options(inherited) | self.loose))
        self._set_options(line, request)
        self.lines.append(line)
        self.latest, self.was_split, self.loose = line, False, {}

    def _find_target_line(self, request: OrderRequest) -> OrderLine | None:
        names = {*request.options, *request.dropped_options}
        candidates = [line for line in self.lines if not names or names & {*self.slot.items[line["item"]].options}]
        if any(line is self.latest for line in candidates):
            return self.latest
        if self.asked and self.asked[1] in request.options:
            item, option = self.asked
            unanswered = [line for line in candidates if line["item"] == item and option not in line]
            candidates = unanswered[:1] or candidates
        with_dropped_option = [
            line for line in candidates if any(line.get(name) == v for name, v in request.dropped_options.items())
        ]
        return next(reversed(with_dropped_option or candidates), None)

    def _change_line(self, line: OrderLine, request: OrderRequest) -> None:
        has_options = bool(request.options or request.dropped_options)
        part = request.quantity or (line["quantity"] if self.was_split else 1)
        self.latest = line
        if request.applies_to_all:
            for other_line in self.lines:
                if request.item in (None, other_line["item"]):
                    self._set_options(other_line, request)
        elif not has_options:
            if request.quantity is not None and not self.was_split:
                line["quantity"] = request.quantity + line["quantity"] * (request.is_addition and not request.item)
        elif (
            (request.quantity or request.is_other)
            and part < line["quantity"]
            and not (request.item and request.is_correction)
        ):
            # "Two lattes, one with oat milk": the rest stays in focus for "the other".
            line["quantity"] -= part
            self._insert_line(line, part, request)
            self.was_split = True
        elif (
            (request.is_other or request.is_addition)
            and request.quantity != line["quantity"] + 1
            and self._is_another(request)
        ):
            self._insert_line(line, part, request)
        else:
            line["quantity"] = line["quantity"] if self.was_split else request.quantity or line["quantity"]
            self._set_options(line, request)

    def _is_another(self, request: OrderRequest) -> bool:
        """Whether `request` adds an item ("and another with oat milk") instead of splitting a quantity."""
        return not self.was_split and not request.item and (request.is_other or request.quantity is not None)

    def _insert_line(self, line: OrderLine, quantity: int, request: OrderRequest) -> None:
        copy = line | {"quantity": quantity}
        self._set_options(copy, request)
        self.lines.insert(next(index for index, other in enumerate(self.lines) if other is line), copy)

    def _set_options(self, line: OrderLine, request: OrderRequest) -> None:
        for name, value in request.dropped_options.items():
            if line.get(name) == value:
                del line[name]
        accepted = self.slot.items[line["item"]].options
        line.update({name: value for name, value in request.options.items() if name in accepted})


def _has_conflict(line: OrderLine, request: OrderRequest) -> bool:
    return any(line.get(name, value) != value for name, value in request.options.items())
