"""Everything that is drawn round and over the board for one match, and where it goes."""

from typing import NamedTuple

from game.app.match.hud.banners import Banners
from game.app.match.hud.boss_bars import BossBars
from game.app.match.hud.bottom_bar import BottomBar
from game.app.match.hud.compact_bar import CompactBar
from game.app.match.hud.introductions import Introductions
from game.app.match.hud.old_replay_notice import OldReplayNotice
from game.app.match.hud.perk_cards import PerkCards
from game.app.match.hud.perk_tree import draw_perk_tree
from game.app.match.hud.replay_bar import ReplayBar
from game.app.match.hud.sandbox_bar import SandboxBar
from game.app.match.hud.side_panel import SidePanel
from game.app.match.hud.status_notices import StatusNotices
from game.app.match.hud.top_bar import TopBar
from game.app.match.interaction.board_input import BoardInput
from game.app.match.interaction.build_ring import draw_ring
from game.app.match.interaction.hotkeys import Hotkeys
from game.app.match.interaction.undo import draw_undo_button
from game.app.match.model import HudContext, MatchInfo, Orders, Selection
from game.app.match.tutorial.tutorial import Tutorial
from game.app.navigator import Navigator
from game.app.settings import Preferences
from game.app.showcase.seen_cards import SeenCards
from game.control.match_controller import MatchController
from game.inspector import Inspector, Mode
from game.sim.queries.offers import perks_are_drawn
from game.view.board import BoardView
from game.widgets import Box, Ui

_CALM_SECONDS = 2.0
"""The time after an order in which nothing opens by itself, so that its result can be watched."""


class Layout(NamedTuple):
    """Where the board and each bar go."""

    top: Box
    field: Box
    bottom: Box
    side: Box | None = None
    """The side panel, which is left out beside the docked inspector."""
    sandbox: Box | None = None


