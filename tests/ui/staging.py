"""Puts a chosen position on the real play screen."""

from dataclasses import replace

from minz_game.play.history import History
from minz_game.rules.actions import RollForStart
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Setup, seats_for
from minz_game.storage.rooms import living_room
from minz_game.ui.kit.destinations import ToPlay


def stage(puppet, *actions, seats=None, board=None):
    """A game between people in which Minz starts, after these actions."""
    seats = seats or seats_for(2)
    session = puppet.library.begin(Setup(board or living_room(), seats))
    history = History(session.game)
    for action in (RollForStart(6), *[RollForStart(1)] * (len(seats) - 1), *actions):
        history.take(action)
    session = puppet.library.resume(history.game)
    puppet.app.go(ToPlay(session))
    puppet.tick()
    return session


def centre(puppet, place):
    return puppet.scene.table.view.box(place).center


def shorten_games(puppet):
    seats = tuple(replace(seat, stops_early=True) for seat in puppet.context.settings.seats)
    puppet.change(house_rules=HouseRules(short_game=True), seats=seats)
