import pytest

from minz_game.cli.main import main
from minz_game.cli.seeds import MOST_DIGITS

MATCH = ["match", "easy", "easy", "--games", "1"]


@pytest.mark.parametrize("command", [MATCH, []], ids=["match", "window"])
def test_a_seed_of_4299_digits_is_a_wrong_call(capsys, command):
    with pytest.raises(SystemExit) as stop:
        main([*command, "--seed", "9" * 4299])
    assert stop.value.code == 2
    assert "at most 4290 digits" in capsys.readouterr().err


def test_the_longest_seed_plays():
    assert main([*MATCH, "--seed", "9" * MOST_DIGITS]) == 0
