"""The review of a game of Together, judged by the real computer.

In its third turn Minz walks to f3, where Bello catches her, though Luna is waiting on e4.
"""

from dataclasses import replace

import pytest

from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.setup import Temper
from minz_game.ui.kit.destinations import ToReview
from minz_game.ui.paint.palette import SAND, TEAL
from tests.ui.senses.reading import SeenRoom, card_of, scores
from tests.ui.table import team

PAPA_EATS = Roll(3, 1), MoveCat("e7")


@pytest.fixture
def reviewed(watcher):
    seats = team.BIG_ZOE, replace(team.PAPA, head_start=0)
    actions = *team.ZOE_TO_WALK, MoveCat("f3"), *PAPA_EATS
    team.play(watcher, actions, seats, Temper.HUNGRY)
    watcher.app.go(ToReview(watcher.scene.session.game))
    while not watcher.scene.reviewer.is_complete:
        watcher.tick()
    return watcher


def test_the_team_has_one_line_and_its_worst_and_best_turns_are_named(reviewed):
    assert [curve.colour for curve in reviewed.on("graph").curves()] == [TEAL]
    for turn, remark, sign in ((3, "worst", "icon-worst-turn"), (4, "best", "icon-best-move")):
        reviewed.click("point")
        card = card_of(reviewed.screen, f"Turn {turn} of 4")
        assert card.words("The team's*") == [
            f"The team's {remark} turn",
            "The team's chance of winning",
        ]
        assert card.sprites(sign) and reviewed.on("graph").sprites(sign)
    assert scores(card.within(card.cards(SAND)[0])) == [("minz", 0), ("luna", 0), ("dog", 1)]
    reviewed.click("grades")
    assert reviewed.screen.texts("If the team's chance goes*")


def test_a_catch_is_a_weak_turn_that_can_be_tried_again_while_bello_moves_by_himself(reviewed):
    reviewed.wheel(2)
    assert reviewed.screen.texts("Bello won't be able to catch Zoe.*that was possible.")
    better = reviewed.scene.reviewer.verdicts[2].better
    assert SeenRoom(reviewed.screen).beside("icon-hint") == [better[0].to]
    reviewed.click("retry")
    reviewed.click(better[0].to)
    reviewed.wait(3)
    assert reviewed.screen.texts("As good as the computer's move!")
    assert reviewed.screen.texts("The team's chance of winning")
    assert reviewed.scene.retry.state.dog == better[1].to
