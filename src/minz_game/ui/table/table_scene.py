"""A screen with the table on it: a game, or a lesson."""

from minz_game.ui.kit.destinations import Destination
from minz_game.ui.kit.inputs import Input
from minz_game.ui.kit.scene import Scene
from minz_game.ui.paint.painter import Point
from minz_game.ui.table.table import Table


class TableScene(Scene):
    table: Table

    def handle(self, event: Input) -> Destination | None:
        self.table.handle(event)
        return super().handle(event)

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()

    def miss(self, at: Point) -> None:
        self.table.miss(at)
