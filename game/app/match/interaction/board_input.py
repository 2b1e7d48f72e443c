"""The board as something to point at, with the mouse or with the keyboard's cursor."""

import pygame

from game.app.match.hud.enemy_facts import enemy_tip
from game.app.match.hud.gate_badges import GateBadges
from game.app.match.interaction.build_ring import open_ring
from game.app.match.interaction.route_preview import Routes
from game.app.match.interaction.selection import Selection
from game.app.match.interaction.tools import BuildTool, mark_aura
from game.inspector import Inspector, Mode
from game.sim.state.entities import Tower
from game.sim.units import cell_at, centre
from game.widgets import Box, Ui, theme
from game.widgets.focus import ARROWS
from game.widgets.input import ENTER

_ATTENTION_SECONDS = 1.5
"""A pointer that has lain on the road for longer does not describe each slime that passes."""
_CURSOR_KEYS = frozenset({*ARROWS, *ENTER})
_CURSOR_REACH = 0.75
"""Tiles from the cursor's centre within which it picks an enemy."""


class Field:
    def __init__(self, hand: Selection, inspector: Inspector) -> None:
        self._hand = hand
        self._inspector = inspector
        self._routes = Routes(hand)
        self._gates = GateBadges(hand)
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
        if self._hand.tool and ui.input.by_keyboard:
            self.show_cursor(ui)
        self._steer(ui)
        point = self._aim(ui)
        if response.pressed:
            self._act(ui, point)
        with ui.clipped(box):
            if ui.visible:
                self._mark(ui, point)
            self._gates.draw(ui)

    def go_on_from(self, before: "Field") -> None:
        self._pointer, self._by_cursor = before._pointer, before._by_cursor

    def show_cursor(self, ui: Ui) -> None:
        """Gives the keyboard a place on the board, unless the player is pointing at one."""
        if self._aim(ui) is None:
            self.move_cursor(self._first_place(ui))

    def move_cursor(self, point: complex) -> None:
        board, (x, y) = self._hand.world.board, cell_at(point)
        self._hand.cursor = min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1)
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
            else:
                self._act(ui, point)

    def _first_place(self, ui: Ui) -> complex:
        """Where the cursor is, or else where it should appear."""
        hand = self._hand
        if (point := self._aim(ui)) is not None:
            return point
        return centre(hand.cursor or (hand.world.board.width // 2, hand.world.board.height // 2))

    def _aim(self, ui: Ui) -> complex | None:
        """The point that the player means, if it is on the board."""
        hand, camera = self._hand, self._hand.view.camera
        if self._by_cursor and hand.cursor:
            return centre(hand.cursor)
        if camera.cell(ui.input.pixel) and self._pointed_at:
            return camera.point(ui.input.pixel)
        return None

    def _act(self, ui: Ui, point: complex | None) -> None:
        hand = self._hand
        if point is None:
            if not hand.tool:
                hand.select(None)
        elif hand.tool:
            if hand.tool.use(ui, hand, point):
                hand.hold(None)
        else:
            self._inspector.click_board(hand.view.camera.pixel(point))
            tower = hand.world.tower_on(cell_at(point))
            picked = tower.id if tower else self._enemy_at(point)
            # Beside the inspector a click is a question, and one that misses must not build.
            may_offer = not self._by_cursor and self._inspector.mode is not Mode.DOCKED
            if picked:
                hand.select(picked)
            elif not hand.let_go() and may_offer:
                open_ring(ui, hand, cell_at(point))

    def _enemy_at(self, point: complex) -> int | None:
        hand, enemies = self._hand, self._hand.world.enemies
        if not self._by_cursor:
            return hand.view.enemy_at(hand.match, hand.view.camera.pixel(point))
        gaps = abs(enemies.position - point) - enemies.radius + ~enemies.alive * 1e6
        row = gaps.argmin()
        return int(enemies.id[row]) if gaps[row] < _CURSOR_REACH else None

    def _mark(self, ui: Ui, point: complex | None) -> None:
        hand, marks = self._hand, self._hand.view.marks
        if isinstance(hand.tool, BuildTool):
            marks.buildable(ui.surface, hand.world.level)
        self._routes.draw(ui, point)
        if hand.tower:
            self._mark_tower(ui, hand.tower)
        elif (row := hand.enemy_row) is not None:
            self._ring_enemy(ui, int(hand.world.enemies.id[row]), theme.FOCUS)
        if point is None or hand.site:
            return
        if hand.tool:
            hand.tool.preview(ui, hand, point)
            return
        tower = hand.world.tower_on(cell_at(point))
        if tower is None:
            self._describe_enemy(ui, point)
        elif tower is hand.tower:
            return
        elif not hand.tower:
            marks.range_ring(ui.surface, tower.at, hand.world.stats[tower.id].range.total)
        if self._by_cursor or tower:
            marks.cell(ui.surface, cell_at(point), theme.WHITE)

    def _mark_tower(self, ui: Ui, tower: Tower) -> None:
        hand, marks = self._hand, self._hand.view.marks
        stats = hand.world.stats[tower.id]
        reach = stats.range.total
        marks.range_ring(ui.surface, tower.at, reach)
        rank = hand.considered
        if rank and rank in hand.content.towers[tower.kind].upgrades(tower.rank):
            stats = hand.world.stats_for(tower.kind, rank, tower.cell)
            if stats.range.total != reach:
                marks.range_ring(ui.surface, tower.at, stats.range.total, theme.GOOD)
        if stats.rank.aura:
            mark_aura(ui, hand, tower.at, stats.range.total)
        marks.cell(ui.surface, tower.cell)

    def _ring_enemy(self, ui: Ui, enemy: int, color: str) -> Box | None:
        """Gives the box round the ring."""
        view = self._hand.view
        if not (place := view.place_of(self._hand.match, enemy)):
            return None
        point, radius = place
        view.marks.selection(ui.surface, point, radius, color)
        side = 2 * view.camera.length(radius + 0.3)
        return ui.box(pygame.Rect(0, 0, side, side).move_to(center=view.camera.pixel(point)))

    def _describe_enemy(self, ui: Ui, point: complex) -> None:
        attentive = ui.time - self._moved_at < _ATTENTION_SECONDS
        enemy = self._enemy_at(point) if attentive or self._described else None
        self._described = enemy if attentive or enemy == self._described else None
        if not (enemy and self._described):
            return
        row = self._hand.world.enemies.living_row(enemy)
        if row is not None and (ring := self._ring_enemy(ui, enemy, theme.WHITE)):
            ui.show_tip(enemy_tip(self._hand, row), ring)
