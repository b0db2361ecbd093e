"""What the narrator says of the cats and their players, and at the gate."""

from minz_game.words.narration.line import Line

THIS_IS = Line("This is {cat}.")
A_COMPUTER = Line("The computer plays this cat.")

FOR_GROWN_UPS = Line("That is for grown-ups. Press the yellow button to go back.")
