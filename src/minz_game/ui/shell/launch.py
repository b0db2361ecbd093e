"""Takes over the open window, plays until it closes, and leaves everything saved."""

from contextlib import closing
from pathlib import Path

import pygame

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.family.seating import guest_seats
from minz_game.play.game.thinker import ProcessThinker
from minz_game.rules.setup import Setup
from minz_game.storage.disk.folders import find_folders
from minz_game.storage.files.window import save_placement
from minz_game.storage.problems import FileError
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import To, ToMessage, ToPlay, ToScene
from minz_game.ui.kit.messages import trouble
from minz_game.ui.kit.sound_check import ProcessSoundCheck
from minz_game.ui.shell.app import App
from minz_game.ui.shell.crash import report_crash, show_box
from minz_game.ui.shell.desktop import has_terminal, system_language
from minz_game.ui.shell.first_picture import OpenWindow
from minz_game.ui.shell.menu_entry import offer_menu_entry
from minz_game.ui.shell.opening import first_screen, open_file
from minz_game.ui.shell.window import Window
from minz_game.words.catalogue import words_in


def launch(opened: OpenWindow, flags: Flags, file: Path | None) -> int:
    """Runs the game, and returns the exit status."""
    folders, household, context = find_folders(), None, None
    try:
        with closing(Household(folders, ProcessThinker(), flags)) as household:
            context = Context(household.preferences, system_language(), ProcessSoundCheck())
            with closing(context.sounds):
                app = _app(context, household, flags, file)
                save_placement(folders.window, Window(app, opened).run())
    except Exception as error:
        words = context.words if context else words_in(system_language())
        if not isinstance(error, FileError):
            is_saved = bool(
                household and household.games.running and not household.autosaver.failed
            )
            report_crash(error, folders.log, words, is_saved)
            return 1
        if not has_terminal():
            show_box(trouble(error, words).text)
        raise
    finally:
        pygame.quit()
    return 0


def _app(context: Context, household: Household, flags: Flags, file: Path | None) -> App:
    first = open_file(file, household, context.words) if file else _first_scene(household, flags)
    if isinstance(first, ToMessage):
        app = App(context, household, To.HOME)
        app.go(first)
    else:
        app = App(context, household, first)
    if first in (To.HOME, To.WELCOME):
        app.go(offer_menu_entry(household.folders, context.words))
    return app


def _first_scene(household: Household, flags: Flags) -> ToScene:
    if flags.players:
        guests = Setup(household.rooms.board, guest_seats(flags.players), together=flags.together)
        return ToPlay(household.host.begin(guests))
    if flags.together:
        return ToPlay(household.host.begin(household.host.setup(flags.together)))
    return first_screen(household)
