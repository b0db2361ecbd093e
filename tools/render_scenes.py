"""Renders every scene to a PNG: `python -m tools.render_scenes`."""

import argparse
import tempfile
from pathlib import Path

import pygame

from minz_game.presentation.languages import Language
from tools.puppet import Puppet
from tools.tour import tour

SIZES = ("800x600", "1280x720", "1920x1080")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("pictures"), help="the folder to fill")
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WIDTHxHEIGHT")
    parser.add_argument("--languages", nargs="+", type=Language, default=list(Language))
    parser.add_argument("--grey", action="store_true", help="in greyscale")
    args = parser.parse_args()
    for language in args.languages:
        with (
            tempfile.TemporaryDirectory() as folder,
            Puppet(Path(folder), language=language) as puppet,
        ):
            for name in tour(puppet):
                for size in args.sizes:
                    _save(puppet, size, args.out / f"{language}-{size}" / f"{name}.png", args.grey)
            for text in sorted(puppet.app.supplies.overflowed):
                print(f"Too long for its box: {text}")
    print(f"The pictures are in {args.out}")


def _save(puppet: Puppet, size: str, path: Path, grey: bool) -> None:
    width, height = map(int, size.split("x"))
    puppet.resize((width, height))
    picture = puppet.picture()
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.transform.grayscale(picture) if grey else picture, path)


if __name__ == "__main__":
    main()
