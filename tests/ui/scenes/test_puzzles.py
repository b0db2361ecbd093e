"""The path and its puzzles, as a player sees and hears them."""

import json
from pathlib import Path

import pygame
import pytest

from minz_game.ai.puzzle_solver import after, solutions
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.path import shipped_chapters
from minz_game.play.teaching.topics import Topic
from minz_game.presentation.languages import Language
from minz_game.rules.setup import Cat
from minz_game.rules.turn import legal_actions
from minz_game.ui.kit.destinations import To, ToPlay
from minz_game.ui.kit.widgets.interaction import widget_at
from minz_game.ui.paint.palette import GOLD
from minz_game.ui.scenes.puzzles.path_pictures import Stone
from minz_game.ui.shell.app import App
from minz_game.ui.shell.opening import open_file
from minz_game.words.narration import game_lines, puzzle_lines
from minz_game.words.rule_book import PAGES
from tools.families import add_person
from tools.puzzles_tour import settle, solve_by_clicks

CHAPTERS = shipped_chapters()
SAMPLE = Path(__file__).parents[2] / "storage" / "formats" / "puzzle-1.json"


def showing(puppet):
    return type(puppet.scene).__name__


def solved_by(puppet, cat=Cat.MINZ):
    return puppet.household.puzzle_progress.solved_by(puppet.context.people.owner_of(cat))


def record(puppet, puzzles, cat=Cat.MINZ):
    for puzzle in puzzles:
        puppet.household.puzzle_progress.record(puppet.context.people.owner_of(cat), puzzle)


def open_puzzle(puppet, chapter, number):
    puppet.change(all_puzzles_open=True)
    puppet.click("puzzles")
    puppet.click(f"chapter {chapter.replace('-', ' ')}")
    puppet.click(f"stone {number}")
    settle(puppet)


def open_sample(puppet, path=SAMPLE):
    """Its way is a3, d4 and the last fish. The fish on d4 is a trap at first."""
    puppet.drop(path)
    settle(puppet)


def changed_sample(folder, **members):
    path = folder / "mine.json"
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | members))
    return path


def move(puppet, *ends):
    for end in ends:
        puppet.click(end)
        settle(puppet)


def paw_is_on(watcher, name):
    return watcher.widgets[name].rect.collidepoint(watcher.screen.sprite("pointer").at)


def written(watcher, line):
    return line.written(watcher.context.words) in watcher.screen.words()


def test_every_shipped_puzzle_is_solved_by_clicks_along_the_path(puppet):
    puppet.click("puzzles")
    for chapter, puzzles in CHAPTERS.items():
        for puzzle in puzzles:
            assert puppet.scene.chapter is chapter
            puppet.click("play puzzle")
            assert puppet.scene.attempt.puzzle == puzzle
            solve_by_clicks(puppet)
            assert puzzle.key in solved_by(puppet)
            puppet.click("back")
        if chapter is not Chapter.HUNGRY:
            assert "another puzzle" not in puppet.widgets
            puppet.click("go on")
    assert len(puppet.household.dressing_room.waiting) == 24
    assert "another puzzle" in puppet.widgets


@pytest.mark.parametrize("language", Language)
def test_a_child_who_cannot_read_solves_two_chapters_by_the_paw_and_the_bulb(language, watch):
    watcher = watch(size=(480, 360), language=language)
    add_person(watcher, Cat.MINZ, small_child=True)
    watcher.click("puzzles")
    wanted = {each.key for chapter in list(Chapter)[:2] for each in CHAPTERS[chapter]}
    strayed = set()
    for _ in range(400):
        scene = watcher.scene
        while not (scene.attention.is_pointing and scene.paw_key):
            watcher.tick(2)
        if showing(watcher) == "PuzzleScene" and scene.table.prompt:
            # Once in every third puzzle she asks the bulb, and does not wait for the paw.
            puzzle = scene.attempt.puzzle
            if len(solved_by(watcher)) % 3 == 1 and puzzle not in strayed:
                strayed.add(puzzle)
                watcher.click(watcher.screen.sprite("icon-hint").at)
                continue
        watcher.click(watcher.screen.sprite("pointer").at)
        if solved_by(watcher) == wanted:
            break
    assert solved_by(watcher) == wanted and len(strayed) == 8
    assert len(watcher.household.dressing_room.wardrobe.unwrapped) == 5
    lessons = (puzzle_lines.LESSONS[chapter] for chapter in list(Chapter)[:2])
    assert {*lessons, puzzle_lines.SOLVED, puzzle_lines.THIS_WAY} <= set(watcher.said)
    assert {Path(clip).parent.name for clip in watcher.spoken} == {language}


