"""A walk through every screen of the game, by the clicks that a family would make."""

from collections.abc import Iterator
from itertools import islice
from unittest.mock import patch

import pygame

from minz_game.play.family.bedtime import Bedtime
from minz_game.play.game.history import new_saved_game
from minz_game.play.game.match import play_out
from minz_game.play.game.prompt import Mark
from minz_game.presentation.portraits import Portrait
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup, Temper
from minz_game.rules.state import Phase
from minz_game.storage.formats.people import People
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.kit.destinations import To, ToResult, ToReview
from tools.families import add_person, wake_computer
from tools.people_tour import people_tour
from tools.puppet import Puppet
from tools.puzzles_tour import puzzles_tour
from tools.table_tour import table_tour
from tools.teaching_tour import lessons_tour, together_tour


def tour(puppet: Puppet) -> Iterator[str]:
    """Stops at each sight, and gives its name."""
    puppet.change(speed=Speed.INSTANT)
    puppet.app.go(To.WELCOME)
    yield "welcome"
    puppet.click("printed game")
    yield "home"
    yield from puzzles_tour(puppet)
    puppet.click("rooms")
    yield "rooms"
    puppet.click("back")
    puppet.click("door")
    yield "door"
    for page in ("settings", "house rules", "shelf"):
        puppet.click(page)
        puppet.wait(0.2)
        yield page.replace(" ", "-")
        puppet.click("back")
    yield from people_tour(puppet)
    yield from _rules(puppet)
    puppet.click("tutorial")
    yield from lessons_tour(puppet)
    yield from together_tour(puppet)
    yield from _game(puppet)
    yield from _review(puppet)
    yield from _real_dice(puppet)
    yield from table_tour(puppet)
    yield from _editor(puppet)
    yield from _bedtime(puppet)
    yield from _troubles(puppet)


def open_gate(puppet: Puppet) -> None:
    for digit in puppet.scene.question.answer:
        puppet.press(ord(digit))
    puppet.press(pygame.K_RETURN)


def _rules(puppet: Puppet) -> Iterator[str]:
    puppet.click("rules")
    page = 1
    yield f"rules-{page}"
    while puppet.widgets["later"].enabled:
        puppet.click("later")
        page += 1
        yield f"rules-{page}"
    puppet.click("back")


def _game(puppet: Puppet) -> Iterator[str]:
    add_person(puppet, Cat.MINZ, small_child=True)
    add_person(puppet, Cat.MAUNZ, portrait=Portrait.MAN)
    wake_computer(puppet, Cat.LUNA)
    wake_computer(puppet, Cat.COCO, PlayedBy.EASY)
    add_person(puppet, Cat.HUGO, name="Wilhelmine-Marie", portrait=Portrait.WOMAN)
    yield "home-five"
    puppet.click("race")
    yield "play-who-starts"
    puppet.change(speed=Speed.NORMAL)
    puppet.click("dice")
    while not puppet.scene.table.still.highest:
        puppet.tick(0.25)
    yield "play-highest-roll"
    puppet.change(speed=Speed.INSTANT)
    seen = set()
    while puppet.wait_for_prompt():
        session, prompt = puppet.scene.session, puppet.scene.table.prompt
        name = session.state.phase.name.lower().replace("_", "-")
        name += "-catch" * bool(prompt.marked(Mark.CATCH)) + "-food" * bool(
            prompt.marked(Mark.FISH)
        )
        name += "-counting" * bool(prompt.marked(Mark.BACK))
        if name not in seen and session.game.cursor > 20:
            seen.add(name)
            puppet.point_at(puppet.first_focus)
            yield f"play-{name}"
            if name == "move-cat-food":
                yield from _asides(puppet)
        if (
            session.state.phase is Phase.ROLL
            and session.undo_takes_from is not None
            and "undo" not in seen
        ):
            seen.add("undo")
            puppet.click("undo")
            yield "question-undo"
            puppet.click("no")
        puppet.click(puppet.first_focus)
    puppet.wait(2)
    yield "result"
    yield from _presents(puppet)


def _presents(puppet: Puppet) -> Iterator[str]:
    puppet.change(speed=Speed.NORMAL)
    puppet.app.go(ToResult(puppet.scene.session))
    puppet.wait(3)
    yield "result-counting"
    puppet.click("skip counting")
    puppet.change(speed=Speed.INSTANT)
    puppet.wait(1)
    puppet.click(puppet.first_focus)
    puppet.wait(3.5)
    yield "unwrapping"
    puppet.click("all right")
    puppet.wait(1)
    puppet.click("wardrobe")
    yield "wardrobe"
    puppet.click("back")


