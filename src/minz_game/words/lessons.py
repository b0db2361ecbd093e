"""What is said and written at each cue of the lessons, and on the very first screen."""

from typing import NamedTuple

from minz_game.play.game.prompt import Mark
from minz_game.play.teaching.scripts import Cue
from minz_game.words.narration.game_lines import WHAT_TO_DO
from minz_game.words.narration.line import Line

PRESS_THE_TEDDY = Line("Press the picture with the teddy, and I'll show you how to play.")
WELL_DONE = Line("Well done! Now you know how to play.")


class Caption(NamedTuple):
    """What the banner shows, and the narrator says, at one cue."""

    picture: str
    line: Line
    bubble: str = ""
    """A picture above the learner's cat."""


CAPTIONS = {
    Cue.ROLL: Caption("face-minz", Line("Your cat is called Minz, and is hungry. Press the dice!")),
    Cue.WALK: Caption(
        "mark-paw-minz", Line("The wooden die shows three. Press the numbers, and count the steps!")
    ),
    Cue.BONE: Caption(
        "mark-paw-dog", Line("After your cat, you move Bello. The brown die is his. Press a bone!")
    ),
    Cue.RIVALS_TURN: Caption("face-maunz", Line("That was a whole turn. Now the other cat plays.")),
    Cue.ROLL_AGAIN: Caption("face-minz", Line("It's your turn again. Press the dice!")),
    Cue.EAT: Caption(
        "mark-fish", Line("Stop next to the bowl, and your cat eats. Press the fish!")
    ),
    Cue.CATCH: Caption("face-dog", WHAT_TO_DO[Mark.CATCH][0]),
    Cue.SEND: Caption("cat-maunz-startled", WHAT_TO_DO[Mark.REFUGE][0]),
    Cue.DANGER: Caption("face-dog", Line("Watch out! The other cat moves Bello too.")),
    Cue.FISH_KEPT: Caption("fish", Line("Look, your fish is still on your card. Press the dice!")),
    Cue.CHAIR: Caption("chair", Line("Walk to the chair. Bello can't catch you there.")),
    Cue.HELPER: Caption(
        "icon-helper", Line("When Bello can't catch anyone, I can move him for you.")
    ),
    Cue.BELLO_TRIES: Caption("face-dog", Line("Will Bello catch you this time?")),
    Cue.SAFE: Caption(
        "chair",
        Line("You're safe! Bello can't climb on a chair. Press the dice!"),
        bubble="icon-safety",
    ),
    Cue.CIRCLE: Caption(
        "mark-bowl", Line("With the circle, you move the bowl instead. Press a little bowl!")
    ),
    Cue.BONE_AGAIN: Caption("mark-paw-dog", WHAT_TO_DO[Mark.BONE][0]),
    Cue.RIVALS_CIRCLE: Caption("face-maunz", Line("The other cat rolls the circle too.")),
    Cue.WALK_FIRST: Caption(
        "mark-bowl",
        Line("The bowl is beside you, but a cat must walk before it eats. Press the dice!"),
        bubble="icon-counting",
    ),
    Cue.LAST_FISH: Caption(
        "mark-fish", Line("Walk to the last fish. Whoever eats the most fish wins!")
    ),
    Cue.WON: Caption("crown", Line("You have two fish, and the other cat has one. You win!")),
    Cue.TEAM: Caption("icon-level-friend", Line("Now the cats are one team. Press the dice!")),
    Cue.RED_SIGN: Caption(
        "mark-danger", Line("At the red sign, Bello would catch you. Press the fish instead!")
    ),
    Cue.BY_HIMSELF: Caption("face-dog", Line("Look, Bello runs all by himself!")),
    Cue.FRIEND: Caption("mark-friend", Line("With a friend, you are safe. Press the heart!")),
    Cue.SAFE_TOGETHER: Caption(
        "icon-safety", Line("You see? Bello can't catch two cats together.")
    ),
    Cue.TEAM_WON: Caption("crown", Line("You have more fish than Bello. You win together!")),
    Cue.ASTRAY: Caption("face-dog", Line("Uh-oh, here comes Bello! Let's try that again.")),
}