def test_the_path_shows_the_persons_cat_and_which_stones_are_open(watcher):
    add_person(watcher, Cat.LUNA)
    record(watcher, CHAPTERS[Chapter.COUNTING][:2], Cat.LUNA)
    watcher.click("puzzles")
    watcher.click(watcher.screen.sprite("cat-luna").at)
    screen = watcher.screen
    assert screen.sprite("cat-luna").at.x == pytest.approx(screen.sprite("stone-next").at.x, abs=2)
    assert watcher.widgets["stone 3"].rect.collidepoint(screen.sprite("stone-next").at)
    assert (len(screen.sprites("mark-paw-luna")), len(screen.sprites("stone"))) == (2, 7)
    for closed in ("stone 6", "chapter detours"):
        watcher.click(closed)
        assert (showing(watcher), watcher.scene.chapter) == ("PathScene", Chapter.COUNTING)
    watcher.click("stone 5")
    solve_by_clicks(watcher)
    assert (len(solved_by(watcher, Cat.LUNA)), len(solved_by(watcher))) == (3, 0)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_the_cat_and_its_button_are_in_the_way_of_no_other_stone(size, puppet):
    puppet.resize(size)
    puppet.click("puzzles")
    for puzzle in CHAPTERS[Chapter.COUNTING]:
        widgets = puppet.scene.widgets()
        stones = [each for each in widgets if isinstance(each, Stone) and not each.carries_the_cat]
        assert len(stones) == 11
        assert [widget_at(widgets, stone.at) for stone in stones] == stones
        record(puppet, [puzzle])
        puppet.tick()


def test_the_roll_in_use_is_the_gold_one(watcher):
    open_sample(watcher)
    move(watcher, "a3")
    screen = watcher.screen
    dice = sorted(screen.sprites("die-cat"), key=lambda die: die.at.x)
    gold = [card.rect for card in screen.cards() if card.fill == GOLD]
    assert [any(card.collidepoint(die.at) for card in gold) for die in dice] == [False, True, False]


def test_danger_shows_only_once_it_has_happened(watch):
    watcher = watch(show_dog_reach=True)
    add_person(watcher, Cat.MINZ, aids={"danger_marks": True, "stops_early": True})
    open_sample(watcher)
    watcher.point_at("d4")
    assert not [*filter(watcher.screen.sprites, ("mark-danger", "mark-dog-ends", "mark-reach"))]
    move(watcher, "d4")
    assert written(watcher, puzzle_lines.CAUGHT) and watcher.first_focus == "retry"
    watcher.click("retry")
    (sign,) = watcher.screen.sprites("mark-danger")
    assert watcher.widgets["d4"].rect.collidepoint(sign.at)


def test_undo_takes_back_one_move_even_after_the_end(watcher):
    open_sample(watcher)
    move(watcher, "a3", "c3", "a3")
    assert written(watcher, puzzle_lines.OUT_OF_ROLLS)
    watcher.press(pygame.K_z, pygame.KMOD_CTRL)
    assert (watcher.scene.attempt.state.cat, watcher.scene.attempt.state.outcome) == ("c3", None)
    watcher.click("undo")
    assert watcher.scene.attempt.state.cat == "a3"
    watcher.click("undo")
    assert watcher.scene.attempt.state.cat == "c3" and not watcher.widgets["undo"].enabled


def test_the_bulb_shows_bello_first_and_then_the_move(watcher):
    open_sample(watcher)
    watcher.click("hint")
    assert watcher.screen.sprites("mark-danger") and watcher.screen.sprites("mark-dog-ends")
    assert written(watcher, puzzle_lines.WHERE_BELLO_GOES)
    assert not watcher.screen.sprites("mark-bubble")
    watcher.click("hint")
    assert paw_is_on(watcher, "a3") and written(watcher, puzzle_lines.THIS_WAY)


def test_with_no_way_on_the_bulb_points_at_undo_and_then_leads_on(watcher):
    open_puzzle(watcher, Chapter.TWO_ROLLS, 12)
    state = watcher.scene.attempt.state
    right = solutions(state)[0][0]
    wrong = next(
        each for each in legal_actions(state) if not after(state, each).outcome and each != right
    )
    move(watcher, wrong.to)
    watcher.click("hint")
    assert paw_is_on(watcher, "undo") and written(watcher, puzzle_lines.TAKE_IT_BACK)
    watcher.click("undo")
    assert paw_is_on(watcher, right.to)


