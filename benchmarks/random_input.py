"""Random clicks, fingers, keys, drags and resizes: `python -m benchmarks.random_input`.

The narrator is on, and the game is restarted whenever it is closed, and now and then besides.
With `--small-child`, the family has one and nobody answers the gate's question.
"""

import argparse
import pkgutil
import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import pygame

from minz_game.play.family.draft import BARE
from minz_game.presentation.narration import Narration
from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.storage.files.reading import read_game
from minz_game.ui import scenes
from minz_game.ui.kit.destinations import To
from minz_game.ui.paint.painter import Point
from tools.families import add_person, wake_computer
from tools.puppet import Puppet
from tools.tour import open_gate

KEYS = (
    *(pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_ESCAPE, pygame.K_F11, pygame.K_BACKSPACE, pygame.K_z, pygame.K_y),
    *(pygame.K_DELETE, pygame.K_HOME, pygame.K_a),
    *range(pygame.K_0, pygame.K_9 + 1),
)
SIZES = ((800, 600), (1024, 768), (1280, 720), (1400, 600), (801, 1000), (320, 200))
KEY_ROWS = "1234567890", "qwertyuiop", "asdfghjkl\r", "zxcvbnm  \t"
DRAWN_SHARE = 0.05
MOST_INPUTS_TO_A_START = 500


@dataclass
class Report:
    inputs: Counter[str] = field(default_factory=Counter)
    """By scene."""
    starts: int = 0
    finished: dict[str, str] = field(default_factory=dict)
    """By id, the kind of each game that was played until the bowl was empty."""
    kept: int = 0
    """The games that a small child began, all found on the shelf at the end."""
    overflowed: set[str] = field(default_factory=set)

    @property
    def unvisited(self) -> set[str]:
        return {module.name for module in pkgutil.iter_modules(scenes.__path__)} - set(self.inputs)


def run(inputs: int, seed: int, folder: Path, report: Report, is_child: bool = False) -> None:
    """Gives one family so many inputs, over as many starts as that takes."""
    rng, games = random.Random(seed), set[str]()
    random.seed(seed)  # For the gate's questions.
    with Puppet(folder, narration=Narration.ALWAYS) as puppet:
        if is_child:
            _furnish(puppet)
        guarded = _guarded(puppet)
    while inputs:
        with Puppet(folder, SIZES[0], rng.randrange(10**6), as_launched=is_child) as puppet:
            report.starts += 1
            is_bedtime = is_child and _may_be_bedtime(puppet, rng)
            for _ in range(min(inputs, 30 if is_bedtime else MOST_INPUTS_TO_A_START)):
                inputs -= 1
                _give_one_input(puppet, rng, report)
                if running := puppet.household.games.running:
                    games.add(running.id)
                if is_child:
                    assert puppet.context.is_gate_shut, "a child opened the gate"
                    assert _guarded(puppet) == guarded, "a child changed what is behind the gate"
                    assert not is_bedtime or puppet.scene_name in ("bedtime", "gate")
                elif puppet.scene_name == "gate" and rng.random() < 0.7:
                    open_gate(puppet)
                if puppet.app.stack.wants_to_quit:
                    break
            if is_bedtime:
                puppet.context.bedtime.call_off()
            puppet.tick()
            assert not puppet.household.autosaver.failed
            assert not puppet.household.folders.log.exists()
            report.overflowed |= puppet.app.supplies.overflowed
    if is_child:
        with Puppet(folder) as puppet:
            assert _guarded(puppet) == guarded
            assert games <= {read_game(path).id for path in puppet.household.games.paths()}
        report.kept += len(games)


def _furnish(puppet: Puppet) -> None:
    """Makes a family with a small child, two more people, a computer and a room of its own."""
    puppet.household.rooms.keep(replace(BARE, name="Ours"))
    add_person(puppet, Cat.MINZ, name="Zoé", portrait=Portrait.PLAITS, small_child=True)
    add_person(puppet, Cat.MAUNZ, name="Tom", aids={"head_start": 1})
    add_person(puppet, Cat.LUNA, name="Papa", portrait=Portrait.MAN)
    wake_computer(puppet, Cat.COCO, PlayedBy.EASY)


def _may_be_bedtime(puppet: Puppet, rng: random.Random) -> bool:
    """Now and then a grown-up stops the playing. Returns whether one has."""
    if rng.random() < 0.1:
        puppet.context.bedtime.stop_now()
        puppet.app.go(To.HOME)
    return puppet.context.bedtime.is_asleep


