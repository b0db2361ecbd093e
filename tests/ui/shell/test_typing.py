"""A text field with each system's keys, a stalled window and an input method."""

import time
from types import SimpleNamespace

import pygame
import pytest
from pygame import K_BACKSPACE, K_HOME, K_INSERT, K_LEFT, K_RIGHT, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI

from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.ui.kit.destinations import ToEditor
from minz_game.ui.kit.widgets import entry
from minz_game.ui.paint.palette import INK
from minz_game.ui.shell import keyboard
from tests.ui.shell.windows import window_for

UNDO, REDO = (pygame.K_z, KMOD_LCTRL), (pygame.K_y, KMOD_LCTRL)


@pytest.fixture
def typist(watcher):
    watcher.app.go(ToEditor())
    watcher.click("name")
    watcher.press(pygame.K_a, KMOD_LCTRL)
    watcher.type("Anna Lena")
    return watcher


@pytest.fixture
def window(typist):
    window = window_for(typist)
    yield window
    pygame.display.quit()


def name(typist):
    return typist.widgets["name"].text


def compose(typist, text):
    typist.app.handle(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))


@pytest.mark.parametrize(
    ("system", "keys", "result"),
    [
        ("darwin", [(K_LEFT, KMOD_LALT)], "Anna |Lena"),
        ("darwin", [(K_BACKSPACE, KMOD_LALT)], "Anna |"),
        ("darwin", [(K_LEFT, KMOD_LGUI)], "|Anna Lena"),
        ("darwin", [(K_LEFT, KMOD_LGUI), (K_RIGHT, KMOD_LALT)], "Anna| Lena"),
        ("darwin", [(K_HOME, 0), (K_RIGHT, KMOD_LGUI | pygame.KMOD_LSHIFT)], "|"),
        ("darwin", [(K_LEFT, 0), (K_BACKSPACE, KMOD_LGUI)], "|a"),
        ("win32", [(K_HOME, 0), (K_RIGHT, KMOD_LCTRL)], "Anna |Lena"),
        ("linux", [(K_LEFT, KMOD_LALT)], "Anna Lena|"),
        ("linux", [(pygame.K_KP7, 0), (pygame.K_KP_PERIOD, 0)], "|nna Lena"),
        ("linux", [(K_BACKSPACE, 0), (K_BACKSPACE, 0), UNDO, UNDO, REDO], "Anna Len|"),
        ("linux", [(K_INSERT, pygame.KMOD_LSHIFT)], "Anna LenaBo|"),
    ],
)
def test_each_system_has_its_own_keys(typist, monkeypatch, system, keys, result):
    for module in keyboard, entry:
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Bo")
    for key in keys:
        typist.press(*key)
    typist.type("|")
    assert name(typist) == result


def test_undo_in_the_name_leaves_the_furniture_alone(typist):
    typist.click("a3")
    rows = typist.scene.draft.board.rows
    typist.click("name")
    typist.press(*UNDO)
    assert typist.scene.draft.board.rows == rows


def test_a_flag_is_erased_whole_and_never_cut_in_two(typist):
    typist.type("🇫🇷")
    typist.press(K_BACKSPACE)
    assert name(typist) == "Anna Lena"
    typist.type("x" * (MAX_NAME_LENGTH - 10) + "🇫🇷")
    assert name(typist).endswith("x")


@pytest.mark.parametrize(("is_let_go", "left"), [(True, "Anna Len"), (False, "Anna L")])
def test_a_stall_adds_no_backspace(typist, window, monkeypatch, is_let_go, left):
    clock = [time.perf_counter()]
    monkeypatch.setattr("minz_game.ui.shell.window.time.perf_counter", lambda: clock[0])
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=K_BACKSPACE, mod=0))
    window.frame(None)
    if is_let_go:
        pygame.event.post(pygame.Event(pygame.KEYUP, key=K_BACKSPACE, mod=0))
    for _ in range(4):
        clock[0] += 0.2
        window.frame(None)
    # pygame's own repeat would go on through a stall.
    assert (name(typist), pygame.key.get_repeat()) == (left, (0, 0))


def test_what_is_composed_is_seen_underlined_but_is_not_yet_in_the_name(typist):
    compose(typist, "mi")
    seen = typist.screen.within(typist.widgets["name"])
    text, underline = (
        seen.text("Anna Lenami").rect,
        max(seen.cards(INK), key=lambda each: each.rect.w),
    )
    assert (
        text.centerx
        < underline.rect.left
        < underline.rect.right
        == pytest.approx(text.right, abs=2)
    )
    assert name(typist) == "Anna Lena"
    compose(typist, "")
    assert not typist.screen.texts("*Lenami")


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE, K_BACKSPACE, pygame.K_DOWN])
def test_the_keys_that_choose_a_word_are_the_input_methods(typist, key):
    compose(typist, "e")
    typist.press(key)
    typist.type("é")
    assert (name(typist), typist.focus) == ("Anna Lenaé", "name")
    typist.press(K_BACKSPACE)
    assert name(typist) == "Anna Lena"


def test_a_click_elsewhere_keeps_what_was_composed(typist):
    compose(typist, "mi")
    typist.click("a3")
    assert name(typist) == "Anna Lenami"


def test_text_input_is_on_only_in_a_field_and_knows_where_that_is(typist, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    window = window_for(typist)
    assert calls == ["off"]
    window.frame(None)
    field = [side * 600 / 720 for side in typist.widgets["name"].rect]
    assert (list(calls[-2]), calls[-1]) == (pytest.approx(field, abs=1), "on")
    typist.press(pygame.K_RETURN)
    window.frame(None)
    pygame.display.quit()
    assert calls[-1] == "off"
