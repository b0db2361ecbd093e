"""Reviews of whole games, judged by the real computer."""

from dataclasses import replace

import pygame

from minz_game.ai.evaluation import win_shares
from minz_game.ai.levels import choose_turn
from minz_game.play.game.history import History, new_saved_game
from minz_game.play.game.prompt import choice_for
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.start import seats_for
from minz_game.rules.state import Phase
from minz_game.rules.whole_turns import is_mid_turn, turns
from minz_game.storage.files.rooms import room_by_key
from minz_game.ui.kit.destinations import ToReview
from minz_game.ui.paint.palette import colour_of
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import shorten_games


def finish_review(puppet):
    while not puppet.scene.reviewer.is_complete:
        puppet.tick()


def game_with_a_blunder(board):
    """Hard plays itself, but once it takes the worst turn where that costs much."""
    history = History(new_saved_game(Setup(board, seats_for(2)), seed=2))
    blunder = None
    while history.state.phase is not Phase.OVER:
        before = history.game.cursor
        state = history.take(history.next_roll()).after
        if not is_mid_turn(state):
            continue
        turn = choose_turn(state, PlayedBy.HARD, 0)
        if blunder is None and state.phase is Phase.MOVE_CAT:
            worst = min(turns(state), key=lambda each: win_shares(each.end)[state.player])
            if win_shares(turn.end)[state.player] - win_shares(worst.end)[state.player] > 0.1:
                blunder, turn = (before, choice_for(state, turn.actions[0])), worst
        for action in turn.actions:
            history.take(action)
    return history.game, *blunder


def test_the_review_finds_a_planted_blunder_and_draws_the_better_move(watcher, monkeypatch):
    # At first sight, which is quicker. The review's own tests let it search.
    monkeypatch.setattr("minz_game.ai.hard.search.LARGEST_FOR_REPLIES", 0)
    game, index, better = game_with_a_blunder(room_by_key(watcher.household.folders, "small").board)
    watcher.app.go(ToReview(game))
    finish_review(watcher)
    reviewer = watcher.scene.reviewer
    [weak] = reviewer.weak_turns
    assert reviewer.turns[weak].before.actions_taken == index

    track = watcher.widgets["graph"].track
    watcher.click((track.x + track.w * weak / len(reviewer.turns), track.centery))
    assert watcher.scene.number == weak
    assert better.target in SeenRoom(watcher.screen).frames(
        colour_of(reviewer.turns[weak].before.seat.cat)
    )


def test_play_on_from_here_keeps_the_old_game_and_brings_new_dice(puppet):
    shorten_games(puppet)
    puppet.click("race")
    puppet.play_to_the_end()
    old = puppet.scene.session.game
    for key in ("review", "next", "next"):
        puppet.click(key)
    then = puppet.scene.reviewer.state_before(2)
    puppet.click("branch")
    new = puppet.scene.session.game
    assert History(replace(new, cursor=new.inherited)).state == then
    assert new.seed != old.seed
    assert len(puppet.household.games.shelf.paths()) == 2


def test_the_review_plays_a_game_through_to_its_end(puppet):
    shorten_games(puppet)
    puppet.click("race")
    puppet.play_to_the_end()
    puppet.click("review")
    puppet.click("replay")
    puppet.wait(len(puppet.scene.reviewer.turns))
    puppet.press(pygame.K_RETURN)
    puppet.wait(1)
    assert puppet.scene.number == len(puppet.scene.reviewer.turns)
    puppet.press(pygame.K_LEFT)
    assert puppet.scene.number == len(puppet.scene.reviewer.turns) - 1


def test_playing_on_brings_new_dice_even_if_the_seed_was_given(puppet):
    old = new_saved_game(Setup(puppet.household.rooms.board, seats_for(2)), seed=1)
    assert puppet.household.host.play_on(old, ()).game.seed == 2
