from random import Random

import pytest

from minz_game.rules.board import Board
from minz_game.rules.room_checks import RoomFault, RoomProblem, room_problems
from minz_game.rules.squares import Tile, cell_of, square_at
from tests.rules.random_rooms import random_room

ROOM = (
    "SSs...",
    "......",
    "..r...",
    "B...aA",
)


def painted(**letters):
    rows = [list(row) for row in ROOM]
    for square, letter in letters.items():
        column, row = cell_of(square)
        rows[row][column] = letter
    return ["".join(row) for row in rows]


def found(rows):
    return [(problem.fault, *map(square_at, problem.cells)) for problem in room_problems(rows)]


def test_the_smallest_floor_and_the_largest_room_can_be_played():
    assert room_problems(["SsraA", "....#", "...B#"]) == []
    assert room_problems([row.ljust(26, ".") for row in (*ROOM, *[""] * 22)]) == []


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ([], RoomProblem(RoomFault.EMPTY)),
        ([""], RoomProblem(RoomFault.EMPTY)),
        (["."] * 27, RoomProblem(RoomFault.TOO_MANY_ROWS, count=27)),
        (["." * 27], RoomProblem(RoomFault.TOO_MANY_COLUMNS, count=27)),
        (["SSs", *ROOM[1:]], RoomProblem(RoomFault.RAGGED_ROW, ((0, 0),), count=3)),
        (painted(d2="x"), RoomProblem(RoomFault.UNKNOWN_LETTER, ((3, 1),), "x")),
        (["SsraA", "....#", "#..B#"], RoomProblem(RoomFault.TOO_FEW_BOWL_SQUARES, count=7)),
    ],
    ids=lambda value: value.fault.name if isinstance(value, RoomProblem) else "",
)
def test_a_room_of_the_wrong_shape_or_size(rows, problem):
    assert room_problems(rows) == [problem]


@pytest.mark.parametrize("letter", "SsAarB")
def test_nothing_may_be_missing(letter):
    rows = [row.replace(letter, ".") for row in ROOM]
    assert room_problems(rows) == [RoomProblem(RoomFault.MISSING, letter=letter)]


@pytest.mark.parametrize("letter", "sAarB")
def test_only_the_sofa_may_take_more_than_one_square(letter):
    (problem,) = room_problems(painted(e2=letter))
    assert (problem.fault, problem.letter, len(problem.cells)) == (RoomFault.REPEATED, letter, 2)


def test_the_sofa_is_one_joined_group():
    assert found(painted(f1="S")) == [(RoomFault.SOFA_IN_PIECES, "f1")]


def test_each_seat_touches_its_exit_and_not_diagonally():
    assert found(painted(c1=".", c2="s")) == [(RoomFault.EXIT_APART, "c2")]
    assert found(painted(e4=".", e3="a")) == [(RoomFault.EXIT_APART, "e3")]


def test_cats_must_reach_every_square_and_chair():
    assert found(painted(e1="#", f2="T")) == [(RoomFault.CAT_CANNOT_REACH, "f1")]
    assert found(painted(e1="#", f2="T", f1="c")) == [(RoomFault.CAT_CANNOT_REACH, "f1")]


def test_a_corner_behind_chairs_is_for_the_cats_and_the_bowl_but_not_for_bello():
    rows = painted(e1="c", f2="c")
    board = Board("Corner", tuple(rows))
    assert found(rows) == []
    assert "f1" in board.bowl_squares and "f1" in board.steps_from("sofa")
    assert "f1" not in board.dog_region and "d1" in board.dog_region


def test_bellos_region_is_the_one_with_his_rug_even_if_it_is_the_smaller():
    rows = ("Ss...c....", ".....c.r..", "B..aA#####", ".....#####")
    assert found(rows) == []
    assert Board("Halves", rows).dog_region == {column + row for column in "ghij" for row in "12"}
    penned = (rows[0][:-1] + "#", *rows[1:])
    assert found(penned) == [(RoomFault.DOG_PENNED_IN, "g1", "h1", "i1", "g2", "h2", "i2", "j2")]


def test_bello_may_not_be_penned_in_the_only_passage_where_no_game_could_end():
    rows = ("Sscrc....", "Aa###B...")
    assert found(rows) == [(RoomFault.DOG_PENNED_IN, "d1")]


def test_random_rooms_put_the_sofa_against_every_wall():
    walls = set()
    for seed in range(30):
        board = random_room(Random(seed))
        column, row = board.cells(Tile.SOFA)[0]
        distances = (row, column, len(board.rows) - 1 - row, len(board.rows[0]) - 1 - column)
        walls.add(distances.index(0))
    assert len(walls) == 4
