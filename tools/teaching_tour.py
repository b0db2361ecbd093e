"""The part of the tour that goes through the lessons, and through Together from card to result."""

from collections.abc import Iterator

from minz_game.play.game.prompt import Safety
from minz_game.ui.table.spots import key_of
from tools.puppet import Puppet, name_of


def lessons_tour(puppet: Puppet) -> Iterator[str]:
    """Follows the lessons that are open to their end."""
    seen = set()
    while puppet.scene_name == "tutorial":
        name = f"tutorial-{name_of(puppet.scene.lessons.cue).replace(' ', '-')}"
        if name not in seen:
            seen.add(name)
            yield name
        if puppet.first_focus:
            puppet.click(puppet.first_focus)
        else:
            puppet.tick(0.5)


def together_tour(puppet: Puppet) -> Iterator[str]:
    """Goes from the home screen through a first game of Together, which Bello wins, and back."""
    puppet.click("together")
    yield from (name for name in lessons_tour(puppet) if name != "tutorial-roll-again")
    yield "temper"
    puppet.click("hungry")
    while puppet.wait_for_prompt():
        prompt = puppet.scene.table.prompt
        dangers = (each for each in prompt.choices if each.safety is Safety.DANGER)
        puppet.click(name_of(key_of(next(dangers, prompt.suggested))))
    puppet.wait(2)
    yield "result-together"
    puppet.click("home")
