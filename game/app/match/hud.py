"""Everything that is drawn round and over the board for one match, and where it goes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.app.match.addons import AddOn
from game.app.match.banners import Banners
from game.app.match.boss_bars import BossBars
from game.app.match.bottom_bar import BottomBar
from game.app.match.build_ring import draw_ring
from game.app.match.compact_bar import CompactBar
from game.app.match.field import Field
from game.app.match.flags import Flags
from game.app.match.hand import Hand
from game.app.match.hotkeys import read_keys
from game.app.match.perk_tree import draw_perk_tree
from game.app.match.replay_bar import ReplayBar
from game.app.match.side_panel import SidePanel
from game.app.match.top_bar import TopBar
from game.app.match.tutorial import Tutorial
from game.inspector import Inspector, Mode
from game.recording.session import Session
from game.view.board import BoardView
from game.widgets import Box, Ui, theme

if TYPE_CHECKING:
    from game.app.app import App


class Layout(NamedTuple):
    top: Box
    field: Box
    bottom: Box
    side: Box | None = None
    """There is none beside the docked inspector."""
    strips: Sequence[tuple[AddOn, Box]] = ()


class Hud:
    def __init__(
        self, app: "App", view: BoardView, inspector: Inspector, before: "Hud | None" = None
    ) -> None:
        self._inspector = inspector
        session = inspector.session
        self.hand = hand = Hand(
            app, session.match, view, None if session.watching else session.give
        )
        self.field = Field(hand, inspector)
        self.top_bar = TopBar(hand, inspector)
        self.side_panel = SidePanel(hand)
        self._boss_bars = BossBars(hand)
        self._bottom_bar = BottomBar(hand, self._boss_bars)
        self._compact_bar = CompactBar(hand)
        self.flags = Flags(hand, inspector)
        self.replay_bar = ReplayBar(hand, inspector)
        self.tutorial: Tutorial = Tutorial(
            hand, inspector, before.tutorial.learned if before else set()
        )
        self.banners = Banners(hand, greets=not (before or self.tutorial.active))

    def serves(self, session: Session) -> bool:
        return self.hand.match is session.match and self.hand.watching == session.watching

    def go_on_from(self, before: "Hud") -> None:
        self.hand.go_on_from(before.hand)
        self.field.go_on_from(before.field)

    def update(self, dt: float) -> None:
        if self.hand.match.over:
            self.hand.tool = self.hand.site = self.hand.offered = None
        self.top_bar.update(dt)
        self.side_panel.update(dt)
        self.banners.update(dt)
        self.flags.update(dt)
        self._boss_bars.update()
        self.tutorial.update(dt)

    def lay_out(self, room: Box, addons: Sequence[AddOn]) -> Layout:
        if self._inspector.mode is Mode.DOCKED:
            top, rest = room.cut_top(32)
            bottom, field = rest.cut_bottom(36)
            return Layout(top, field, bottom)
        top, rest = room.cut_top(52)
        side, rest = rest.cut_right(240)
        bottom, field = rest.cut_bottom(64)
        strips = []
        for addon in addons:
            if addon.strip_height:
                strip, field = field.cut_bottom(addon.strip_height)
                strips.append((addon, strip))
        return Layout(top, field, bottom, side, strips)

    def draw(self, ui: Ui, layout: Layout, pace: float) -> None:
        hand = self.hand
        self.field.draw(ui, layout.field)
        if layout.side:
            self.side_panel.draw(ui, layout.side)
        if hand.watching:
            self.replay_bar.draw(ui, layout.bottom)
        elif layout.side:
            self._bottom_bar.draw(ui, layout.bottom)
        else:
            self._compact_bar.draw(ui, layout.bottom)
        self.top_bar.draw(ui, layout.top)
        for addon, strip in layout.strips:
            ui.fill(strip, theme.PANEL)
            addon.draw_strip(ui, strip)
        room = self.flags.draw(ui, layout.field, pace, waiting=self.tutorial.holds_the_wave)
        if hand.watching or not layout.side:
            self.banners.draw(ui, self._boss_bars.draw_over_board(ui, layout.field))
        else:
            self.banners.draw(ui, layout.field)
        if layout.side:
            self.tutorial.draw(ui, layout.field, room)
        draw_ring(ui, hand, layout.field)

    def finish(self, ui: Ui) -> None:
        """Takes the keys that nothing else wanted, and draws what lies over everything."""
        if self.hand.perks_open:
            draw_perk_tree(ui, self.hand)
        else:
            read_keys(ui, self.hand, self.field, self._inspector)
