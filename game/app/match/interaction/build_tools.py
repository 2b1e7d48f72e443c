"""The tools that build: a tower, a device to place and then aim, and a row of walls."""

import cmath
import math
from dataclasses import dataclass

from game.app.match.interaction.board_marks import (
    label_behind,
    label_point,
    mark_aura,
    mark_device,
    tell_endings,
)
from game.app.match.model import DRAG, MatchInfo, Orders, Tool
from game.app.match.model.offers import is_wall
from game.app.wording import coins
from game.content.catalog import Content
from game.content.definitions.levels import Cell
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, Turn
from game.sim.orders import default_facing, price, turn_price
from game.sim.state.entities import Tower
from game.sim.units import cell_at, centre
from game.widgets import Ui, sentence, theme

_NOTCH = math.radians(15)
"""A device faces in steps of this angle, so that it is easy to set it square to the road."""


@dataclass
class BuildTool(Tool):
    """A tower that the player is about to build."""

    tower: str
    hint = "Click, or use the arrows and Enter. Shift builds several."

    def exists_in(self, content: Content) -> bool:
        return self.tower in content.towers and type(build_tool(content, self.tower)) is type(self)

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        cell = cell_at(point)
        if info.world.tower_on(cell):
            # A click here selects it.
            info.view.marks.cell(ui.surface, cell, theme.WHITE)
        elif reason := self.show_ghost(ui, info, orders, cell):
            label_point(ui, info, centre(cell), reason, theme.BAD)

    def show_ghost(self, ui: Ui, info: MatchInfo, orders: Orders, cell: Cell) -> str:
        """Draws the tower faintly on a tile, and gives the reason if it cannot be built there."""
        stats = info.world.stats_for(self.tower, FIRST_RANK, cell)
        reason, kind = orders.why_not(Build(self.tower, cell)), info.content.towers[self.tower]
        reach = 0 if kind.aimed else stats.range.total
        info.view.marks.ghost(
            ui.surface, cell, kind.art or self.tower, FIRST_RANK, reach, not reason
        )
        if stats.rank.aura:
            mark_aura(ui, info, centre(cell), stats.range.total)
        return reason

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        return orders.give(ui, Build(self.tower, cell_at(point))) and not ui.shift


class DeviceTool(BuildTool):
    """A device that the player first places and then aims. It is paid for once it is aimed."""

    hint = "Click a lit tile, point the way to push, and click again. Or use the arrows and Enter."

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        if self.anchor is None:
            super().preview(ui, info, orders, point)
        else:
            cell = cell_at(self.anchor)
            facing = _facing(self.anchor, point) or default_facing(info.world, cell)
            reason = orders.why_not(Build(self.tower, cell))
            _show_aim(ui, info, self.tower, FIRST_RANK, cell, facing, reason)

    def show_ghost(self, ui: Ui, info: MatchInfo, orders: Orders, cell: Cell) -> str:
        if orders.why_not(Build(self.tower, cell)):
            return super().show_ghost(ui, info, orders, cell)
        facing, art = default_facing(info.world, cell), info.content.towers[self.tower].art
        mark_device(ui, info, self.tower, FIRST_RANK, cell, facing)
        info.aiming.device(ui.surface, cell, art or self.tower, FIRST_RANK, facing)
        return ""

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        if (anchor := self.anchor) is not None:
            self.anchor = None
            order = Build(self.tower, cell_at(anchor), _facing(anchor, point))
            return orders.give(ui, order) and not ui.shift
        if reason := orders.why_not(Build(self.tower, cell_at(point))):
            ui.refuse(reason)
        else:
            self.anchor = centre(cell_at(point))
        return False


class WallTool(BuildTool):
    """Walls, which are laid in a straight row and stay in hand for the next one."""

    hint = "Click for one, or drag for a row. Or press Enter at each end of the row."
    ends_on_release = True

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        if self.anchor is None:
            super().preview(ui, info, orders, point)
            return
        row = self.sites(info, point)
        fit = sum(not self.show_ghost(ui, info, orders, cell) for cell in row)
        cost = fit * price(info.world, self.tower)
        short = cost - info.world.ledger.tp
        words = f"{fit} × {info.content.towers[self.tower].name}: {coins(cost)}"
        words, color = (
            (f"{words}, {short:,} too many", theme.BAD) if short > 0 else (words, theme.TP)
        )
        label_point(ui, info, centre(max(row, default=cell_at(point))), words, color)

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        if self.anchor is None:
            self.anchor = centre(cell_at(point))
            return False
        row, self.anchor = self.sites(info, point), None
        for cell in row:
            orders.give(ui, Build(self.tower, cell))
        return False

    def sites(self, info: MatchInfo, point: complex) -> list[Cell]:
        """The free tiles from the anchor toward `point`, along whichever axis that is more."""
        end = centre(cell_at(point))
        start = end if self.anchor is None else self.anchor
        span = end - start
        span = complex(span.real) if abs(span.real) >= abs(span.imag) else span.imag * 1j
        steps = round(abs(span))
        cells = (cell_at(start + span * step / max(steps, 1)) for step in range(steps + 1))
        world = info.world
        return [c for c in cells if world.board.tile(c) is not None and not world.tower_on(c)]


@dataclass
class TurnTool(Tool):
    """A standing device that the player is turning. It stays selected meanwhile."""

    device: int

    def exists_in(self, content: Content) -> bool:
        return False

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        if tower := info.world.towers.get(self.device):
            turn = _turn(tower, point)
            reason = orders.why_not(turn) if turn else ""
            cost = turn_price(info.match.ctx, tower) if turn else 0
            facing = turn.facing if turn else tower.aim
            _show_aim(ui, info, tower.kind, tower.rank, tower.cell, facing, reason, cost)

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        tower = info.world.towers.get(self.device)
        turn = _turn(tower, point) if tower else None
        return orders.give(ui, turn) if turn else True


def build_tool(content: Content, kind: str) -> BuildTool:
    """The tool with which a kind of tower is built."""
    tower = content.towers[kind]
    return (DeviceTool if tower.aimed else WallTool if is_wall(tower) else BuildTool)(kind)


def _turn(device: Tower, pointer: complex) -> Turn | None:
    """The turn toward the pointer, unless that would leave the device as it is."""
    facing = _facing(device.at, pointer)
    return Turn(device.id, facing) if facing and not cmath.isclose(facing, device.aim) else None


def _facing(device: complex, pointer: complex) -> complex:
    """The way from a device to the pointer, or 0 while the pointer is still on the device."""
    if abs(pointer - device) < DRAG:
        return 0j
    way = cmath.rect(1, round(cmath.phase(pointer - device) / _NOTCH) * _NOTCH)
    return complex(round(way.real, 12), round(way.imag, 12))


def _show_aim(
    ui: Ui,
    info: MatchInfo,
    kind: str,
    rank: str,
    cell: Cell,
    facing: complex,
    refusal: str,
    cost: int = 0,
) -> None:
    words, color = tell_endings(mark_device(ui, info, kind, rank, cell, facing), counted=False)
    info.aiming.device(ui.surface, cell, info.content.towers[kind].art or kind, rank, facing)
    words = sentence(words) or "Point the way to push"
    words += f" · {coins(cost)}" if cost else ""
    label_behind(
        ui, info, centre(cell), facing, 1.2, refusal or words, theme.BAD if refusal else color
    )
