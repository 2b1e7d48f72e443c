"""The match screen: it has the controller run the ticks, and lays the HUD round the board."""

from functools import partial

from game.app.match.hud.hud import Hud
from game.app.match.hud.seek_notice import SeekNotice
from game.app.menu_engine import INSPECT
from game.app.navigator import Navigator
from game.app.screen import Screen
from game.app.settings import Preferences
from game.app.showcase.seen_cards import SeenCards
from game.app.window import Window
from game.control.match_controller import MatchController
from game.inspector import Inspector, Mode
from game.recording.progress import Progress
from game.view.art import Art
from game.view.board import BoardView
from game.view.sound import Speaker
from game.widgets import Box, Ui
from game.widgets.cached_panel import take_repaint_slot


class MatchScreen(Screen):
    """Shows one controller's match: the board, the HUD round it, and the inspector."""

    def __init__(
        self,
        controller: MatchController,
        navigator: Navigator,
        preferences: Preferences,
        art: Art,
        speaker: Speaker,
        window: Window,
        ui: Ui,
        *,
        progress: Progress,
        prompts: bool,
    ) -> None:
        """Unless it `prompts`, no card and no choice of perks opens by itself."""
        self.controller = controller
        self.view = view = BoardView(art, speaker)
        self.inspector = Inspector(
            controller, view, art=art, keys=preferences.keys, menus=navigator.engine
        )
        controller.on_advance, controller.on_jump = view.observe, view.reset
        controller.on_reload = self._keep_selection
        controller.session.on_seeking = SeekNotice(window)
        self._preferences, self._ui = preferences, ui
        self._make_hud = partial(
            Hud,
            controller,
            self.inspector,
            view,
            preferences,
            navigator,
            unattended=window.unattended,
            prompts=prompts,
            seen=SeenCards(progress, preferences.settings.slimes_met),
        )
        self._hud = self._make_hud(before=None)
        self.field_box = Box(0, 0, 0, 0)
        """Where the board was last drawn."""
        self._unshown = 0.0
        """The seconds that have passed since the board was last drawn.

        None pass under a menu, or once a waiting match has been left alone.
        """
        self._was_over = controller.match.over

    @property
    def hud(self) -> Hud:
        """The HUD, which is made afresh after a rewind or a reload so that it keeps nothing old."""
        if self._hud.outdated:
            self._hud = self._make_hud(before=self._hud)
        return self._hud

    def update(self, dt: float) -> None:
        controller, auto_wave = self.controller, self._preferences.settings.auto_wave
        held = self.hud.holds_the_match
        if not (controller.paused or held or controller.match.over):
            self._ui.attention.renew()
        self._unshown += dt * self._ui.attention.level
        with self.inspector.begin_frame():
            controller.run(dt, auto_wave=auto_wave, held=held)
        self.hud.update(dt)
        for notice in controller.session.take_notices():
            if not self.hud.old_replay.replaces(notice):
                self._ui.toast(notice)
        if controller.match.over and not self._was_over:
            self._ui.on_cue("win" if controller.match.outcome == "won" else "lose")
        self._was_over = controller.match.over

    def draw(self, ui: Ui) -> None:
        hud, inspector = self.hud, self.inspector
        layout = hud.lay_out(inspector.game_room(ui.screen))
        self.field_box = layout.field
        self._draw_board(ui)
        hud.draw(ui, layout)
        if ui.visible:
            self.view.draw_overlay(ui.surface)
        hud.top_bar.draw_flourish(ui)
        inspector.draw(ui, layout.field)
        self.hud.finish(ui)

    def notice_room(self, ui: Ui) -> Box:
        return self._hud.free_room

    def take_argument(self, argument: str) -> None:
        if argument == INSPECT:
            self.inspector.mode = Mode.DOCKED

    def focus_lost(self) -> None:
        self.controller.paused |= not self.controller.match.over

    def close(self) -> None:
        self.inspector.mode = Mode.OFF

    def _keep_selection(self) -> None:
        """Keeps the selection across a reload, since to the player it is the same match."""
        before = self._hud
        self.hud.carry_over(before)

    def _draw_board(self, ui: Ui) -> None:
        view, settings, rect = self.view, self._preferences.settings, ui.rect(self.field_box)
        view.grain = settings.board_grain(ui.surface.height)
        if not ui.visible:
            # A click can follow a resize with no frame between them.
            view.place(self.controller.match, rect)
            return
        view.reduced_motion = settings.reduced_motion
        view.reduced_flashing = settings.reduced_flashing
        alpha = self.controller.pacer.alpha
        view.draw(ui.surface, rect, self.controller.match, alpha, self._unshown)
        self._unshown = 0
        if not view.detail.refreshes:
            take_repaint_slot(ui)
        self.inspector.draw_on_board(ui)
