"""Language, speed, sound, the narrator and what is shown."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.ui.kit.book import Book
from minz_game.ui.kit.common_buttons import language_options, sound_button
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.slider import Slider
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control
from minz_game.words.switches import Switch

VOLUME_NOTCHES = 10
LABEL_WIDTH = 250
OPTION_WIDTH = 116
ROWS_TO_A_PAGE = 7
SWITCHES_TO_A_ROW = 2


class Row(NamedTuple):
    """One line of the page: what makes its widgets in a box, and its name if it has one."""

    widgets: Callable[[FRect], list[Widget]]
    name: str = ""


class SettingsScene(Book):
    """The choices, then every `Switch`, on as many pages as they need."""

    title = Control.SETTINGS

    @property
    def pages(self) -> int:
        return ceil(len(self._rows) / ROWS_TO_A_PAGE)

    def widgets(self) -> list[Widget]:
        widgets = [self.back_button()]
        for row, box in self._showing:
            beside = FRect(box.x + LABEL_WIDTH, box.y + 6, box.w - LABEL_WIDTH - 24, box.h - 12)
            widgets += row.widgets(beside if row.name else box)
        return widgets + self.turners()

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        for row, box in self._showing:
            if row.name:
                painter.card(box)
                name = FRect(box.x + 32, box.y, LABEL_WIDTH - 40, box.h)
                painter.text(row.name, name, 32, align="left")

    @property
    def _rows(self) -> list[Row]:
        translate, switches = self.translate, list(Switch)
        return [
            Row(partial(_choice, language_options(self.context)), translate("Language")),
            Row(partial(_choice, [*self._speeds()]), translate("Speed")),
            Row(self._sound, translate("Sound")),
            Row(partial(_choice, [*self._narrations()]), translate("Narrator")),
            *(
                Row(partial(self._switches, switches[first : first + SWITCHES_TO_A_ROW]))
                for first in range(0, len(switches), SWITCHES_TO_A_ROW)
            ),
        ]

    @property
    def _showing(self) -> Iterator[tuple[Row, FRect]]:
        """The rows of the open page, each with its box."""
        room = self.spread if self.pages > 1 else self.body.inflate(0, -12)
        places = boxes.rows(boxes.around(room.center, 880, room.h), ROWS_TO_A_PAGE, 10)
        return zip(self._rows[self.page * ROWS_TO_A_PAGE :], places, strict=False)

    def _sound(self, box: FRect) -> list[Widget]:
        volume = Slider(
            Control.VOLUME,
            FRect(box.x + OPTION_WIDTH, box.centery - 32, box.w - OPTION_WIDTH, 64),
            lambda: None,
            round(self.context.settings.volume * VOLUME_NOTCHES / 100),
            VOLUME_NOTCHES,
            self._set_volume,
            Control.VOLUME.picture,
            label=self.translate(Control.VOLUME.label),
        )
        return [sound_button(self, boxes.around((box.x + 57, box.centery), 58)), volume]

    def _speeds(self) -> Iterator[Option]:
        translate, now = self.translate, self.context.settings
        names = translate("Slow"), translate("Normal"), translate("Fast"), translate("Instant")
        for speed, name in zip(Speed, names, strict=True):
            choose = partial(self.context.choose, speed)
            yield Option(speed, f"icon-speed-{speed}", name, now.speed is speed, choose)

    def _narrations(self) -> Iterator[Option]:
        translate, now = self.translate, self.context.settings
        icons = "icon-narrator-auto", "icon-narrator", "icon-narrator-off"
        names = translate("For small children"), translate("Always"), translate("Never")
        for narration, icon, name in zip(Narration, icons, names, strict=True):
            choose = partial(self.context.change, replace(now, narration=narration))
            yield Option(narration, icon, name, now.narration is narration, choose)

    def _switches(self, switches: list[Switch], row: FRect) -> list[Widget]:
        places = boxes.columns(row, SWITCHES_TO_A_ROW, 12)
        return [self._switch(each, box) for each, box in zip(switches, places, strict=False)]

    def _switch(self, switch: Switch, box: FRect) -> Widget:
        now = self.context.settings
        is_forced = switch is Switch.GATE and self.context.people.has_small_child
        return CardButton(
            switch,
            box,
            partial(self.context.change, switch.flipped(now)),
            switch.picture,
            on=is_forced or switch.is_on(now),
            label=self.translate(switch.label),
            enabled=not is_forced,
        )

    def _set_volume(self, notches: int) -> None:
        volume = notches * 100 // VOLUME_NOTCHES
        self.context.change(replace(self.context.settings, volume=volume, muted=False))
        self.context.sounds.play("plop")


def _choice(options: list[Option], box: FRect) -> list[Widget]:
    return picker(FRect(box.topleft, (len(options) * OPTION_WIDTH, box.h)), options)
