"""Takes input on the board, from the mouse or from the keyboard's cursor."""

from dataclasses import dataclass

import pygame

from game.app.match.hud.gate_badges import GateBadges
from game.app.match.interaction.board_overlay import BoardOverlay
from game.app.match.interaction.build_ring import open_ring
from game.app.match.interaction.cast_tools import give_swipe, show_cast, swipe
from game.app.match.interaction.focus_fire import toggle_focus
from game.app.match.model import DRAG, HudContext, Tool
from game.inspector import Inspector, Mode
from game.sim.commands import Cast
from game.sim.queries import living_enemies
from game.sim.units import cell_at, centre
from game.widgets import Box, Ui, theme
from game.widgets.focus import ARROWS
from game.widgets.input import ENTER, Response
from game.widgets.ui import TIP_DELAY

_ATTENTION_SECONDS = 1.5
"""The time after which a resting pointer stops describing each slime that passes under it."""
_READING_SECONDS = 6
"""The time after which a hazard's tip closes, since it lies over the road."""
_CURSOR_KEYS = frozenset({*ARROWS, *ENTER})
_CURSOR_REACH = 0.75
"""The distance in tiles from the cursor's centre within which it picks an enemy."""


@dataclass
class _Press:
    """The left button while it is down on the board, before it is known to be a click or a drag."""

    start: complex
    tool: Tool | None
    """The tool whose first use it was, if any."""
    picked: int | None = None
    """What lay under it as it went down. A slime has walked on by the time that it comes up."""
    dragged: bool = False


