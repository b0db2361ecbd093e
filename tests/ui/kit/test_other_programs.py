"""The file manager and the file dialog, played by small scripts."""

import multiprocessing
import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from minz_game.storage.formats.games import game_bytes
from minz_game.ui.kit import other_programs
from minz_game.ui.kit.other_programs import SORRY, OtherPrograms
from minz_game.words.controls import Control
from tests.storage.sample_games import sample_game

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the scripts play Linux's programs")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a script the only program there is."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    pygame.display.init()
    pygame.event.clear()

    def install(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (folder / name).chmod(0o755)

    yield install
    pygame.display.quit()


@pytest.fixture
def at_once(monkeypatch):
    def run(work):
        work()
        return SimpleNamespace(is_alive=lambda: False)

    monkeypatch.setattr(other_programs, "_in_background", run)


def take_answers(puppet):
    for event in pygame.event.get((SORRY, pygame.DROPFILE)):
        puppet.app.handle(event)


@on_linux
@pytest.mark.parametrize(
    ("script", "is_shown"), [("exit 0", True), ("exit 3", False), (None, False)]
)
def test_a_folder_that_is_not_shown_is_told_of(
    puppet, install, at_once, tmp_path, script, is_shown
):
    if script:
        install("xdg-open", script)
    OtherPrograms().show_folder(tmp_path, puppet.context.words)
    take_answers(puppet)
    assert (puppet.scene_name != "message") is is_shown
    assert is_shown or str(tmp_path) in puppet.scene.message.text


def test_windows_is_asked_to_show_the_folder_and_may_refuse(
    puppet, install, at_once, tmp_path, monkeypatch
):
    monkeypatch.setattr(other_programs, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "startfile", os.listdir, raising=False)
    for folder in tmp_path, tmp_path / "gone":
        OtherPrograms().show_folder(folder, puppet.context.words)
    assert ["gone" in event.text for event in pygame.event.get(SORRY)] == [True]


@on_linux
@pytest.mark.parametrize("original", ["/opt/lib", None])
def test_the_file_manager_gets_none_of_the_bundles_libraries(
    puppet, install, at_once, tmp_path, monkeypatch, original
):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle/_internal")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    install("xdg-open", 'echo "${LD_LIBRARY_PATH-None}" > "$1/libraries"')
    OtherPrograms().show_folder(tmp_path, puppet.context.words)
    assert (tmp_path / "libraries").read_text() == f"{original}\n"


@on_linux
def test_a_chosen_file_opens_like_a_dropped_one_and_the_window_does_not_wait(
    puppet, install, tmp_path
):
    file, chosen = tmp_path / "Léa's game.minz", tmp_path / "chosen"
    file.write_bytes(game_bytes(sample_game(1)))
    os.mkfifo(chosen)
    install("zenity", f'read -r file < "{chosen}"; echo "$file"')
    programs, before = OtherPrograms(), len(multiprocessing.active_children())
    for _ in range(2):
        programs.ask_for_file(puppet.context.words)
    assert len(multiprocessing.active_children()) == before + 1
    chosen.write_text(f"{file}\n", encoding="utf-8")
    programs._asking.join(30)
    take_answers(puppet)
    assert puppet.scene.session.game.actions == sample_game(1).actions


@on_linux
@pytest.mark.parametrize("has_dialog", [True, False])
def test_cancelling_says_nothing_and_a_missing_dialog_says_what_to_do(
    puppet, install, at_once, has_dialog
):
    if has_dialog:
        install("zenity", "exit 1")
    OtherPrograms().ask_for_file(puppet.context.words)
    answers = pygame.event.get((SORRY, pygame.DROPFILE))
    assert ["Drop the file" in event.text for event in answers] == ([] if has_dialog else [True])


@pytest.mark.parametrize("page", [Control.SHELF, Control.ROOMS])
def test_the_words_about_dropping_a_file_open_the_dialog(watcher, page):
    watcher.app.go(page)
    watcher.click(watcher.screen.text("*drop*").rect.center)
    assert watcher.file_dialogs == 1
