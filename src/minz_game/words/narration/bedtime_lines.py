"""What the narrator says when playing comes to an end."""

from minz_game.words.narration.line import Line

LAST_GAME = Line("This is the last game. After it, the cats go to sleep.")
GOOD_NIGHT = Line("The cats are tired now. Thank you for playing. Good night!")
HAVE_A_NAP = Line("The cats are having a nap now. Thank you for playing. Goodbye!")
GAME_IS_KEPT = Line("Your game is kept safe.")
STILL_ASLEEP = Line("Quiet, please. The cats are asleep.")
PRESS_THE_MOON = Line("Press the moon, and the cats go to sleep.")
