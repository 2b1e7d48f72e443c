"""The match that a bot plays behind the menus."""

from game.app.screen import Screen
from game.app.settings import Preferences
from game.bots.bot import attempt
from game.bots.roster import make_bot
from game.control.loaded_config import LoadedConfig
from game.sim.commands import CallWave
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.units import TICKS_PER_SECOND
from game.view.art import Art
from game.view.board import BoardView
from game.widgets import Ui, theme

_OPENING_WAVE = 6
_LONGEST = 150 * TICKS_PER_SECOND
_FEW_SLIMES = 12
_FADE_TICKS = 12


class Demo(Screen):
    """A bot's tour of the campaign. It starts after the first frame, so no menu waits for it.

    It slows to a halt as the player's attention fades, which on the title it does not.
    """

    def __init__(self, config: LoadedConfig, art: Art, preferences: Preferences) -> None:
        self._config, self._preferences = config, preferences
        self._view = BoardView(art)
        self._played = 0
        self._owed = 0.0
        self._seen = False
        self._pace = 1.0
        self.match: Match | None = None

    def update(self, dt: float) -> None:
        if not self._seen:
            return
        if self.match is None or self.match.over or self.match.ticks > _LONGEST:
            self.match = self._next_match()
        if self._preferences.settings.reduced_motion and self.match.ticks:
            return
        pace = self._pace if self.match.ticks >= _FADE_TICKS else 1
        due, self._owed = divmod(self._owed + pace * dt * TICKS_PER_SECOND, 1)
        for _ in range(int(due)):
            self._tick(self.match)

    def draw(self, ui: Ui) -> None:
        self._seen, self._pace = True, ui.attention.level
        if self.match is None:
            ui.fill(ui.screen, theme.INK)
            return
        self._view.reduced_flashing = self._preferences.settings.reduced_flashing
        self._view.reduced_motion = ui.reduced_motion
        self._view.grain = self._preferences.settings.board_grain(ui.surface.height)
        dt = ui.dt * self._pace
        self._view.draw(ui.surface, ui.surface.get_rect(), self.match, self._owed, dt)
        if self.match.ticks < _FADE_TICKS and not ui.reduced_motion:
            ui.fill(ui.screen, theme.faded(theme.INK, 1 - self.match.ticks / _FADE_TICKS))

    def _next_match(self) -> Match:
        content = self._config.content
        levels = content.campaign() or list(content.levels)
        level = levels[self._played % len(levels)]
        self._played += 1
        self._bot = make_bot("expert", content)
        wave = min(_OPENING_WAVE, len(content.waves_of(level).waves))
        return Match(content, Setup(level, seed=self._played, wave=wave))

    def _tick(self, match: Match) -> None:
        self._bot.play(match)
        if len(match.world.enemies) < _FEW_SLIMES:
            attempt(match, CallWave())
        match.tick()
        self._view.observe(match)
