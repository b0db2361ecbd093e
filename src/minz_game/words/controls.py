"""Every control, with its picture and its name. A child's has a line for the narrator too."""

from enum import Enum, auto, unique

from minz_game.words.catalogue import translatable as _
from minz_game.words.narration.bedtime_lines import PRESS_THE_MOON
from minz_game.words.narration.line import Line


class Trait(Enum):
    """What sets a control apart from a plain one."""

    REPEATS = auto()
    """A double click counts twice."""
    FOR_GROWN_UPS = auto()
    """It lies behind the gate, in a family with a small child."""


@unique
class Control(Enum):
    """A picture and a name, followed by the narrator's line and any traits."""

    def __init__(self, picture: str, label: str, *more: Line | Trait) -> None:
        self.picture, self.label = picture, label
        self.line = next((each for each in more if isinstance(each, Line)), None)
        self.repeats = Trait.REPEATS in more
        self.is_for_grown_ups = Trait.FOR_GROWN_UPS in more

    BACK = "icon-back", _("Back"), Line("This goes back.")
    YES = "icon-yes", _("Yes"), Line("This one means yes.")
    NO = "icon-no", _("No"), Line("This one means no.")
    ALL_RIGHT = "icon-yes", _("All right")
    EARLIER = "icon-back", _("Previous page"), Line("This turns back a page."), Trait.REPEATS
    LATER = "icon-next", _("Next page"), Line("This turns the page."), Trait.REPEATS
    DELETE = "icon-delete", _("Delete"), Trait.FOR_GROWN_UPS
    SHARE = "icon-share", _("Make a copy to send"), Trait.FOR_GROWN_UPS
    OPEN_FILE = "icon-drop", _("Open a file"), Trait.FOR_GROWN_UPS
    BIN = "icon-bring-back", _("The bin"), Trait.FOR_GROWN_UPS
    EMPTY_BIN = "icon-delete", _("Empty the bin"), Trait.FOR_GROWN_UPS
    ADD_ROOM = "icon-rooms", _("Add its room to your rooms"), Trait.FOR_GROWN_UPS
    BRING_BACK = "icon-bring-back", _("Bring back")
    # The home screen, and the pages that it leads to.
    RACE = "icon-finish", _("Race"), Line("This is the race. Who will eat the most fish?")
    TOGETHER = "hearts", _("Together"), Line("Here the cats play together, as one team.")
    PUZZLES = "stone-next", _("Puzzles"), Line("Here are the puzzles.")
    DOOR = "icon-grown-ups", _("For grown-ups"), Trait.FOR_GROWN_UPS
    ANEW = "icon-again", _("Start anew"), Line("This starts a new game.")
    CONTINUE = "icon-play", _("Continue"), Line("This carries on with your game.")
    TUTORIAL = "icon-learn", _("Learn the race"), Line("I'll show you how to play.")
    TOGETHER_LESSON = "temper-playful", _("Learn to play Together")
    RULES = "icon-rules", _("The rules"), Line("This is the rule book.")
    SETTINGS = "icon-settings", _("Settings"), Trait.FOR_GROWN_UPS
    ROOMS = "icon-rooms", _("Rooms"), Line("Here you can choose a room.")
    HOUSE_RULES = "icon-house-rules", _("House rules"), Trait.FOR_GROWN_UPS
    SHELF = "icon-shelf", _("Saved games"), Line("Your games are kept here.")
    # The people.
    PEOPLE = "icon-face-man", _("People"), Trait.FOR_GROWN_UPS
    ADD_PERSON = "icon-plus", _("Add a person")
    REMOVE_PERSON = "icon-minus", _("Remove this person")
    SMALL_CHILD = "icon-small-child", _("A small child")
    TAKE_CAT = "icon-yes", _("Take this cat")
    # The settings.
    SOUND = "icon-sound", _("Turn the sound off"), Line("This turns the sound off.")
    VOLUME = "face-dog", _("Volume")
    # The gate, and the end of playing.
    DIGIT = "", ""
    ERASE = "icon-erase", ""
    LAST_GAME = "moon", _("Last game"), Trait.FOR_GROWN_UPS
    STOP_NOW = "dog-asleep", _("Stop now"), Trait.FOR_GROWN_UPS
    SAY_GOODBYE = "moon", _("Say goodbye"), PRESS_THE_MOON
    WAKE = "icon-grown-ups", _("Wake the cats"), Trait.FOR_GROWN_UPS
    # A game.
    UNDO = "icon-undo", _("Undo"), Line("This takes your move back."), Trait.REPEATS
    REDO = "icon-redo", _("Redo"), Line("This makes the move again."), Trait.REPEATS
    HINT = "icon-hint", _("Hint"), Line("Press here if you need help.")
    MENU = "icon-menu", _("Menu"), Line("Here you can take a break.")
    FINISH = "icon-finish", _("Finish now"), Trait.FOR_GROWN_UPS
    HOME = "icon-menu", _("Home screen"), Line("This goes back to the start.")
    QUIT = "icon-quit", _("Quit"), Line("This closes the game.")
    AGAIN = "icon-again", _("Play again"), Line("Shall we play again?")
    # The first start, and the lessons.
    CHILDS_GAME = (
        "icon-small-child",
        _("A small child's game"),
        Line("This is the game for little ones. I'll help you."),
    )
    PRINTED_GAME = (
        "icon-rules",
        _("The game as printed"),
        Line("This is the game for bigger players, with the printed rules."),
    )
    SKIP_LESSONS = "icon-skip", _("Skip the lessons"), Line("This skips the lessons.")
    AFTER_LESSONS = "icon-play", ""
    # The presents.
    SKIP_COUNTING = "icon-skip", _("Skip the counting")
    UNWRAP = "parcel", ""
    WARDROBE = "icon-wardrobe", _("Dressing up"), Line("Here you can dress up your cat.")
    # The puzzles.
    PLAY_PUZZLE = "icon-play", _("Play this puzzle")
    GO_ON = "icon-next", _("Go on")
    ANOTHER_PUZZLE = "icon-new-game", _("Another one"), Line("This makes a brand-new puzzle.")
    # The review.
    REVIEW = "icon-review", _("Review the game"), Trait.FOR_GROWN_UPS
    FIRST = "icon-first", _("First turn")
    PREVIOUS = "icon-back", _("Previous turn"), Trait.REPEATS
    REPLAY = "icon-play", _("Play through")
    NEXT = "icon-next", _("Next turn"), Trait.REPEATS
    LAST = "icon-last", _("The end")
    POINT = "icon-turning-point", _("Next turning point"), Trait.REPEATS
    WEAK_TURN = "icon-hint", _("Next turn to learn from"), Trait.REPEATS
    TURN_LIST = "icon-turn-list", _("List of turns")
    RETRY = "icon-try-again", _("Try again")
    GRADES = "icon-best-move", _("Skill and luck")
    BRANCH = "icon-branch", _("Play on from here")
    # The editor.
    BUILD = "icon-edit", _("Build a room"), Trait.FOR_GROWN_UPS
    EDIT = "icon-edit", _("Change"), Trait.FOR_GROWN_UPS
    MINUS = "icon-minus", "", Trait.REPEATS
    PLUS = "icon-plus", "", Trait.REPEATS
    CLEAR = "icon-delete", _("Start afresh")
    SAVE = "icon-save", _("Save the room")
    SAVE_AND_PLAY = "icon-play", _("Save and play")
