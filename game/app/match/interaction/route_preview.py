"""Shows the way that the slimes will take, and how a planned tower would change it."""

from collections.abc import Iterator

import numpy as np
import pygame

from game.app.match.interaction.board_marks import label_point
from game.app.match.model import MatchInfo, Selection
from game.content.definitions.levels import Cell, Tile
from game.sim.orders import site_refusal
from game.sim.queries.routes import GateRoutes, Route
from game.sim.units import centre, direction
from game.view.art import Art
from game.view.camera import Camera, Pixel
from game.widgets import Ui, theme

Mark = tuple[pygame.Surface, Pixel]
_DASH_GAP = 0.55
_WING_EVERY = 8
_ALONGSIDE = 0.8
"""The distance in tiles within which a second line of arrowheads would only blur the first."""
_WIDEST_ROAD = 3.5
"""Routes that part by more tiles than this are on different arms of a fork."""
_LABEL_ABOVE = -1.9j


class RoutePreview:
    """Draws the routes on foot and in the air, at the times when the player needs them."""

    def __init__(self, info: MatchInfo, selection: Selection) -> None:
        self._info, self._selection = info, selection
        self._is_maze = any(Tile.FIELD in row for row in info.world.level.tiles)
        self._routes = GateRoutes(info.world)
        self._arms: dict[frozenset[str], list[Route]] = {}
        self._dashes: list[Mark] = []
        self._dashed_for: object = None

    def draw(self, ui: Ui, point: complex | None) -> None:
        """Draws the routes. `point` is where the player is aiming."""
        waves = self._info.world.waves
        building = self._selection.held_tower or self._selection.site
        waiting = self._info.counting_down
        lull = waiting and not len(self._info.world.enemies)
        board = self._info.world.board
        self._routes.ground = board.changed_in(waves.upcoming) if waiting else None
        is_new = not waves.current or waves.upcoming in self._info.previews.gate_openings.values()
        shifts = self._is_maze or board.unsettled
        if (
            (lull and is_new)
            or (waiting and self._routes.ground != board.changed)
            or (shifts and (building or lull or self._selection.tower))
        ):
            planned = self._planned(point) if building and self._is_maze else []
            for way in self._routes.walks(*planned) + self._other_arms():
                self._info.view.marks.route(ui.surface, way)
            if planned and (kind := self._selection.held_tower) and not self._info.shortfall(kind):
                self._tell_detour(ui, planned)
        if (building or waiting) and self._flyers_within(3 if building else 1):
            self._draw_flights(ui)

    def _other_arms(self) -> list[Route]:
        """The arms of forks that the route from each gate's middle does not take."""
        if self._is_maze:
            return []
        board = self._routes.board
        if board.changed not in self._arms:
            self._arms[board.changed] = _arms_apart(self._routes.walks(), board.flow.routes)
        return self._arms[board.changed]

    def _planned(self, point: complex | None) -> list[Cell]:
        """The tiles that the player means to build on, if a tower may stand there and block it."""
        selection, world = self._selection, self._info.world
        kind, tool = selection.held_tower or selection.hovered_tower, selection.tool
        if kind and world.content.towers[kind].site == "road":
            return []
        if selection.site:
            cells = [selection.site]
        elif tool and (at := tool.anchor if point is None else point) is not None:
            cells = tool.sites(self._info, at)
        else:
            return []
        return [cell for cell in cells if not site_refusal(world, cell, kind)]

    def _tell_detour(self, ui: Ui, planned: list[Cell]) -> None:
        if gain := self._routes.detour(*planned):
            words = f"Route {gain:+} {'tile' if abs(gain) == 1 else 'tiles'}"
            under, over = centre(min(planned)), centre(min(planned)) + _LABEL_ABOVE
            steps = np.concatenate(self._routes.walks(*planned))
            # A row's price is written under it.
            is_taken = len(planned) > 1 or np.abs(steps - under - 1j).min() < 1
            color = theme.GOOD if gain > 0 else theme.TP
            label_point(ui, self._info, over if is_taken else under, words, color)

    def _flyers_within(self, waves: int) -> bool:
        previews = self._info.previews
        numbers = [*self._info.world.waves.active, *previews.coming()[:waves]]
        return any(previews.of(number).flying for number in numbers)

    def _draw_flights(self, ui: Ui) -> None:
        camera, art = self._info.view.camera, self._info.view.art
        if self._dashed_for != (camera, art.edition):
            self._dashed_for = camera, art.edition
            self._dashes = [
                mark for flight in self._routes.flights for mark in _dashed(flight, camera, art)
            ]
        ui.surface.fblits(self._dashes)


def _arms_apart(shown: list[Route], routes: list[Route]) -> list[Route]:
    """The stretches of `routes` that take another arm of a fork than any that is shown."""
    arms: list[Route] = []
    for route in map(np.array, routes):
        gaps = np.abs(route[:, None] - np.concatenate(shown + arms)[::3]).min(axis=1)
        partings = np.flatnonzero(np.diff(gaps > _ALONGSIDE)) + 1
        stretches = zip(np.split(route, partings), np.split(gaps, partings), strict=True)
        arms += [stretch.tolist() for stretch, gap in stretches if gap.max() > _WIDEST_ROAD]
    return arms


def _dashed(flight: Route, camera: Camera, art: Art) -> Iterator[Mark]:
    start, way = flight[0], direction(flight[-1] - flight[0])
    wing, dash = art.picture("icons/wing", camera.length(0.55)), _dash(camera.length(0.3), way)
    for count, flown in enumerate(np.arange(_DASH_GAP, abs(flight[-1] - start), _DASH_GAP)):
        mark = wing if count % _WING_EVERY == _WING_EVERY // 2 else dash
        yield mark, mark.get_rect(center=camera.pixel(start + way * flown)).topleft


def _dash(length: int, way: complex) -> pygame.Surface:
    dash = pygame.Surface((length + 8, length + 8), pygame.SRCALPHA)
    middle, half, width = complex(*dash.get_rect().center), way * length / 2, max(2, length // 6)
    for color, rim in ((theme.INK, 1), (theme.FOCUS, 0)):
        start, end = middle - half - way * rim, middle + half + way * rim
        ends = (start.real, start.imag), (end.real, end.imag)
        pygame.draw.aaline(dash, color, *ends, width + 2 * rim)
    return dash
