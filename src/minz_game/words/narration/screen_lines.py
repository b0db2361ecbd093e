"""What the narrator says on the start screen, and of questions and messages."""

from minz_game.words.narration.line import Line

HELLO = Line("Hello! How nice that you're here. The cats are hungry!")
HOW_TO_START = Line("Press the big yellow button to play.")

TAKE_BACK = Line("Take back {cat}'s move?")
YES_OR_NO = Line("Press the tick for yes, or the cross for no.")
FOR_A_GROWN_UP = Line("Here is a message for a grown-up.")
GO_ON = Line("Press the tick to go on.")
