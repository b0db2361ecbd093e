import pytest

from minz_game.presentation.languages import Language
from minz_game.rules.setup import Cat
from minz_game.words.narration.game_lines import BOWL_EMPTY, BOWL_MOVED, TIED, YOUR_TURN
from minz_game.words.narration.line import Line
from minz_game.words.narration.narrator import Narrator

CUT = "(cut)"


class Listener(list):
    def speak(self, speech):
        self.append(speech.text)

    def stop_speaking(self):
        self.append(CUT)


@pytest.fixture
def heard():
    return Listener()


@pytest.fixture
def narrator(heard):
    narrator = Narrator(heard)
    narrator.speak_in(Language.ENGLISH)
    return narrator


def finish(narrator):
    while narrator.is_speaking:
        narrator.update(0.1)


def test_a_line_waits_for_the_end_of_the_one_before(narrator, heard):
    narrator.add(BOWL_MOVED, BOWL_EMPTY)
    narrator.update(narrator.seconds_of(BOWL_MOVED))
    assert heard == ["The bowl has moved!"]
    narrator.update(0.3)
    assert heard == ["The bowl has moved!", "The bowl is empty!"]


def test_a_line_that_cuts_in_stops_the_voice_first_and_drops_what_waited(narrator, heard):
    narrator.add(BOWL_MOVED, TIED)
    narrator.say(BOWL_EMPTY)
    finish(narrator)
    assert heard == ["The bowl has moved!", CUT, "The bowl is empty!"]


def test_a_line_that_would_come_too_late_is_left_out(narrator, heard):
    narrator.add(BOWL_MOVED)
    narrator.add(TIED, within=0.5)
    narrator.add(BOWL_EMPTY, within=5)
    finish(narrator)
    assert heard == ["The bowl has moved!", "The bowl is empty!"]


def test_only_what_is_taken_back_is_cut_or_left_out(narrator, heard):
    narrator.add(BOWL_MOVED, TIED, BOWL_EMPTY)
    narrator.take_back(TIED)
    assert CUT not in heard
    narrator.take_back(BOWL_MOVED)
    finish(narrator)
    assert heard == ["The bowl has moved!", CUT, "The bowl is empty!"]


def test_the_forms_of_a_line_take_turns_whichever_cat_it_is_about(narrator, heard):
    narrator.add(*(YOUR_TURN.of(cat) for cat in (Cat.MINZ, Cat.LUNA, Cat.LUNA)))
    finish(narrator)
    assert heard == ["Your turn, Minz!", "Now you, Luna!", "Your turn, Luna!"]


def test_a_change_of_language_cuts_the_old_one_short(narrator, heard):
    narrator.add(BOWL_MOVED, TIED)
    narrator.speak_in(Language.GERMAN)
    narrator.add(BOWL_EMPTY)
    finish(narrator)
    assert heard == ["The bowl has moved!", CUT, "Der Napf ist leer!"]


def test_switched_off_it_keeps_nothing_for_later_and_nobody_waiting(narrator, heard):
    narrator.speak_in(None)
    narrator.say(BOWL_MOVED)
    assert (narrator.is_speaking, narrator.seconds_of(BOWL_MOVED)) == (False, 0)
    narrator.speak_in(Language.ENGLISH)
    narrator.update(1)
    assert heard == []


def test_a_missing_clip_holds_nothing_up(narrator, heard):
    narrator.add(Line("Nobody has recorded this."), BOWL_EMPTY)
    narrator.update(0.3)
    assert heard[-1] == "The bowl is empty!"
