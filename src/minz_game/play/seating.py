"""From the choices on the start screen to the set-up of a game."""

from dataclasses import replace

from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRule, rules_in_force, rules_of
from minz_game.rules.limits import MIN_PLAYERS
from minz_game.rules.setup import LEVELS, Cat, PlayedBy, Seat, Setup
from minz_game.storage.settings import Settings

# No rule depends on these two, but they are switched as house rules are.
REAL_DICE = HouseRule("real_dice", (False, True))
HELPER = HouseRule("helper", (False, True))


def seat_switches() -> list[HouseRule]:
    return [*rules_of(Seat), HELPER]


def setup_from(settings: Settings, board: Board) -> Setup:
    awake = tuple(seat for seat in settings.seats if seat.cat not in settings.asleep)
    return Setup(board, awake, settings.house_rules, settings.real_dice)


def with_seat(settings: Settings, seat: Seat) -> Settings:
    return replace(
        settings, seats=tuple(seat if old.cat is seat.cat else old for old in settings.seats)
    )


def woken(settings: Settings, seat: Seat, played_by: PlayedBy) -> Settings:
    settings = with_seat(settings, replace(seat, played_by=played_by))
    return replace(settings, asleep=settings.asleep - {seat.cat})


def may_sleep(settings: Settings, cat: Cat) -> bool:
    return len(Cat) - len(settings.asleep | {cat}) >= MIN_PLAYERS


def put_to_sleep(settings: Settings, cat: Cat) -> Settings:
    return replace(settings, asleep=settings.asleep | {cat})


def next_choice(settings: Settings, seat: Seat) -> Settings:
    """Person, then computer, then asleep, unless that would leave one cat alone.

    The last person stays one: a child clicks her cat to pick it, not to give it away.
    """
    people = [
        each
        for each in settings.seats
        if each.cat not in settings.asleep and each.played_by is PlayedBy.PERSON
    ]
    if people == [seat]:
        return settings
    if seat.cat not in settings.asleep:
        if seat.played_by is PlayedBy.PERSON:
            return woken(settings, seat, PlayedBy.FRIEND)
        if may_sleep(settings, seat.cat):
            return put_to_sleep(settings, seat.cat)
    return woken(settings, seat, PlayedBy.PERSON)


def next_level(played_by: PlayedBy | None) -> PlayedBy:
    """What a click on the robot gives: friend first, then each level in turn."""
    if played_by is None or played_by not in LEVELS:
        return PlayedBy.FRIEND
    return LEVELS[(LEVELS.index(played_by) + 1) % len(LEVELS)]


def is_small_childs_game(settings: Settings) -> bool:
    return settings.house_rules.short_game and all(seat.stops_early for seat in settings.seats)


def with_small_childs_game(settings: Settings, on: bool) -> Settings:
    """The short game, and every cat may stop early at the bowl."""
    return replace(
        settings,
        house_rules=replace(settings.house_rules, short_game=on),
        seats=tuple(replace(seat, stops_early=on) for seat in settings.seats),
    )


def has_house_rules(settings: Settings) -> bool:
    """Whether anything on the page of house rules is switched on."""
    at_a_seat = any(rule.value_in(seat) for rule in seat_switches() for seat in settings.seats)
    return at_a_seat or settings.real_dice or bool(rules_in_force(settings.house_rules))
