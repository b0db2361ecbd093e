"""House rules. Each is one field: the table's are here, and a seat's are in `Seat`."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

Holder = TypeVar("Holder", bound=Any)
"""The table's `HouseRules`, or a `Seat`."""


def house_rule(*values: int) -> Any:
    """Declares a rule by its values. The first is the game as printed."""
    return field(default=values[0], metadata={"values": values})


@dataclass(frozen=True)
class HouseRules:
    short_game: bool = house_rule(False, True)
    dog_always_moves: bool = house_rule(False, True)
    """A shut-in cat does not cost its player the dog's move."""
    dog_stops_early: bool = house_rule(False, True)
    """The dog needs no exact roll: he may stop early on a rival's cat, and catch it."""
    stay_and_eat: bool = house_rule(False, True)
    """On a number, a cat that begins its turn beside the bowl may stay where it is, and eat."""


class HouseRule(NamedTuple):
    key: str
    values: tuple[int, ...]

    def value_in(self, holder: object) -> int:
        value: int = getattr(holder, self.key)
        return value

    def with_next_value(self, holder: Holder) -> Holder:
        following = (self.values.index(self.value_in(holder)) + 1) % len(self.values)
        return replace(holder, **{self.key: self.values[following]})


def rules_of(holder: Any) -> list[HouseRule]:
    """The one list that files, the page of house rules, the tests and the computers go by."""
    return [
        HouseRule(each.name, each.metadata["values"]) for each in fields(holder) if each.metadata
    ]


def rules_in_force(holder: object) -> list[HouseRule]:
    return [rule for rule in rules_of(holder) if rule.value_in(holder) != rule.values[0]]
