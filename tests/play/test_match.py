from minz_game.play.game import match
from minz_game.rules.setup import PlayedBy
from minz_game.rules.start import first_state
from minz_game.rules.turn import finish_early
from minz_game.storage.formats.rooms import living_room


def test_seats_rotate_and_each_level_keeps_its_own_wins(monkeypatch):
    seated = []

    def first_seat_wins(setup, seed, bots):
        seated.append([seat.played_by for seat in setup.seats].index(PlayedBy.HARD))
        yield None, finish_early(first_state(setup)._replace(eaten=(9, 4, 3)))

    monkeypatch.setattr(match, "play_out", first_seat_wins)
    levels = [PlayedBy.HARD, PlayedBy.EASY, PlayedBy.MEDIUM]
    shares = [match.match_shares(living_room(), levels, 0, game) for game in range(3)]
    assert seated == [0, 1, 2]
    assert shares == [[1, 0, 0], [0, 0, 1], [0, 1, 0]]
