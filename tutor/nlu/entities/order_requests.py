"""Parses clauses into order requests: an item, a quantity and options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tutor.lexicon.numbers import parse_integer_at
from tutor.nlu.clauses import Clause
from tutor.scene.slots import OrderSlot
from tutor.text.phrases import PhraseMatcher

_DEFINITE = frozenset(["the", "that", "my", "those", "this"])
_DETERMINERS = _DEFINITE | {"a", "an", "another"}
_EVERY = frozenset(["both", "all", "them", "each"])
_OTHER = frozenset(["other", "others", "second", "rest"])
_ADDING = frozenset(["also", "add", "another", "more", "plus", "and", "too", "second"])
_MEASURES = frozenset(
    ["shot", "shots", "pump", "pumps", "bit", "little", "splash", "dash", "lot", "sugar", "sugars", "percent", "touch"]
)
_AFTER_A_COUNT = frozenset(["cup", "cups", "please", "more", "with", "without", "instead", "x", "thanks", "is"])
_CORRECTING = PhraseMatcher(
    [
        "(actually|instead|rather|change|changed|switch|swap|replace|wait|second thought|i mean|i meant|i said)",
        "make (it|that|mine|them|this|those)",
        "^(no|sorry|oh no)$",
        "^no (a|an|i)",
    ]
)
_RESTATING = PhraseMatcher(["(i|we) (only|just) (ordered|asked for)", "(i|we) (ordered|asked for) (only|just)"])


@dataclass
class OrderRequest:
    """One addition, change or removal in an order, with the words that signal which it is."""

    item: str | None = None
    quantity: int | None = None
    options: dict[str, str | bool] = field(default_factory=dict)
    dropped_options: dict[str, str | bool] = field(default_factory=dict)
    is_refused: bool = False
    is_definite: bool = False
    applies_to_all: bool = False
    is_other: bool = False
    is_addition: bool = False
    is_correction: bool = False
    is_replacement: bool = False
    is_conjoined: bool = False
    """Only an "and" suggests that this is an addition."""
    clause_indices: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class _MenuMatch:
    start: int
    end: int
    option: str | None
    """None for an item."""
    value: str | bool


def parse_order_requests(
    slot: OrderSlot, clauses: Sequence[tuple[int, Clause]], asked_option: str | None
) -> list[OrderRequest]:
    """Return the requests in the indexed `clauses`. `asked_option` is the option just asked about, if any."""
    requests: list[OrderRequest] = []
    is_correction = False
    for clause_index, clause in clauses:
        matches = {menu_match.start: menu_match for menu_match in _find_menu_matches(slot, clause, asked_option)}
        is_correction = is_correction or _CORRECTING.has_match(clause.text)
        _parse_clause(slot, requests, clause, clause_index, matches, is_correction)
        is_correction = is_correction and not matches
    if any(_RESTATING.has_match(clause.text) for _, clause in clauses):
        for request in requests:
            request.is_definite = True
    return [
        request
        for request in requests
        if request.item or request.options or request.dropped_options or request.quantity
    ]


def _parse_clause(
    slot: OrderSlot,
    requests: list[OrderRequest],
    clause: Clause,
    clause_index: int,
    matches: dict[int, _MenuMatch],
    is_correction: bool,
) -> None:
    words, index, scan_start = clause.words, 0, 0
    adds_throughout = bool({"also", "add"} & {*words}) or words[-1] == "too" or "as well" in clause.text

    def start_request() -> OrderRequest:
        if (
            not requests
            or requests[-1].item
            or requests[-1].options
            or requests[-1].dropped_options
            or requests[-1].quantity
        ):
            requests.append(OrderRequest())
        additive_words = _ADDING & {*words[scan_start : index + 2]}
        requests[-1] = OrderRequest(
            is_addition=adds_throughout or bool(additive_words),
            is_correction=is_correction,
            is_replacement="instead" in words,
            is_conjoined=not adds_throughout and additive_words == {"and"},
        )
        return requests[-1]

    while index < len(words):
        word, menu_match, current = words[index], matches.get(index), requests[-1] if requests else None
        count = None if menu_match else _parse_quantity_at(clause, index, matches, current)
        if menu_match and menu_match.option is None:
            second_name = current and current.item and any(m.end == index and not m.option for m in matches.values())
            # In "a latte with a dash of espresso", the second drink is an ingredient.
            ingredient = (
                current
                and current.item
                and "with" in words[scan_start:index]
                and slot.items[current.item].kind == slot.items[str(menu_match.value)].kind
            )
            if not second_name and not ingredient:
                current = start_request() if current is None or current.item else current
                current.item, current.is_refused = str(menu_match.value), clause.is_negated(index)
                if current.is_refused:
                    current.options, current.dropped_options = current.options | current.dropped_options, {}
                current.is_correction |= is_correction
                current.clause_indices.add(clause_index)
        elif menu_match and menu_match.option:
            current = (
                start_request()
                if current is None or (current.item and _is_before_item(menu_match, matches))
                else current
            )
            if not clause.is_negated(index):
                if menu_match.value is False:
                    current.dropped_options[menu_match.option] = True
                else:
                    current.options[menu_match.option] = menu_match.value
            elif menu_match.value is not False:
                current.dropped_options[menu_match.option] = menu_match.value
            current.clause_indices.add(clause_index)
        elif count:
            current = current if current and current.is_other and not current.options else start_request()
            current.quantity = count[0]
            current.clause_indices.add(clause_index)
        elif word in _OTHER or word in _EVERY:
            if not (current and current.quantity and words[index - 1] == "of"):
                current = start_request()
                current.is_other, current.applies_to_all = word in _OTHER, word in _EVERY
        elif word in _DETERMINERS and not _is_measure(words, index, matches):
            current = start_request()
            current.is_definite, current.is_other = word in _DEFINITE, word == "another"
            if current.is_other and words[index + 1 : index + 2] in ((), ("one",), ("please",)):
                current.quantity = 1
                current.clause_indices.add(clause_index)
        scan_start = menu_match.end if menu_match else scan_start
        index = menu_match.end if menu_match else count[1] if count else index + 1


def _find_menu_matches(slot: OrderSlot, clause: Clause, asked_option: str | None) -> Iterator[_MenuMatch]:
    """Yield the menu phrases in `clause` without overlaps. The longest wins, so "chai latte" is not a latte."""
    entries: list[tuple[PhraseMatcher, str | None, str | bool]] = [
        (item.phrases, None, name) for name, item in slot.items.items()
    ]
    for name, option in slot.options.items():
        entries += [(option.phrases, name, True), (option.opposite, name, False)]
        entries += [(choice.phrases, name, value) for value, choice in option.choices.items()]
        entries += [
            (choice.when_asked, name, value) for value, choice in option.choices.items() if name == asked_option
        ]
    candidates = [
        _MenuMatch(*span, name, value) for phrases, name, value in entries for span in phrases.find_spans(clause.text)
    ]
    used_indices = {index for span in slot.not_sold.find_spans(clause.text) for index in range(*span)}
    for menu_match in sorted(candidates, key=lambda menu_match: menu_match.start - menu_match.end):
        if used_indices.isdisjoint(range(menu_match.start, menu_match.end)):
            used_indices.update(range(menu_match.start, menu_match.end))
            yield menu_match


def _is_before_item(menu_match: _MenuMatch, matches: dict[int, _MenuMatch]) -> bool:
    while following := matches.get(menu_match.end):
        if following.option is None:
            return True
        menu_match = following
    return False


def _is_measure(words: Sequence[str], index: int, matches: dict[int, _MenuMatch]) -> bool:
    """Whether the determiner at `index` belongs to a measure ("with a little milk") and not to an item."""
    ahead = matches.get(index + 1)
    if ahead and (ahead.option is None or _is_before_item(ahead, matches)):
        return False
    return words[index - 1 : index] == ("with",) or bool(_MEASURES & {*words[index + 1 : index + 3]})


def _parse_quantity_at(
    clause: Clause, index: int, matches: dict[int, _MenuMatch], current: OrderRequest | None
) -> tuple[int, int] | None:
    """Return the item quantity at `index` and its end. None for "two sugars", "a large one" and "ten minutes"."""
    words, count = clause.words, parse_integer_at(clause.words, index)
    if count is None:
        return None
    end = count[1]
    # "Two more shots" counts a measure too.
    if next((word for word in words[end : end + 2] if word not in ("more", "extra")), None) in _MEASURES:
        return None
    if clause.is_negated(index) and end not in matches:
        return None
    if words[index] == "one" and index and (words[index - 1] in _DETERMINERS | _OTHER | {"first", "which"}):
        return None
    after_option = any(menu_match.end == index and menu_match.option for menu_match in matches.values())
    if words[index] == "one" and after_option and current and not current.item and not current.quantity:
        return None
    if end in matches:
        return count
    if words[index - 1 : index] in (("at",), ("for",), ("number",), ("table",), ("is",), ("am",), ("in",)):
        return None
    if words[end : end + 1] == ("of",):
        return count if end + 1 in matches or {*words[end + 1 : end + 2]} & (_DEFINITE | _EVERY | {"your"}) else None
    is_near_match = any(start in matches for start in range(end, end + 4)) and not {"and", "a", "i"} & {
        *words[end : end + 2]
    }
    return count if end == len(words) or words[end] in _AFTER_A_COUNT or is_near_match else None
