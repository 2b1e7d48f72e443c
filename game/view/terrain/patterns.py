"""The patterns that give a theme's open ground its character: steps, plates, ripples and more."""

from collections.abc import Callable

import numpy as np

from game.view.terrain.brush import Band, Brush, Depths, lines
from game.view.terrain.palettes import Palette, Pattern


def _steps(brush: Brush, palette: Palette) -> None:
    """Strips of green and gold along the hill's contours, each with a riser below it."""
    height = (brush.places.imag + 0.85 * brush.noise(12) + 0.12 * brush.noise(4)) / 2.4
    strips = np.arcsin(np.sin(np.pi * height)) * 2.4 / np.pi
    brush.paint(strips, Band(0, palette.patch))
    brush.paint(0.05 - lines(height * 6) * 0.4, Band(0, palette.outline, 0.06))
    brush.paint(0.3 - np.abs(strips), Band(0.16, palette.outline, 0.4), Band(0.21, palette.bank))


def _plates(brush: Brush, palette: Palette) -> None:
    """Iron plates of two tiles by two, with a rivet in each corner."""
    x, y = brush.places.real / 2, brush.places.imag / 2
    _slabs(brush, palette, x, y, 2)
    rivets = np.hypot(lines(x) * 2 - 0.25, lines(y) * 2 - 0.25)
    brush.paint(0.3 - rivets, Band(0.2, palette.outline, 0.5), Band(0.24, palette.plot, 0.55))


def _flagstones(brush: Brush, palette: Palette) -> None:
    """Stones of a tile's size, whose rows are laid like bricks."""
    x, y = brush.places.real, brush.places.imag
    rows = np.arcsin(np.sin(np.pi * y)) / np.pi
    for side, shift in ((rows, 0), (-rows, 0.5)):
        stone = np.minimum(side, lines(x + shift))
        brush.paint(stone, Band(-0.03, palette.outline, 0.22), Band(0.035, palette.ground))
    brush.paint(0.3 * brush.noise(5) + 0.1 * brush.noise(1.5), Band(0.1, "#55703f", 0.18, 0.3))


def _marble(brush: Brush, palette: Palette) -> None:
    """A chequer laid on the slant, with pools of moonlight."""
    slant = brush.places * (1 + 1j) / 2
    _slabs(brush, palette, slant.real, slant.imag, 2**0.5)
    brush.paint(0.3 * brush.noise(9), Band(0.1, palette.foam, 0.1, blur=0.5))


def _slabs(brush: Brush, palette: Palette, x: Depths, y: Depths, side: float) -> None:
    inside = np.minimum(lines(x), lines(y)) * side
    dark = (np.floor(x) + np.floor(y)) % 2
    brush.paint(np.where(dark, -inside, inside), Band(0, palette.patch))
    brush.paint(inside, Band(-0.6, palette.outline, 0.1))
    brush.paint(0.3 - inside, Band(0.265, palette.outline, 0.4))


def _ripples(brush: Brush, palette: Palette) -> None:
    """Sand that the sea has combed."""
    bars = 0.3 * brush.noise(7) + 0.08 * brush.noise(2)
    brush.paint(bars, Band(0, palette.patch))
    ridges = lines((brush.places.imag + 0.3 * brush.noise(2.6) + brush.places.real / 4) / 0.6)
    brush.paint(np.minimum(0.07 - ridges * 0.6, -bars / 2), Band(0, palette.bank, 0.2))


def _agate(brush: Brush, palette: Palette) -> None:
    """The bands of a cut stone."""
    grain = 0.3 * brush.noise(8) + 0.04 * brush.noise(2)
    bands = (palette.patch, palette.ground, "#4f3574", palette.patch, "#34406e", palette.ground)
    brush.paint(grain, *(Band(0.1 * n - 0.22, color) for n, color in enumerate(bands)))
    brush.paint(0.3 - np.abs(grain + 0.02) * 5, Band(0.26, palette.plot, 0.3))


PATTERNS: dict[Pattern, Callable[[Brush, Palette], None]] = {
    "steps": _steps,
    "plates": _plates,
    "flagstones": _flagstones,
    "marble": _marble,
    "ripples": _ripples,
    "agate": _agate,
}
