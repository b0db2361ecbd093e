"""A game by post: what a shared copy holds, and how one that comes back relates to ours."""

from dataclasses import replace
from datetime import UTC, datetime, time

from minz_game.presentation.clock import local_time
from minz_game.rules.actions import Action
from minz_game.rules.house_rules import rules_of
from minz_game.rules.replay import replay
from minz_game.rules.setup import PlayedBy, Seat, Setup
from minz_game.rules.start import first_state
from minz_game.storage.files.rooms import is_shipped
from minz_game.storage.formats.saved_game import SavedGame, new_id


def copy_to_share(game: SavedGame) -> SavedGame:
    """Returns the game with only what the rules need, and the local day on which it was played."""
    day = datetime.combine(local_time(game.changed).date(), time())
    board = game.setup.board
    setup = Setup(
        board if is_shipped(board) else replace(board, name=""),
        tuple(_bare(seat, seat.played_by) for seat in game.setup.seats),
        game.setup.house_rules,
        together=game.setup.together,
    )
    return replace(game, id=new_id(), started=day, changed=day, setup=setup, actions=_played(game))


def have_same_start(one: SavedGame, other: SavedGame) -> bool:
    """Whether two games have the same dice, room, cats and rules, whoever plays them."""
    return _start(one) == _start(other)


def continues(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether `later` has all the moves of `earlier`, and goes on from there or stands there."""
    if earlier.finished_early:
        return later.finished_early and _played(later) == _played(earlier)
    return _played(later)[: earlier.cursor] == _played(earlier)


def brings_no_news(received: SavedGame, ours: SavedGame) -> bool:
    """Whether ours stands where the received game does, or has gone on from it and is not over."""
    if not continues(ours, received):
        return False
    return continues(received, ours) or not _is_over(ours)


def with_moves_of(ours: SavedGame, received: SavedGame) -> SavedGame:
    """Returns our game, with its id and its names, as far as the received one has got."""
    return replace(
        received, id=ours.id, started=ours.started, changed=datetime.now(UTC), setup=ours.setup
    )


def _played(game: SavedGame) -> tuple[Action, ...]:
    return game.actions[: game.cursor]


def _is_over(game: SavedGame) -> bool:
    transitions = replay(first_state(game.setup), _played(game))
    return game.finished_early or any(transition.after.outcome for transition in transitions)


def _start(game: SavedGame) -> object:
    setup = game.setup
    seats = [_bare(seat, PlayedBy.PERSON) for seat in setup.seats]
    return game.seed, setup.board.rows, seats, setup.house_rules, setup.together


def _bare(seat: Seat, played_by: PlayedBy) -> Seat:
    """Returns a seat with the cat and its house rules, and nothing about a person."""
    aids = {rule.key: getattr(seat, rule.key) for rule in rules_of(Seat)}
    return Seat(seat.cat, played_by, **aids)
