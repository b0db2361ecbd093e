from pathlib import Path

import pygame
import pytest

from minz_game.cli.main import main
from minz_game.play.game.history import History
from minz_game.rules.state import Phase
from minz_game.storage.disk.folders import find_folders
from minz_game.storage.disk.whole_files import write_atomically
from minz_game.storage.files.reading import read_game, read_room
from minz_game.storage.files.rooms import all_rooms
from minz_game.storage.formats.people import GUEST
from minz_game.storage.formats.people_format import PEOPLE
from minz_game.ui.kit.destinations import To
from minz_game.ui.shell.app import App
from minz_game.words.controls import Control
from tests.play.families import PAPA, ZOE, family


def stop_when(monkeypatch, condition, then):
    update = App.update

    def watched(app, seconds):
        update(app, 20 * seconds)  # Even at instant speed, a shut-in cat makes the game wait.
        if condition(app):
            then(app)

    monkeypatch.setattr(App, "update", watched)
    monkeypatch.setattr("minz_game.ui.shell.window.FRAME_SECONDS", 0)


def quit_game(app):
    app.go(To.QUIT)


def has_played(actions):
    return lambda app: app.household.games.running and app.household.games.running.cursor >= actions


def test_computers_play_a_game_in_the_real_loop_and_a_seed_repeats_it(monkeypatch, quick_disk):
    stop_when(monkeypatch, lambda app: app.stack.top.first_focus is Control.AGAIN, quit_game)
    games = []
    for _ in range(2):
        call = "--players easy,medium --seed -4 --speed instant --board assets/rooms/small.json"
        assert main(call.split()) == 0
        games.append(read_game(find_folders().autosave))
    assert History(games[0]).state.phase is Phase.OVER
    assert games[0].actions == games[1].actions
    assert games[0].id != games[1].id


@pytest.mark.parametrize(
    ("players", "sitting"), [((), ["zoe", "papa"]), (("--players", "person"), [GUEST])]
)
def test_together_seats_those_awake_or_else_guests_who_change_nobody(monkeypatch, players, sitting):
    people, setups = PEOPLE.to_bytes(family(ZOE, PAPA)), []
    write_atomically(find_folders().people, people)
    stop_when(
        monkeypatch, lambda app: not setups.append(app.stack.top.session.game.setup), quit_game
    )
    assert main(["--together", "hungry", "--board", "snug bedroom", *players]) == 0
    assert ([seat.person for seat in setups[0].seats], setups[0].together) == (sitting, "hungry")
    assert (setups[0].board.name, find_folders().people.read_bytes()) == ("Snug bedroom", people)


def test_an_unexpected_error_leaves_a_saved_game_a_log_and_a_message(monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
    stop_when(monkeypatch, has_played(5), lambda _: 1 / 0)
    assert main(["--players", "easy,easy", "--speed", "instant", "--language", "de"]) == 1
    folders = find_folders()
    assert read_game(folders.autosave).cursor == 5
    assert "ZeroDivisionError" in folders.log.read_text(encoding="utf-8")
    assert str(folders.log) in boxes[0]
    assert "gespeichert" in boxes[0]


def test_a_saved_game_named_on_the_command_line_is_played_on(monkeypatch, tmp_path):
    stop_when(monkeypatch, has_played(5), quit_game)
    main(["--players", "easy,easy", "--speed", "instant"])
    named = find_folders().autosave.rename(tmp_path / "ours.minz")
    stop_when(monkeypatch, has_played(6), quit_game)
    assert main([str(named), "--speed", "instant"]) == 0
    assert read_game(find_folders().autosave).actions[:5] == read_game(named).actions


@pytest.mark.parametrize(
    ("players", "cause"), [("person", "2 to 5"), ("person,expert", "'expert'"), (",", "''")]
)
def test_wrong_players_are_a_wrong_call(capsys, players, cause):
    with pytest.raises(SystemExit) as stop:
        main(["--players", players])
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err


def test_a_bad_room_names_the_square_and_opens_no_window(capsys, tmp_path):
    room = tmp_path / "room.json"
    room.write_text('{"format": 1, "name": "", "rows": ["#SS#", ".s?.", "....", "rB..", "..aA"]}')
    assert main(["--board", str(room)]) == 1
    assert "c2" in capsys.readouterr().err


def test_with_no_screen_the_game_says_so(capsys, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "none at all")
    assert main([]) == 1
    assert "the window cannot open" in capsys.readouterr().err


def test_a_room_named_on_the_command_line_is_added_and_chosen(monkeypatch):
    path, chosen = Path("tests/storage/formats/room-1.json"), []
    stop_when(monkeypatch, lambda app: not chosen.append(app.household.rooms.board), quit_game)
    assert main([str(path)]) == 0
    assert chosen[0] == all_rooms(find_folders())[-1].board == read_room(path)
