"""The inspector as the match screen sees it: its mode, its keys and its drawing."""

from contextlib import AbstractContextManager, nullcontext
from enum import Enum

from game.control.loaded_config import LoadedConfig
from game.control.match_controller import MatchController, StepSize
from game.engine.loop import AnyEngine
from game.inspector.panels.board_layers import draw_layers
from game.inspector.panels.dock import Dock, dock_layout
from game.inspector.panels.overlay import draw_overlay
from game.inspector.panels.transport import TransportKeys, rewind
from game.inspector.state import InspectorState, Page
from game.inspector.tracing.breakpoints import BreakpointHit
from game.view.art import Art
from game.view.board import BoardView
from game.widgets import Box, Ui


class Mode(Enum):
    """How much of the inspector is on show."""

    OFF = 0
    OVERLAY = 1
    DOCKED = 2


class Inspector:
    """The debug overlay of one match. While it is off, the match has no journal and no clock."""

    def __init__(
        self,
        controller: MatchController,
        view: BoardView,
        *,
        art: Art,
        keys: TransportKeys,
        menus: AnyEngine | None = None,
    ) -> None:
        self.state = InspectorState(controller)
        self.tracer = self.state.tracer
        self._view = view
        self._keys = keys
        self.dock = Dock(self.state, art, keys, menus)
        self._shown_hit: BreakpointHit | None = None
        self._mode = Mode.OFF
        self._divergence_shown = False
        if menus:
            self.state.diff.on_disk = lambda: menus.ctx.resources[LoadedConfig].content

    @property
    def mode(self) -> Mode:
        """How much of the inspector is shown. Setting it starts or ends the recording."""
        return self._mode

    @mode.setter
    def mode(self, mode: Mode) -> None:
        self._mode = mode
        if mode is Mode.OFF:
            self.tracer.detach()
            self.state.close()
            self._shown_hit = None
        else:
            self.tracer.attach()

    def begin_frame(self) -> AbstractContextManager[None]:
        """Starts a frame, and gives a block that times the frame's ticks."""
        self._open_on_divergence()
        if self.mode is Mode.OFF:
            return nullcontext()
        self.tracer.profiler.begin_frame()
        with self.tracer.profiler.inspecting():
            self.tracer.use_spare_time()
        return self.tracer.profiler.ticking()

    def show_divergence(self) -> None:
        """Pauses a replay, and sets it beside its recording on the Diff page."""
        self.state.controller.paused = True
        self.mode, self.state.page = Mode.DOCKED, Page.DIFF
        self.state.diff.compare_replay()

    def game_room(self, screen: Box) -> Box:
        """The part of the window in which the board and the HUD may draw."""
        return dock_layout(screen).game if self.mode is Mode.DOCKED else screen

    def click_board(self, pixel: tuple[float, float]) -> None:
        """Follows the enemy or tower under a click, if the inspector is docked."""
        if self.mode is Mode.DOCKED:
            view, match = self._view, self.state.match
            if entity := view.enemy_at(match, pixel) or view.tower_at(match, pixel):
                self.state.follow(entity)

    def draw_on_board(self, ui: Ui) -> None:
        """Draws the board layers and the marks on the selection."""
        if self.mode is not Mode.OFF and ui.visible:
            with self.tracer.profiler.inspecting():
                self._refresh(ui)
                draw_layers(ui, self._view, self.state)

    def draw(self, ui: Ui, board: Box) -> None:
        """Reads the inspector's keys, and draws the overlay or the dock."""
        self._read_keys(ui)
        if self.mode is Mode.OFF:
            return
        with self.tracer.profiler.inspecting():
            self._refresh(ui)
            self.state.holding &= self.mode is Mode.DOCKED
            if self.mode is Mode.DOCKED:
                self.dock.draw(ui)
            elif ui.visible:
                draw_overlay(ui, board, self.state, self._keys.label("inspector"))
        if ui.visible:
            self.tracer.profiler.end_frame()

    def _open_on_divergence(self) -> None:
        """Opens where a replay of this release first diverges, which it never should."""
        session = self.state.controller.session
        if session.watching and session.divergence and not self._divergence_shown:
            self._divergence_shown = True
            if not session.divergence.is_of_release:
                self.show_divergence()

    def _refresh(self, ui: Ui) -> None:
        self.tracer.attach()
        self.state.refresh(ui.time)
        if (hit := self.tracer.hit) and hit is not self._shown_hit:
            self._shown_hit, self._mode = hit, Mode.DOCKED
            self.state.ticket, self.state.span_name = hit.ticket, "This tick"
            if self.state.page in (Page.BREAKPOINTS, Page.LAYERS, Page.EXPORT):
                self.state.page = Page.FLOW
            # The path of some other entity would hide what the loop has stopped for.
            followed = self.state.details if self.state.page is Page.FLOW else None
            if followed and hit.ticket and followed.entity not in self.state.marked():
                self.state.details = None

    def _read_keys(self, ui: Ui) -> None:
        if ui.key is None:
            return
        if self._keys.pressed(ui, "inspector"):
            self.mode = Mode((self.mode.value + 1) % len(Mode))
        if self.mode is Mode.OFF:
            return
        if self._keys.pressed(ui, "step_back"):
            rewind(ui, self.state.controller, self.state.controller.tick_before)
        for size in StepSize:
            if self._keys.pressed(ui, f"step_{size}"):
                self.state.controller.step(size)