class Hud:
    """Makes the HUD's parts for one match, gives each what it uses, and draws them in order.

    `before` is the HUD that this one replaces after a rewind or a reload. An `unattended` window
    is run by a script, for which the tutorial does not hold the first wave. Unless it `prompts`,
    no card and no choice of perks opens by itself.
    """

    def __init__(
        self,
        controller: MatchController,
        inspector: Inspector,
        view: BoardView,
        preferences: Preferences,
        navigator: Navigator,
        *,
        unattended: bool,
        prompts: bool,
        seen: SeenCards,
        before: "Hud | None",
    ) -> None:
        self._controller, self._inspector, self._rewinds = controller, inspector, controller.rewinds
        self._prompts = prompts and not unattended and not controller.match.setup.sandbox
        self._calm_for = _CALM_SECONDS
        self._pressing, self._given = False, 0
        self.info = info = MatchInfo(controller.match, view, seen)
        self.selection = selection = Selection(info.world)
        self.context = hud = HudContext(info, selection, Orders(controller), preferences.keys)
        self._board = BoardInput(hud, inspector)
        self._hotkeys = Hotkeys(hud, controller, preferences, navigator, self._board)
        self.top_bar = TopBar(hud, controller, navigator)
        self._side_panel = SidePanel(hud)
        self._boss_bars = BossBars(info)
        self._bottom_bar = BottomBar(hud, preferences, self._boss_bars)
        self._compact_bar = CompactBar(hud)
        self._notices = StatusNotices(info, controller)
        self.free_room: Box = before.free_room if before else Box(0, 0, 0, 0)
        """The part of the board above the status notices, as they were last drawn."""
        self._replay_bar = ReplayBar(info, controller, hud.keys)
        self.old_replay: OldReplayNotice = (
            before.old_replay if before else OldReplayNotice(controller, inspector)
        )
        self._sandbox_bar: SandboxBar = (
            before._sandbox_bar if before else SandboxBar(info.world.waves.upcoming)
        )
        self.tutorial: Tutorial = Tutorial(
            hud,
            controller,
            preferences,
            inspector,
            learned=before.tutorial.learned if before else set(),
            unattended=unattended,
        )
        self.introductions = Introductions(hud, seen, self.tutorial, preferences)
        self._perk_cards = PerkCards(hud)
        self._banners = Banners(info, selection, greets=not (before or self.tutorial.active))
        # After a rewind it is drawn before its first update, and these would blink.
        self.top_bar.update(0)
        self._boss_bars.update()

    @property
    def outdated(self) -> bool:
        """Whether a seek, a reload or a take-over has changed the match that it was made for."""
        controller = self._controller
        made_for = self.info.match, self.context.orders.watching, self._rewinds
        return made_for != (controller.match, controller.session.watching, controller.rewinds)

    @property
    def holds_the_match(self) -> bool:
        """Whether the match should wait for the player, although it is not paused."""
        reading = self.selection.perks_open or self.introductions.card is not None
        return reading or self._replay_bar.dragging or self.tutorial.holds_the_match

    @property
    def _may_prompt(self) -> bool:
        """Whether something may open by itself: the player is in charge, and has a free hand."""
        selection, controller = self.selection, self._controller
        busy = self._pressing or selection.tool or selection.site or selection.perks_open
        busy = busy or self._calm_for < _CALM_SECONDS or self._inspector.mode is not Mode.OFF
        playing = controller.player_in_charge and not controller.match.over
        return self._prompts and playing and not (busy or self.tutorial.holds_the_match)

    def carry_over(self, before: "Hud") -> None:
        """Takes on the selection and the cursor from before a reload."""
        self.selection.carry_over(before.selection)
        self._board.carry_over(before._board)

    def update(self, dt: float) -> None:
        """Lets `dt` seconds pass on every part. Under a card they pass only in its scene."""
        self._calm_for += dt
        self.introductions.update(dt, may_open=self._may_prompt)
        if self.introductions.card:
            return
        if self._may_prompt and perks_are_drawn(self.info.world):
            self._perk_cards.offer_in_a_lull(self.top_bar.level)
        if self.info.match.over:
            self.selection.tool = self.selection.site = self.selection.hovered_tower = None
        self.selection.drop_stale_tool()
        for part in (
            self.context.orders,
            self.top_bar,
            self._perk_cards,
            self._banners,
            self._notices,
            self.tutorial,
        ):
            part.update(dt)
        self._boss_bars.update()

    def lay_out(self, room: Box) -> Layout:
        """Shares out the room that the inspector leaves to the game."""
        if self._inspector.mode is Mode.DOCKED:
            top, rest = room.cut_top(32)
            bottom, field = rest.cut_bottom(36)
            side = None
        else:
            top, rest = room.cut_top(52)
            side, rest = rest.cut_right(240)
            bottom, field = rest.cut_bottom(64)
        if not self.info.world.setup.sandbox:
            return Layout(top, field, bottom, side)
        sandbox, field = field.cut_bottom(44 if side else 38)
        return Layout(top, field, bottom, side, sandbox)

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Draws every part, and lets each take its input. The board is drawn already."""
        ui.toasts.room = layout.field
        self._board.draw(ui, layout.field)
        if layout.side:
            self._side_panel.draw(ui, layout.side)
        if self.context.orders.watching:
            self._replay_bar.draw(ui, layout.bottom)
        elif layout.side:
            self._bottom_bar.draw(ui, layout.bottom)
        else:
            self._compact_bar.draw(ui, layout.bottom)
        self.top_bar.draw(ui, layout.top)
        if layout.sandbox:
            self._sandbox_bar.draw(ui, self.context, layout.sandbox)
        self.free_room = self._notices.draw(ui, layout.field, waiting=self.tutorial.holds_the_wave)
        if self.context.orders.watching or not layout.side:
            self._banners.draw(ui, self._boss_bars.draw_over_board(ui, layout.field))
        else:
            self._banners.draw(ui, layout.field)
        self.old_replay.draw(ui, layout.field.inset(0, 56))
        if self._inspector.mode is Mode.OFF:
            self.tutorial.draw(ui, layout.field, self._banners.room_under(ui, self.free_room))
        if self._controller.paused or self.holds_the_match:
            draw_undo_button(ui, self.context, layout.field)
        draw_ring(ui, self.context, layout.field)

    def finish(self, ui: Ui) -> None:
        """Takes the keys that nothing else wanted, and draws what lies over everything."""
        self._pressing = bool(ui.input.held)
        if (given := self.context.orders.given.total()) != self._given:
            self._given, self._calm_for = given, 0
        if self.introductions.card:
            self.introductions.draw(ui)
        elif self.selection.perks_open and perks_are_drawn(self.info.world):
            self._perk_cards.draw(ui)
        elif self.selection.perks_open:
            draw_perk_tree(ui, self.context)
        else:
            self._hotkeys.read(ui)
