"""What the narrator says of the seats on the start screen, and at the gate."""

from minz_game.words.narration.line import Line

THIS_IS = Line("This is {cat}.")
A_SMALL_CHILD = Line("A small child plays this cat.")
A_BIGGER_PLAYER = Line("Someone bigger plays this cat.")
A_COMPUTER = Line("The computer plays this cat.")
ASLEEP = Line("This lets the cat sleep.")

FOR_GROWN_UPS = Line("That is for grown-ups. Press the yellow button to go back.")
