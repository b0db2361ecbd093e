"""What the narrator says on the home screen."""

from minz_game.words.narration.line import Line

WHO_PLAYS = Line("Wake up the cats who want to play.")
PICK_A_GAME = Line("Press a big picture to play.")
WHICH_ANEW = Line("Which game shall we start anew? Press its picture.")
STAYS_AWAKE = Line("Somebody has to stay awake to play.")
