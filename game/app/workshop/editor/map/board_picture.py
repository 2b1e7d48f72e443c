"""Draws the map that is being edited as a match would, with the editor's marks over it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import partial
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.app.workshop.editor.map import grid
from game.app.workshop.editor.map.paints import Paint
from game.app.workshop.editor.map.routes import MapRoutes
from game.content.definitions.ground import WAYS, Ground
from game.content.definitions.levels import Cell, Level, Theme
from game.sim.navigation.routes import SIDES
from game.sim.units import centre
from game.view.art import Art
from game.view.camera import Camera
from game.view.markers import BoardMarkers
from game.view.terrain import bake, baking, crystals
from game.widgets import Box, Picture, Ui, theme
from game.widgets.shapes import with_round_corners

_BAKING_SECONDS = 0.007
"""The share of each frame that baking may take during a stroke."""
_SAMPLE_TILE = 40
_SAMPLES_A_ROW = 7
_Sampled = tuple[tuple[str, Ground | None], ...]


class _Terrain(NamedTuple):
    """All that decides how the ground is baked."""

    frame: tuple[object, ...]
    """The sizes and the scenery, which swatches cannot patch."""
    rows: grid.Rows
    legend: Mapping[str, Ground]


class BoardPicture:
    """The baked terrain, patched with swatches where a stroke has run ahead of the baking."""

    def __init__(self, art: Art) -> None:
        self._art, self._marks = art, BoardMarkers(art)
        self._baked = _Terrain((), (), {}), Surface((0, 0))
        self._so_far = Surface((0, 0))
        self._baking: tuple[_Terrain, Iterator[Surface]] | None = None

    def draw(
        self, ui: Ui, camera: Camera, level: Level, wave: int, paints: Sequence[Paint]
    ) -> None:
        """Draws the ground as it is in that wave."""
        self._marks.camera = camera
        self._marks.seconds += ui.dt * ui.liveliness if ui.visible else 0
        rows, changed = tuple(level.map.split()), level.changed_in(wave)
        frame = camera.rect.size, camera.board.size, level.theme, changed, self._art.edition
        wanted = _Terrain(frame, rows, level.legend)
        if (self._baking or self._baked)[0] != wanted and not (self._baking and ui.input.held):
            self._baking = wanted, baking(self._art, level, camera.rect.size, changed)
        self._bake_on(level, may_stop=bool(ui.input.held) and self._baked[0].frame == frame)
        baked, surface = self._baked
        ui.surface.blit(surface, camera.rect)
        if baked.rows != rows:
            old = grid.marks_of(baked.rows)
            for cell, mark in grid.marks_of(rows).items():
                if old.get(cell) != mark:
                    tile = _sample(self._art, level.theme, _sampled(paints), mark, 1, camera.scale)
                    ui.surface.blit(tile, camera.cell_rect(cell))
        _draw_crystals(self._art, ui.surface, camera, level)

    def draw_badges(self, ui: Ui, level: Level, paints: Iterable[Paint]) -> None:
        for paint in paints:
            for cell in level.marked.get(paint.mark, ()):
                draw_badge(ui, ui.box(self._marks.camera.cell_rect(cell)), paint)

    def draw_routes(self, ui: Ui, routes: MapRoutes, faults: Iterable[Cell]) -> None:
        for walk in routes.walks:
            self._marks.route(ui.surface, walk)
        self.draw_cells(ui, routes.cut_off, theme.BAD)
        camera = self._marks.camera
        for cell in faults:
            self._marks.selection(ui.surface, centre(cell), 0.6, theme.BAD)
            place = ui.box(camera.cell_rect(cell)).moved(0, -camera.scale / ui.scale)
            ui.picture(place.inset(2), partial(self._art.picture, "icons/warning"))

    def draw_cells(self, ui: Ui, cells: Set[Cell], color: str, opacity: float = 0.3) -> None:
        """Washes the cells with a colour, and draws a line round them."""
        camera = self._marks.camera
        for x, y in cells:
            ui.fill(ui.box(camera.cell_rect((x, y))), theme.faded(color, opacity))
            for dx, dy in SIDES:
                if (x + dx, y + dy) not in cells:
                    middle, along = centre((x, y)) + complex(dx, dy) / 2, complex(dy, dx) / 2
                    ends = camera.pixel(middle - along), camera.pixel(middle + along)
                    pygame.draw.line(ui.surface, color, *ends, ui.px(2))

    def swatch(self, level: Level, paints: Sequence[Paint], mark: str) -> Picture:
        """Gives a small picture of a tile among grass, in the level's theme."""
        art, sampled = self._art, _sampled(paints)
        return lambda px: art.cache.drawn(_swatch, art, level.theme, sampled, mark, px)

    def _bake_on(self, level: Level, *, may_stop: bool) -> None:
        if not self._baking:
            return
        (terrain, steps), deadline = self._baking, perf_counter() + _BAKING_SECONDS
        for surface in steps:
            self._so_far = surface
            if may_stop and perf_counter() > deadline:
                return
        _draw_grid(self._so_far, Camera.fit(level, self._so_far.get_rect()))
        self._baked, self._baking = (terrain, self._so_far), None


