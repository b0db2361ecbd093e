"""Which house rules and aids a game is played with, and for which cats."""

from typing import NamedTuple

from minz_game.rules.house_rules import HouseRule, rules_in_force, rules_of
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.storage.formats.people import HELPER

# No rule depends on it, but it is switched and shown as house rules are.
REAL_DICE = HouseRule("real_dice", (False, True))


class SwitchedOn(NamedTuple):
    """A house rule that is on."""

    rule: HouseRule
    cats: tuple[Cat, ...] = ()
    """The cats that it holds for. It is empty for a rule of the whole game."""


def switched_on(setup: Setup) -> list[SwitchedOn]:
    """Lists what is on and has an effect in this game: the game's rules, then the seats'."""
    found = [SwitchedOn(rule) for rule in rules_in_force(setup.house_rules)]
    for rule in (*rules_of(Seat), HELPER):
        if cats := tuple(seat.cat for seat in setup.seats if rule.value_in(seat)):
            found.append(SwitchedOn(rule, cats))
    if setup.real_dice:
        found.append(SwitchedOn(REAL_DICE))
    return [each for each in found if not (setup.together and each.rule.race_only)]
