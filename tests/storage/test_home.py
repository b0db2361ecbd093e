import sys

import pytest
from platformdirs import user_data_path

from minz_game.storage.disk.folders import find_folders, folders_in


def test_the_variable_puts_everything_in_one_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MINZ_GAME_HOME", "here")
    assert find_folders() == folders_in(tmp_path / "here")


@pytest.mark.skipif(sys.platform == "win32", reason="There they go in Saved Games.")
def test_without_the_variable_files_go_in_the_platforms_folders(monkeypatch):
    monkeypatch.delenv("MINZ_GAME_HOME", raising=False)
    assert find_folders().autosave == user_data_path("minz-game", False) / "autosave.minz"
