"""Two short games for the tests to look at. No two seats are alike, so that a swap shows.

  a b c d e f g h i j       After OPENING, Ada's Maunz (1) is to roll.
1 # # # S S S # # # #       Coco (2) has three fish and Zoe's Hugo (3) has two,
2 . . . 3 s . . . . #       as head starts.
3 . . . . . 2 . . . #
4 . c . D . . . . . #
5 T T c . . . . . . #
6 T T . r 1 . . . . #
7 . c . . . . . . . #
8 . . . . B . . . a A
"""

from dataclasses import replace

from minz_game.play.game.history import new_saved_game
from minz_game.play.game.thinker import Question, Thinker
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll, RollForStart, SendCat
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.rules.start import seats_for
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.kit.destinations import ToPlay

SEATS = (
    Seat(Cat.MAUNZ, name="Ada"),
    Seat(Cat.COCO, head_start=3),
    Seat(Cat.HUGO, name="Zoe", head_start=2),
)
START = RollForStart(6), RollForStart(2), RollForStart(4)
OPENING = (
    *START,
    *(Roll(5, 1), MoveCat("e6"), MoveDog("d7")),
    *(Roll(3, 2), MoveCat("f3"), MoveDog("d5")),
    *(Roll(2, 1), MoveCat("d2"), MoveDog("d4")),
)
ADA_TO_WALK = *OPENING, Roll(1, 2)
ADA_HAS_EATEN = *ADA_TO_WALK, MoveCat("e7")
HUGO_IS_CAUGHT = *ADA_HAS_EATEN, MoveDog("d2")
COCO_TO_ROLL = *HUGO_IS_CAUGHT, SendCat("armchair")
COCO_HAS_THE_CIRCLE = *COCO_TO_ROLL, Roll("circle", 1)
ZOE_TO_ROLL = *COCO_HAS_THE_CIRCLE, MoveBowl("h4"), MoveDog("c2")
# Coco and Hugo share d2, which Bello can reach.
TWO_TO_CATCH = (
    *OPENING[:6],
    *(Roll(2, 2), MoveCat("d2"), MoveDog("d5")),
    *(Roll(2, 1), MoveCat("d2"), MoveDog("d4")),
    *(Roll(1, 2), MoveCat("e7")),
)
# Bello sits on the sofa's mat, and Coco is still on the sofa.
COCO_IS_BLOCKED = *START, Roll(2, 5), MoveCat("f2"), MoveDog("e2")

SNUG = Board("Snug", ("##SS##", "...s..", "c..B..", "T....a", "c.r..A"))
DUEL = Setup(
    SNUG, (Seat(Cat.LUNA, name="Ada"), Seat(Cat.MINZ, head_start=1)), HouseRules(short_game=True)
)
# Minz's move to d2 takes the last fish, and wins by four to three.
ONE_FISH_LEFT = (
    *(RollForStart(6), RollForStart(1)),
    *(Roll(1, 1), MoveCat("d2"), MoveDog("b5")),
    *(Roll(1, 1), MoveCat("d2"), MoveDog("c5")),
    *(Roll(2, 1), MoveCat("c3"), MoveDog("b5")),
    *(Roll(2, 1), MoveCat("e3"), MoveDog("c5")),
    *(Roll(2, 1), MoveCat("d2"), MoveDog("b5")),
    Roll(2, 1),
)
MINZ_HAS_WON = *ONE_FISH_LEFT, MoveCat("d2")


def trio(seats=SEATS, **changes):
    return Setup(living_room(), seats, **changes)


def with_seat(player, **changes):
    return tuple(replace(seat, **changes) if seat is SEATS[player] else seat for seat in SEATS)


def saved(actions, setup=None, **changes):
    game = new_saved_game(setup or trio(), seed=1)
    return replace(game, actions=tuple(actions), cursor=len(actions), **changes)


def play(puppet, actions, setup=None, **changes):
    """Puts the game on the play screen, as it stands after these actions."""
    session = puppet.household.host.resume(saved(actions, setup, **changes))
    puppet.app.go(ToPlay(session))
    puppet.tick()
    return session


def stage(puppet, *actions, seats=None, board=None):
    """Any other game between people, in which the first seat starts, after these actions."""
    seats = seats or seats_for(2)
    start = RollForStart(6), *[RollForStart(1)] * (len(seats) - 1)
    return play(puppet, (*start, *actions), Setup(board or living_room(), seats))


def centre(puppet, place):
    return puppet.scene.table.view.box(place).center


def shorten_games(puppet):
    for cat in Cat:
        puppet.context.change_people(
            puppet.context.people.with_player(cat, aids={"stops_early": True})
        )
    puppet.change(house_rules=HouseRules(short_game=True))


def roll(puppet, cat, dog):
    """Enters the faces, in a game with real dice."""
    puppet.click(f"cat {cat}")
    puppet.click(f"dog {dog}")


class Prompter(Thinker):
    """Gives the answers that it is told to, and keeps the game waiting until then."""

    def __init__(self):
        self.asked = []

    def ask(self, work):
        self.asked.append(Question(work))
        return self.asked[-1]

    def answer(self, puppet, *answers):
        for answer in answers:
            self.asked[-1].answer = answer
            puppet.tick()
