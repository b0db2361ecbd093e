"""Building a room: pick a thing, and paint it on the squares."""

from collections.abc import Callable
from functools import partial
from math import ceil, dist, floor

from pygame import FRect

from minz_game.play.family.host import Host
from minz_game.play.family.rooms import Rooms
from minz_game.rules.squares import Cell, Tile, square_at
from minz_game.storage.files.rooms import ListedRoom
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToMessage, ToPlay
from minz_game.ui.kit.inputs import Hover, Input, Key, Press, Release
from minz_game.ui.kit.messages import after_keeping_room
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.text_field import TextField
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import GOLD
from minz_game.ui.scenes.editor.looks import look_widgets
from minz_game.ui.scenes.editor.picture import paint_draft, paint_note
from minz_game.ui.scenes.editor.tools import tool_widgets
from minz_game.words.controls import Control
from minz_game.words.narration.screen_lines import REPLACE_THE_ROOM

TOOLS_WIDTH = 176
PANEL_WIDTH = 216
NOTE_HEIGHT = 96
LOOKS_HEIGHT = 168


class EditorScene(Scene):
    """The draft between its tools and its settings. Every change is stored at once."""

    keeps_gate_open = True

    def __init__(self, context: Context, rooms: Rooms, host: Host, room: ListedRoom | None) -> None:
        super().__init__(context)
        self._rooms, self._host = rooms, host
        rooms.workshop.take_up(room)
        self.draft = rooms.workshop.draft
        self._tool = Tile.DINING_TABLE
        self._brush: Point | None = None
        """Where the pointer last was, while it paints."""

    @property
    def first_focus(self) -> WidgetKey | None:
        return self._tool

    @property
    def paw_key(self) -> WidgetKey | None:
        return None

    @property
    def is_dragging(self) -> bool:
        return self._brush is not None or super().is_dragging

    def handle(self, event: Input) -> Destination | None:
        destination = super().handle(event)
        is_typing = self.interaction.is_typing
        match event:
            case Press(at):
                self._brush = at if self._view.inside.collidepoint(at) else None
            case Hover(at) if self._brush:
                self._paint_stroke(self._brush, at)
                self._brush = at
            case Key() if event.is_undo and not is_typing:
                self.draft.undo()
            case Key() if event.is_redo and not is_typing:
                self.draft.redo()
            case Release() | Key():
                self._brush = None
                self.draft.lift_brush()
        self._rooms.workshop.store()
        return destination

    def let_go(self) -> None:
        super().let_go()
        self._brush = None
        self.draft.lift_brush()

    def widgets(self) -> list[Widget]:
        stage = self._stage
        back = self.button(Control.BACK, FRect(stage.topleft, (68, 68)), lambda: To.BACK)
        tools = FRect(stage.x, stage.y + 84, TOOLS_WIDTH, 520)
        return [
            back,
            *tool_widgets(self, tools, self._tool, self._take_tool, self._view.plan.decor),
            *self._squares(),
            *self._panel_widgets(),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        middle, problems = self._middle, self.draft.problems
        paint_draft(painter, self._view, problems)
        if square := self.interaction.current(self._squares(), None):
            painter.card(square.rect, "none", 6, 4, GOLD)
        note = FRect(middle.x, middle.bottom - NOTE_HEIGHT, middle.w, NOTE_HEIGHT)
        paint_note(painter, note, problems, self.context.words, self._view.plan.decor)
        name, _, *sizes = self._panel_rows[:4]
        painter.card(name)
        for row, icon, count in zip(
            sizes, ("icon-width", "icon-height"), self.draft.size, strict=True
        ):
            painter.card(row)
            painter.sprite(icon, (row.centerx, row.y + 24), 36)
            painter.label(str(count), (row.centerx, row.bottom - 22), 30)

    @property
    def _stage(self) -> FRect:
        area = self.context.area
        return boxes.around(area.center, min(area.w - 20, 1400), area.h - 20)

    @property
    def _middle(self) -> FRect:
        stage = self._stage
        return FRect(
            stage.x + TOOLS_WIDTH + 10, stage.y, stage.w - TOOLS_WIDTH - PANEL_WIDTH - 20, stage.h
        )

    @property
    def _view(self) -> BoardView:
        box = FRect(self._middle.topleft, (self._middle.w, self._middle.h - NOTE_HEIGHT - 10))
        return BoardView(self.draft.board, box, self.context.scale)

    @property
    def _panel_rows(self) -> list[FRect]:
        stage = self._stage
        name = FRect(stage.right - PANEL_WIDTH, stage.y, PANEL_WIDTH, 72)
        looks = FRect(name.x, name.bottom + 10, name.w, LOOKS_HEIGHT)
        return [name, looks, *boxes.rows(FRect(name.x, looks.bottom + 12, name.w, 438), 5, 8)]

    def _squares(self) -> list[Widget]:
        view, paint = self._view, self._paint_square
        return [
            Widget((Part.PLACE, square_at(at)), view.cell_box(at), partial(paint, at), radius=6)
            for at in view.plan.tiles
        ]

    def _panel_widgets(self) -> list[Widget]:
        draft, translate = self.draft, self.translate
        name, looks, width, height, undoing, saving, playing = self._panel_rows
        widgets: list[Widget] = [
            TextField(
                Part.NAME,
                name.inflate(-8, -16),
                lambda: None,
                draft.board.name,
                draft.rename,
                translate("My room"),
                label=translate("Type the room's name"),
            ),
            *look_widgets(self, looks, draft.board.look, draft.wear),
        ]
        for which, row in enumerate((width, height)):
            for by, control in ((-1, Control.MINUS), (1, Control.PLUS)):
                change = (by, 0) if row is width else (0, by)
                box = boxes.around((row.centerx + by * 70, row.centery - 2), 58)
                resize, may = partial(draft.resize, *change), draft.can_resize(*change)
                widgets.append(self.button(control, box, resize, which=which, enabled=may))
        undo, redo, clear = (boxes.around(box.center, 64) for box in boxes.columns(undoing, 3))
        save = partial(self._save_then, partial(after_keeping_room, self.context.words))
        play, is_sound = partial(self._save_then, self._play), not draft.problems
        return [
            *widgets,
            self.button(Control.UNDO, undo, draft.undo, enabled=draft.can_undo),
            self.button(Control.REDO, redo, draft.redo, enabled=draft.can_redo),
            self.button(Control.CLEAR, clear, self._start_afresh),
            self.button(Control.SAVE, saving, save, enabled=is_sound),
            self.button(Control.SAVE_AND_PLAY, playing, play, GoldButton, enabled=is_sound),
        ]

    def _take_tool(self, tool: Tile) -> None:
        self._tool = tool

    def _paint_square(self, cell: Cell) -> None:
        self.draft.paint(cell, self._tool)

    def _paint_stroke(self, start: Point, end: Point) -> None:
        """Paints every square between two points, since a quick hand crosses several."""
        view = self._view
        samples = max(1, ceil(dist(start, end) / view.cell * 2))
        points = (boxes.between(start, end, sample / samples) for sample in range(1, samples + 1))
        for cell in dict.fromkeys((floor(x), floor(y)) for x, y in map(view.in_cells, points)):
            if cell in view.plan.tiles:
                self._paint_square(cell)

    def _start_afresh(self) -> None:
        self.draft = self.draft.afresh()
        self._rooms.workshop.replace(self.draft)

    def _save_then(self, go_on: Callable[[bool], Destination]) -> Destination:
        draft, keep = self.draft, self._rooms.keep_draft
        draft.rename(self._rooms.named(draft.board, self.translate("My room")).name)
        replaced = self._rooms.replaced_by_draft()
        if replaced and replaced.board.rows != draft.board.rows:
            question = self.translate("Replace your room “{name}”?").format(name=draft.board.name)
            return ToMessage("icon-save", question, lambda: go_on(keep()), line=REPLACE_THE_ROOM)
        return go_on(keep())

    def _play(self, is_saved: bool) -> Destination:
        return ToPlay(self._host.begin())
