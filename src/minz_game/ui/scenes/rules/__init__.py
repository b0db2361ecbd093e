"""The rule book."""

from minz_game.ui.scenes.rules.scene import RulesScene

__all__ = ["RulesScene"]
