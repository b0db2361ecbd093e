"""The set-up that a program or the command line asks for, with each wrong wish named."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRule, HouseRules, rules_of
from minz_game.rules.setup import Seat, Setup, Temper
from minz_game.rules.start import seats_for


def asked_setup(board: Board, players: int, house_rules: object, together: object) -> Setup:
    """Returns the set-up. Raises TypeError or ValueError for anything that cannot be played."""
    temper = _temper(together)
    seats = seats_for(players, temper)
    rules, aids = asked_rules(house_rules, players, temper)
    seats = tuple(replace(seat, **own) for seat, own in zip(seats, aids, strict=True))
    return Setup(board, seats, rules, together=temper)


def asked_rules(
    wanted: object, players: int, temper: Temper | None
) -> tuple[HouseRules, list[dict[str, Any]]]:
    """Returns the game's house rules, and each player's aids.

    An aid takes one value for all the players, or a list with a value for each.
    """
    wanted = {} if wanted is None else wanted
    if not isinstance(wanted, Mapping):
        raise TypeError(f"house_rules must map keys to values, not {wanted!r}.")
    known = {rule.key: rule for rule in (*rules_of(HouseRules), *rules_of(Seat))}
    rules = HouseRules()
    aids: list[dict[str, Any]] = [{} for _ in range(players)]
    for key, value in wanted.items():
        if key not in known:
            raise ValueError(f"There is no house rule {key!r}. There are {', '.join(known)}.")
        if known[key] in rules_of(HouseRules):
            rules = replace(rules, **{key: _checked(known[key], value, temper)})
            continue
        values = value if isinstance(value, list | tuple) else [value] * players
        if len(values) != players:
            raise ValueError(f"{key} needs a value for each of {players} players, not {value!r}.")
        for own, each in zip(aids, values, strict=True):
            own[key] = _checked(known[key], each, temper)
    return rules, aids


def _checked(rule: HouseRule, value: object, temper: Temper | None) -> Any:
    if type(value) is not type(rule.values[0]) or value not in rule.values:
        raise ValueError(f"{rule.key} must be one of {rule.values}, not {value!r}.")
    if temper and rule.race_only and value != rule.values[0]:
        raise ValueError(f"The house rule {rule.key} does not apply to Together.")
    return value


def _temper(together: object) -> Temper | None:
    if together is not None and together not in tuple(Temper):
        raise ValueError(f"together must be one of {', '.join(Temper)}, not {together!r}.")
    return None if together is None else Temper(str(together))
