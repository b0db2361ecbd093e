import pytest

from minz_game.ui.paint.lettering import Lettering

SENTENCE = "Well done! Now you know how to play."


def test_no_word_is_left_alone_on_the_last_line():
    lettering = Lettering()
    width = lettering.width(SENTENCE, 24) - 1
    block = lettering.fit(SENTENCE, (width, 100), 24, 24, by_force=False)
    assert block.lines == ("Well done! Now you", "know how to play.")


@pytest.mark.parametrize("width", range(70, 500, 43))
def test_even_lines_keep_every_word_and_stay_in_the_box(width):
    lettering = Lettering()
    block = lettering.fit(SENTENCE, (width, 300), 24, 24, by_force=False)
    assert block.fits
    assert " ".join(block.lines) == SENTENCE
    assert max(lettering.width(line, 24) for line in block.lines) <= width
