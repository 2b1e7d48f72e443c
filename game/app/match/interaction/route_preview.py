"""Shows the way that the slimes will take, and how a planned tower would change it."""

from collections.abc import Iterator

import numpy as np
import pygame

from game.app.match.interaction.board_marks import label_point
from game.app.match.model import MatchInfo, Selection
from game.content.definitions.levels import Cell, Tile
from game.sim.orders import site_refusal
from game.sim.queries.routes import GateRoutes, Route
from game.sim.units import cell_at, centre
from game.view.art import Art
from game.view.camera import Camera, Pixel
from game.widgets import Ui, theme

Mark = tuple[pygame.Surface, Pixel]
_DOT_GAP = 0.45
_WING_EVERY = 10
_LABEL_ABOVE = -1.9j


class RoutePreview:
    """Draws the routes on foot and in the air, at the times when the player needs them."""

    def __init__(self, info: MatchInfo, selection: Selection) -> None:
        self._info, self._selection = info, selection
        self._is_maze = any(Tile.FIELD in row for row in info.world.level.tiles)
        self._routes = GateRoutes(info.world)
        self._dots: list[Mark] = []
        self._dotted_for: object = None

    def draw(self, ui: Ui, point: complex | None) -> None:
        """Draws the routes. `point` is where the player is aiming."""
        waves = self._info.world.waves
        building = self._selection.held_tower or self._selection.site
        waiting = self._info.counting_down
        lull = waiting and not len(self._info.world.enemies)
        if (lull and not waves.current) or (
            self._is_maze and (building or lull or self._selection.tower)
        ):
            planned = self._planned(point) if building and self._is_maze else None
            for way in self._routes.walks(planned):
                self._info.view.marks.route(ui.surface, way)
            if planned and (kind := self._selection.held_tower) and not self._info.shortfall(kind):
                self._tell_detour(ui, planned)
        if (building or waiting) and self._flyers_within(3 if building else 1):
            self._draw_flights(ui)

    def _planned(self, point: complex | None) -> Cell | None:
        """The tile that the player means to build on, if a tower may stand there and block it."""
        selection, world = self._selection, self._info.world
        kind, tool = selection.held_tower or selection.hovered_tower, selection.tool
        if kind and world.content.towers[kind].site == "road":
            return None
        if tool and tool.anchor is not None:
            point = None if tool.ends_on_release else tool.anchor
        cell = selection.site or (None if point is None else cell_at(point))
        return cell if cell and not site_refusal(world, cell, kind) else None

    def _tell_detour(self, ui: Ui, planned: Cell) -> None:
        if gain := self._routes.detour(planned):
            words = f"Route {gain:+} {'tile' if abs(gain) == 1 else 'tiles'}"
            under, over = centre(planned), centre(planned) + _LABEL_ABOVE
            steps = np.concatenate(self._routes.walks(planned))
            hides_route = np.abs(steps - under - 1j).min() < 1
            color = theme.GOOD if gain > 0 else theme.TP
            label_point(ui, self._info, over if hides_route else under, words, color)

    def _flyers_within(self, waves: int) -> bool:
        previews = self._info.previews
        numbers = [*self._info.world.waves.active, *previews.coming()[:waves]]
        return any(previews.of(number).flying for number in numbers)

    def _draw_flights(self, ui: Ui) -> None:
        camera, art = self._info.view.camera, self._info.view.art
        if self._dotted_for != (camera, art.edition):
            self._dotted_for = camera, art.edition
            self._dots = [
                mark for flight in self._routes.flights for mark in _dotted(flight, camera, art)
            ]
        ui.surface.fblits(self._dots)


def _dotted(flight: Route, camera: Camera, art: Art) -> Iterator[Mark]:
    start, end = flight[0], flight[-1]
    length = abs(end - start)
    wing, dot = art.picture("icons/wing", camera.length(0.55)), _dot(max(2, camera.length(0.07)))
    for count, flown in enumerate(np.arange(_DOT_GAP, length, _DOT_GAP).tolist()):
        pixel = camera.pixel(start + (end - start) * flown / length)
        mark = wing if count % _WING_EVERY == _WING_EVERY // 2 else dot
        yield mark, mark.get_rect(center=pixel).topleft


def _dot(radius: int) -> pygame.Surface:
    dot = pygame.Surface((2 * radius + 5, 2 * radius + 5), pygame.SRCALPHA)
    pygame.draw.aacircle(dot, theme.INK, dot.get_rect().center, radius + 1)
    pygame.draw.aacircle(dot, theme.XP, dot.get_rect().center, radius)
    return dot
