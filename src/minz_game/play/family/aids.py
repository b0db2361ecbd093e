"""The house rules in force: the family's own, under what a small child's seat brings.

The two are stored apart, so the family's are back as they were when the child leaves the table.
"""

from dataclasses import replace

from minz_game.play.family.seating import awake_seats, has_small_child, with_seat
from minz_game.play.game.switched_on import HELPER, REAL_DICE
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRule, HouseRules, rules_in_force, rules_of
from minz_game.rules.setup import Seat, Setup
from minz_game.storage.formats.settings import Settings


def seat_switches() -> list[HouseRule]:
    return [*rules_of(Seat), HELPER]


def aids_of(seat: Seat) -> list[HouseRule]:
    return [rule for rule in seat_switches() if rule.value_in(seat)]


def setup_from(settings: Settings, board: Board) -> Setup:
    seats = tuple(as_played(settings, seat) for seat in awake_seats(settings))
    return Setup(board, seats, table_rules(settings), settings.real_dice)


def table_rules(settings: Settings) -> HouseRules:
    if not has_small_child(settings):
        return settings.house_rules
    return replace(settings.house_rules, short_game=settings.child_aids.short_game)


def as_played(settings: Settings, seat: Seat) -> Seat:
    aids = settings.child_aids
    if not seat.is_small_child:
        return seat
    return replace(seat, stops_early=aids.stops_early, helper=aids.helper)


def switched(settings: Settings, rule: HouseRule, seat: Seat | None = None) -> Settings:
    """After a grown-up's click on a rule of this seat, or else of the table."""
    is_childs = seat.is_small_child if seat else has_small_child(settings)
    if is_childs and hasattr(settings.child_aids, rule.key):
        return replace(settings, child_aids=rule.with_next_value(settings.child_aids))
    if seat:
        return with_seat(settings, rule.with_next_value(seat))
    if rule == REAL_DICE:
        return rule.with_next_value(settings)
    return replace(settings, house_rules=rule.with_next_value(settings.house_rules))


def has_house_rules(settings: Settings) -> bool:
    """Whether anything on the page of house rules is switched on for the next game."""
    at_a_seat = any(aids_of(as_played(settings, seat)) for seat in awake_seats(settings))
    return at_a_seat or settings.real_dice or bool(rules_in_force(table_rules(settings)))