def draw_badge(ui: Ui, tile: Box, paint: Paint) -> None:
    """Marks a tile of the legend with its character, or with the way that it moves slimes."""
    if not paint.ground:
        return
    side = min(15, tile.w * 0.48)
    badge = Box(tile.right - side - 1, tile.bottom - side - 1, side, side)
    ui.panel(badge, theme.faded(theme.INK, 0.75), 4)
    if not paint.toward:
        ui.text(badge, paint.mark, theme.CAPTION._replace(size=side * 0.7), theme.TEXT, "center")
        return
    color = {"conveyor": theme.TP, "slope": theme.GOOD}.get(paint.mover or "", theme.FOCUS)
    draw_chevron(ui, badge.inset(side * 0.25), WAYS[paint.toward], color)


def draw_chevron(ui: Ui, box: Box, way: complex, color: str) -> None:
    middle, reach = complex(*box.center), way * min(box.w, box.h) / 2
    tip = middle + reach * 0.55
    for side in (1j, -1j):
        end = tip - reach + reach * side
        ui.line((tip.real, tip.imag), (end.real, end.imag), color, 2)


def _draw_grid(surface: Surface, camera: Camera) -> None:
    board = camera.board
    lines = Surface(surface.size, pygame.SRCALPHA)
    lines.fill((20, 26, 38, 150))
    lines.fill((0, 0, 0, 0), board)
    for x in range(board.left, board.right + 1, camera.scale):
        lines.fill((20, 26, 38, 46), (x, board.top, 1, board.height))
    for y in range(board.top, board.bottom + 1, camera.scale):
        lines.fill((20, 26, 38, 46), (board.left, y, board.width, 1))
    surface.blit(lines)


def _draw_crystals(art: Art, surface: Surface, camera: Camera, level: Level) -> None:
    crystal = art.picture("scenery/crystal", camera.length(2))
    for point in crystals(level):
        surface.blit(crystal, crystal.get_rect(center=camera.pixel(point - 0.4j)))


def _sampled(paints: Sequence[Paint]) -> _Sampled:
    return tuple((paint.mark, paint.ground) for paint in paints)


def _sample_cell(index: int) -> Cell:
    return 1 + 3 * (index % _SAMPLES_A_ROW), 1 + 3 * (index // _SAMPLES_A_ROW)


def _sampler(art: Art, scenery: Theme, paints: _Sampled) -> Surface:
    """Bakes one map that has each paint on a tile of its own."""
    width, height = 3 * _SAMPLES_A_ROW, max(8, _sample_cell(len(paints) - 1)[1] + 2)
    marks = {_sample_cell(index): mark for index, (mark, _) in enumerate(paints)}
    rows = grid.painted(grid.resized((), width, height), marks)
    legend = {mark: ground for mark, ground in paints if ground}
    level = Level.model_construct(name="", map="\n".join(rows), theme=scenery, legend=legend)
    surface = bake(art, level, (width * _SAMPLE_TILE, height * _SAMPLE_TILE))
    crystal = art.picture("scenery/crystal", _SAMPLE_TILE * 1.4)
    for point in crystals(level):
        surface.blit(
            crystal, crystal.get_rect(center=(point.real * _SAMPLE_TILE, point.imag * _SAMPLE_TILE))
        )
    return surface


def _sample(
    art: Art, scenery: Theme, paints: _Sampled, mark: str, tiles: float, px: int
) -> Surface:
    x, y = _sample_cell([each for each, _ in paints].index(mark))
    tile = Rect(x * _SAMPLE_TILE, y * _SAMPLE_TILE, _SAMPLE_TILE, _SAMPLE_TILE)
    sampler = art.cache.drawn(_sampler, art, scenery, paints)
    return pygame.transform.smoothscale(sampler.subsurface(tile.scale_by(tiles)), (px, px))


def _swatch(art: Art, scenery: Theme, paints: _Sampled, mark: str, px: int) -> Surface:
    return with_round_corners(_sample(art, scenery, paints, mark, 1.4, px), px // 6)
