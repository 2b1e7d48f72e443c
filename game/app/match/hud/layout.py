"""Everything that is drawn round and over the board for one match, and where it goes."""

from typing import TYPE_CHECKING, NamedTuple

from game.app.match.hud.banners import Banners
from game.app.match.hud.boss_bars import BossBars
from game.app.match.hud.bottom_bar import BottomBar
from game.app.match.hud.compact_bar import CompactBar
from game.app.match.hud.perk_tree import draw_perk_tree
from game.app.match.hud.replay_bar import ReplayBar
from game.app.match.hud.sandbox_bar import SandboxBar
from game.app.match.hud.side_panel import SidePanel
from game.app.match.hud.status_notices import Flags
from game.app.match.hud.top_bar import TopBar
from game.app.match.interaction.board_input import Field
from game.app.match.interaction.build_ring import draw_ring
from game.app.match.interaction.hotkeys import read_keys
from game.app.match.interaction.selection import Selection
from game.app.match.tutorial.tutorial import Tutorial
from game.inspector import Inspector, Mode
from game.recording.session import Session
from game.view.board import BoardView
from game.widgets import Box, Ui

if TYPE_CHECKING:
    from game.app.app import App


class Layout(NamedTuple):
    top: Box
    field: Box
    bottom: Box
    side: Box | None = None
    """There is none beside the docked inspector."""
    sandbox: Box | None = None


class Hud:
    def __init__(
        self, app: "App", view: BoardView, inspector: Inspector, before: "Hud | None" = None
    ) -> None:
        self._inspector = inspector
        session = inspector.session
        self.hand = hand = Selection(
            app, session.match, view, None if session.watching else session.give
        )
        self._field = Field(hand, inspector)
        self.top_bar = TopBar(hand, inspector)
        self._side_panel = SidePanel(hand)
        self._boss_bars = BossBars(hand)
        self._bottom_bar = BottomBar(hand, self._boss_bars)
        self._compact_bar = CompactBar(hand)
        self._flags = Flags(hand, inspector)
        self.replay_bar = ReplayBar(hand, inspector)
        self._sandbox_bar: SandboxBar = (
            before._sandbox_bar if before else SandboxBar(hand.world.waves.upcoming)
        )
        self.tutorial: Tutorial = Tutorial(
            hand, inspector, before.tutorial.learned if before else set()
        )
        self._banners = Banners(hand, greets=not (before or self.tutorial.active))
        # After a rewind it is drawn before its first update, and these would blink.
        self.top_bar.update(0)
        self._boss_bars.update()

    def serves(self, session: Session) -> bool:
        return self.hand.match is session.match and self.hand.watching == session.watching

    def go_on_from(self, before: "Hud") -> None:
        self.hand.go_on_from(before.hand)
        self._field.go_on_from(before._field)

    def update(self, dt: float) -> None:
        if self.hand.match.over:
            self.hand.tool = self.hand.site = self.hand.offered = None
        self.top_bar.update(dt)
        self._side_panel.update(dt)
        self._banners.update(dt)
        self._flags.update(dt)
        self._boss_bars.update()
        self.tutorial.update(dt)

    def lay_out(self, room: Box) -> Layout:
        if self._inspector.mode is Mode.DOCKED:
            top, rest = room.cut_top(32)
            bottom, field = rest.cut_bottom(36)
            return Layout(top, field, bottom)
        top, rest = room.cut_top(52)
        side, rest = rest.cut_right(240)
        bottom, field = rest.cut_bottom(64)
        if not self.hand.world.setup.sandbox:
            return Layout(top, field, bottom, side)
        sandbox, field = field.cut_bottom(44)
        return Layout(top, field, bottom, side, sandbox)

    def draw(self, ui: Ui, layout: Layout, pace: float) -> None:
        hand = self.hand
        ui.toasts.room = layout.field
        self._field.draw(ui, layout.field)
        if layout.side:
            self._side_panel.draw(ui, layout.side)
        if hand.watching:
            self.replay_bar.draw(ui, layout.bottom)
        elif layout.side:
            self._bottom_bar.draw(ui, layout.bottom)
        else:
            self._compact_bar.draw(ui, layout.bottom)
        self.top_bar.draw(ui, layout.top)
        if layout.sandbox:
            self._sandbox_bar.draw(ui, hand, layout.sandbox)
        room = self._flags.draw(ui, layout.field, pace, waiting=self.tutorial.holds_the_wave)
        if hand.watching or not layout.side:
            self._banners.draw(ui, self._boss_bars.draw_over_board(ui, layout.field))
        else:
            self._banners.draw(ui, layout.field)
        if layout.side:
            self.tutorial.draw(ui, layout.field, room)
        draw_ring(ui, hand, layout.field)

    def finish(self, ui: Ui) -> None:
        """Takes the keys that nothing else wanted, and draws what lies over everything."""
        if self.hand.perks_open:
            draw_perk_tree(ui, self.hand)
        else:
            read_keys(ui, self.hand, self._field, self._inspector)
