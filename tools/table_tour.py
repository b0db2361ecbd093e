"""The tour's stops at the table of Together."""

from collections.abc import Iterator
from dataclasses import replace

from minz_game.play.game.history import History, new_saved_game
from minz_game.rules.actions import CIRCLE, Action, MoveCat, Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup, Temper
from minz_game.rules.state import Actor
from minz_game.rules.turn import legal_actions, who_acts
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.kit.destinations import To, ToPlay
from tools.puppet import Puppet

SEATS = (
    Seat(Cat.MINZ, name="Zoé", small_child=True, danger_marks=True, stops_early=True),
    Seat(Cat.LUNA, name="Papa"),
    Seat(Cat.MAUNZ, name="Wilhelmine-Marie", head_start=2),
    Seat(Cat.HUGO),
    Seat(Cat.COCO, PlayedBy.FRIEND),
)
# With Bello playful, the first cat can then join the second, or walk into danger on f3 or f5.
TWO_CATS_OUT = Roll(5, 1), MoveCat("g4"), Roll(3, 1), MoveCat("e4"), Roll(2, 3)


def stage_together(puppet: Puppet, setup: Setup, actions: tuple[Action, ...]) -> None:
    """Opens a game of Together after these actions. Bello's own moves are filled in."""
    history = History(new_saved_game(setup, seed=1))
    for action in actions:
        history.take(action)
        if who_acts(history.state) is Actor.BELLO:
            history.take(*legal_actions(history.state))
    puppet.app.go(ToPlay(puppet.household.host.resume(history.game)))
    puppet.tick()


def team(cats: int, temper: Temper) -> Setup:
    return Setup(living_room(), SEATS[:cats], HouseRules(short_game=True), together=temper)


def table_tour(puppet: Puppet) -> Iterator[str]:
    stage_together(puppet, team(1, Temper.SLEEPY), (Roll(3, 5),))
    yield "together-alone"
    stage_together(puppet, team(2, Temper.PLAYFUL), TWO_CATS_OUT)
    puppet.point_at("f5")
    yield "together-danger"
    two_on_a_square = Roll(2, 1), MoveCat("e3"), Roll(2, 1), MoveCat("e3"), Roll(CIRCLE, 3)
    stage_together(puppet, replace(team(5, Temper.HUNGRY), real_dice=True), two_on_a_square)
    yield "together-five"
    puppet.app.go(To.HOME)