def test_neither_paw_nor_voice_gives_a_small_child_the_answer(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    open_sample(watcher)
    watcher.wait(25)
    assert paw_is_on(watcher, "hint")
    assert puzzle_lines.EMPTY_THE_BOWL in watcher.said
    assert not set(game_lines.WHAT_TO_DO[game_lines.Mark.FISH]) & set(watcher.said)


@pytest.mark.parametrize("chapter", Chapter)
def test_a_chapters_first_puzzle_teaches_with_the_narrator_and_the_paw(chapter, watcher):
    open_puzzle(watcher, chapter, 1)
    lesson, state = puzzle_lines.LESSONS[chapter], watcher.scene.attempt.state
    assert lesson in watcher.listen() and written(watcher, lesson)
    if chapter is Chapter.TRAPS:
        assert watcher.screen.sprites("mark-danger")
    watcher.tick(5)
    assert paw_is_on(watcher, solutions(state)[0][0].to)


def test_any_side_of_the_last_fish_will_do_and_a_file_is_nobodys_progress(watcher, tmp_path):
    for side in ("d4", "c5"):
        open_sample(watcher, changed_sample(tmp_path, fish=1))
        move(watcher, side)
        assert written(watcher, puzzle_lines.SOLVED)
        watcher.click("go on")
    assert (watcher.scene_name, solved_by(watcher)) == ("home", frozenset())


def test_the_rule_book_opens_on_the_rules_of_a_puzzle(watcher):
    open_sample(watcher)
    watcher.click("rules")
    assert written(watcher, PAGES[Topic.PUZZLE].rule)


def test_the_bulb_says_so_of_a_file_with_no_solution(watcher, tmp_path):
    open_sample(watcher, changed_sample(tmp_path, fish=3))
    watcher.click("hint")
    watcher.click("hint")
    assert written(watcher, puzzle_lines.NO_SOLUTION)


def test_a_puzzle_leaves_the_unfinished_game_and_the_shelf_alone(puppet):
    session = puppet.household.host.begin(puppet.household.host.setup())
    puppet.app.go(ToPlay(session))
    for _ in range(3):
        puppet.wait_for_prompt()
        puppet.click(puppet.first_focus)
    puppet.app.go(To.HOME)
    puppet.tick()
    before = puppet.household.host.unfinished(together=False), puppet.household.games.paths()
    open_puzzle(puppet, Chapter.CHAIRS, 2)
    solve_by_clicks(puppet)
    assert before[0].cursor
    assert before == (
        puppet.household.host.unfinished(together=False),
        puppet.household.games.paths(),
    )


def test_the_last_game_ends_after_this_puzzle_and_its_parcel(watcher):
    record(watcher, CHAPTERS[Chapter.COUNTING][:3])
    open_puzzle(watcher, Chapter.TRAPS, 2)
    watcher.context.bedtime.call_last_game()
    assert watcher.screen.sprites("moon")
    solve_by_clicks(watcher)
    for button in ("unwrap", "unwrap", "all right", "say goodbye"):
        assert watcher.first_focus == button
        watcher.click(button)
    assert watcher.scene_name == "bedtime"


def test_a_puzzle_from_a_file_is_a_last_game_too(watcher):
    open_sample(watcher)
    watcher.context.bedtime.call_last_game()
    solve_by_clicks(watcher)
    watcher.click("say goodbye")
    assert watcher.scene_name == "bedtime"


def test_another_one_is_a_fresh_puzzle_of_the_chapter_that_is_shown(puppet):
    record(puppet, CHAPTERS[Chapter.HUNGRY][:8])
    record(puppet, CHAPTERS[Chapter.CIRCLE][:1])
    puppet.click("puzzles")
    puppet.click("chapter circle")
    puppet.click("another puzzle")
    puzzle = puppet.scene.attempt.puzzle
    assert puzzle not in CHAPTERS[Chapter.CIRCLE] and len(puzzle.rolls) < 4
    assert "circle" in [roll.cat for roll in puzzle.rolls]
    solve_by_clicks(puppet)
    assert puzzle.key in solved_by(puppet)


def test_a_puzzle_named_on_the_command_line_is_played_and_leads_home(puppet):
    first = open_file(SAMPLE, puppet.household, puppet.context.words)
    puppet.app = App(puppet.context, puppet.household, first)
    puppet.resize((1280, 720))
    solve_by_clicks(puppet)
    puppet.click("go on")
    assert puppet.scene_name == "home"


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_a_note_of_two_lines_keeps_off_the_cards_beside_the_room(watch, size):
    watcher = watch(size=size)
    open_puzzle(watcher, Chapter.TRAPS, 1)
    screen = watcher.screen
    note = screen.card_under(screen.text("Bello is awake*")).rect
    assert not note.colliderect(screen.card_under(screen.text("Minz")).rect.inflate(8, 200))
