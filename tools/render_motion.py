"""Films the game: `python -m tools.render_motion`.

It writes a strip of frames from every animation, and the README's pictures.
"""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from minz_game.play.game.history import History, new_saved_game
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.path import shipped_chapters
from minz_game.presentation.portraits import Portrait
from minz_game.rules.actions import Action, MoveBowl, MoveCat, MoveDog, Roll, RollForStart
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup, Temper
from minz_game.ui.kit.destinations import To, ToPlay
from tools.families import add_person
from tools.puppet import Puppet
from tools.table_tour import TWO_CATS_OUT, stage_together, team

SEATS = (
    Seat(Cat.MINZ),
    Seat(Cat.MAUNZ),
    Seat(Cat.LUNA, PlayedBy.EASY),
    Seat(Cat.COCO, PlayedBy.HARD),
)
SEED = 3
FILM_SIZE = 1280, 720
GIF_SIZE = 880, 495
GIF_FRAME = 0.07
STRIP_FRAMES = 8

WHO_STARTS = RollForStart(6), RollForStart(1), RollForStart(2), RollForStart(3)
FIRST_ROUND = (
    *(Roll(4, 2), MoveCat("e5"), MoveDog("c7")),
    *(Roll(4, 1), MoveCat("f4"), MoveDog("d7")),
    *(Roll(5, 1), MoveCat("g4"), MoveDog("d6")),
    *(Roll(2, 2), MoveCat("d2"), MoveDog("d4")),
)
# Minz eats, then Bello leaps over Maunz and catches Luna.
MINZ_ROLLS = *WHO_STARTS, *FIRST_ROUND, Roll(4, 3)


def stage(puppet: Puppet, actions: tuple[Action, ...]) -> None:
    history = History(new_saved_game(Setup(puppet.household.rooms.board, SEATS), SEED))
    for action in actions:
        history.take(action)
    puppet.app.go(ToPlay(puppet.household.host.resume(history.game)))
    puppet.picture()


def frame_of(puppet: Puppet) -> Image.Image:
    return Image.frombytes("RGB", FILM_SIZE, pygame.image.tobytes(puppet.picture(), "RGB"))


def film(puppet: Puppet, click: str, seconds: float) -> Iterator[Image.Image]:
    """Yields every frame from a click until its animation is over."""
    puppet.click(click)
    while puppet.scene.table.is_animating:
        yield frame_of(puppet)
        puppet.tick(seconds)


def strips(puppet: Puppet) -> Iterator[tuple[str, list[Image.Image]]]:
    shut_in = *WHO_STARTS, Roll("circle", 5), MoveBowl("h5"), MoveDog("e2")
    for name, actions, clicks in (
        ("who-starts", (), ("dice",)),
        ("roll", MINZ_ROLLS[:-1], ("dice",)),
        ("turn", MINZ_ROLLS, ("f8", "g4", "armchair")),
        ("bowl", (*WHO_STARTS, Roll("circle", 1)), ("h4",)),
        ("shut-in", shut_in, ("dice",)),
    ):
        stage(puppet, actions)
        for click in clicks:
            yield f"{name}-{click}", list(film(puppet, click, 1 / 30))
    for name, temper, actions, click in (
        ("bello-catches", Temper.PLAYFUL, TWO_CATS_OUT, "f5"),
        ("bello-naps", Temper.SLEEPY, (Roll(1, 5),), "e2"),
    ):
        stage_together(puppet, team(2, temper), actions)
        yield name, list(film(puppet, click, 1 / 30))


def readme_film(puppet: Puppet) -> Iterator[Image.Image]:
    stage(puppet, MINZ_ROLLS)
    for click in ("f8", "g4", "sofa", "dice"):
        for pointing in (False, True):
            if pointing:
                puppet.point_at(click)
            yield from [frame_of(puppet)] * 9
        yield from film(puppet, click, GIF_FRAME)
    yield from [frame_of(puppet)] * 15


def readme_stills(puppet: Puppet) -> Iterator[str]:
    """Brings each of the README's screens into view, and yields its name."""
    before = puppet.context.people
    puppet.context.change_people(replace(before, awake=frozenset({Cat.MINZ})))
    add_person(puppet, Cat.MINZ, True, name="Zoé", portrait=Portrait.PLAITS, wears="party-hat")
    add_person(puppet, Cat.LUNA, name="Papa", portrait=Portrait.MAN)
    yield "home"
    stage_together(puppet, puppet.household.host.setup(Temper.PLAYFUL), TWO_CATS_OUT)
    yield "together"
    puppet.app.go(To.HOME)
    for puzzle in shipped_chapters()[Chapter.COUNTING][:5]:
        puppet.household.puzzle_progress.record(puppet.context.people.owner_of(Cat.MINZ), puzzle)
    puppet.click("puzzles")
    puppet.click("minz person")
    yield "puzzles"
    puppet.context.change_people(before)


def save_strip(frames: list[Image.Image], path: Path) -> None:
    width, height = FILM_SIZE[0] // 2, FILM_SIZE[1] // 2
    sheet = Image.new("RGB", (width * STRIP_FRAMES // 2, height * 2))
    for index in range(STRIP_FRAMES):
        frame = frames[index * (len(frames) - 1) // (STRIP_FRAMES - 1)]
        row, column = divmod(index, STRIP_FRAMES // 2)
        sheet.paste(frame.reduce(2), (column * width, row * height))
    sheet.save(path)


def save_gif(frames: list[Image.Image], path: Path) -> None:
    # One palette for all, so that only what moves is stored.
    small = [frame.resize(GIF_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    sample = Image.new("RGB", (GIF_SIZE[0], 2 * GIF_SIZE[1]))
    sample.paste(small[0])
    sample.paste(small[-1], (0, GIF_SIZE[1]))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    first.save(path, save_all=True, append_images=rest, duration=int(GIF_FRAME * 1000), loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("pictures/motion"))
    parser.add_argument("--calm", action="store_true", help="with reduced motion")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as home,
        Puppet(Path(home), FILM_SIZE, reduced_motion=args.calm) as puppet,
    ):
        for name in readme_stills(puppet):
            frame_of(puppet).save(args.out / f"{name}.png", optimize=True)
        for name, frames in strips(puppet):
            save_strip(frames, args.out / f"{name}.png")
        save_gif(list(readme_film(puppet)), args.out / "play.gif")
    print(f"The pictures are in {args.out}")


if __name__ == "__main__":
    main()
