"""A name field is an ordinary text field."""

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT, KMOD_LCTRL, KMOD_LSHIFT

from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.ui.kit.widgets.text_field import TextField
from minz_game.ui.paint.palette import GOLD, INK

UNDO, REDO, ALL = ((key, KMOD_LCTRL) for key in (pygame.K_z, pygame.K_y, pygame.K_a))


def field_of(puppet):
    return next(each for each in puppet.scene.widgets() if isinstance(each, TextField))


def edit(puppet, *steps):
    """Clicks the first name, then types each text and presses each key. The name."""
    if puppet.scene_name == "home":
        puppet.click("door")
        puppet.click("people")
    puppet.click(field_of(puppet).rect.center)
    for step in steps:
        if isinstance(step, str):
            puppet.type(step)
        else:
            puppet.press(*(step if isinstance(step, tuple) else (step,)))
    return field_of(puppet).text


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        (["Ana", K_LEFT, "n"], "Anna"),
        (["Anna", K_HOME, K_LEFT, K_DELETE, "Ha"], "Hanna"),
        (["Anna", K_DELETE, K_RIGHT, "!"], "Anna!"),
        (["Anna", K_HOME, K_BACKSPACE, K_END, K_BACKSPACE], "Ann"),
        (["Anna", (K_LEFT, KMOD_LSHIFT), (K_LEFT, KMOD_LSHIFT), "ke"], "Anke"),
        (["Anna", (pygame.K_a, KMOD_LCTRL), "Bo"], "Bo"),
        (["Anna", (pygame.K_a, KMOD_LCTRL), K_LEFT, "H"], "HAnna"),
        (["Anna Lena", (K_BACKSPACE, KMOD_LCTRL), "Mia"], "Anna Mia"),
        (["Zoe\u0308", K_LEFT, "-", K_DELETE], "Zo-"),
        (["שרה", K_RIGHT, K_DELETE], "שר"),
        ([" A", pygame.K_SPACE, " ", "B\x07"], "A B"),
        (["x" * (MAX_NAME_LENGTH - 2), "z", K_HOME, "abc"], f"a{'x' * (MAX_NAME_LENGTH - 2)}z"),
    ],
    ids=lambda value: ascii(value)[:12] if isinstance(value, str) else "",
)
def test_the_keys_edit_as_they_do_elsewhere(puppet, steps, name):
    assert edit(puppet, *steps) == name


def test_a_held_backspace_goes_on_erasing(puppet):
    edit(puppet, "Annabel")
    held = pygame.Event(pygame.KEYDOWN, key=K_BACKSPACE, scancode=pygame.KSCAN_BACKSPACE, mod=0)
    for _ in range(3):
        puppet.app.handle(held)
    assert field_of(puppet).text == "Anna"


def test_cut_and_paste_go_through_the_clipboard_and_stay_on_one_line(puppet, monkeypatch):
    clipboard = ["Anna\r\nLena\n"]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    paste, cut = (pygame.K_v, KMOD_LCTRL), (pygame.K_x, KMOD_LCTRL)
    assert (
        edit(puppet, paste, (K_LEFT, KMOD_LCTRL | KMOD_LSHIFT), cut, K_HOME, paste) == "LenaAnna "
    )


def test_a_click_puts_the_cursor_where_it_is_seen(watcher):
    edit(watcher, "nnnn")
    name = watcher.screen.within(field_of(watcher)).text("nnnn").rect
    watcher.click((name.x + name.w / 4, name.centery))
    cursor = min(watcher.screen.within(field_of(watcher)).cards(INK), key=lambda card: card.rect.w)
    assert cursor.at.x == pytest.approx(name.x + name.w / 4, abs=2)
    watcher.type("-")
    assert field_of(watcher).text == "n-nnn"


def test_a_double_click_selects_the_name_and_shows_it(watcher):
    edit(watcher, "Anna")
    watcher.click(field_of(watcher).rect.center, at_once=True)
    seen = watcher.screen.within(field_of(watcher))
    (selection,) = seen.cards(GOLD)
    assert selection.rect.w == pytest.approx(seen.text("Anna").rect.w, abs=2)
    watcher.type("Bo")
    assert field_of(watcher).text == "Bo"


def test_a_long_name_scrolls_with_the_cursor_and_stays_in_its_field(watcher):
    edit(watcher, "Anna Magdalena Wilhelmine von Katzenau")
    assert field_of(watcher).rect.contains(
        watcher.screen.within(field_of(watcher)).text("*Katzenau").rect
    )
    watcher.press(K_HOME)
    assert field_of(watcher).rect.contains(
        watcher.screen.within(field_of(watcher)).text("Anna*").rect
    )


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        (["An", "na", UNDO, "ke", REDO], "Anke"),
        (["An", "na", UNDO, K_HOME, REDO], "Anna"),
        (["An", "na", K_HOME, UNDO], "An"),
    ],
    ids=["typed after undo", "moved after undo", "moved before undo"],
)
def test_typing_leaves_nothing_to_redo_and_moving_the_cursor_is_no_edit(puppet, steps, name):
    assert edit(puppet, *steps) == name


@pytest.mark.parametrize(("steps", "key"), [(["An", "na"], UNDO), (["An", "na", UNDO], REDO)])
def test_undo_and_redo_never_bring_one_persons_name_to_another(puppet, steps, key):
    edit(puppet, *steps)
    puppet.click("coco")
    puppet.click("add person")
    puppet.press(*key)
    assert field_of(puppet).text == ""


@pytest.mark.parametrize(
    ("steps", "name", "copied"),
    [
        ([ALL, (pygame.K_c, KMOD_LCTRL)], "Anna", "Anna"),
        ([ALL, (pygame.K_INSERT, KMOD_LCTRL)], "Anna", "Anna"),
        ([ALL, (K_DELETE, KMOD_LSHIFT)], "", "Anna"),
        ([ALL, K_DELETE], "", "Bo"),
        ([ALL, pygame.K_INSERT, pygame.K_c, pygame.K_x, pygame.K_v], "Anna", "Bo"),
        ([K_HOME, (K_DELETE, KMOD_LSHIFT)], "nna", "Bo"),
        ([(pygame.K_c, KMOD_LCTRL)], "Anna", "Bo"),
    ],
)
def test_only_the_clipboards_keys_use_the_clipboard(puppet, monkeypatch, steps, name, copied):
    clipboard = ["Bo"]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    assert (edit(puppet, "Anna", *steps), clipboard[-1]) == (name, copied)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_drag_selects_the_letters_that_it_crosses(watch, size):
    watcher = watch(size=size)
    edit(watcher, "nnnnnnnn")
    name = watcher.screen.within(field_of(watcher)).text("nnnnnnnn").rect
    watcher.drag(*((name.x + name.w * part, name.centery) for part in (0.25, 0.75)))
    watcher.type("-")
    assert field_of(watcher).text == "nn-nn"


def test_an_empty_field_says_what_it_is_for_until_a_letter_is_typed(watcher):
    edit(watcher)
    assert watcher.screen.text_in(field_of(watcher)) == ["Type a name"]
    watcher.type("A")
    assert watcher.screen.text_in(field_of(watcher)) == ["A"]


def test_a_long_name_stands_still_while_the_cursor_moves_in_what_is_seen(watcher):
    edit(watcher, "Anna Magdalena Wilhelmine von Katzenau")
    seen = watcher.screen.text_in(field_of(watcher))
    for _ in range(4):
        watcher.press(K_LEFT)
    assert watcher.screen.text_in(field_of(watcher)) == seen
