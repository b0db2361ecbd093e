"""Copies of the program that run at once never destroy each other's game."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from minz_game.storage.games import read_game
from tests.storage.sample_games import played_on, sample_game

FIRST, SECOND = sample_game(1), sample_game(2)
HOLD_THE_LOCK = """
import pathlib, sys
from minz_game.storage import home, shelf
held = shelf.Shelf(home.home_in(pathlib.Path(sys.argv[1])))
print(flush=True)
input()
"""


def histories(shelf):
    return [read_game(path).actions for path in shelf.paths()]


def test_a_second_copy_saves_under_its_games_id_and_continues_its_own_game(start, home):
    owner, other = start(), start()
    owner.save(FIRST)
    other.save(SECOND)
    other.save(played_on(SECOND))
    assert set(owner.paths()) == {home.autosave, home.games / f"{SECOND.id}.minz"}
    assert (owner.resume()[0], other.resume()[0]) == (FIRST, played_on(SECOND))


def test_the_lock_holds_between_processes_and_a_kill_frees_it(start, home):
    command = [sys.executable, "-c", HOLD_THE_LOCK, str(home.data_folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        owner.stdout.readline()
        start().save(FIRST)
        owner.kill()
    assert not home.autosave.exists()
    start().save(SECOND)
    assert read_game(home.autosave) == SECOND


def test_both_continue_the_same_game_and_both_lines_of_play_can_be_taken_up(start, home):
    owner, other = start(), start()
    owner.save(FIRST)
    ours, theirs = played_on(FIRST, seed=1), played_on(other.resume()[0], seed=2)
    other.save(theirs)
    owner.save(ours)
    taken_up = played_on(owner.adopt(home.games / f"{FIRST.id}.minz"))
    owner.save(taken_up)
    assert histories(owner) == [played_on(theirs).actions, ours.actions]


def test_three_copies_open_the_same_game_from_the_shelf(start, home):
    copies = [start() for _ in range(3)]
    copies[0].save(FIRST)
    copies[0].save(SECOND)
    path = home.games / f"{FIRST.id}.minz"
    games = [played_on(shelf.adopt(path), seed=seed) for seed, shelf in enumerate(copies)]
    for index in (1, 2, 0):
        copies[index].save(games[index])
    assert len(copies[0].paths()) == 4
    assert set(histories(copies[0])) == {game.actions for game in (*games, SECOND)}


def test_the_game_that_another_copy_is_playing_cannot_be_deleted(start, home):
    owner, other = start(), start()
    owner.save(FIRST)
    assert not other.delete(home.autosave)
    assert read_game(home.autosave) == FIRST
    owner.close()
    assert other.delete(home.autosave)


def test_only_the_owner_repairs_a_damaged_autosave(start, home):
    owner, other = start(), start()
    owner.save(FIRST)
    home.autosave.write_bytes(b"")
    assert other.resume()[0] == FIRST
    assert home.autosave.read_bytes() == b""


@pytest.mark.parametrize("seed", range(8))
def test_whatever_three_copies_do_no_save_is_lost(start, seed):
    """Each save adds a letter to the room's name, so a later save of a game contains it."""
    rng, copies, saved = Random(seed), [start() for _ in range(3)], []
    playing = [sample_game(number, length=0) for number in range(3)]
    for step in range(50):
        index = rng.randrange(3)
        shelf, game = copies[index], playing[index]
        match rng.choice(["new", "continue", "open", "open", "restart", "play", "play"]):
            case "new":
                game = sample_game(10 + step, length=0)
            case "continue":
                game = shelf.resume()[0] or game
            case "open" if shelf.paths():
                game = shelf.adopt(rng.choice(sorted(shelf.paths())))
            case "restart":
                shelf.close()
                shelf = copies[index] = start()
                game = shelf.resume()[0] or game
        if rng.random() < 0.7:
            board = replace(game.setup.board, name=game.setup.board.name + chr(0x100 + step))
            game = replace(game, setup=replace(game.setup, board=board))
            shelf.save(game)
            saved.append(chr(0x100 + step))
        playing[index] = game
    kept = "".join(read_game(path).setup.board.name for path in copies[0].paths())
    assert set(saved) <= set(kept)
