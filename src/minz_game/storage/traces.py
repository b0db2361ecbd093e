"""Whether a family has left anything in its folders, with this release or an earlier one."""

from minz_game.storage.disk import files_in
from minz_game.storage.home import GAME_SUFFIX, ROOM_SUFFIX, Home


def has_settings(home: Home) -> bool:
    return home.settings in files_in(home.settings_folder, home.settings.suffix)


def has_been_played_in(home: Home) -> bool:
    """Any game, room, draft or wardrobe counts, even in the bin, and even if it is damaged."""
    suffixes = GAME_SUFFIX, ROOM_SUFFIX, home.backup.suffix
    loose = {path for suffix in suffixes for path in files_in(home.data_folder, suffix)}
    filed = (files_in(folder, "") for folder in (home.games, home.rooms, home.bin))
    return bool(loose - {home.settings, home.window}) or any(filed)
