import json
from pathlib import Path

from minz_game import legal_actions, play_game, steps
from minz_game.cli.main import main

FORMATS = Path(__file__).parents[1] / "storage" / "formats"
ROOM, GAME = FORMATS / "room-1.json", FORMATS / "game-1.minz"
ROWS = ["#SSS##", "..s..#", "c....#", "Tc.r.#", "c....#", "..B.aA"]


def changed(original, folder, old, new):
    path = folder / original.name
    path.write_bytes(original.read_bytes().replace(old.encode(), new.encode()))
    return str(path)


def test_a_room_is_drawn_with_its_columns_and_rows(capsys):
    assert main(["check", str(ROOM)]) == 0
    assert capsys.readouterr().out.splitlines()[:3] == [
        "Höhle: a room of 6 by 6 squares",
        "   a b c d e f",
        " 1 # S S S # #",
    ]


def test_a_game_is_drawn_as_it_stands_at_its_cursor(capsys, tmp_path):
    unfinished = changed(GAME, tmp_path, '"finished_early": true', '"finished_early": false')
    assert main(["check", unfinished]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert " 2 . F D . . #" in lines
    assert "1  Zoé (person) on armchair, has eaten 2" in lines
    assert lines[-1] == "Next: Zoé, move cat with the dice 2 and 1."


def test_a_finished_game_names_its_winner(capsys):
    main(["check", str(GAME)])
    assert capsys.readouterr().out.endswith("Won by Zoé.\n")


def test_json_holds_the_rows_and_for_a_game_the_position(capsys):
    main(["check", str(ROOM), "--json"])
    main(["check", "--json", str(GAME)])
    room, game = map(json.loads, capsys.readouterr().out.splitlines())
    pieces = {"cats": ["armchair", "sofa"], "dog": "c2", "bowl": "b2"}
    assert room == {"rows": ROWS}
    position = pieces | {"eaten": [2, 0], "food": 6, "player": 0}
    assert game == {"rows": ROWS, "position": position, "phase": "over", "dice": None}


def test_json_gives_the_phase_and_the_dice_in_the_middle_of_a_turn(capsys, tmp_path):
    game = json.loads(GAME.read_bytes()) | {"finished_early": False, "inherited": 0}
    cursor = next(at for at, words in enumerate(game["actions"], 1) if "circle" in words)
    (tmp_path / "game.minz").write_text(json.dumps(game | {"cursor": cursor}))
    main(["check", "--json", str(tmp_path / "game.minz")])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["phase"], shown["dice"]) == ("move_bowl", ["circle", 2])


def test_a_bad_file_exits_1_with_one_line_on_standard_error(capsys, tmp_path):
    assert main(["check", changed(ROOM, tmp_path, "Tc.r.#", "Tc...#")]) == 1
    assert capsys.readouterr() == ("", "minz-game: room-1.json: The rug (r) is missing.\n")


def test_a_name_cannot_steer_the_terminal(capsys, tmp_path):
    main(["check", changed(GAME, tmp_path, "Zoé", r"\u001b[2J\u009b\u202e\n\ud800")])
    assert r"1  \x1b[2J\x9b\u202e\n\ud800 (person)" in capsys.readouterr().out


def test_a_game_of_together_shows_bellos_temper_and_fish(capsys, tmp_path):
    def idle(state):
        return min(legal_actions(state), key=lambda move: steps(state, move.to, state.dog))

    end = play_game([idle], together="hungry", save=tmp_path / "lost.minz")[-1]
    main(["check", str(tmp_path / "lost.minz")])
    out = capsys.readouterr().out
    assert out.endswith(f"{end}\n") and out.endswith("Won by Bello.\n")
    assert f"D  Bello (hungry) on d6, has eaten {end.dog_eaten}" in out
    main(["check", "--json", str(tmp_path / "lost.minz")])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["together"], shown["dog_eaten"]) == ("hungry", 9 - end.eaten[0])
