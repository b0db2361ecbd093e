"""Whether a family has left anything in its folders, with this release or an earlier one."""

from minz_game.storage.disk.folders import GAME_SUFFIX, ROOM_SUFFIX, Folders
from minz_game.storage.disk.whole_files import files_in


def has_settings(folders: Folders) -> bool:
    return folders.settings in files_in(folders.settings_folder, folders.settings.suffix)


def has_been_played_in(folders: Folders) -> bool:
    """Returns whether there is any game, room, draft or kept file, even binned or damaged."""
    suffixes = GAME_SUFFIX, ROOM_SUFFIX, folders.backup.suffix
    loose = {path for suffix in suffixes for path in files_in(folders.data_folder, suffix)}
    filed = (files_in(folder, "") for folder in (folders.games, folders.rooms, folders.bin))
    return bool(loose - {folders.settings, folders.window}) or any(filed)
