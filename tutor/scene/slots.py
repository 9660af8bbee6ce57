"""The slot types, and how each prices and describes its values."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from num2words import num2words
from pydantic import Field, model_validator

from tutor.scene.wording import NO_PHRASES, FrozenModel, Level, Patterns, Strings, Text, Wording

OrderLine = dict[str, Any]
Price = Annotated[Decimal, Field(ge=0, le=10**9)]
FREE = Decimal(0)
Ways = dict[Literal["polite", "everyday", "formal"], str]
"""Natural ways for a learner to say a thing, by when to use them. "…" stands for the detail."""


class Hint(FrozenModel):
    """Three levels of help for a goal: an idea, a sentence frame and a full example."""

    idea: Text
    frame: str
    example: str


class Choice(FrozenModel):
    """One value of a choice slot or an order option."""

    phrases: Patterns
    when_asked: Patterns = NO_PHRASES
    """Phrases that mean this only as an answer, such as "regular"."""
    says: str | None = None
    price: Price = FREE


class _Slot(FrozenModel):
    say: Wording | None = None
    """The character's confirmation."""
    echo: str | None = None
    """The template for the value in a confirmation of several slots, such as "under …"."""
    ways: Ways = {}
    ways_to_refuse: Ways = {}
    """For a no, or a count of none."""
    per: str | None = None
    """A count slot that multiplies the price."""

    def describe_value(self, value: Any) -> str:
        """Return `value` as an English phrase."""
        return str(value)

    def compute_price(self, value: Any) -> Decimal:
        """Return the price of `value`, before multiplication by the `per` slot."""
        return FREE


class ChoiceSlot(_Slot):
    """A slot whose value is a key of `choices`."""

    type: Literal["choice"]
    choices: dict[str, Choice] = Field(min_length=1)

    def describe_value(self, value: str) -> str:
        return self.choices[value].says or value

    def compute_price(self, value: str) -> Decimal:
        return self.choices[value].price


class YesNoSlot(_Slot):
    """A slot with a boolean value."""

    type: Literal["yes_no"]
    phrases: Patterns
    noun: str
    price: Price = FREE

    def describe_value(self, value: bool) -> str:
        return f"{'with' if value else 'no'} {self.noun}"

    def compute_price(self, value: bool) -> Decimal:
        return self.price * value


class CountSlot(_Slot):
    """A slot with an integer value from `least` to `most`."""

    type: Literal["count"]
    noun: str
    plural: str | None = None
    phrases: Patterns
    """What is counted."""
    means: dict[int, Patterns] = {}
    """Phrases that stand for a number, such as "a week"."""
    excludes: Patterns = NO_PHRASES
    """Kinds of the thing that do not count, such as hand luggage among bags."""
    least: int = 1
    most: int = 30
    price: Price = FREE
    free: int = 0

    def describe_value(self, value: int) -> str:
        noun = self.noun if value == 1 else self.plural or f"{self.noun}s"
        return f"{num2words(value) if value else 'no'} {noun}"

    def compute_price(self, value: int) -> Decimal:
        return self.price * max(0, value - self.free)


class NameSlot(_Slot):
    """A slot for a person's name."""

    type: Literal["name"]


class PlaceSlot(_Slot):
    """A slot for a city or country."""

    type: Literal["place"]


class Option(FrozenModel):
    """A way to have an item: one of several choices, or a flag when it has `phrases`."""

    choices: dict[str, Choice] = {}
    phrases: Patterns = NO_PHRASES
    opposite: Patterns = NO_PHRASES
    price: Price = FREE
    says: str | None = None
    after: bool = False
    """Said after the item, following "with"."""
    ask: Wording | None = None
    level: Level = "A2"
    hint: Hint | None = None

    @model_validator(mode="after")
    def _validate_choices_or_flag(self) -> "Option":
        if bool(self.choices) == bool(self.phrases.patterns):
            raise ValueError("needs either choices or phrases")
        return self


class Item(FrozenModel):
    """A menu item of an order slot."""

    phrases: Patterns
    price: Price
    kind: str = "item"
    """A change of mind replaces the last item of the same kind."""
    plural: str | None = None
    options: Strings = ()
    asks: Strings = ()
    """The options that the character asks about."""


class OrderSlot(_Slot):
    """A slot whose value is a list of order lines, each with an item, a quantity and options."""

    type: Literal["order"]
    items: dict[str, Item] = Field(min_length=1)
    options: dict[str, Option] = {}
    not_sold: Patterns = NO_PHRASES
    most: int = 20

    @model_validator(mode="after")
    def _validate_option_names(self) -> "OrderSlot":
        for name, item in self.items.items():
            for option in (*item.options, *item.asks):
                if option not in self.options:
                    raise ValueError(f"{name} names the option {option!r}, which is not among the options")
            for option in item.asks:
                if option not in item.options or not self.options[option].ask:
                    raise ValueError(f"{name} asks for {option!r}, which must be in its options and have an `ask`")
        return self

    def describe_value(self, value: list[OrderLine]) -> str:
        return join_with_and([self._describe_line(line) for line in value])

    def compute_price(self, value: list[OrderLine]) -> Decimal:
        return sum((line["quantity"] * self._compute_unit_price(line) for line in value), FREE)

    def get_item_noun(self, line: OrderLine) -> str:
        """Return the item of `line`, in the plural unless its quantity is 1."""
        item = line["item"]
        return item if line["quantity"] == 1 else self.items[item].plural or f"{item}s"

    def describe_option(self, name: str, value: str | bool) -> str:
        """Return `value` of the option `name` as an English phrase."""
        option = self.options[name]
        return (option.choices[value].says or value) if isinstance(value, str) else option.says or name

    def get_option_price(self, name: str, value: str | bool) -> Decimal:
        """Return the surcharge for `value` of the option `name`."""
        return self.options[name].choices[value].price if isinstance(value, str) else self.options[name].price

    def _compute_unit_price(self, line: OrderLine) -> Decimal:
        extras = (self.get_option_price(name, line[name]) for name in self.options if name in line)
        return sum(extras, self.items[line["item"]].price)

    def _describe_line(self, line: OrderLine) -> str:
        chosen = [name for name in self.options if name in line]
        before = [self.describe_option(name, line[name]) for name in chosen if not self.options[name].after]
        after = [self.describe_option(name, line[name]) for name in chosen if self.options[name].after]
        description = " ".join([*before, self.get_item_noun(line)]) + (f" with {join_with_and(after)}" if after else "")
        count = num2words(line["quantity"]) if line["quantity"] > 1 else "an" if description[0] in "aeiou" else "a"
        return f"{count} {description}"


Slot = Annotated[ChoiceSlot | YesNoSlot | CountSlot | NameSlot | PlaceSlot | OrderSlot, Field(discriminator="type")]


def join_with_and(items: list[str]) -> str:
    """Return `items` joined as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
