"""What the player can aim at the board: a tower to build, or an ability."""

from dataclasses import dataclass

from game.app.match.model import HudContext, MatchInfo, Orders, Tool
from game.content.catalog import Content
from game.content.definitions.levels import Cell
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, Cast
from game.sim.units import cell_at, centre
from game.widgets import Box, Ui, theme

_LABEL = theme.Style("bold", 13)


@dataclass
class BuildTool(Tool):
    """A tower that the player is about to build."""

    tower: str

    def exists_in(self, content: Content) -> bool:
        return self.tower in content.towers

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
        reason = orders.why_not(Build(self.tower, cell))
        art = info.content.towers[self.tower].art or self.tower
        info.view.marks.ghost(ui.surface, cell, art, FIRST_RANK, stats.range.total, not reason)
        if stats.rank.aura:
            mark_aura(ui, info, centre(cell), stats.range.total)
        return reason

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        return orders.give(ui, Build(self.tower, cell_at(point))) and not ui.shift


@dataclass
class AimTool(Tool):
    """An ability that the player is aiming."""

    ability: str

    def exists_in(self, content: Content) -> bool:
        return self.ability in content.abilities

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        ability = info.content.abilities[self.ability]
        info.view.marks.aim(ui.surface, point, ability.radius, ability.art or self.ability)

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        return orders.give(ui, Cast(self.ability, point))


def pick_tower(ui: Ui, hud: HudContext, kind: str) -> None:
    """Picks a tower to build, or puts it back. One that is too dear can still be planned with."""
    if hud.orders.watching or hud.info.match.over:
        ui.refuse(hud.orders.why_not(Build(kind, (0, 0))))
        return
    hud.selection.select(tool=None if hud.selection.held_tower == kind else BuildTool(kind))
    ui.input.focus = None


def pick_ability(ui: Ui, hud: HudContext, key: str) -> None:
    """Picks an ability to aim or puts it back, or says why it cannot be cast."""
    if reason := ability_refusal(hud.orders, key):
        ui.refuse(f"{hud.info.content.abilities[key].name}: {reason}")
        return
    hud.selection.select(tool=None if hud.selection.held_ability == key else AimTool(key))
    ui.input.focus = None


def ability_refusal(orders: Orders, key: str) -> str:
    """The reason why an ability cannot be cast now, or nothing if it can."""
    return orders.why_not(Cast(key, 0j))


def mark_aura(ui: Ui, info: MatchInfo, point: complex, reach: float) -> None:
    """Rings the towers that an aura at `point` reaches."""
    for tower in info.world.towers.values():
        if 0 < abs(tower.at - point) <= reach:
            info.view.marks.selection(ui.surface, tower.at, 0.42, theme.TP)


def label_point(ui: Ui, info: MatchInfo, point: complex, words: str, color: str) -> None:
    """Draws a small label under a point of the board, unless the tutorial's bubble is there."""
    camera = info.view.camera
    x, y = camera.pixel(point + 0.65j)
    width = ui.text_width(words, _LABEL) + 20
    box = Box(x / ui.scale - width / 2, y / ui.scale, width, 24).kept_in(ui.box(camera.rect))
    if ui.meets_bubble(box, "tutorial"):
        return
    with ui.floating():
        ui.panel(box, theme.INK, 12, border=color, thickness=1.5)
        ui.text(box, words, _LABEL, align="center")
