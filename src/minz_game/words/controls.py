"""Every control, with its picture and its name."""

from enum import Enum, unique

from minz_game.words.catalogue import translatable as _


@unique
class Control(Enum):
    def __init__(self, picture: str, label: str) -> None:
        self.picture, self.label = picture, label

    BACK = "icon-back", _("Back")
    YES = "icon-yes", _("Yes")
    NO = "icon-no", _("No")
    ALL_RIGHT = "icon-yes", _("All right")
    EARLIER = "icon-back", _("Previous page")
    LATER = "icon-next", _("Next page")
    DELETE = "icon-delete", _("Delete")
    SHARE = "icon-share", _("Make a copy to send")
    BIN = "icon-bring-back", _("The bin")
    BRING_BACK = "icon-bring-back", _("Bring back")
    # The start screen, and the pages that it leads to.
    PLAY = "icon-play", _("New game")
    CONTINUE = "icon-play", _("Continue")
    TUTORIAL = "icon-learn", _("Learn to play")
    RULES = "icon-rules", _("The rules")
    SETTINGS = "icon-settings", _("Settings")
    ROOMS = "icon-rooms", _("Rooms")
    HOUSE_RULES = "icon-house-rules", _("House rules")
    SHELF = "icon-shelf", _("Saved games")
    SMALL_CHILD = "icon-small-child", _("A small child's game")
    # The settings.
    SOUND = "icon-sound", _("Turn the sound off")
    VOLUME = "face-dog", _("Volume")
    REDUCED_MOTION = "icon-calm", _("Less motion")
    SHOW_DOG_REACH = "icon-dog-reach", _("Show Bello's reach")
    FULL_SCREEN = "icon-full-screen", _("Full screen")
    # A game.
    UNDO = "icon-undo", _("Undo")
    REDO = "icon-redo", _("Redo")
    HINT = "icon-hint", _("Hint")
    MENU = "icon-menu", _("Menu")
    FINISH = "icon-finish", _("Finish now")
    START = "icon-menu", _("Start screen")
    QUIT = "icon-quit", _("Quit")
    AGAIN = "icon-again", _("Play again")
    NEXT_LESSON = "icon-next", ""
    # The review.
    REVIEW = "icon-review", _("Review the game")
    FIRST = "icon-first", _("First turn")
    PREVIOUS = "icon-back", _("Previous turn")
    REPLAY = "icon-play", _("Play through")
    NEXT = "icon-next", _("Next turn")
    LAST = "icon-last", _("The end")
    POINT = "icon-skill", _("Next turning point")
    BRANCH = "icon-branch", _("Play on from here")
    # The editor.
    BUILD = "icon-edit", _("Build a room")
    EDIT = "icon-edit", _("Change")
    MINUS = "icon-minus", ""
    PLUS = "icon-plus", ""
    CLEAR = "icon-delete", _("Start afresh")
    SAVE = "icon-save", _("Save the room")
    SAVE_AND_PLAY = "icon-play", _("Save and play")

    @property
    def repeats(self) -> bool:
        """Whether a double click counts twice."""
        back = Control.UNDO, Control.EARLIER, Control.PREVIOUS, Control.MINUS
        on = Control.REDO, Control.LATER, Control.NEXT, Control.PLUS, Control.POINT
        return self in back + on
