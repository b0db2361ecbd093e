"""Copies of the program that run at once never destroy each other's game."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from minz_game.storage.files.reading import read_game
from minz_game.storage.files.snapshot import snapshot_of
from tests.storage.sample_games import played_on, sample_game

FIRST, SECOND = sample_game(1), sample_game(2)
PLAY_THE_LAST_GAME = """
import pathlib, sys
from minz_game.storage.disk import folders
from minz_game.storage.files import shelf
held = shelf.Shelf(folders.folders_in(pathlib.Path(sys.argv[1])))
held.claim(held.resume()[0])
print(flush=True)
input()
"""


def histories(shelf):
    return [read_game(path).actions for path in shelf.paths()]


def test_two_copies_that_play_by_turns_keep_a_file_each_and_the_last_move_is_continued(start):
    copies, games = [start(), start()], [FIRST, SECOND]
    for index in (0, 1, 0, 0, 1, 1, 0):
        games[index] = played_on(games[index])
        copies[index].save(games[index])
        assert start().resume()[0] == games[index]
    assert histories(copies[0]) == [game.actions for game in games]


def test_a_claim_holds_between_processes_and_a_kill_frees_it(start, folders):
    shelf = start()
    shelf.save(FIRST)
    command = [sys.executable, "-c", PLAY_THE_LAST_GAME, str(folders.data_folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert not shelf.delete(snapshot_of(folders.autosave))
        other.kill()
    assert shelf.delete(snapshot_of(folders.autosave))


def test_both_continue_the_same_game_and_both_lines_of_play_can_be_taken_up(start):
    one, other = start(), start()
    one.save(one.claim(FIRST))
    ours, theirs = played_on(FIRST, seed=1), played_on(other.claim(other.resume()[0]), seed=2)
    other.save(theirs)
    one.save(ours)
    one.save(played_on(one.open(snapshot_of(one.paths()[1]))))
    assert histories(one) == [played_on(theirs).actions, ours.actions]


def test_three_copies_open_the_same_game_from_the_shelf(start, folders):
    copies = [start() for _ in range(3)]
    copies[0].save(FIRST)
    copies[0].save(SECOND)
    path = folders.games / f"{FIRST.id}.minz"
    games = [
        played_on(shelf.open(snapshot_of(path)), seed=seed) for seed, shelf in enumerate(copies)
    ]
    for index in (1, 2, 0):
        copies[index].save(games[index])
    assert len(copies[0].paths()) == 4
    assert set(histories(copies[0])) == {game.actions for game in (*games, SECOND)}


def test_the_game_that_another_copy_is_playing_cannot_be_deleted_wherever_it_lies(start, folders):
    copies = [start(), start()]
    for shelf, game in zip(copies, (FIRST, SECOND), strict=True):
        shelf.save(shelf.claim(game))
    shown = [snapshot_of(path) for path in copies[0].paths()]
    assert not copies[0].delete(shown[0]) and not copies[1].delete(shown[1])
    copies[0].close()
    assert copies[1].delete(shown[1]) and copies[1].delete(shown[0])


def test_what_is_deleted_is_the_game_that_was_shown_though_another_has_taken_its_place(
    start, folders
):
    one, other = start(), start()
    one.save(FIRST)
    shown = snapshot_of(folders.autosave)
    other.save(SECOND)
    assert one.delete(shown)
    assert histories(one) == [SECOND.actions]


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
                game = shelf.open(snapshot_of(rng.choice(shelf.paths())))
            case "restart":
                shelf.close()
                shelf = copies[index] = start()
                game = shelf.resume()[0] or game
        game = shelf.claim(game)
        if rng.random() < 0.7:
            board = replace(game.setup.board, name=game.setup.board.name + chr(0x100 + step))
            game = replace(game, setup=replace(game.setup, board=board))
            shelf.save(game)
            saved.append(chr(0x100 + step))
        playing[index] = game
    kept = "".join(read_game(path).setup.board.name for path in copies[0].paths())
    assert set(saved) <= set(kept)
