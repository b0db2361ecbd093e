"""Building a room: pick a thing, and paint it on the squares."""

from functools import partial

from pygame import FRect

from minz_game.play.editing import BARE_ROOM, Draft, free_name
from minz_game.play.seating import setup_from
from minz_game.rules.board import Board
from minz_game.rules.squares import Cell, Tile, square_at
from minz_game.storage.rooms import Room, all_rooms, delete_room, load_draft
from minz_game.ui.board.figures import paint_bowl, paint_dog
from minz_game.ui.board.poses import alone_on
from minz_game.ui.board.view import BoardView
from minz_game.ui.context import Context
from minz_game.ui.destinations import Destination, To, ToMessage, ToPlay
from minz_game.ui.editor_tools import paint_tool, tool_widgets
from minz_game.ui.inputs import Hover, Input, Key, Press, Release
from minz_game.ui.opening import keep_room
from minz_game.ui.page import paint_backdrop
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD
from minz_game.ui.problem_words import describe_room_problem
from minz_game.ui.scene import Scene
from minz_game.ui.widgets.button import Button, GoldButton
from minz_game.ui.widgets.text_field import TextField
from minz_game.ui.widgets.widget import Widget

TOOLS_WIDTH = 176
PANEL_WIDTH = 216
NOTE_HEIGHT = 96


