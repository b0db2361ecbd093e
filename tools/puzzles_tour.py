"""The tour of the puzzles: whose path it is, the path, and a puzzle failed, hinted and solved."""

from collections.abc import Iterator

from minz_game.ai.puzzle_solver import solutions
from minz_game.play.game.prompt import Safety, choice_for
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.path import shipped_chapters
from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat
from minz_game.rules.turn import legal_actions
from tools.families import add_person
from tools.puppet import Puppet


def settle(puppet: Puppet) -> bool:
    """Waits for the puzzle's next choice. Returns False if the try ends first."""
    table = puppet.scene.table
    while not (table.prompt or table.is_over):
        puppet.tick(0.25)
    puppet.tick()
    return not table.is_over


def solve_by_clicks(puppet: Puppet) -> None:
    """Clicks the ends of the solution, for a player who does not count the steps."""
    for move in solutions(puppet.scene.attempt.state)[0]:
        settle(puppet)
        puppet.click(move.to)
    settle(puppet)


def walk_into_danger(puppet: Puppet) -> str:
    """Makes a move that Bello catches, and returns its end."""
    settle(puppet)
    state = puppet.scene.attempt.state
    choices = (choice_for(state, move) for move in legal_actions(state))
    end = next(choice.target for choice in choices if choice.safety is Safety.DANGER)
    puppet.click(end)
    settle(puppet)
    return end


def puzzles_tour(puppet: Puppet) -> Iterator[str]:
    """Begins and ends on the home screen, and leaves the people as it found them."""
    before, chapters = puppet.context.people, shipped_chapters()
    tom = add_person(puppet, Cat.COCO, name="Tom", portrait=Portrait.BIG_BOY)
    for puzzle in (*chapters[Chapter.COUNTING], *chapters[Chapter.DETOURS][:3]):
        puppet.household.puzzle_progress.record(tom, puzzle)
    puppet.click("puzzles")
    yield "whose-path"
    puppet.click("coco person")
    yield "path"
    puppet.change(all_puzzles_open=True)
    puppet.click("chapter traps")
    puppet.click("play puzzle")
    settle(puppet)
    yield "puzzle-lesson"
    walk_into_danger(puppet)
    yield "puzzle-failed"
    puppet.click("back")
    puppet.click("chapter hungry")
    puppet.click("stone 12")
    settle(puppet)
    puppet.click("hint")
    yield "puzzle-hint"
    solve_by_clicks(puppet)
    yield "puzzle-solved"
    puppet.click("back")
    puppet.click("home")
    puppet.change(all_puzzles_open=False)
    puppet.context.change_people(before)
