from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.path import PuzzlePath, shipped_chapters

CHAPTERS = shipped_chapters()
FIRST, SECOND, THIRD, *_, LAST = Chapter


def path_with(*solved, is_all_open=False):
    return PuzzlePath(CHAPTERS, {each.key for some in solved for each in some}, is_all_open)


def numbers(path, chapter):
    return [CHAPTERS[chapter].index(puzzle) + 1 for puzzle in path.playable(chapter)]


def test_the_solved_ones_and_the_next_three_are_open():
    assert numbers(path_with(), FIRST) == [1, 2, 3]
    puzzles = CHAPTERS[FIRST]
    assert numbers(path_with([puzzles[0], puzzles[2], puzzles[8]]), FIRST) == [1, 2, 3, 4, 5, 9]


def test_any_eight_of_a_chapter_open_the_next_and_no_other():
    assert numbers(path_with(CHAPTERS[FIRST][:7]), SECOND) == []
    path = path_with(CHAPTERS[FIRST][2:10])
    assert (numbers(path, SECOND), numbers(path, THIRD)) == ([1, 2, 3], [])


def test_a_grown_up_opens_everything():
    path = path_with(is_all_open=True)
    assert len(path.playable(LAST)) == 12 and path.offers_fresh_ones


def test_fresh_ones_come_after_the_last_chapter():
    assert not path_with(CHAPTERS[FIRST], CHAPTERS[LAST][:7]).offers_fresh_ones
    assert path_with(CHAPTERS[LAST][:8]).offers_fresh_ones


def test_the_path_opens_where_the_person_has_got_to():
    assert path_with(CHAPTERS[FIRST][:9]).current is FIRST
    assert path_with(CHAPTERS[FIRST][:9], CHAPTERS[SECOND][:1]).current is SECOND
    assert path_with(CHAPTERS[FIRST][:9], CHAPTERS[SECOND]).current is THIRD
    all_but_one = [*CHAPTERS.values()]
    all_but_one[1] = all_but_one[1][1:]
    assert path_with(*all_but_one).current is SECOND
    assert path_with(*CHAPTERS.values()).current is LAST
