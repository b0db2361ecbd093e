import os
import subprocess
import sys

from platformdirs import user_data_path

from minz_game.storage.home import find_home, home_in

FIRST_START = """
import sys
import minz_game.cli.main, minz_game.play.autosaver
from minz_game.storage import home, rooms, settings_file, shelf
found = home.find_home()
rooms.room_by_key(found, settings_file.load_settings(found)[0].room)
shelf.Shelf(found).resume()
print(sorted({"numpy", "platformdirs", "pydantic", "pydantic_core", "pygame"} & set(sys.modules)))
"""


def heavy_imports(home):
    environment = os.environ | {"MINZ_GAME_HOME": str(home.data_folder)}
    command = [sys.executable, "-c", FIRST_START]
    return subprocess.check_output(command, env=environment, text=True).strip()


def test_the_variable_puts_everything_in_one_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MINZ_GAME_HOME", "here")
    assert find_home() == home_in(tmp_path / "here")


def test_without_the_variable_files_go_in_the_platforms_folders(monkeypatch):
    monkeypatch.delenv("MINZ_GAME_HOME", raising=False)
    assert find_home().autosave == user_data_path("minz-game", False) / "autosave.minz"


def test_a_start_imports_pydantics_core_alone_and_only_for_a_file_to_read(home):
    assert heavy_imports(home) == "[]"
    home.settings.write_text('{"format": 1}')
    assert heavy_imports(home) == "['pydantic_core']"
