"""Games that are one move from their last fish."""

from dataclasses import replace
from functools import cache

from minz_game import steps
from minz_game.ai.levels import choose_turn
from minz_game.play.game.deciding import is_rolling
from minz_game.play.game.history import History, new_saved_game
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.replay import take_action
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.turn import legal_actions
from minz_game.storage.formats.rooms import living_room

TWO_PEOPLE = Seat(Cat.MINZ), Seat(Cat.MAUNZ)


def hungry_move(state):
    """Eats if it can, and otherwise walks towards the bowl, whatever Bello does."""

    def appetite(action):
        after = take_action(state, action).after
        return after.food, steps(after, after.cats[state.player], after.bowl)

    return min(legal_actions(state), key=appetite)


@cache
def _actions(setup, seed):
    history = History(new_saved_game(setup, seed))
    while history.state.food:
        if is_rolling(history.state):
            history.take(history.next_roll())
        elif setup.together:
            history.take(hungry_move(history.state))
        else:
            history.take(choose_turn(history.state, PlayedBy.EASY, seed).actions[0])
    return history.game.actions


def before_the_last_fish(seats=TWO_PEOPLE, seed=1, together=None):
    """Each call gives a game of its own. The last move has been undone."""
    setup = Setup(living_room(), seats, HouseRules(short_game=True), together=together)
    actions = _actions(setup, seed)
    return replace(new_saved_game(setup, seed), actions=actions, cursor=len(actions) - 1)


def eat_the_last_fish(household, session, actions=None):
    """Plays the game's own undone moves, or those of another game."""
    for action in (actions or session.game.actions)[session.game.cursor :]:
        household.autosaver.flush()
        session.choose(action)
        session.advance()
    household.autosaver.flush()
    assert session.state.food == 0
    return session
