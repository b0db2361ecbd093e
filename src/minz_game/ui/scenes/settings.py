"""Language, speed, sound and what is shown."""

from functools import partial

from pygame import FRect

from minz_game.storage.settings import Language, Speed
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.slider import Slider
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter

VOLUME_STEPS = 10
LABEL_WIDTH = 250


class SettingsScene(Page):
    picture = "icon-settings"

    @property
    def heading(self) -> str:
        return self.say("Settings")

    def widgets(self) -> list[Widget]:
        context, say = self.context, self.say
        settings = context.settings
        language, speed, sound = (
            FRect(row.x + LABEL_WIDTH, row.y + 12, row.w - LABEL_WIDTH - 24, row.h - 24)
            for row in self._rows
        )
        # Each language goes by its own name, so that it can be found from any other.
        languages = [
            Option(
                code,
                f"icon-language-{code}",
                name,
                context.language is code,
                partial(context.change, language=code),
            )
            for code, name in zip(Language, ("English", "Français", "Deutsch"), strict=True)
        ]
        speeds = [
            Option(
                each,
                f"icon-speed-{each}",
                name,
                settings.speed is each,
                partial(context.change, speed=each),
            )
            for each, name in zip(
                Speed, (say("Slow"), say("Normal"), say("Fast"), say("Instant")), strict=True
            )
        ]
        switches = (
            ("reduced_motion", "icon-calm", say("Less motion")),
            ("show_dog_reach", "icon-dog-reach", say("Show Bello's reach")),
            ("full_screen", "icon-full-screen", say("Full screen")),
        )
        return [
            self.back_button(),
            *picker("language", FRect(language.topleft, (3 * 116, language.h)), languages),
            *picker("speed", FRect(speed.topleft, (4 * 116, speed.h)), speeds),
            sound_button(self, boxes.around((sound.x + 57, sound.centery), 72)),
            Slider(
                "volume",
                FRect(sound.x + 116, sound.centery - 32, sound.w - 116, 64),
                lambda: None,
                round(settings.volume * VOLUME_STEPS / 100),
                VOLUME_STEPS,
                self._set_volume,
                "face-dog",
                label=say("Volume"),
            ),
            *(
                CardButton(
                    name,
                    box,
                    partial(self._switch, name),
                    icon,
                    label=label,
                    on=getattr(settings, name),
                )
                for (name, icon, label), box in zip(
                    switches, boxes.columns(self._switches, 3, 14), strict=True
                )
            ),
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        names = self.say("Language"), self.say("Speed"), self.say("Sound")
        for name, row in zip(names, self._rows, strict=True):
            painter.card(row)
            painter.text(name, FRect(row.x + 32, row.y, LABEL_WIDTH - 40, row.h), 32, align="left")

    @property
    def _rows(self) -> list[FRect]:
        return boxes.rows(FRect(self.body.centerx - 440, self.body.y + 6, 880, 390), 3, 14)

    @property
    def _switches(self) -> FRect:
        return FRect(self.body.centerx - 440, self.body.y + 412, 880, 160)

    def _switch(self, name: str) -> None:
        self.context.change(**{name: not getattr(self.context.settings, name)})

    def _set_volume(self, steps: int) -> None:
        self.context.change(volume=steps * 100 // VOLUME_STEPS, muted=False)
        self.context.sounds.play("plop")
