"""A gallery of games or rooms, which can be dropped in, shared, put in the bin and brought back."""

from functools import partial

from pygame import FRect

from minz_game.play.family.outbox import Outbox
from minz_game.ui.kit.book import Gallery, corner_box
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, To, ToMessage
from minz_game.ui.kit.page import ROUND
from minz_game.ui.kit.widgets.button import PictureCard
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control


class FileGallery(Gallery):
    """The frame that the shelf and the rooms share: opening a file, and the bin."""

    def __init__(self, context: Context, outbox: Outbox) -> None:
        super().__init__(context)
        self.outbox = outbox
        self.in_bin = False

    @property
    def has_binned(self) -> bool:
        raise NotImplementedError

    def look_again(self) -> None:
        """Lists anew what is kept, or what is in the bin."""
        raise NotImplementedError

    def empty_bin(self) -> bool:
        """Deletes what the bin shows for good, and returns whether all of it is gone."""
        raise NotImplementedError

    def turn_to(self, in_bin: bool) -> None:
        self.in_bin, self.title = in_bin, Control.BIN if in_bin else type(self).title
        self.show(0)
        self.look_again()

    def back_button(self) -> Widget:
        return self.button(Control.BACK, FRect(self.stage.topleft, (ROUND, ROUND)), self.escape)

    def escape(self) -> Destination | None:
        if not self.in_bin:
            return To.BACK
        self.turn_to(in_bin=False)
        return None

    def widgets(self) -> list[Widget]:
        widgets = super().widgets()
        box = FRect(self.stage.right - ROUND, self.stage.y, ROUND, ROUND)
        if self.in_bin:
            emptying = self.button(Control.EMPTY_BIN, box, self._ask_to_empty)
            return [*widgets, emptying] if self.has_binned else widgets
        ask = partial(self.context.other_programs.ask_for_file, self.context.words)
        widgets.append(
            self.button(
                Control.OPEN_FILE, self._plate, ask, PictureCard, picture=self._paint_invitation
            )
        )
        if self.has_binned:
            widgets.append(self.button(Control.BIN, box, partial(self.turn_to, True)))
        return widgets

    def corner_buttons(
        self, index: int, item: FRect, offers: dict[Control, Reaction]
    ) -> list[Widget]:
        return [
            self.button(control, corner_box(item, number), react, which=index)
            for number, (control, react) in enumerate(offers.items())
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        if self.in_bin:
            painter.card(self._plate, radius=20)
            _paint_note(
                painter,
                self._plate,
                "icon-bring-back",
                self.translate("Choose what to bring back."),
            )

    @property
    def _plate(self) -> FRect:
        return FRect(self.body.x, self.body.bottom - 72, min(340, self.body.w / 2 - 172), 70)

    def _paint_invitation(self, painter: Painter, box: FRect) -> None:
        words = self.translate("Open a file, or drop one here.")
        _paint_note(painter, box.inflate(14, 14), Control.OPEN_FILE.picture, words)

    def cannot_bring_back(self) -> Destination:
        return ToMessage("icon-warning", self.translate("This cannot be brought back just now."))

    def _ask_to_empty(self) -> Destination:
        text = self.translate("Delete all of these for good? They cannot be brought back.")
        return ToMessage("icon-delete", text, self._empty)

    def _empty(self) -> Destination | None:
        is_empty = self.empty_bin()
        self.turn_to(in_bin=not is_empty)
        sorry = self.translate("The bin cannot be emptied just now.")
        return None if is_empty else ToMessage("icon-warning", sorry)


def _paint_note(painter: Painter, plate: FRect, picture: str, words: str) -> None:
    painter.sprite(picture, (plate.x + 34, plate.centery), 48)
    painter.text(words, FRect(plate.x + 66, plate.y, plate.w - 74, plate.h), 22, align="left")
