"""What the game asks of the desktop: its events, its language, and whether there is a terminal."""

import os
import re
import sys
from collections.abc import Iterator

import pygame

from minz_game.presentation.languages import Language
from minz_game.words.catalogue import first_known


def waiting_events() -> Iterator[pygame.Event]:
    """Yields them one by one, since pygame raises at a dropped file whose name is not UTF-8."""
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            event = pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))
        if event.type == pygame.NOEVENT:
            return
        yield event


def system_language() -> Language:
    if sys.platform in ("win32", "darwin"):
        return first_known(locale["language"] for locale in pygame.system.get_pref_locales())
    # Other programs go by gettext's order. SDL puts LANG first, and knows no LC_ALL.
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    names = [] if chosen in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    return first_known(re.split("[-_.@]", name)[0] for name in names)


def has_terminal() -> bool:
    """Returns whether anybody reads standard error, which is unlikely for a bundle."""
    # The .exe has no console, and on Windows the null device passes for one.
    is_bundle = getattr(sys, "frozen", False)
    return not is_bundle or (sys.platform != "win32" and sys.stderr.isatty())
