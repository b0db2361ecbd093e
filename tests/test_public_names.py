import doctest
from pathlib import Path

import pytest

import minz_game


def test_the_public_names_are_these_and_no_others():
    assert minz_game.__all__ == ["IllegalActionError", "apply", "legal_actions", "new_game"]


def test_the_documented_example_runs_as_written():
    page = Path(__file__).parents[1] / "docs" / "command-line.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_an_action_out_of_its_time_raises():
    state = minz_game.new_game()
    roll_for_start = minz_game.legal_actions(state)[0]
    for action in minz_game.legal_actions(state)[:2]:
        state, _ = minz_game.apply(state, action)
    with pytest.raises(minz_game.IllegalActionError):
        minz_game.apply(state, roll_for_start)


@pytest.mark.parametrize("players", [1, 6])
def test_a_game_has_two_to_five_players(players):
    with pytest.raises(ValueError, match="2 to 5"):
        minz_game.new_game(players)
