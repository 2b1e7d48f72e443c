"""Lets the tests share the pictures that every new `App` would draw again, pixel for pixel."""

import io
from collections import OrderedDict

import pygame

from game.content.paths import ASSETS
from game.view import cached_layers, terrain

_MOST_PIXELS = 25_000_000


def remembered(draw, key_of):
    """Wraps a drawing function, so that it runs once for each key. A key of None is never kept."""
    kept, pixels = OrderedDict(), 0

    def draw_or_copy(*parts):
        nonlocal pixels
        if (key := key_of(*parts)) is None:
            return draw(*parts)
        if key not in kept:
            picture = kept[key] = draw(*parts)
            pixels += picture.width * picture.height
        kept.move_to_end(key)
        copy = kept[key].copy()
        while pixels > _MOST_PIXELS:
            _, oldest = kept.popitem(last=False)
            pixels -= oldest.width * oldest.height
        return copy

    return draw_or_copy


def _svg_key(file, size):
    return (file.getvalue(), tuple(size)) if isinstance(file, io.BytesIO) else None


def _terrain_key(art, level, size, changed=frozenset()):
    """Terrain is shared only while no mod or recording has a say in its scenery."""
    if art.edition or art._folders != (ASSETS / "art",):
        return None
    return level.map, tuple(level.legend.items()), level.theme, tuple(size), changed


def share_pictures(patch):
    patch.setattr(pygame.image, "load_sized_svg", remembered(pygame.image.load_sized_svg, _svg_key))
    bake = remembered(terrain.bake, _terrain_key)
    for module in (terrain, cached_layers):
        patch.setattr(module, "bake", bake)
