"""What the narrator says on the path of puzzles, and while one is played."""

from minz_game.play.game.prompt import Mark, Prompt
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.rules.state import GameState
from minz_game.words.narration.game_lines import FOLLOW_THE_PAW, WHAT_TO_DO
from minz_game.words.narration.line import Line

WHOSE_PATH = Line("Who wants to do puzzles? Press your cat.")
YOUR_PATH = Line("This is your puzzle path!")
NOT_YET = Line("That comes later. Solve a few more puzzles first.")
PARCEL_EARNED = Line("You have earned a present. Open it!")
CHAPTER_DONE = Line("You have solved all of these!")

# Each is said in its chapter's first puzzle.
LESSONS = {
    Chapter.COUNTING: Line("Count the dots on the wooden die. That many steps lead to the fish."),
    Chapter.DETOURS: Line(
        "Every step must be used. Sometimes the long way round is the right one."
    ),
    Chapter.TWO_ROLLS: Line("Now you have two rolls. Stop where the second one reaches the fish."),
    Chapter.TRAPS: Line("Bello is awake! The brown die is his. Keep off the red signs!"),
    Chapter.CHAIRS: Line("Bello can't climb on a chair. You are safe up there."),
    Chapter.CIRCLE: Line("The circle moves the bowl. Put it where your next roll reaches it."),
    Chapter.TWO_CATS: Line(
        "Two cats are safe together. And one can lure Bello away from the other."
    ),
    Chapter.HUNGRY: Line("Bello is hungry! Now he catches you even with steps to spare."),
}
GET_THE_FISH = Line("Can you get to the fish?")
EMPTY_THE_BOWL = Line("Can you eat all the fish?")

SOLVED = Line("You solved it! Well done!", "Hooray, you found the way!")
GO_ON = Line("Press the big yellow button to go on.")
CAUGHT = Line("Bello was quicker this time.")
OUT_OF_ROLLS = Line("No rolls are left, and the bowl isn't empty yet.")
TRY_AGAIN = Line("Press the big yellow button to try again.")

WHERE_BELLO_GOES = Line("Look where Bello would go. For more help, press the light bulb again.")
THIS_WAY = Line("Try it this way. Follow the paw!")
TAKE_IT_BACK = Line("There's no way on from here. Take your move back.")
NO_SOLUTION = Line("This puzzle has no solution.")
CANNOT_TELL = Line("This one is too tricky, even for me!")


def what_to_do(state: GameState, prompt: Prompt) -> tuple[Line, ...]:
    """Returns how to make a move, but never which. Only the last fish is sure to be right."""
    marks = [Mark.STEP, Mark.BOWL, Mark.PAW]
    if state.food == 1:
        marks.insert(1, Mark.FISH)
    how = [WHAT_TO_DO[mark][0] for mark in marks if prompt.marked(mark)]
    return *how[:1], FOLLOW_THE_PAW
