"""Positions drawn as small rooms, so that a test reads like the rule book."""

from dataclasses import replace

from minz_game.rules.actions import Action, CatFace, Roll
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.position import Position
from minz_game.rules.setup import Setup
from minz_game.rules.squares import SOFA, Place, Tile, letters, square_at
from minz_game.rules.start import first_state, seats_for, state_at
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions
from minz_game.storage.formats.rooms import living_room

_OUT_OF_THE_WAY = "Ss#aA#r#B"


def drawn(drawing: str, **changes) -> GameState:
    """The first player is to roll. Digits are cats on the floor, `r` is the dog, `B` the bowl.

    A cat that is not drawn sits on the sofa. Furniture that is not drawn is behind a wall.
    """
    rows = [line.replace(" ", "") for line in drawing.strip().splitlines()]
    cats = {int(mark): square_at(cell) for cell, mark in letters(rows) if mark.isdigit()}
    plan = ["".join(Tile.FLOOR if mark.isdigit() else mark for mark in row) for row in rows]
    missing = "".join(Tile.WALL if letter in drawing else letter for letter in _OUT_OF_THE_WAY)
    players = max(2, *cats) if cats else 2
    start = first_state(Setup(Board("", (*plan, "", missing)), seats_for(players)))
    places = tuple(cats.get(number, SOFA) for number in range(1, players + 1))
    position = Position(places, start.eaten, start.food, start.dog, start.bowl, player=0)
    return state_at(start.setup, position)._replace(**changes)


def new_game(players: int = 2) -> GameState:
    return first_state(Setup(living_room(), seats_for(players)))


def with_table(state, **rules):
    return state._replace(setup=replace(state.setup, house_rules=HouseRules(**rules)))


def after(state: GameState, *actions: Action) -> GameState:
    for action in actions:
        state, _ = apply(state, action)
    return state


def rolled(state: GameState, cat: CatFace, dog: int = 1) -> GameState:
    return after(state, Roll(cat, dog))


def ends(state: GameState) -> set[Place]:
    """Where the piece that is to move may go."""
    return {action.to for action in legal_actions(state)}
