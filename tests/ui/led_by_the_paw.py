"""A child who cannot read, and presses only where the paw points."""

from typing import NamedTuple

from tests.ui.senses.sight import Sight

SECONDS_TO_AIM = 1
GLANCE = 0.2


class Prompted(NamedTuple):
    scene: str
    screen: Sight
    said: list
    """Since the click before."""
    steps_taken: int
    seconds: float


def follow_the_paw(watcher):
    """She waits for the paw, hears the narrator out, takes aim, and presses the paw itself."""
    seconds = aiming = 0
    while seconds < 15 * 60:
        watcher.tick(GLANCE)
        seconds += GLANCE
        # Drawing is slow, so the scene is asked when a look is worth it, but never where.
        scene = watcher.scene
        is_led = scene.attention.is_pointing and scene.paw_key and not scene.narrator.is_speaking
        aiming = aiming + GLANCE if is_led else 0
        if aiming >= SECONDS_TO_AIM:
            aiming = 0
            screen = watcher.screen
            taken = len(scene.table.walking.taken[1:]) if hasattr(scene, "table") else 0
            yield Prompted(watcher.scene_name, screen, [*watcher.said], taken, seconds)
            watcher.said.clear()
            watcher.click(screen.sprite("pointer").at)
    raise AssertionError(f"she is stuck in {watcher.scene_name}")
