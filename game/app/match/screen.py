"""The match screen: it runs the ticks, and lays the HUD round the board."""

from typing import TYPE_CHECKING

from game.app.match.hud.layout import Hud
from game.app.match.hud.seek_notice import SeekNotice
from game.app.match.interaction.selection import Selection
from game.app.screen import Screen
from game.content.catalog import Content
from game.control.pacing import Pacer
from game.inspector import Inspector, Mode
from game.recording.session import Player, Session
from game.sim.commands import CallWave
from game.sim.match import Match
from game.sim.state_machine import MatchState, state_of
from game.view.board import BoardView
from game.widgets import Box, Ui
from game.widgets.cached_panel import put_off_repaints

if TYPE_CHECKING:
    from game.app.app import App


class MatchScreen(Screen):
    def __init__(
        self,
        app: "App",
        session: Session,
        *,
        speed: float = 1.0,
        inspect: bool = False,
        bot: Player | None = None,
    ) -> None:
        if bot:
            session.hand_to(bot)
        session.on_seeking = SeekNotice(app.window)
        self.app = app
        self.view = BoardView(app.art, app.speaker)
        mode = Mode.DOCKED if inspect else Mode.OFF
        self.inspector = Inspector(
            session, self.view, art=app.art, keys=app.keys, menus=app.engine, mode=mode
        )
        """It holds the session, the pause and the speed, since its stepping changes them too."""
        self.inspector.speed = speed
        self.pacer = Pacer()
        self.field_box = Box(0, 0, 0, 0)
        self._hud = Hud(app, self.view, self.inspector)
        self._jumps = self.inspector.jumps
        self._unshown = 0.0
        """Seconds that have passed since the board was last drawn. None pass under a menu."""
        self._was_over = session.match.over

    @property
    def session(self) -> Session:
        return self.inspector.session

    @session.setter
    def session(self, session: Session) -> None:
        session.on_seeking = self.session.on_seeking
        self.inspector.session = session

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def hud(self) -> Hud:
        """A fresh one after a restart, a rewind or a reload: nothing of the old match is kept."""
        if self._jumps != self.inspector.jumps or not self._hud.serves(self.session):
            self._jumps = self.inspector.jumps
            self._hud = Hud(self.app, self.view, self.inspector, before=self._hud)
        return self._hud

    @property
    def hand(self) -> Selection:
        return self.hud.hand

    def between_ticks(self) -> None:
        """Finishes a tick that the inspector has stopped inside."""
        if self.inspector.inside_tick:
            self.inspector.finish_tick()

    def dock_inspector(self) -> None:
        self.inspector.mode = Mode.DOCKED

    def reload(self, content: Content) -> bool:
        """As `Session.reload`. It is the same match to the player, who keeps what is in hand."""
        self.between_ticks()
        before = self.hud
        changed = self.session.reload(content)
        if self.hud is not before:
            self.hud.go_on_from(before)
        return changed

    def update(self, dt: float) -> None:
        self._unshown += dt
        self.inspector.begin_frame()
        if self._running():
            self.pacer.run(dt, self.inspector.speed, self._tick)
        elif self.inspector.paused:
            self.pacer.stop()
        self.hud.update(dt)
        for notice in self.session.take_notices():
            self.app.ui.toast(notice)
        if self.match.over and not self._was_over:
            self.app.speaker.play("win" if self.match.outcome == "won" else "lose")
        self._was_over = self.match.over

    def draw(self, ui: Ui) -> None:
        hud, inspector = self.hud, self.inspector
        layout = hud.lay_out(inspector.game_room(ui.screen))
        self.field_box = layout.field
        self._draw_board(ui)
        hud.draw(ui, layout, self.pacer.pace)
        if ui.visible:
            self.view.draw_overlay(ui.surface)
        hud.top_bar.draw_flourish(ui)
        inspector.draw(ui, layout.field)
        self.hud.finish(ui)

    def focus_lost(self) -> None:
        if not self.match.over:
            self.inspector.paused = True

    def close(self) -> None:
        self.inspector.close()

    def _draw_board(self, ui: Ui) -> None:
        view, settings, rect = self.view, self.app.settings, ui.rect(self.field_box)
        if not ui.visible:
            # A click can follow a resize with no frame between them.
            view.marks.camera = view.camera.fit(self.match.world.level, rect)
            return
        view.reduced_motion = settings.reduced_motion
        view.reduced_flashing = settings.reduced_flashing
        view.draw(ui.surface, rect, self.match, self.pacer.alpha, self._unshown)
        self._unshown = 0
        if view.strained:
            put_off_repaints(ui)
        self.inspector.draw_on_board(ui)

    def _running(self) -> bool:
        if self.hand.perks_open or self.hud.replay_bar.dragging or self.hud.tutorial.holds_the_wave:
            return False
        return not self.inspector.paused

    def _tick(self) -> bool:
        if self._wave_is_due():
            self.session.give(CallWave())
        before = self.match.ticks
        self.inspector.tick()
        return not self.inspector.paused and self.match.ticks != before

    def _wave_is_due(self) -> bool:
        """The automatic next wave. Asked before each tick, so it falls alike at any speed."""
        session, world = self.session, self.match.world
        if not self.app.settings.auto_wave or world.waves.active or not world.waves.current:
            return False
        own = not (session.watching or session.following or session.bot or world.setup.sandbox)
        waiting = state_of(self.match.ctx) == MatchState.COUNTDOWN
        return own and waiting and not self.inspector.inside_tick
