"""What the narrator says as a greeting, in the menu, and of questions and messages."""

from minz_game.words.narration.line import Line

HELLO = Line("Hello! How nice that you're here. The cats are hungry!")
HOW_TO_START = Line("Press the big yellow button to play.")

GO_BACK = Line("Press the arrow to go back.")
PAUSED = Line("We're taking a break. Press the big yellow button to carry on.")

FINISH_NOW = Line("Finish now and count the fish?")
BIN_THE_GAME = Line("Put this game in the bin?")
BIN_THE_ROOM = Line("Put this room in the bin?")
GIVE_UP_THE_DRAFT = Line("Another room is half built. Give it up, and change this one?")
REPLACE_THE_ROOM = Line("Replace your room with this one?")
TAKE_BACK = Line("Take back {cat}'s move?")
YES_OR_NO = Line("Press the tick for yes, or the cross for no.")
FOR_A_GROWN_UP = Line("Here is a message for a grown-up.")
GO_ON = Line("Press the tick to go on.")
