"""The system's language, its odd file names and its missing terminal."""

import ctypes
import os
import runpy
import struct
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from minz_game.cli.main import main
from minz_game.ui.shell import desktop
from minz_game.ui.shell.first_picture import find_screens

LAUNCHER = Path(__file__).parents[3] / "launchers" / "bootstrap" / "words.py"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=de:en", "de"),
        ("LANG=de_DE.UTF-8 LANGUAGE=it:fr_CH", "fr"),
        ("LANG=de_DE.UTF-8 LANGUAGE=", "de"),
        ("LANG=de_DE LC_MESSAGES=fr_FR@euro", "fr"),
        ("LANG=de_DE LC_MESSAGES=de_DE LC_ALL=en_GB", "en"),
        ("LANGUAGE=de LC_ALL=C", "en"),
        ("LANG=frr_DE", "en"),
    ],
)
def test_game_and_launcher_speak_the_language_of_other_programs(monkeypatch, variables, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    for pair in variables.split():
        monkeypatch.setenv(*pair.split("="))
    launchers_language = runpy.run_path(str(LAUNCHER))["language"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "linux")
        assert desktop.system_language() == launchers_language() == language


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_macos_are_asked_for_their_language(monkeypatch, system):
    monkeypatch.setenv("LANG", "de_DE")
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform=system))
    locales = [{"language": "it"}, {"language": "fr"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert desktop.system_language() == "fr"


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_a_dropped_file_whose_name_is_not_utf_8_arrives_and_loses_no_other_event():
    find_screens()
    pygame.event.clear()
    # pygame posts only events that it has already decoded, so this one is given to SDL.
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="a"))
    sdl.SDL_PushEvent(struct.pack("IIP40x", pygame.DROPFILE, 0, sdl.SDL_strdup(b"H\xf6hle.json")))
    typed, dropped = desktop.waiting_events()
    pygame.display.quit()
    assert (typed.text, os.fsencode(dropped.file)) == ("a", b"H\xf6hle.json")


@pytest.mark.parametrize(
    ("system", "frozen", "boxes"), [("win32", True, 1), ("linux", True, 0), ("win32", False, 0)]
)
def test_the_exe_shows_what_is_wrong_with_a_game(monkeypatch, tmp_path, system, frozen, boxes):
    shown = []
    null_device = SimpleNamespace(isatty=lambda: True)
    pretended = SimpleNamespace(platform=system, frozen=frozen, stderr=null_device)
    monkeypatch.setattr(desktop, "sys", pretended)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    (tmp_path / "damaged.minz").write_text("{")
    assert main([str(tmp_path / "damaged.minz")]) == 1
    assert ["damaged.minz" in text for text in shown] == [True] * boxes
