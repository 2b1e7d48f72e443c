"""Finds pictures by name and rasterises each once per size."""

import io
from collections.abc import Iterable
from pathlib import PureWindowsPath

import numpy as np
import pygame
from pygame import Surface

from game.content.mods.packed_path import ModPath, PackedPath, is_file, read_at_most
from game.content.mods.pictures import Pictures, untinted
from game.content.paths import ASSETS
from game.view.cache import SurfaceCache

MAX_FILE_BYTES = 1_000_000
MAX_SIDE = 2048
_LUMA = (0.3, 0.59, 0.11)
_CACHE_PIXELS = 16_000_000


class Art:
    """The SVG pictures of the user's folders, then the shipped ones.

    A name is a path without its suffix, such as `icons/heart`, and may hold a tint. Asking never
    fails: a missing or broken picture gives way to the next folder's, and at last to its own
    folder's `unknown`. Surfaces are shared, so copy one before drawing on it.
    """

    def __init__(self, user_folders: Iterable[ModPath] = ()) -> None:
        self._user_folders = tuple(user_folders)
        self._carried: tuple[Pictures, bool] = ({}, False)
        self._folders: tuple[ModPath, ...] = (*self._user_folders, ASSETS / "art")
        self.cache = SurfaceCache(_CACHE_PIXELS)
        """The pictures, and what others draw from them and want forgotten with them."""
        self.problems: dict[str, str] = {}
        """The reason why each file that exists could not be drawn."""
        self.edition = 0
        """A count of the calls to `clear`, for those who keep what they made from a picture."""
        self.scenery_edition = 0
        """A count of those that changed the scenery, which is slow to bake into terrain."""

    def clear(self, *, scenery: bool = True) -> None:
        """Forgets every picture, so that edited files are read again."""
        self.cache = SurfaceCache(_CACHE_PIXELS)
        self.problems.clear()
        self.edition += 1
        self.scenery_edition += scenery

    def use_folders(self, user_folders: Iterable[ModPath]) -> None:
        """Takes the pictures of other mods from now on. The first folder's come first."""
        folders, before = tuple(user_folders), self._user_folders
        self._user_folders = folders
        if folders or before:
            self._arrange()

    def carry(self, pictures: Pictures, *, first: bool) -> None:
        """Shows a recording's own pictures, before or after those of the user's folders."""
        if (carried := (pictures, first and bool(pictures))) != self._carried:
            self._carried = carried
            self._arrange()

    def _arrange(self) -> None:
        pictures, first = self._carried
        own, carried = self._user_folders, PackedPath.holding("the recording's art", pictures)
        self._folders = (*((carried, *own) if first else (*own, carried)), ASSETS / "art")
        self.clear()

    def has(self, name: str) -> bool:
        return bool(self._files(name))

    def picture(self, name: str, px: float) -> Surface:
        """Gives a picture by name, centred on a clear square `px` wide."""
        return self.cache.drawn(self._picture, name, _side(px))

    def enemy(self, name: str, px: float) -> Surface:
        return self.picture(f"enemies/{name}", px)

    def tower(self, name: str, rank: str, px: float) -> Surface:
        """Gives one picture of a tower's base, ram and head together."""
        return self.cache.drawn(self._tower, name, rank, _side(px))

    def tower_parts(self, name: str, rank: str) -> tuple[str, str | None]:
        """The names of a tower's base and of its turning head, if it has one.

        A rank with no picture of its own borrows that of the nearest level below it.
        """
        levels = [level for level in "987654321" if not rank.isdigit() or level < rank]
        bases = (f"towers/{name}/{choice}" for choice in (rank, *levels))
        base = next(filter(self.has, bases), "towers/unknown/1")
        return base, f"{base}_head" if self.has(f"{base}_head") else None

    def _tower(self, name: str, rank: str, px: int) -> Surface:
        base, head = self.tower_parts(name, rank)
        whole = self.picture(base, px).copy()
        if self.has(ram := f"{base}_ram"):
            whole.blit(self.picture(ram, px))
        if head:
            whole.blit(self.picture(head, px))
        return whole

    def _picture(self, name: str, px: int) -> Surface:
        folder = name.partition("/")[0]
        fallback = "towers/unknown/1" if folder == "towers" else f"{folder}/unknown"
        square = Surface((px, px), pygame.SRCALPHA)
        for file in (*self._files(name), *self._files(fallback)):
            try:
                drawn = _rasterise(file, px)
            except (OSError, ValueError, pygame.error) as error:
                self.problems[name] = f"{file}: {error}"
            else:
                square.blit(drawn, drawn.get_rect(center=square.get_rect().center))
                if tint := untinted(name)[1]:
                    _recolour(square, tint)
                return square
        pygame.draw.aacircle(square, "#93a0b8", (px / 2, px / 2), px * 0.3)
        return square

    def _files(self, name: str) -> list[ModPath]:
        name = untinted(name)[0]
        # Windows' rules are the stricter: they know both slashes, and drives.
        path = PureWindowsPath(name)
        if path.anchor or ".." in path.parts or ":" in name:
            return []
        return [file for folder in self._folders if is_file(file := folder / f"{name}.svg")]


def _side(px: float) -> int:
    return min(max(round(px), 1), MAX_SIDE)


def _rasterise(file: ModPath, px: int) -> Surface:
    if len(data := read_at_most(file, MAX_FILE_BYTES)) > MAX_FILE_BYTES:
        raise ValueError(f"a picture may be at most {MAX_FILE_BYTES:,} bytes")
    return pygame.image.load_sized_svg(io.BytesIO(data), (px, px))


def _recolour(picture: Surface, tint: str) -> None:
    """Gives a picture's main tone the tint's colour. Darker tones fade to black, lighter to white.

    Multiplying would not do, since a green slime times red is black.
    """
    colors = pygame.surfarray.pixels3d(picture)
    light = colors @ np.array(_LUMA)
    solid = light[pygame.surfarray.array_alpha(picture) > 127]
    # Outlines make up much of a small picture, so the main tone is above the median.
    main = np.clip(np.percentile(solid, 60) if solid.size else 128, 40, 215)
    for channel, level in enumerate(tuple(pygame.Color(tint))[:3]):
        colors[..., channel] = np.interp(light, (0, main, 255), (0, level, 255)).round()
