"""Random clicks, keys, drags and resizes: `python -m benchmarks.random_input`."""

import argparse
import pkgutil
import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from minz_game.ui import scenes
from minz_game.ui.paint.painter import Point
from tools.puppet import Puppet

KEYS = (
    *(pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_ESCAPE, pygame.K_F11, pygame.K_BACKSPACE, pygame.K_z, pygame.K_y),
)
SIZES = ((800, 600), (1024, 768), (1280, 720), (1400, 600), (801, 1000), (320, 200))
DRAWN_SHARE = 0.2


@dataclass
class Report:
    inputs: Counter[str] = field(default_factory=Counter)
    """By scene."""
    finished: set[str] = field(default_factory=set)
    """The games that were played until the bowl was empty."""
    overflowed: set[str] = field(default_factory=set)

    @property
    def unvisited(self) -> set[str]:
        return {module.name for module in pkgutil.iter_modules(scenes.__path__)} - set(self.inputs)


def run(inputs: int, seed: int, home: Path, report: Report) -> None:
    rng = random.Random(seed)
    with Puppet(home, SIZES[0], seed) as puppet:
        for count in range(inputs):
            report.inputs[puppet.scene_name] += 1
            # For long stretches the player keeps to the game, so that games get finished.
            _act(puppet, rng, is_patient=count // 500 % 2 == 1)
            puppet.tick(rng.choice((0.02, 0.25, 0.25, 2)))
            if rng.random() < DRAWN_SHARE:
                puppet.app.draw(puppet.surface)
            puppet.app.stack.wants_to_quit = False
            assert any(widget.enabled for widget in puppet.scene.widgets()), "a dead end"
            if puppet.scene_name == "play" and rng.random() < 0.01:
                puppet.wait_for_prompt()
            if puppet.scene_name == "result" and puppet.scene.session.state.food == 0:
                report.finished.add(puppet.scene.session.game.id)
        assert not puppet.library.autosaver.failed
        assert not puppet.library.home.log.exists()
        report.overflowed |= puppet.app.supplies.overflowed


def _act(puppet: Puppet, rng: random.Random, is_patient: bool) -> None:
    widgets, chance = puppet.widgets, rng.random()
    if is_patient and puppet.scene_name == "play" and chance < 0.97:
        focus = puppet.first_focus
        moves = [key for key, widget in widgets.items() if widget.is_move]
        if moves:
            puppet.click(focus if " die " not in focus else rng.choice(moves))
        else:
            puppet.press(pygame.K_SPACE)
    elif chance < 0.45:
        puppet.click(rng.choice(list(widgets)), at_once=rng.random() < 0.2)
    elif chance < 0.6:
        puppet.click(_anywhere(puppet, rng), at_once=rng.random() < 0.2)
    elif chance < 0.7:
        start = rng.choice([_anywhere(puppet, rng), rng.choice(list(widgets.values())).rect.center])
        puppet.drag(start, *(_anywhere(puppet, rng) for _ in range(3)))
    elif chance < 0.97:
        puppet.press(rng.choice(KEYS), rng.choice((0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)))
    elif chance < 0.997:
        puppet.type(rng.choice(("a", "ß", "猫", " ", "{x}", "\n", "🐈", "W" * 12)))
    else:
        puppet.resize(rng.choice(SIZES))


def _anywhere(puppet: Puppet, rng: random.Random) -> Point:
    area = puppet.context.area
    return rng.uniform(-10, area.w + 10), rng.uniform(-10, area.h + 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    report, per_family = Report(), 5000
    for done in range(0, args.inputs, per_family):
        with tempfile.TemporaryDirectory() as home:
            run(min(per_family, args.inputs - done), args.seed + done, Path(home), report)
    print(f"{report.inputs.total()} inputs, no crash and no dead end")
    print("by scene:", ", ".join(f"{name} {count}" for name, count in report.inputs.most_common()))
    print(f"games finished: {len(report.finished)}")
    print(f"scenes not visited: {sorted(report.unvisited) or 'none'}")
    print(f"texts too long for their box: {sorted(report.overflowed) or 'none'}")


if __name__ == "__main__":
    main()
