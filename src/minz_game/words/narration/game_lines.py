"""What the narrator says during a game."""

from minz_game.play.game.escapes import Escape
from minz_game.play.game.prompt import Mark
from minz_game.rules.actions import CIRCLE, CatFace
from minz_game.rules.squares import ARMCHAIR, SOFA
from minz_game.words.narration.line import Line

LETS_PLAY = Line("Let's play! Who will eat the most fish?")
LETS_PLAY_TOGETHER = Line("Let's play! Can we get more fish than Bello?")
CARRY_ON = Line("Let's carry on!")

WHO_STARTS = Line("Who goes first? Press the dice!")
TIED = Line("It's a tie! Let's roll again.")
STARTS = Line("{cat} goes first!")

YOUR_TURN = Line("Your turn, {cat}!", "Now you, {cat}!")
ROLLED: dict[CatFace, Line] = {
    1: Line("It's a one!"),
    2: Line("It's a two!"),
    3: Line("It's a three!"),
    4: Line("It's a four!"),
    5: Line("It's a five!"),
    CIRCLE: Line("It's the circle!"),
}
# A computer's turn has time for only one line.
COMPUTER_ROLLED: dict[CatFace, Line] = {
    1: Line("{cat} rolled a one."),
    2: Line("{cat} rolled a two."),
    3: Line("{cat} rolled a three."),
    4: Line("{cat} rolled a four."),
    5: Line("{cat} rolled a five."),
    CIRCLE: Line("{cat} rolled the circle."),
}
BELLO_RUNS = {
    1: Line("Bello runs one step."),
    2: Line("Bello runs two steps."),
    3: Line("Bello runs three steps."),
    4: Line("Bello runs four steps."),
    5: Line("Bello runs five steps."),
    6: Line("Bello runs six steps."),
}

# What to do, by the mark that the paw points at: first the explanation, then plainer help.
WHAT_TO_DO = {
    Mark.DICE: (
        Line("Press the dice to roll them."),
        Line("The dice are next to your cat's picture."),
    ),
    Mark.PAW: (
        Line("Where shall your cat go? Press a paw print."),
        Line("Your cat wants to get to the bowl. Pick a paw print close to it."),
    ),
    Mark.STEP: (
        Line("Let's count the steps! Press a number next to your cat."),
        Line("Press a number, and your cat takes one step."),
    ),
    Mark.FISH: (
        Line("You can reach the bowl! Press the fish."),
        Line("Can you see the fish beside the bowl? Press it, and your cat eats."),
    ),
    Mark.BOWL: (
        Line("You may move the bowl. Where shall it go?"),
        Line("Press a little bowl, a few steps from your cat."),
    ),
    Mark.BONE: (
        Line("Where shall Bello go? Press a bone."),
        Line("Bello loves bones. Press one, and he runs to it."),
    ),
    Mark.CATCH: (
        Line("Bello can catch a cat! Press that cat."),
        Line("Can you see the cat on the big star? Press it!"),
    ),
    Mark.REFUGE: (
        Line("Where shall the cat go? To the sofa, or to the armchair?"),
        Line("Press the sofa or the armchair."),
    ),
}
REAL_DICE = Line("Roll your own dice, then press the same ones here.")
REAL_DICE_AGAIN = Line("Count the dots on your dice, and look for the same ones here.")
FOLLOW_THE_PAW = Line("Look where the paw is pointing, and press there.")

ATE = Line("A fish for {cat}!", "Enjoy your fish, {cat}!", "Yummy, a fish!")
ONE_FISH_LEFT = Line("Only one fish is left!")
BOWL_EMPTY = Line("The bowl is empty!")
BOWL_MOVED = Line("The bowl has moved!")
CAUGHT = Line("Bello has caught {cat}!")
CAUGHT_SEVERAL = Line("Bello has caught more than one cat!")
SENT_TO = {SOFA: Line("Off to the sofa!"), ARMCHAIR: Line("Off to the armchair!")}
KEEPS_FISH = Line("Never mind, {cat}. You keep your fish.")
NO_HARM = Line("No harm done. You can set off again.")
CAT_SHUT_IN = Line("{cat} can't get through.")
DOG_SHUT_IN = Line("Bello can't get through.")

# What a person who plays alone hears in place of a line that names their cat.
TO_YOU = {
    STARTS: Line("You go first!"),
    YOUR_TURN: Line("Your turn!", "Now it's you!"),
    ATE: Line("A fish for you!", "Yummy, a fish!"),
    CAUGHT: Line("Bello has caught you!"),
    KEEPS_FISH: Line("Never mind. You keep your fish."),
    CAT_SHUT_IN: Line("You can't get through."),
}

# Together.
BELLO_NAPS = Line("Shh! Bello is asleep.", "Bello is snoring!")
BELLO_TAKES_A_FISH = Line(
    "Hop, onto the sofa! He only wanted a fish.", "Safe on the sofa! And Bello gets a fish."
)
MIND_THE_SIGN = Line("Careful! At the red sign, Bello would catch you.")
NO_WAY_OUT = Line("Bello can get everywhere this time. Just pick a square!")
SAFE_ON_THE_HEART = Line("On the heart, you are safe with your friend.")
NEXT_TIME = {
    Escape.FRIEND: Line("Next time, go to a friend. Two cats together are safe."),
    Escape.CHAIR: Line("Next time, try a chair. Bello can't get up there."),
    Escape.OUT_OF_REACH: Line("Next time, count Bello's steps, and stop where he can't."),
    Escape.BOWL: Line("Next time, put the bowl in Bello's way."),
    Escape.NONE: Line("That was just bad luck. There was nowhere to hide."),
}
NEXT_TIME_NO_SIGN = Line("Next time, try a square with no red sign.")

WINS = Line("{cat} wins! Hooray!")
WIN_TOGETHER = Line("It's a tie! They win together. Hooray!")
