"""Telling the person what is going on: in the terminal, and in a dialog where there is none."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from words import say

TITLE = "Minz, Maunz und Bello"


def desktop_without_terminal() -> bool:
    """Return whether this was a double-click on Linux. The other systems open a terminal."""
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform == "linux" and bool(desktop) and not sys.stderr.isatty()


def open_dialog(text: str, busy: bool) -> subprocess.Popen[bytes] | None:
    """Show the message with the first of these programs that the desktop has."""
    zenity = ["--progress", "--pulsate", "--no-cancel"] if busy else ["--error", "--no-markup"]
    # xmessage reads Latin-1, whatever the locale.
    latin_1 = os.fsdecode(text.replace("’", "'").encode("latin-1", "replace"))
    for command in (
        ["zenity", *zenity, "--title", TITLE, "--text", text],
        ["kdialog", "--title", TITLE, "--msgbox" if busy else "--error", text],
        ["xmessage", "-center", "-title", TITLE, latin_1],
        ["notify-send", TITLE, text],
    ):
        if shutil.which(command[0]):
            # Zenity's bar moves for as long as its input stays open.
            return subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return None


def complain(text: str, dialogs: bool) -> None:
    print(text, file=sys.stderr)
    if dialogs and (dialog := open_dialog(text, busy=False)):
        dialog.communicate()


@contextmanager
def setting_up(dialogs: bool) -> Iterator[None]:
    """Show the notice, and a dot every second, while the block runs."""
    done = threading.Event()

    def print_dots() -> None:
        while not done.wait(1):
            print(".", end="", file=sys.stderr, flush=True)

    print(say("setting-up"), file=sys.stderr, flush=True)
    dialog = open_dialog(say("setting-up"), busy=True) if dialogs else None
    dots = threading.Thread(target=print_dots)
    dots.start()
    try:
        yield
    finally:
        done.set()
        dots.join()
        print(file=sys.stderr, flush=True)
        if dialog:
            dialog.terminate()
            dialog.communicate()
