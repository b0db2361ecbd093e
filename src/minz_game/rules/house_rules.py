"""House rules. Each is one field: of `HouseRules` for the whole game, or of `Seat` for one cat."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

Holder = TypeVar("Holder", bound=Any)
"""The game's `HouseRules`, or a `Seat`."""


def house_rule(*values: int, race_only: bool = False) -> Any:
    """Declares a rule by its values. The first is the game as printed."""
    return field(default=values[0], metadata={"values": values, "race_only": race_only})


@dataclass(frozen=True)
class HouseRules:
    short_game: bool = house_rule(False, True)
    dog_always_moves: bool = house_rule(False, True, race_only=True)
    """A shut-in cat does not cost its player the dog's move."""
    dog_stops_early: bool = house_rule(False, True, race_only=True)
    """The dog needs no exact roll: he may stop early on a rival's cat, and catch it."""
    stay_and_eat: bool = house_rule(False, True)
    """On a number, a cat that begins its turn beside the bowl may stay where it is, and eat."""


class HouseRule(NamedTuple):
    """One house rule: the key of its field, and its values."""

    key: str
    values: tuple[int, ...]
    race_only: bool = False
    """Whether it has no effect in Together."""

    def value_in(self, holder: object) -> int:
        value: int = getattr(holder, self.key)
        return value

    def with_next_value(self, holder: Holder) -> Holder:
        following = (self.values.index(self.value_in(holder)) + 1) % len(self.values)
        return replace(holder, **{self.key: self.values[following]})


def rules_of(holder: Any) -> list[HouseRule]:
    """Lists the holder's rules. Files, screens, tests and computers all go by this list."""
    return [HouseRule(each.name, **each.metadata) for each in fields(holder) if each.metadata]


def rules_in_force(holder: object) -> list[HouseRule]:
    return [rule for rule in rules_of(holder) if rule.value_in(holder) != rule.values[0]]
