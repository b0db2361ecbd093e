"""What the family has chosen, remembered from one start to the next."""

from dataclasses import dataclass, field

from minz_game.presentation.languages import Language
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.house_rules import HouseRules


@dataclass(frozen=True)
class Settings:
    language: Language | None = None
    """None follows the system."""
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: int = 70
    """From 0 to 100."""
    muted: bool = False
    narration: Narration = Narration.FOR_CHILDREN
    show_dog_reach: bool = False
    full_screen: bool = False
    all_puzzles_open: bool = False
    house_rules: HouseRules = field(default_factory=HouseRules)
    childs_short_game: bool = True
    """While a small child is awake, this stands in for the house rule."""
    gate: bool = False
    """The gate is shut even though nobody is a small child."""
    first_start: bool = False
    """The two pictures of the first start have been shown, and neither has been chosen."""
    real_dice: bool = False
    room: str = ""
    """The key of the chosen room. Empty, or unknown, means the living room."""
    last_game_since: int = 0
    """When a grown-up called the last game, in seconds since 1970. 0 if nobody has."""
    sleeping_since: int = 0
    """When the cats went to sleep, in seconds since 1970. 0 if they are up."""
