"""The computer as a team-mate in Together."""

# That package limits numpy's threads, which must happen before numpy is first imported.
import minz_game.ai.hard  # noqa: F401
