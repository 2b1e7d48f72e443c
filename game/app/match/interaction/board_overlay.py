"""Marks on the board what the player has selected, holds and points at."""

import pygame

from game.app.match.hud.abilities import recharged
from game.app.match.hud.enemy_facts import enemy_tip
from game.app.match.hud.ground_facts import ground_tip
from game.app.match.hud.hazard_facts import hazard_tip
from game.app.match.interaction.board_marks import mark_aura, mark_device
from game.app.match.interaction.open_sites import OpenSites
from game.app.match.interaction.route_preview import RoutePreview
from game.app.match.model import HudContext
from game.sim.queries import living_enemy
from game.sim.queries.hazards import hazard_facts
from game.sim.state.entities import Tower
from game.sim.units import cell_at
from game.widgets import Box, Ui, theme

_DIAL_OFFSET = 0.55 - 0.35j
_DIAL_FROM = 0.25
"""The share of the cooldown without a dial: a drag ends just where its slimes come down."""


class BoardOverlay:
    """Draws the marks of the selection, the held tool and the pointer. It takes no input."""

    def __init__(self, hud: HudContext) -> None:
        self._hud, self._info, self._selection = hud, hud.info, hud.selection
        self._routes = RoutePreview(hud.info, hud.selection)
        self._sites = OpenSites(hud.info.world)

    def draw_selection(self, ui: Ui, point: complex | None) -> None:
        """Draws the routes, the selection and the held tool at `point`."""
        info, selection, tool = self._info, self._selection, self._selection.tool
        if tool and tool.tower and (tool.anchor is None or tool.ends_on_release):
            on_road = info.content.towers[tool.tower].site == "road"
            info.aiming.sites(ui.surface, self._sites.of(tool.tower), bold=on_road)
        self._routes.draw(ui, point)
        if tool:
            if (at := tool.anchor if point is None else point) is not None:
                tool.preview(ui, info, self._hud.orders, at)
        elif selection.tower:
            self._mark_tower(ui, selection.tower)
        elif (enemy := selection.enemy) and enemy.id != info.world.focus:
            self._ring_enemy(ui, enemy.id, theme.FOCUS)

    def draw_pointed_tower(self, ui: Ui, tower: Tower) -> None:
        """Shows what the tower under the pointer reaches, unless another is selected."""
        if not self._selection.tower:
            self._mark_reach(ui, tower, tower.rank)
        if tower is not self._selection.tower:
            self._info.view.marks.cell(ui.surface, tower.cell, theme.WHITE)

    def draw_recharge(self, ui: Ui, point: complex) -> None:
        """Shows beside the pointer how far the shove has recharged, until it is ready."""
        shove = self._info.shove
        if shove and _DIAL_FROM <= (share := recharged(self._info, shove)) < 1:
            self._info.aiming.recharge(ui.surface, point + _DIAL_OFFSET, share)

    def describe_enemy(self, ui: Ui, enemy: int) -> None:
        """Rings an enemy and shows its tip."""
        facts = living_enemy(self._info.world, enemy)
        if facts and (ring := self._ring_enemy(ui, enemy, theme.WHITE)):
            ui.show_tip(enemy_tip(self._info, facts), ring)

    def describe_ground(self, ui: Ui, point: complex) -> None:
        """Shows the tip of the hazard or the special ground at a point, if there is any."""
        info, cell = self._info, cell_at(point)
        hazards = hazard_facts(info.world, info.match.ticks)
        hazard = next((each for each in hazards if cell in each.cells), None)
        if tip := hazard_tip(info, hazard) if hazard else ground_tip(info, cell):
            ui.show_tip(tip, ui.box(info.view.camera.cell_rect(cell)))

    def _mark_tower(self, ui: Ui, tower: Tower) -> None:
        info, rank = self._info, self._selection.hovered_rank
        kind = info.content.towers[tower.kind]
        rank = rank if rank and rank in kind.upgrades(tower.rank) else tower.rank
        now, then = info.world.stats[tower.id], info.world.stats_for(tower.kind, rank, tower.cell)
        self._mark_reach(ui, tower, rank)
        if not kind.aimed and then.range.total != now.range.total:
            info.view.marks.range_ring(ui.surface, tower.at, then.range.total, theme.GOOD)
        if then.rank.aura:
            mark_aura(ui, info, tower.at, then.range.total)
        info.view.marks.cell(ui.surface, tower.cell)

    def _mark_reach(self, ui: Ui, tower: Tower, rank: str) -> None:
        """Draws a tower's range as it is, or a device's push as it would be at `rank`."""
        info = self._info
        if info.content.towers[tower.kind].aimed:
            mark_device(ui, info, tower.kind, rank, tower.cell, tower.aim)
        elif reach := info.world.stats[tower.id].range.total:
            info.view.marks.range_ring(ui.surface, tower.at, reach)

    def _ring_enemy(self, ui: Ui, enemy: int, color: str) -> Box | None:
        """Draws a ring round an enemy, and gives the box round that ring."""
        view = self._info.view
        if not (place := view.place_of(self._info.match, enemy)):
            return None
        point, radius = place
        view.marks.selection(ui.surface, point, radius, color)
        side = 2 * view.camera.length(radius + 0.3)
        return ui.box(pygame.Rect(0, 0, side, side).move_to(center=view.camera.pixel(point)))
