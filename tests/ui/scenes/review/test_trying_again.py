"""A weak turn is played again on the table, and compared."""

import pygame
import pytest

from minz_game.ai.reasons import Reason, Why
from minz_game.play.teaching.retry import Comparison, Standing, compare
from minz_game.play.teaching.review import judge, played_turns
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, MoveDog
from minz_game.rules.setup import PlayedBy
from minz_game.rules.whole_turns import Turn, turns
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright, card_of, dice
from tests.ui.stories import saved


def tried(review, **changes):
    watcher = review(turn=2, **changes)
    for key in ("retry", "e4", "f7"):
        watcher.click(key)
    return watcher


def test_only_a_weak_turn_can_be_tried_again(review):
    assert (bright(review(turn=1), "retry"), bright(review(turn=2), "retry")) == ([], ["retry"])


@pytest.mark.parametrize(
    "seat", [{}, {"played_by": PlayedBy.EASY}, {"small_child": True, "helper": True}]
)
def test_whoever_played_it_the_turn_waits_with_the_same_dice_for_every_move(review, seat):
    game = saved(stories.ZOE_TO_ROLL, stories.trio(stories.with_seat(1, **seat)))
    watcher = review(turn=2, game=game)
    pieces = SeenRoom(watcher.screen).pieces
    watcher.click("retry")
    watcher.wait(1)
    assert (SeenRoom(watcher.screen).pieces, dice(watcher.screen)) == (
        pieces,
        [("cat", 3), ("dog", 2)],
    )
    for key in ("e4", "f7"):
        watcher.click(key)
    assert SeenRoom(watcher.screen).pieces == pieces | {"coco": "e4", "dog": "f7"}
    assert watcher.thinker.asked[-1].work.args[-1].actions == (MoveCat("e4"), MoveDog("f7"))


def test_the_new_move_is_shown_between_the_played_one_and_the_best(review):
    watcher = tried(review)
    reason = Reason(Why.NEARER, 1, 4, (6, 6))
    watcher.thinker.answer(watcher, Comparison(Standing.BETTER, 0.02, reason))
    card = card_of(watcher.screen, "Better than the move played.")
    assert card.texts("Coco's share*") and card.texts("Coco will be 4 steps*it was 6.")
    for words, figure in (
        ("Move played", "43%"),
        ("Your new move", "49%"),
        ("Computer's move", "51%"),
    ):
        assert abs(card.text(words).at.y - card.text(figure).at.y) < 5


def test_it_can_be_tried_once_more_and_leaves_the_review_and_the_files_as_they_were(
    review, tmp_path
):
    watcher = tried(review)
    watcher.thinker.answer(watcher, Comparison(Standing.WEAKER, 0.1))
    watcher.click("retry")
    assert SeenRoom(watcher.screen).pieces["coco"] == "sofa"
    assert not watcher.screen.texts("Weaker*")
    watcher.press(pygame.K_ESCAPE)
    assert watcher.screen.texts("Turn 2 of 5")
    assert (watcher.household.games.shelf.paths(), watcher.household.games.running) == ([], None)
    assert not watcher.household.folders.autosave.exists()


def test_a_try_that_cannot_be_judged_says_so(review):
    watcher = tried(review)
    watcher.thinker.asked[-1].failure = "ImportError"
    watcher.tick()
    assert watcher.screen.texts("The computer could not judge this turn.")


def test_the_real_computer_ranks_other_ways_to_play_a_turn_that_passed_a_fish_by():
    actions = (*stories.ADA_TO_WALK, MoveCat("e5"), MoveDog("d2"), stories.COCO_TO_ROLL[-1])
    turn = played_turns(stories.trio(), actions)[-1]
    verdict, ways = judge(turn), {way.actions: way for way in turns(turn.rolled)}
    assert compare(turn, verdict, Turn(turn.moves, turn.end)) == (Standing.SAME, verdict.loss, None)
    assert compare(turn, verdict, ways[verdict.better]) == (Standing.BEST, 0, Reason(Why.EATS, 0))
    for cat, dog, standing in (("e7", "d6", Standing.BETTER), ("e5", "d6", Standing.ALIKE)):
        assert compare(turn, verdict, ways[MoveCat(cat), MoveDog(dog)]).standing is standing
    milder = verdict._replace(loss=0.03)
    assert compare(turn, milder, ways[MoveCat("e5"), MoveDog("d6")]).standing is Standing.WEAKER


def test_each_standing_of_a_new_try_has_its_own_heading(review):
    watcher = tried(review)
    for standing, heading in (
        (Standing.BEST, "As good as the computer's move!"),
        (Standing.ALIKE, "About as good as the move played."),
        (Standing.SAME, "That is the move that was played."),
        (Standing.WEAKER, "Weaker than the move played."),
    ):
        watcher.thinker.answer(watcher, Comparison(standing, 0.08))
        assert watcher.screen.texts(heading)
        for key in ("retry", "e4", "f7"):
            watcher.click(key)
    assert watcher.thinker.asked[-1].work.args[-1].actions == (MoveCat("e4"), MoveDog("f7"))


def test_the_undo_key_starts_the_turn_again_and_enter_leaves_once_it_is_judged(review):
    watcher = review(turn=2)
    watcher.click("retry")
    assert watcher.screen.texts("The same dice.*") and not bright(watcher, "retry")
    watcher.click("e4")
    watcher.press(pygame.K_z, pygame.KMOD_CTRL)
    assert SeenRoom(watcher.screen).pieces["coco"] == "sofa"
    for key in ("e4", "f7"):
        watcher.click(key)
    watcher.thinker.answer(watcher, Comparison(Standing.BEST, 0))
    screen = watcher.screen
    assert not screen.card_under(screen.text("As good as*")).rect.colliderect(
        SeenRoom(screen).box("e8")
    )
    watcher.press(pygame.K_RETURN)
    assert watcher.screen.texts("Turn 2 of 5")


def test_the_verdict_waits_for_bello_and_starting_again_stops_him(review):
    watcher = review(turn=2, speed=Speed.NORMAL)
    pieces = SeenRoom(watcher.screen).pieces
    for key in ("retry", "e4"):
        watcher.click(key)
    watcher.wait(3)
    watcher.click("f7")
    watcher.thinker.answer(watcher, Comparison(Standing.BEST, 0))
    assert not watcher.screen.texts("As good as*")
    watcher.click("retry")
    assert SeenRoom(watcher.screen).pieces == pieces


def test_a_wrong_click_is_refused_but_no_paw_gives_advice(review):
    watcher = review(turn=2)
    watcher.click("retry")
    watcher.click(SeenRoom(watcher.screen).at("h6"))
    watcher.tick(5)
    assert watcher.heard[-1] == "nope" and not watcher.screen.sprites("pointer")


def test_a_verdict_that_comes_after_bello_has_stopped_is_shown_with_no_further_input(review):
    watcher = tried(review)
    assert not watcher.screen.texts("As good as*")
    question = watcher.thinker.asked[-1]
    watcher.thinker.collect = lambda: setattr(question, "answer", Comparison(Standing.BEST, 0))
    watcher.wait(1)
    assert watcher.screen.texts("As good as*")
