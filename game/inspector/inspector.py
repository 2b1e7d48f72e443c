"""What the match screen calls."""

from enum import Enum

from game.engine.loop import AnyEngine
from game.inspector.breakpoints import Hit
from game.inspector.layers import draw_layers
from game.inspector.panels.dock import Dock, share_window
from game.inspector.panels.overlay import draw_overlay
from game.inspector.panels.transport import TransportKeys
from game.inspector.probe import Probe, Stride
from game.inspector.state import InspectorState, Page
from game.recording.session import Session
from game.view.art import Art
from game.view.board import BoardView
from game.widgets import Box, Ui


class Mode(Enum):
    OFF = 0
    OVERLAY = 1
    DOCKED = 2


class Inspector(Probe):
    """Run every tick through it. While it is off, the match has no journal and no clock."""

    def __init__(
        self,
        session: Session,
        view: BoardView,
        *,
        art: Art,
        keys: TransportKeys,
        menus: AnyEngine | None = None,
        mode: Mode = Mode.OFF,
    ) -> None:
        super().__init__(session, view)
        self.inquiry = InspectorState(self)
        self._keys = keys
        self._dock = Dock(self.inquiry, art, keys, menus)
        self._shown_hit: Hit | None = None
        self.mode = mode

    @property
    def mode(self) -> Mode:
        return self._mode

    @mode.setter
    def mode(self, mode: Mode) -> None:
        self._mode = mode
        if mode is Mode.OFF:
            self.detach()
            self.inquiry.close()
            self._shown_hit = None
        else:
            self.attach()

    def cycle(self) -> None:
        self.mode = Mode((self.mode.value + 1) % len(Mode))

    def close(self) -> None:
        self.mode = Mode.OFF

    def begin_frame(self) -> None:
        if self.mode is not Mode.OFF:
            self.profiler.begin_frame()
            with self.profiler.inspecting():
                self.use_spare_time()

    def game_room(self, screen: Box) -> Box:
        """Where the board and the HUD may draw."""
        return share_window(screen).game if self.mode is Mode.DOCKED else screen

    def click_board(self, pixel: tuple[float, float]) -> None:
        if self.mode is Mode.DOCKED:
            view, match = self._view, self.match
            if entity := view.enemy_at(match, pixel) or view.tower_at(match, pixel):
                self.inquiry.follow(entity)

    def draw_on_board(self, ui: Ui) -> None:
        if self.mode is not Mode.OFF and ui.visible:
            with self.profiler.inspecting():
                self._refresh(ui)
                draw_layers(ui, self._view, self.inquiry)

    def draw(self, ui: Ui, board: Box) -> None:
        self._read_keys(ui)
        if self.mode is Mode.OFF:
            return
        with self.profiler.inspecting():
            self._refresh(ui)
            self.inquiry.holding &= self.mode is Mode.DOCKED
            if self.mode is Mode.DOCKED:
                self._dock.draw(ui)
            elif ui.visible:
                draw_overlay(ui, board, self.inquiry, self._keys.label("inspector"))
        if ui.visible:
            self.profiler.end_frame()

    def _refresh(self, ui: Ui) -> None:
        self.attach()
        self.inquiry.refresh(ui.time)
        if self.hit and self.hit is not self._shown_hit:
            self._shown_hit, self._mode = self.hit, Mode.DOCKED
            self.inquiry.ticket, self.inquiry.span_name = self.hit.ticket, "This tick"
            if self.inquiry.page in (Page.BREAKPOINTS, Page.LAYERS, Page.EXPORT):
                self.inquiry.page = Page.QUEUES

    def _read_keys(self, ui: Ui) -> None:
        if ui.key is None:
            return
        if self._keys.pressed(ui, "inspector"):
            self.cycle()
        if self.mode is Mode.OFF:
            return
        if self._keys.pressed(ui, "step_back"):
            self.step_back()
        for stride in Stride:
            if self._keys.pressed(ui, f"step_{stride}"):
                self.step(stride)
