"""What the narrator says while presents are unwrapped and cats are dressed."""

from minz_game.words.narration.line import Line

A_PRESENT_FOR = Line("A present for {cat}! Press it to open it.")
PRESS_THE_PARCEL = Line("Press the parcel, and see what is inside.")
LOOKS_LOVELY = Line("How lovely you look!")
ALL_FOUND = Line("You have found all the presents!")
PLAY_AGAIN = Line("Shall we play again? Press the big yellow button.")

WHAT_TO_WEAR = Line("What shall your cat wear? Press a present.")
A_FREE_CAT = Line("Do you want this cat? Then press the yellow button.")
NOW_YOUR_CAT = Line("Now {cat} is your cat.")
ALL_COMES_ALONG = Line("All your things have come along.")
HOW_TO_EARN = Line("Play a game to the last fish, and you get a present.")