def _asides(puppet: Puppet) -> Iterator[str]:
    puppet.change(show_dog_reach=True)
    puppet.click("hint")
    puppet.wait(5)
    yield "play-hint-and-reach"
    puppet.change(show_dog_reach=False)
    puppet.press(pygame.K_ESCAPE)
    yield "pause"
    puppet.click("door")
    puppet.click("digit 4")
    yield "gate"
    puppet.click("all right")
    yield "gate-wrong-answer"
    open_gate(puppet)
    yield "door-in-game"
    puppet.click("finish")
    yield "question-finish"
    puppet.click("no")
    puppet.click("back")
    puppet.click("continue")


def _review(puppet: Puppet) -> Iterator[str]:
    puppet.click("review")
    open_gate(puppet)
    puppet.context.change_people(People())
    puppet.wait(0.3)
    yield "review-filling"
    reviewer = puppet.scene.reviewer
    while not reviewer.is_complete:
        puppet.tick()
    puppet.click("next")
    yield "review"
    puppet.click("weak turn")
    yield "review-better"
    puppet.click("turn list")
    yield "review-list"
    puppet.click("turn list")
    yield from _trying_again(puppet)
    puppet.click("grades")
    yield "review-grades"
    puppet.click("back")
    puppet.click("last")
    yield "review-end"
    puppet.click("back")
    yield from _team_review(puppet)
    puppet.click("home")


def _team_review(puppet: Puppet) -> Iterator[str]:
    seats = tuple(Seat(cat, PlayedBy.EASY) for cat in Cat)
    setup = Setup(living_room(), seats, together=Temper.HUNGRY)
    actions = tuple(action for action, _ in islice(play_out(setup, seed=3), 12))
    puppet.app.go(ToReview(new_saved_game(setup, 3, actions)))
    while not puppet.scene.reviewer.is_complete:
        puppet.tick()
    puppet.click("point")
    yield "review-together"
    puppet.click("back")


def _trying_again(puppet: Puppet) -> Iterator[str]:
    puppet.click("retry")
    yield "review-try-again"
    for move in puppet.scene.retry.verdict.better:
        puppet.click(move.to)
    while not puppet.scene.retry.comparison:
        puppet.tick()
    yield "review-tried-again"
    puppet.click("back")


def _real_dice(puppet: Puppet) -> Iterator[str]:
    wake_computer(puppet, Cat.MAUNZ)
    puppet.click("door")
    puppet.click("house rules")
    for key in ("real dice", "stay and eat"):
        puppet.click(key)
    yield "house-rules-on"
    puppet.click("back")
    puppet.click("back")
    puppet.click("race")
    for key in ("dog 6", "cat 3"):
        puppet.wait_for_prompt()
        puppet.click(key)
    yield "play-real-dice"
    puppet.click("menu")
    puppet.click("home")
    yield "home-unfinished"
    puppet.click("anew")
    yield "home-anew"
    puppet.click("anew")
    puppet.click("door")
    puppet.click("shelf")
    puppet.wait(0.5)
    yield "shelf-games"
    puppet.click("delete 0")
    yield "question-delete"
    puppet.click("yes")
    puppet.wait(0.3)
    puppet.click("bin")
    puppet.wait(0.3)
    yield "shelf-bin"
    puppet.click("bring back 0")
    puppet.wait(0.3)
    puppet.click("share 0")
    yield "question-shared"
    puppet.click("no")
    puppet.click("back")
    puppet.click("back")


def _editor(puppet: Puppet) -> Iterator[str]:
    puppet.click("rooms")
    puppet.click("build")
    for key in ("b3", "b4", "chair", "c3", "plus 0"):
        puppet.click(key)
    yield "editor"
    puppet.click("garden")
    yield "editor-garden"
    for key in ("wall", "b2", "a3"):
        puppet.click(key)
    yield "editor-problem"
    puppet.click("undo")
    puppet.click("save")
    puppet.click("rooms")
    yield "rooms-own"
    for key in ("build", "a3", "clear", "back", "delete 5", "yes", "bin"):
        puppet.click(key)
    yield "rooms-bin"
    puppet.click("bring back 0")
    puppet.click("back")


def _bedtime(puppet: Puppet) -> Iterator[str]:
    puppet.app.go(To.HOME)
    for key in ("door", "last game"):
        puppet.click(key)
    yield "message-last-game"
    puppet.click("all right")
    yield "home-last-game"
    for name, is_night in (("night", True), ("nap", False)):
        with patch.object(Bedtime, "is_night", is_night):
            for key in ("race", "menu", "door", "stop now"):
                puppet.click(key)
        puppet.tick(6)
        yield f"bedtime-{name}"
        puppet.click("wake")


def _troubles(puppet: Puppet) -> Iterator[str]:
    bad = puppet.household.folders.autosave.with_name("a friend's room.json")
    bad.write_text('{"format": 1, "name": "Attic", "rows": ["#SS#S", "..?..", "..r"]}')
    puppet.drop(bad)
    yield "message-bad-room"
    puppet.click("all right")
    puppet.household.autosaver.failed = True
    puppet.tick()
    yield "not-saved"