class EditorScene(Scene):
    def __init__(self, context: Context, room: Room | None) -> None:
        super().__init__(context)
        context.autosaver.flush()
        self._original = room if room and not room.shipped else None
        if room is None:
            self.draft = Draft(load_draft(context.home) or Board("", BARE_ROOM))
        else:
            self.draft = Draft(Board("" if room.shipped else room.board.name, room.board.rows))
        self._tool = Tile.TABLE
        self._kept = self.draft.board
        self._is_painting = False

    @property
    def first_focus(self) -> str:
        return f"tool {self._tool.name.lower()}"

    @property
    def paw_key(self) -> str:
        return ""

    def handle(self, event: Input) -> Destination | None:
        destination = super().handle(event)
        match event:
            case Press(at):
                self._is_painting = self._view.inside.collidepoint(at)
            case Hover() if self._is_painting:
                if square := self.controls.current(self._squares(), ""):
                    square.react()
            case Key() if event.is_undo:
                self.draft.undo()
            case Key() if event.is_redo:
                self.draft.redo()
            case Release() | Key():
                self._is_painting = False
                self.draft.lift_brush()
        if self.draft.board != self._kept:
            self._kept = self.draft.board
            self.context.autosaver.save_draft(self._kept)
        return destination

    def widgets(self) -> list[Widget]:
        stage = self._stage
        back = Button(
            "back",
            FRect(stage.topleft, (68, 68)),
            lambda: To.BACK,
            "icon-back",
            label=self.say("Back"),
        )
        tools = FRect(stage.x, stage.y + 84, TOOLS_WIDTH, 520)
        return [
            back,
            *tool_widgets(self, tools, self._tool, self._take_tool),
            *self._squares(),
            *self._panel_widgets(),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        self._paint_room(painter)
        self._paint_note(painter)
        name, *sizes = self._panel_rows[:3]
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
        return BoardView(self.draft.board.rows, box, self.context.scale)

    @property
    def _panel_rows(self) -> list[FRect]:
        stage = self._stage
        return boxes.rows(FRect(stage.right - PANEL_WIDTH, stage.y, PANEL_WIDTH, 570), 6, 12)

    def _squares(self) -> list[Widget]:
        view = self._view
        return [
            Widget(
                square_at(cell), view.cell_box(cell), partial(self._paint_square, cell), radius=6
            )
            for cell in view.plan.tiles
        ]

    def _panel_widgets(self) -> list[Widget]:
        draft, say = self.draft, self.say
        name, width, height, undoing, saving, playing = self._panel_rows
        widgets: list[Widget] = [
            TextField(
                "name",
                name.inflate(-8, -16),
                lambda: None,
                draft.board.name,
                draft.rename,
                say("My room"),
                label=say("Type the room's name"),
            )
        ]
        for key, row, (columns, rows) in (("width", width, (1, 0)), ("height", height, (0, 1))):
            for sign, icon, x in ((-1, "minus", row.x + 38), (1, "plus", row.right - 38)):
                change = sign * columns, sign * rows
                box = boxes.around((x, row.centery - 2), 58)
                widgets.append(
                    Button(
                        f"{key} {icon}",
                        box,
                        partial(draft.resize, *change),
                        f"icon-{icon}",
                        enabled=draft.can_resize(*change),
                        repeats=True,
                    )
                )
        undo, redo, clear = (boxes.around(box.center, 64) for box in boxes.columns(undoing, 3))
        is_sound = not draft.problems
        return [
            *widgets,
            Button(
                "undo",
                undo,
                draft.undo,
                "icon-undo",
                label=say("Undo"),
                enabled=draft.can_undo,
                repeats=True,
            ),
            Button(
                "redo",
                redo,
                draft.redo,
                "icon-redo",
                label=say("Redo"),
                enabled=draft.can_redo,
                repeats=True,
            ),
            Button(
                "clear",
                clear,
                partial(draft.start_over, BARE_ROOM),
                "icon-delete",
                label=say("Start afresh"),
            ),
            Button(
                "save",
                saving,
                self._save,
                "icon-save",
                label=say("Save the room"),
                enabled=is_sound,
            ),
            GoldButton(
                "play",
                playing,
                self._play,
                "icon-play",
                label=say("Save and play"),
                enabled=is_sound,
            ),
        ]

    def _paint_room(self, painter: Painter) -> None:
        view = self._view
        view.paint_room(painter)
        cells, plan = view.painter(painter), view.plan
        for tile, paint in ((Tile.BOWL, paint_bowl), (Tile.RUG, paint_dog)):
            for cell in plan.cells(tile):
                paint(cells, alone_on(plan, square_at(cell)))
        for cell in sorted({cell for problem in self.draft.problems for cell in problem.cells}):
            cells.sprite("mark-problem", cell, 1, anchor=(0, 0))
            cells.label(square_at(cell), (cell[0] + 0.34, cell[1] + 0.72), 0.3)
        if square := self.controls.current(self._squares(), ""):
            painter.card(square.rect, "none", 6, 4, GOLD)

    def _paint_note(self, painter: Painter) -> None:
        middle, problems = self._middle, self.draft.problems
        note = FRect(middle.x, middle.bottom - NOTE_HEIGHT, middle.w, NOTE_HEIGHT)
        painter.card(note)
        at = note.x + 40, note.centery
        if problems and problems[0].letter:
            paint_tool(Tile(problems[0].letter), painter, boxes.around(at, 56))
            painter.sprite("icon-warning", (note.x + 8, note.y + 10), 36)
        else:
            painter.sprite("icon-warning" if problems else "icon-yes", at, 54)
        words = (
            describe_room_problem(problems[0], self.context.words)
            if problems
            else self.say("This room is ready to play.")
        )
        painter.text(
            words,
            FRect(note.x + 78, note.y + 4, note.w - 88, note.h - 8),
            24,
            align="left",
            any_text=True,
        )

    def _take_tool(self, tool: Tile) -> None:
        self._tool = tool

    def _paint_square(self, cell: Cell) -> None:
        self.draft.paint(cell, self._tool)

    def _keep(self) -> bool:
        if not self.draft.board.name.strip():
            taken = {room.board.name for room in all_rooms(self.context.home)}
            self.draft.rename(free_name(self.say("My room"), taken))
        board, original = self.draft.board, self._original
        room = keep_room(board, self.context)
        if room is None:
            return False
        # A room that is only mended or only renamed takes its own place. Both make a new room.
        if original and (original.board.name == board.name) != (original.board.rows == board.rows):
            delete_room(self.context.home, original.key)
        self._kept = board
        self.context.autosaver.clear_draft()
        return True

    def _save(self) -> Destination:
        if self._keep():
            return To.START
        return ToMessage(
            "icon-not-saved", self.say("The room could not be saved. You can still play in it.")
        )

    def _play(self) -> Destination:
        self._keep()
        return ToPlay(self.context.begin(setup_from(self.context.settings, self.draft.board)))
