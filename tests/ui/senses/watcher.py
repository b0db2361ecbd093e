"""A puppet that also sees the screen and hears the speaker."""

from tests.ui.senses.sight import Sight
from tools.puppet import FRAME, Puppet


class Watcher(Puppet):
    def __init__(self, eyes, ears, *args, **named):
        self._eyes = eyes
        self.played, self.spoken = ears.played, ears.spoken
        super().__init__(*args, **named)

    @property
    def screen(self):
        """Draws a frame as the window would. Places are in the units that the puppet clicks in."""
        window = self.picture()
        things, unit = self._eyes.on(window), 1 / self.context.scale
        if unit != 1:
            things = [thing.scaled(unit, unit) for thing in things]
        return Sight(things, self.context.area)

    @property
    def heard(self):
        """The names of the sounds so far. `played` has their volumes too, and can be cleared."""
        return [sound.name for sound in self.played]

    def on(self, widget):
        """What is seen on the widget of this name."""
        return self.screen.within(self.widgets[widget])

    def film(self, seconds, every=FRAME):
        """Lets time pass, and gives the frames."""
        frames = []
        for _ in range(round(seconds / every)):
            self.tick(every)
            frames.append(self.screen)
        return frames

    def tick(self, seconds=FRAME):
        super().tick(seconds)
        self.app.sound()
