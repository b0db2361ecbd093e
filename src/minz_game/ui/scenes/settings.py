"""Language, speed, sound, the narrator and what is shown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.family.seating import has_small_child
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.ui.kit.common_buttons import language_options, sound_button
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.slider import Slider
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control

VOLUME_STEPS = 10
LABEL_WIDTH = 250


class SettingsScene(Page):
    title = Control.SETTINGS

    def widgets(self) -> list[Widget]:
        translate, settings = self.translate, self.context.settings
        language, speed, sound, narration = (
            FRect(row.x + LABEL_WIDTH, row.y + 10, row.w - LABEL_WIDTH - 24, row.h - 20)
            for row in self._rows
        )
        return [
            self.back_button(),
            *picker(FRect(language.topleft, (3 * 116, language.h)), language_options(self.context)),
            *picker(FRect(speed.topleft, (4 * 116, speed.h)), [*self._speeds()]),
            sound_button(self, boxes.around((sound.x + 57, sound.centery), 72)),
            Slider(
                Control.VOLUME,
                FRect(sound.x + 116, sound.centery - 32, sound.w - 116, 64),
                lambda: None,
                round(settings.volume * VOLUME_STEPS / 100),
                VOLUME_STEPS,
                self._set_volume,
                Control.VOLUME.picture,
                label=translate(Control.VOLUME.label),
            ),
            *picker(FRect(narration.topleft, (3 * 116, narration.h)), [*self._narrations()]),
            *self._switches(),
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        names = (
            self.translate("Language"),
            self.translate("Speed"),
            self.translate("Sound"),
            self.translate("Narrator"),
        )
        for name, row in zip(names, self._rows, strict=True):
            painter.card(row)
            painter.text(name, FRect(row.x + 32, row.y, LABEL_WIDTH - 40, row.h), 32, align="left")

    @property
    def _rows(self) -> list[FRect]:
        return boxes.rows(FRect(self.body.centerx - 440, self.body.y + 6, 880, 428), 4, 12)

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

    def _switches(self) -> Iterator[Widget]:
        now = self.context.settings
        calm, reach, full = now.reduced_motion, now.show_dog_reach, now.full_screen
        has_child = has_small_child(now)
        switches = (
            (Control.REDUCED_MOTION, calm, replace(now, reduced_motion=not calm)),
            (Control.SHOW_DOG_REACH, reach, replace(now, show_dog_reach=not reach)),
            (Control.FULL_SCREEN, full, replace(now, full_screen=not full)),
            (Control.GATE, now.gate or has_child, replace(now, gate=not now.gate)),
        )
        row = boxes.grid(FRect(self.body.centerx - 440, self.body.y + 446, 880, 156), 2, 2, 12)
        for (control, on, then), box in zip(switches, row, strict=True):
            switch = partial(self.context.change, then)
            may = not (control is Control.GATE and has_child)
            yield self.button(control, box, switch, CardButton, on=on, enabled=may)

    def _set_volume(self, steps: int) -> None:
        volume = steps * 100 // VOLUME_STEPS
        self.context.change(replace(self.context.settings, volume=volume, muted=False))
        self.context.sounds.play("plop")
