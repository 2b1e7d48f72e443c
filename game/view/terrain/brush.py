"""Paints regions of tiles as smooth, outlined shapes.

A region becomes a coarse grid of depths: how far each sample lies inside its edge, in tiles.
Depths combine with `np.minimum`, and stay sharp when enlarged, so one small grid serves any size
of window. Bands of colour by depth then make the outline, the rim and the fill in one pass.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Surface

from game.view.terrain.padded_map import Mask, PaddedMap

Depths = NDArray[np.float64]

_SAMPLES = 8
"""The number of samples along each side of a tile."""
_STRIP = 5
"""The rows of tiles that are painted in one go, which takes a few milliseconds."""
_REACH = 0.6
"""The depth, inward and outward, that the 256 levels of a byte span."""
_FAINT = 1e-6
"""The share of a sample that a region covers at least, and leaves uncovered at least."""


class Band(NamedTuple):
    """A colour laid over everything deeper than `depth`, fading in over `blur` tiles."""

    depth: float
    color: str
    opacity: float = 1
    blur: float = 0


class Brush:
    """Works out the depths of regions, and paints them in bands of colour."""

    def __init__(self, surface: Surface, area: PaddedMap, rng: np.random.Generator) -> None:
        self._surface = surface
        self._area = area
        self._rng = rng
        rows, columns = area.tiles.shape
        self._xs = np.arange(columns * _SAMPLES + 1) / _SAMPLES
        self._ys = np.arange(rows * _SAMPLES + 1) / _SAMPLES
        self._weights = cache(_weights)

    @property
    def places(self) -> NDArray[np.complex128]:
        """Where each sample is on the board."""
        return np.asarray(self._xs - self._area.left + 1j * (self._ys - self._area.top)[:, None])

    def depths(self, mask: Mask, rounding: float = 0.13, drop: float = 0) -> Depths:
        """The depths of a region with its corners rounded, moved `drop` tiles down."""
        if not mask.any():
            return np.full((len(self._ys), len(self._xs)), rounding * np.log(_FAINT / (1 - _FAINT)))
        rows, columns = mask.shape
        # Not `@`, which wakes BLAS threads that then spin on the other cores.
        across = np.einsum("rc,xc->rx", mask, self._weights(columns, rounding, 0))
        cover = np.einsum("yr,rx->yx", self._weights(rows, rounding, drop), across)
        cover = cover.clip(_FAINT, 1 - _FAINT)
        # The blur is logistic, so its inverse gives back the distance to a straight edge.
        depths: Depths = rounding * np.log(cover / (1 - cover))
        return depths

    def noise(self, wavelength: float) -> Depths:
        """Gives smooth noise, mostly between -1 and 1, which stays put when margins change."""
        xs, ys = self._xs - self._area.left, self._ys - self._area.top
        turn, stretch, shift = self._rng.random((7, 3)).T
        waves = np.exp(2j * np.pi * turn) * 2 * np.pi / (wavelength * (0.6 + stretch))
        down, across = np.outer(ys, waves.imag) + 7 * shift, np.outer(waves.real, xs)
        # The sum of seven waves, each cos(down + across), as one product of matrices.
        by_row = np.hstack([np.cos(down), -np.sin(down)]) / 3
        by_column = np.vstack([np.cos(across), np.sin(across)])
        return np.asarray(np.einsum("yw,wx->yx", by_row, by_column))

    def paint(self, depths: Depths, *bands: Band) -> None:
        """Lays the bands on the picture, the first lowest."""
        for _ in self.painting(depths, bands):
            pass

    def painting(self, depths: Depths, bands: tuple[Band, ...]) -> Iterator[None]:
        """Does the work of `paint` a strip at a time, and yields after each."""
        reached = depths > min(band.depth - band.blur for band in bands) - 1 / _SAMPLES
        if not reached.any():
            return
        rows, colors = _span(reached.max(axis=1)), _colors(bands, self._area.camera.scale)
        for top in rows[::_STRIP]:
            strip = range(top, min(top + _STRIP, rows.stop))
            across = reached[top * _SAMPLES : strip.stop * _SAMPLES + 1].max(axis=0)
            if across.any():
                self._paint_part(depths, colors, strip, _span(across))
                yield

    def _paint_part(
        self, depths: Depths, palette: NDArray[np.uint32], rows: range, columns: range
    ) -> None:
        part = depths[
            rows.start * _SAMPLES : rows.stop * _SAMPLES + 1,
            columns.start * _SAMPLES : columns.stop * _SAMPLES + 1,
        ]
        camera = self._area.camera
        size = (len(columns) * camera.scale, len(rows) * camera.scale)
        colors = palette.take(_enlarged(part, size), mode="clip")
        corner = complex(columns.start - self._area.left, rows.start - self._area.top)
        self._surface.blit(pygame.image.frombuffer(colors.data, size, "BGRA"), camera.pixel(corner))


class DeferredBrush(Brush):
    """A brush that only notes what to paint, so that the work can be spread over many frames."""

    def __init__(self, surface: Surface, area: PaddedMap, rng: np.random.Generator) -> None:
        super().__init__(surface, area, rng)
        self._noted: list[Iterator[None]] = []

    def paint(self, depths: Depths, *bands: Band) -> None:
        self._noted.append(self.painting(depths, bands))

    def catch_up(self) -> Iterator[None]:
        """Paints all that it has noted, and yields after each strip."""
        while self._noted:
            yield from self._noted.pop(0)


def lines(values: Depths) -> Depths:
    """How far each value is from a whole number, which makes evenly spaced lines."""
    return np.abs(values - values.round())


def _weights(tiles: int, rounding: float, drop: float) -> Depths:
    """How much each tile of a row counts at each sample. The end tiles go on for ever."""
    samples, edges = np.arange(tiles * _SAMPLES + 1) / _SAMPLES - drop, np.arange(tiles + 1.0)
    edges[0], edges[-1] = -np.inf, np.inf
    passed = np.tanh((samples[:, None] - edges) / (2 * rounding)) / 2
    return passed[:, :-1] - passed[:, 1:]


def _span(reached: Mask) -> range:
    """The whole tiles that hold every reached sample."""
    found = np.flatnonzero(reached)
    return range(max(found[0] - 1, 0) // _SAMPLES, min(found[-1], len(reached) - 2) // _SAMPLES + 1)


def _enlarged(depths: Depths, size: tuple[int, int]) -> NDArray[np.uint8]:
    levels = ((depths / _REACH + 1) * 127.5).clip(0, 255).round().astype("<u4")
    small = pygame.image.frombuffer(levels.data, levels.shape[::-1], "BGRA")
    large = pygame.transform.smoothscale(small, size)
    return np.asarray(large.get_buffer())[::4]


def _colors(bands: tuple[Band, ...], scale: int) -> NDArray[np.uint32]:
    """The packed colour for each of the 256 levels of depth."""
    depth = np.linspace(-_REACH, _REACH, 256)[:, None]
    mixed = np.zeros((256, 4))
    for band in bands:
        cover = ((depth - band.depth) / max(band.blur, 1.2 / scale) + 0.5).clip(0, 1) * band.opacity
        color = Color(band.color)
        mixed += (np.array([color.b, color.g, color.r, 255]) - mixed) * cover
    mixed[:, :3] *= 255 / np.maximum(mixed[:, 3:], 1e-6)
    return mixed.round().astype(np.uint8).view(np.uint32).ravel()
