from dataclasses import replace

from minz_game.play.game import match
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.rules.start import first_state
from minz_game.rules.turn import finish_early
from minz_game.storage.formats.rooms import living_room


def test_seats_rotate_and_each_level_keeps_its_own_aids_and_wins(monkeypatch):
    seated = []

    def first_seat_wins(setup, seed, bots):
        hard = next(seat for seat in setup.seats if seat.played_by is PlayedBy.HARD)
        seated.append((hard.cat, hard.head_start))
        yield None, finish_early(first_state(setup)._replace(eaten=(9, 4, 3)))

    monkeypatch.setattr(match, "play_out", first_seat_wins)
    levels = [PlayedBy.HARD, PlayedBy.EASY, PlayedBy.MEDIUM]
    setup = match.computer_setup(living_room(), levels)
    setup = replace(setup, seats=(replace(setup.seats[0], head_start=2), *setup.seats[1:]))
    games = [match.play_rotated(setup, levels, 0, game) for game in range(3)]
    assert seated == [(Cat.MINZ, 2), (Cat.MAUNZ, 2), (Cat.LUNA, 2)]
    assert list(map(match.entrants_shares, games, range(3))) == [[1, 0, 0], [0, 0, 1], [0, 1, 0]]
