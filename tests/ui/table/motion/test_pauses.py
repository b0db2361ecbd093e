from statistics import fmean

from benchmarks.waiting import Tally, watch_game
from minz_game.rules.setup import PlayedBy


def test_a_computers_turn_is_short_but_long_enough_to_follow(tmp_path, quick_disk):
    """In game time. Easy thinks while its dice tumble, so the machine's speed does not count."""
    tally = Tally()
    watch_game(tmp_path, PlayedBy.EASY, players=2, seed=1, tally=tally)
    assert min(tally.turns) > 1.2
    assert fmean(tally.turns) <= 3