class BoardInput:
    """Turns clicks, drags and cursor keys on the board into selections and orders."""

    def __init__(self, hud: HudContext, inspector: Inspector) -> None:
        self._hud, self._info, self._selection = hud, hud.info, hud.selection
        self._inspector = inspector
        self._overlay = BoardOverlay(hud)
        self._press: _Press | None = None
        self._aimed_at: complex | None = None
        """Where the last push was aimed. No tip opens there, since it would hide the throw."""
        self._gates = GateBadges(hud)
        self._pointer = (0.0, 0.0)
        self._pointed_at = False
        self._moved_at = 0.0
        self._described: int | None = None
        self._by_cursor = False
        """Whether the keyboard's cursor has moved since the mouse last did."""

    def draw(self, ui: Ui, box: Box) -> None:
        """Takes input and draws the marks. The board itself is drawn already."""
        response = ui.interact("field", box, focusable=False)
        self._pointed_at = response.hovered or (ui.input.by_keyboard and box.holds(ui.pointer))
        if ui.input.pixel != self._pointer or response.pressed:
            self._pointer, self._by_cursor, self._moved_at = ui.input.pixel, False, ui.time
        if self._selection.tool and ui.input.by_keyboard:
            self.show_cursor(ui)
        self._steer(ui)
        point = self._aim(ui)
        if response.pressed:
            self._press_down(ui, point)
        elif self._press:
            self._follow(ui, self._press, response)
        with ui.clipped(box):
            if ui.visible:
                self._mark(ui, point)
            self._gates.draw(ui)

    def carry_over(self, before: "BoardInput") -> None:
        """Takes on the pointer's place from before a reload."""
        self._pointer, self._by_cursor = before._pointer, before._by_cursor

    def show_cursor(self, ui: Ui) -> None:
        """Gives the keyboard a place on the board, unless the player is pointing at one."""
        if self._aim(ui) is None:
            self.move_cursor(self._first_place(ui))

    def start_aiming(self, ui: Ui, device: complex) -> None:
        """Puts the cursor on a device that is to be turned, unless the mouse is on the board."""
        if self._by_cursor or self._aim(ui) is None:
            self.move_cursor(device)

    def move_cursor(self, point: complex) -> None:
        """Puts the keyboard's cursor on the tile nearest to a point."""
        board, (x, y) = self._info.world.board, cell_at(point)
        self._selection.cursor = (min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1))
        self._by_cursor = True

    def _steer(self, ui: Ui) -> None:
        ui.claim_keys(_CURSOR_KEYS)
        if ui.key is None:
            return
        if press := ui.take_key(*ARROWS):
            self.move_cursor(self._first_place(ui) + complex(*ARROWS[press.key]))
            self._moved_at = ui.time
        elif (press := ui.take_key(*ENTER)) and not press.repeat:
            if (point := self._aim(ui)) is None:
                self.show_cursor(ui)
            elif self._selection.tool:
                self._use(ui, self._selection.tool, point)
            else:
                self._click(ui, point, self._pick(point))

    def _first_place(self, ui: Ui) -> complex:
        """Where the cursor is, or else where it should appear."""
        if (point := self._aim(ui)) is not None:
            return point
        if (tool := self._selection.tool) and tool.anchor is not None:
            return tool.anchor
        return centre(
            self._selection.cursor
            or (self._info.world.board.width // 2, self._info.world.board.height // 2)
        )

    def _aim(self, ui: Ui) -> complex | None:
        """The point that the player means, if it is on the board."""
        camera = self._info.view.camera
        if self._by_cursor and self._selection.cursor:
            return centre(self._selection.cursor)
        tool = self._selection.tool
        # A direction may be pointed out beside the map, and a drag may end anywhere.
        reaches = camera.cell(ui.input.pixel) or (tool and tool.anchor is not None)
        if self._press or (reaches and self._pointed_at):
            return camera.point(ui.input.pixel)
        return None

    def _press_down(self, ui: Ui, point: complex | None) -> None:
        tool, self._press = self._selection.tool, None
        if point is None:
            if not tool:
                self._selection.select()
        elif not tool:
            self._press = _Press(point, None, self._pick(point))
        else:
            self._use(ui, tool, point)
            if tool is self._selection.tool and tool.anchor is not None:
                self._press = _Press(point, tool)

    def _follow(self, ui: Ui, press: _Press, response: Response) -> None:
        """Follows a press until it comes up, or until the player thinks better of it."""
        point = self._info.view.camera.point(ui.input.pixel)
        away = abs(point - press.start) >= DRAG
        press.dragged |= away
        cancelled = ui.right_clicked or (not press.tool and ui.take_key(pygame.K_ESCAPE))
        if cancelled or press.tool is not self._selection.tool:
            self._press = None
        elif response.released:
            cast, self._press = self._swipe(point), None
            if press.tool:
                if press.tool.anchor is not None and (away or press.tool.ends_on_release):
                    self._use(ui, press.tool, point)
            elif cast:
                self._selection.site, self._aimed_at = None, point
                give_swipe(ui, self._info, self._hud.orders, cast)
            elif not (press.dragged and self._may_shove):
                self._click(ui, press.start, press.picked)
        elif not response.held:
            self._press = None

    @property
    def _may_shove(self) -> bool:
        return bool(self._info.shove) and not (self._hud.orders.watching or self._info.match.over)

    def _swipe(self, point: complex) -> Cast | None:
        """The shove that the plain drag under way would be if it ended at `point`."""
        press, shove = self._press, self._info.shove
        if not (press and shove and self._may_shove) or press.tool:
            return None
        away = abs(point - press.start) >= DRAG
        return swipe(self._info, shove, press.start, point) if away else None

    def _use(self, ui: Ui, tool: Tool, point: complex) -> None:
        tower = self._info.world.tower_on(cell_at(point))
        if tower and tool.tower and tool.anchor is None:
            self._selection.select(tower.id)
        elif tool.use(ui, self._info, self._hud.orders, point):
            self._selection.put_down()
            self._aimed_at = point

    def _click(self, ui: Ui, point: complex, picked: int | None) -> None:
        self._inspector.click_board(self._info.view.camera.pixel(point))
        # Beside the inspector a click is a question, and one that misses must not build.
        may_offer = not self._by_cursor and self._inspector.mode is not Mode.DOCKED
        if picked:
            self._selection.select(picked)
            if self._selection.enemy and self._inspector.mode is Mode.OFF:
                toggle_focus(ui, self._hud, picked)
        elif not self._selection.clear() and may_offer:
            open_ring(ui, self._hud, cell_at(point))

    def _pick(self, point: complex) -> int | None:
        tower = self._info.world.tower_on(cell_at(point))
        return tower.id if tower else self._enemy_at(point)

    def _enemy_at(self, point: complex) -> int | None:
        if not self._by_cursor:
            return self._info.view.enemy_at(self._info.match, self._info.view.camera.pixel(point))
        return living_enemies(self._info.world).under(point, _CURSOR_REACH)

    def _mark(self, ui: Ui, point: complex | None) -> None:
        self._overlay.draw_selection(ui, point)
        if point is None:
            return
        if tool := self._selection.tool:
            if self._by_cursor and tool.anchor is not None:
                self._info.view.marks.cell(ui.surface, cell_at(point), theme.WHITE)
            return
        if cast := self._swipe(point):
            show_cast(ui, self._info, self._hud.orders, cast)
            return
        if self._selection.site:
            return
        if not self._hud.orders.watching:
            self._overlay.draw_recharge(ui, point)
        if tower := self._info.world.tower_on(cell_at(point)):
            self._overlay.draw_pointed_tower(ui, tower)
            return
        if self._aimed_at is not None and abs(point - self._aimed_at) >= DRAG:
            self._aimed_at = None
        if not self._press and self._aimed_at is None:
            self._describe(ui, point)
        if self._by_cursor:
            self._info.view.marks.cell(ui.surface, cell_at(point), theme.WHITE)

    def _describe(self, ui: Ui, point: complex) -> None:
        rested = ui.time - self._moved_at
        attentive = rested < _ATTENTION_SECONDS
        enemy = self._enemy_at(point) if attentive or self._described else None
        self._described = enemy if attentive or enemy == self._described else None
        if self._described:
            self._overlay.describe_enemy(ui, self._described)
        elif TIP_DELAY <= rested < _READING_SECONDS:
            self._overlay.describe_ground(ui, point)