def _guarded(puppet: Puppet) -> object:
    """Returns what only a grown-up may change: the people, the computers, settings and rooms.

    The wardrobe is the child's, so which cat a person has, and what it wears, are left out.
    """
    people, folders = puppet.context.people, puppet.household.folders
    persons = [replace(each, cat=Cat.MINZ, wears="") for each in people.everyone.values()]
    computers = sorted(repr(replace(people.player_of(cat), wears="")) for cat in people.free_cats)
    moments = {"last_game_since": 0, "sleeping_since": 0}
    settings = replace(puppet.context.settings, muted=False, room="", **moments)
    rooms = {path.name: path.read_bytes() for path in folders.rooms.glob("*")}
    return persons, computers, settings, rooms


def _give_one_input(puppet: Puppet, rng: random.Random, report: Report) -> None:
    report.inputs[puppet.scene_name] += 1
    # For long stretches the player keeps to the game, so that games get finished.
    _act(puppet, rng, is_patient=report.inputs.total() // 400 % 2 == 1)
    puppet.tick(rng.choice((0.02, 0.25, 0.25, 2)))
    if rng.random() < DRAWN_SHARE:
        puppet.app.draw(puppet.surface)
    assert any(widget.enabled for widget in puppet.scene.widgets()), "a dead end"
    if puppet.scene_name == "play" and rng.random() < 0.01:
        puppet.wait_for_prompt()
    if puppet.scene_name == "result" and not (game := puppet.scene.session.game).finished_early:
        report.finished[game.id] = "Together" if game.setup.together else "race"


def _act(puppet: Puppet, rng: random.Random, is_patient: bool) -> None:
    widgets, chance = puppet.widgets, rng.random()
    if is_patient and hasattr(puppet.scene, "table") and chance < 0.97:
        focus = puppet.first_focus
        moves = [key for key, widget in widgets.items() if widget.is_move]
        if moves:
            is_led = focus in widgets and not puppet.context.settings.real_dice
            puppet.click(focus if is_led else rng.choice(moves))
        else:
            puppet.press(pygame.K_SPACE)
    elif chance < 0.45:
        puppet.click(rng.choice(list(widgets)), at_once=rng.random() < 0.2)
    elif chance < 0.6:
        puppet.click(_anywhere(puppet, rng), at_once=rng.random() < 0.2)
    elif chance < 0.68:
        start = rng.choice([_anywhere(puppet, rng), rng.choice(list(widgets.values())).rect.center])
        puppet.drag(start, *(_anywhere(puppet, rng) for _ in range(3)))
    elif chance < 0.69:
        puppet.wheel(rng.choice((-1, 1)))
    elif chance < 0.72:
        _jumble_of_fingers(puppet, rng)
    elif chance < 0.74:
        _flat_hand(puppet, rng)
    elif chance < 0.97:
        mods = 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_ALT
        puppet.press(rng.choice(KEYS), rng.choice(mods))
    elif chance < 0.997:
        puppet.type(
            rng.choice(("a", "ß", "猫", "ş", "ليلى", "\u0301", " ", "{x}", "\n", "🐈", "W" * 12))
        )
    else:
        puppet.resize(rng.choice(SIZES))


def _flat_hand(puppet: Puppet, rng: random.Random) -> None:
    """Holds a patch of neighbouring keys down for four seconds."""
    left, top = rng.randrange(7), rng.randrange(len(KEY_ROWS))
    keys = [ord(key) for row in KEY_ROWS[top : top + 2] for key in row[left : left + 4]]
    for key in rng.sample(keys, len(keys)):
        puppet.key_down(key)
    puppet.tick(4)
    for key in keys:
        puppet.key_up(key)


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
        with tempfile.TemporaryDirectory() as folder:
            inputs = min(per_family, args.inputs - done)
            run(inputs, args.seed + done, Path(folder), report, args.small_child)
    print(f"{report.inputs.total()} inputs over {report.starts} starts, no crash and no dead end")
    print("by scene:", ", ".join(f"{name} {count}" for name, count in report.inputs.most_common()))
    print("games finished:", dict(Counter(report.finished.values())))
    if args.small_child:
        print(f"no person, room or gated setting changed, all {report.kept} games are on the shelf")
    print(f"scenes not visited: {sorted(report.unvisited) or 'none'}")
    print(f"texts too long for their box: {sorted(report.overflowed) or 'none'}")


if __name__ == "__main__":
    main()
