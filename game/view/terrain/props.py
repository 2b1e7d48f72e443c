"""What stands on the ground: decals, paving, bridges, trees, rocks and signs."""

import cmath
import random
from collections.abc import Iterator, Sequence

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.content.definitions.levels import WALKABLE, Cell, Tile
from game.sim.navigation.routes import SIDES, patches
from game.sim.units import centre
from game.view.art import Art
from game.view.camera import TILE_BOX
from game.view.lettering import lettering
from game.view.terrain.padded_map import Mask, PaddedMap, crystals, grown, middle_of
from game.view.terrain.palettes import Palette

_ON_A_MASS = 0.2
"""The share of a mass of rock's tiles on which something stands."""


class PropPainter:
    """Paints a level's scenery over its ground."""

    def __init__(self, surface: Surface, area: PaddedMap, palette: Palette, art: Art) -> None:
        self._surface = surface
        self._area = area
        self._camera = area.camera
        self._palette = palette
        self._art = art
        name = f"{area.level.theme}/parapet"
        self._parapet = name if art.has(f"scenery/{name}") else None

    def paint_standing(self) -> None:
        area = self._area
        # With nothing on it, a narrow strip of a mass could pass for a pit.
        narrow = set() if self._parapet else set(area.cells(area.mass & ~_broad(area.mass)))
        wild = area.mask(Tile.GRASS) & ~area.inside
        for cell, rng in self._each(area.mask(Tile.TREE, Tile.ROCK) | wild):
            x, y = cell
            tile = area.tiles[y + area.top, x + area.left]
            if tile == Tile.ROCK and self._palette.mass:
                if rng.random() < _ON_A_MASS or cell in narrow:
                    self._stand("rock", cell, rng, 0)
            elif tile != Tile.GRASS:
                self._stand("tree" if tile == Tile.TREE else "rock", cell, rng, 0.06)
            elif rng.random() < (0.2 if self._palette.mass else 0.5):
                self._stand("tree" if rng.random() < 0.85 else "rock", cell, rng, 0.2)

    def paint_parapets(self) -> None:
        """Lines the edges of a mass of rock with the theme's `parapet`, if it has one."""
        area = self._area
        if not (name := self._parapet):
            return
        mass = set(area.cells(area.mass))
        places = {
            centre((x, y)) + complex(dx, dy) * (0.33 - 0.14 * (dy > 0)) + complex(dy, dx) * along
            for x, y in area.cells(area.mass & area.inside)
            for dx, dy in SIDES
            if (x + dx, y + dy) not in mass
            for along in (-0.25, 0.25)
        }
        for place in sorted(places, key=lambda point: (point.imag, point.real)):
            self._stamp(name, place - 0.1j, 0.5)

    def paint_spikes(self) -> None:
        for cell in self._area.cells(self._area.mask(Tile.SPIKES)):
            self._stamp("spikes", centre(cell), TILE_BOX)

    def paint_signs(self) -> None:
        for point in crystals(self._area.level):
            self._stamp("plinth", point, 2)
        ways = set(self._area.cells(self._area.mask(*WALKABLE - {Tile.GATE})))
        for letter, cells in self._area.level.gates.items():
            for gate in patches(cells):
                self._arrow(gate, ways)
                self._posts(gate)
                sign = lettering(letter, self._camera.length(0.55), "#e6d4ff")
                self._surface.blit(sign, sign.get_rect(center=self._camera.pixel(middle_of(gate))))

    def _each(self, mask: Mask) -> Iterator[tuple[Cell, random.Random]]:
        """Gives each cell with a random generator of its own, so that a resize moves nothing."""
        for x, y in self._area.cells(mask):
            yield (x, y), random.Random(x * 7919 + y * 104_729 + 500_000_000)

    def _stamp(self, name: str, point: complex, tiles: float) -> None:
        picture = self._art.picture(f"scenery/{name}", self._camera.length(tiles))
        self._surface.blit(picture, picture.get_rect(center=self._camera.pixel(point)))

    def _stand(self, kind: str, cell: Cell, rng: random.Random, stray: float) -> None:
        name = f"{self._area.level.theme}/{kind}_{rng.choice((1, 1, 2))}"
        if self._palette.mass:
            self._stamp(name, centre(cell) - 0.22j, 1.35 if kind == "rock" else 1.5)
        else:
            self._stamp(name, _near(cell, rng, stray) - 0.16j, rng.choice((1.5, 1.65)))

    def paint_decals(self) -> None:
        area = self._area
        for cell, rng in self._each(area.mask(Tile.GRASS)):
            if rng.random() < (0.16 if self._palette.mass else 0.42):
                name = f"{self._area.level.theme}/decal_{rng.choice((1, 1, 1, 1, 1, 2, 2, 3))}"
                self._stamp(name, _near(cell, rng, 0.2), rng.choice((0.5, 0.62)))
        water, planted = area.mask(Tile.WATER), self._palette.planted
        open_water = water if planted else ~grown(~water)
        road = "paving" if self._palette.paved else "pebbles"
        for name, mask, share, size in (
            (road, area.mask(Tile.ROAD), 0.5, 0.66),
            ("glint", area.mask(Tile.ICE), 0.5, 0.66),
            (f"{self._area.level.theme}/afloat", open_water, 1 if planted else 0.35, 0.8),
            ("crack", area.mask(Tile.FIELD), 0.1, 0.7),
        ):
            for cell, rng in self._each(mask):
                if rng.random() < share:
                    self._stamp(name, _near(cell, rng, 0.15), size * rng.choice((0.7, 1)))

    def paint_squares(self) -> None:
        """Chequers the fields, where the player builds a maze tile by tile."""
        side = self._camera.length(0.9)
        square = Surface((side, side), pygame.SRCALPHA)
        pygame.draw.rect(square, (255, 255, 255, 12), square.get_rect(), border_radius=side // 6)
        for x, y in self._area.cells(self._area.mask(Tile.FIELD)):
            if (x + y) % 2:
                middle = self._camera.cell_rect((x, y)).center
                self._surface.blit(square, square.get_rect(center=middle))

    def paint_bridges(self) -> None:
        ways = set(self._area.cells(self._area.mask(*WALKABLE)))
        chasm = set(self._area.cells(self._area.chasm))
        for bridge in patches(self._area.cells(self._area.mask(Tile.BRIDGE))):
            rails = [
                ((x, y), (dx, dy))
                for x, y in bridge
                for dx, dy in SIDES
                if (x + dx, y + dy) not in ways
            ]
            for cell in bridge:
                shadow = self._camera.cell_rect(cell).move(0, self._camera.length(0.24))
                if (under := (cell[0], cell[1] + 1)) not in ways and under not in chasm:
                    self._surface.fill((165, 165, 180), shadow, pygame.BLEND_RGB_MULT)
            runs_across = 2 * sum(dy != 0 for _, (_, dy) in rails) >= len(rails)
            for cell in bridge:
                self._planks(cell, runs_across)
            for (x, y), (dx, dy) in rails:
                edge = self._brink if (x + dx, y + dy) in chasm else self._rail
                edge(centre((x, y)) + complex(dx, dy) / 2, complex(dx, dy) * 1j)

    def _planks(self, cell: Cell, runs_across: bool) -> None:
        tile = self._camera.cell_rect(cell)
        wood = Color(self._palette.planks)
        self._surface.fill(wood.lerp(self._palette.outline, 0.55), tile)
        gap = max(1, self._camera.length(0.03))
        for plank in range(3):
            start, end = tile.width * plank // 3, tile.width * (plank + 1) // 3 - gap
            if runs_across:
                board = Rect(tile.left + start, tile.top, end - start, tile.height)
            else:
                board = Rect(tile.left, tile.top + start, tile.width, end - start)
            wear = random.Random(cell[not runs_across] * 3 + plank).random()
            self._surface.fill(wood.lerp(self._palette.outline, 0.18 * wear), board)

    def _brink(self, middle: complex, along: complex) -> None:
        """Draws the bare edge of a bridge, and the beam under it on the side that faces us."""
        camera, palette = self._camera, self._palette
        start, end = camera.pixel(middle - along / 2), camera.pixel(middle + along / 2)
        if along == -1:
            beam = Rect(end, (camera.scale, camera.length(0.2)))
            self._surface.fill(Color(palette.planks).lerp(palette.outline, 0.6), beam)
        pygame.draw.line(self._surface, palette.outline, start, end, max(1, camera.length(0.05)))

    def _rail(self, middle: complex, along: complex) -> None:
        camera = self._camera
        ends = camera.pixel(middle - along / 2), camera.pixel(middle + along / 2)
        wood = Color(self._palette.planks).lerp("white", 0.12)
        pygame.draw.line(self._surface, self._palette.outline, *ends, camera.length(0.2))
        pygame.draw.line(self._surface, wood, *ends, camera.length(0.1))
        for end in ends:
            pygame.draw.aacircle(self._surface, self._palette.outline, end, 0.15 * camera.scale)
            pygame.draw.aacircle(self._surface, wood, end, 0.1 * camera.scale)

    def _posts(self, gate: Sequence[Cell]) -> None:
        """Stands a torch at each end of a gate."""
        first, last = centre(min(gate)), centre(max(gate))
        outward = 0.7 if (last - first).real > (last - first).imag else 0.7j
        for place in (first - outward, last + outward):
            self._stamp("gatepost", place - 0.05j, 0.9)

    def _arrow(self, gate: Sequence[Cell], ways: set[Cell]) -> None:
        """Points the way out of a gate, unless it opens on all sides."""
        exits = [(x + dx, y + dy) for x, y in gate for dx, dy in SIDES if (x + dx, y + dy) in ways]
        if not exits or abs(out := middle_of(exits) - middle_of(gate)) < 0.1:
            return
        heading = round(cmath.phase(out) / (cmath.pi / 2))
        arrow = self._art.picture("scenery/arrow", self._camera.length(0.9))
        arrow = pygame.transform.rotate(arrow, -90 * heading)
        place = self._camera.pixel(middle_of(gate) + 1.3 * 1j**heading)
        self._surface.blit(arrow, arrow.get_rect(center=place))


def _broad(mask: Mask) -> Mask:
    """The tiles of a mask that have another of it beside them both across and down."""
    wide = np.pad(mask, 1, mode="edge")
    return mask & (wide[:-2, 1:-1] | wide[2:, 1:-1]) & (wide[1:-1, :-2] | wide[1:-1, 2:])


def _near(cell: Cell, rng: random.Random, stray: float) -> complex:
    return centre(cell) + complex(rng.uniform(-stray, stray), rng.uniform(-stray, stray))
