"""Random clicks, fingers, keys, drags and resizes: `python -m benchmarks.random_input`.

The narrator is on. With `--small-child`, one has a seat and no press is long enough for the gate.
"""

import argparse
import pkgutil
import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import pygame

from minz_game.play.family.aids import seat_switches
from minz_game.play.family.draft import BARE
from minz_game.play.family.first_start import with_small_child
from minz_game.presentation.narration import Narration
from minz_game.storage.files.reading import read_game
from minz_game.ui import scenes
from minz_game.ui.paint.painter import Point
from tools.puppet import Puppet
from tools.tour import open_gate

KEYS = (
    *(pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_ESCAPE, pygame.K_F11, pygame.K_BACKSPACE, pygame.K_z, pygame.K_y),
    *(pygame.K_DELETE, pygame.K_HOME, pygame.K_a),
)
SIZES = ((800, 600), (1024, 768), (1280, 720), (1400, 600), (801, 1000), (320, 200))
DRAWN_SHARE = 0.05


@dataclass
class Report:
    inputs: Counter[str] = field(default_factory=Counter)
    """By scene."""
    finished: set[str] = field(default_factory=set)
    """The games that were played until the bowl was empty."""
    kept: int = 0
    """The games that a small child began, all found on the shelf at the end."""
    overflowed: set[str] = field(default_factory=set)

    @property
    def unvisited(self) -> set[str]:
        return {module.name for module in pkgutil.iter_modules(scenes.__path__)} - set(self.inputs)


def run(inputs: int, seed: int, home: Path, report: Report, is_child: bool = False) -> None:
    rng = random.Random(seed)
    with Puppet(home, SIZES[0], seed, narration=Narration.ALWAYS) as puppet:
        if is_child:
            _furnish(puppet)
        guarded, games = _guarded(puppet), set()
        for count in range(inputs):
            report.inputs[puppet.scene_name] += 1
            # For long stretches the player keeps to the game, so that games get finished.
            _act(puppet, rng, is_patient=count // 500 % 2 == 1)
            puppet.tick(rng.choice((0.02, 0.25, 0.25, 2)))
            if rng.random() < DRAWN_SHARE:
                puppet.app.draw(puppet.surface)
            puppet.app.stack.wants_to_quit = False
            if running := puppet.household.games.running:
                games.add(running.id)
            if is_child:
                assert _guarded(puppet) == guarded, "a child got past the gate"
            elif puppet.scene_name == "gate" and rng.random() < 0.7:
                open_gate(puppet)
            assert any(widget.enabled for widget in puppet.scene.widgets()), "a dead end"
            if puppet.scene_name == "play" and rng.random() < 0.01:
                puppet.wait_for_prompt()
            if puppet.scene_name == "result" and puppet.scene.session.state.food == 0:
                report.finished.add(puppet.scene.session.game.id)
        puppet.tick()
        if is_child:
            assert games <= {read_game(path).id for path in puppet.household.games.shelf.paths()}
            report.kept += len(games)
        assert not puppet.household.autosaver.failed
        assert not puppet.household.folders.log.exists()
        report.overflowed |= puppet.app.supplies.overflowed


def _furnish(puppet: Puppet) -> None:
    """A family with a room of its own, and a small child."""
    puppet.household.rooms.keep(replace(BARE, name="Ours"))
    puppet.context.change_people(with_small_child(puppet.context.people))


def _guarded(puppet: Puppet) -> object:
    """The rooms, and the settings behind the gate. A seat's aids follow it from cat to cat."""
    now = puppet.context.settings
    aids = sorted([rule.value_in(seat) for rule in seat_switches()] for seat in now.seats)
    table = now.house_rules, now.childs_short_game, now.real_dice, now.gate
    files = {path.name: path.read_bytes() for path in puppet.household.folders.rooms.glob("*")}
    return now.language, now.speed, now.narration, now.volume, table, aids, files


def _act(puppet: Puppet, rng: random.Random, is_patient: bool) -> None:
    widgets, chance = puppet.widgets, rng.random()
    if is_patient and puppet.scene_name == "play" and chance < 0.97:
        focus = puppet.first_focus
        moves = [key for key, widget in widgets.items() if widget.is_move]
        if moves:
            puppet.click(rng.choice(moves) if puppet.context.settings.real_dice else focus)
        else:
            puppet.press(pygame.K_SPACE)
    elif chance < 0.45:
        puppet.click(rng.choice(list(widgets)), at_once=rng.random() < 0.2)
    elif chance < 0.6:
        puppet.click(_anywhere(puppet, rng), at_once=rng.random() < 0.2)
    elif chance < 0.7:
        start = rng.choice([_anywhere(puppet, rng), rng.choice(list(widgets.values())).rect.center])
        puppet.drag(start, *(_anywhere(puppet, rng) for _ in range(3)))
    elif chance < 0.71:
        puppet.wheel(rng.choice((-1, 1)))
    elif chance < 0.73:
        _jumble_of_fingers(puppet, rng)
    elif chance < 0.97:
        puppet.press(rng.choice(KEYS), rng.choice((0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)))
    elif chance < 0.997:
        puppet.type(
            rng.choice(("a", "ß", "猫", "ş", "ليلى", "\u0301", " ", "{x}", "\n", "🐈", "W" * 12))
        )
    else:
        puppet.resize(rng.choice(SIZES))


def _jumble_of_fingers(puppet: Puppet, rng: random.Random) -> None:
    for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
        for finger in rng.sample(range(3), 3):
            puppet.finger(kind, finger, _anywhere(puppet, rng))


def _anywhere(puppet: Puppet, rng: random.Random) -> Point:
    area = puppet.context.area
    return rng.uniform(-10, area.w + 10), rng.uniform(-10, area.h + 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--small-child", action="store_true")
    args = parser.parse_args()
    report, per_family = Report(), 5000
    for done in range(0, args.inputs, per_family):
        with tempfile.TemporaryDirectory() as home:
            inputs = min(per_family, args.inputs - done)
            run(inputs, args.seed + done, Path(home), report, args.small_child)
    print(f"{report.inputs.total()} inputs, no crash and no dead end")
    print("by scene:", ", ".join(f"{name} {count}" for name, count in report.inputs.most_common()))
    print(f"games finished: {len(report.finished)}")
    if args.small_child:
        print(f"no room or gated setting changed, and all {report.kept} games are on the shelf")
    print(f"scenes not visited: {sorted(report.unvisited) or 'none'}")
    print(f"texts too long for their box: {sorted(report.overflowed) or 'none'}")


if __name__ == "__main__":
    main()
