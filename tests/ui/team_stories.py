"""Whole games of Together for the tests of their ends, in the snug room of `stories`."""

from minz_game.play.game.dice import roll
from minz_game.play.game.prompt import Mark, choice_for
from minz_game.rules.actions import Roll
from minz_game.rules.dog_answer import dog_answer
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.replay import take_action
from minz_game.rules.setup import Cat, Seat, Setup, Temper
from minz_game.rules.start import first_state
from minz_game.rules.turn import legal_actions
from minz_game.storage.formats.people import first_id
from tests.ui.stories import SNUG, play
from tools.families import add_person

PAIR = (
    Seat(Cat.LUNA, name="Ada", person=first_id(Cat.LUNA)),
    Seat(Cat.COCO, person=first_id(Cat.COCO)),
)


def team(seats=PAIR, temper=Temper.HUNGRY):
    return Setup(SNUG, tuple(seats), HouseRules(short_game=True), together=temper)


def played_out(setup, careful):
    """Returns a whole game's actions. The cats go for the fish, or else into Bello's way."""

    def worth(action):
        answer = dog_answer(state, action)
        is_caught = bool(answer and answer.catches)
        return is_caught != careful, choice_for(state, action).mark is Mark.FISH

    state, actions = first_state(setup), []
    while not state.outcome:
        offered = legal_actions(state)
        is_roll = isinstance(offered[0], Roll)
        actions.append(roll(state, 1, state.rolls_made) if is_roll else max(offered, key=worth))
        state = take_action(state, actions[-1]).after
    return actions


def finish(watcher, setup, careful):
    """Plays the last action on the screen, so that it counts, and returns the end."""
    for seat in setup.seats:
        add_person(watcher, seat.cat, name=seat.name)
    *actions, last = played_out(setup, careful)
    session = play(watcher, actions, setup)
    if session.prompt:
        session.choose(last)
    while watcher.scene_name != "result":
        watcher.tick(0.5)
    return session.state
