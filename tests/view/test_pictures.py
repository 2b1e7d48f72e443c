"""The shipped SVGs of enemies, towers and icons."""

from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.content.paths import ASSETS

ART = ASSETS / "art"
FOLDERS = ["enemies", "towers", "projectiles", "abilities", "statuses", "damage", "icons"]
DRAWN_TAGS = {"svg", "defs", "g", "path", "circle", "ellipse", "rect"}
GRADIENT_TAGS = {"linearGradient", "radialGradient", "stop"}
SIZE = 64


def pictures(folder):
    return sorted((ART / folder).rglob("*.svg"))


def shape(path, size=SIZE):
    """The solid pixels: shadows and glows do not count."""
    return pygame.mask.from_surface(pygame.image.load_sized_svg(path, (size, size)), 200)


def silhouette(path):
    mask = shape(path)
    head = path.with_stem(f"{path.stem}_head")
    if head.exists():
        mask.draw(shape(head), (0, 0))
    return mask


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_picture_is_visible_and_fits_its_box(folder):
    assert any("unknown" in (path.stem, path.parent.name) for path in pictures(folder))
    for path in pictures(folder):
        assert shape(path).count() > 0.05 * SIZE**2, path
        edge = shape(path, 256)
        edge.erase(pygame.Mask((254, 254), fill=True), (1, 1))
        assert edge.count() == 0, path


@pytest.mark.parametrize("folder", FOLDERS)
def test_pictures_use_only_what_pygame_draws(folder):
    for path in pictures(folder):
        root = ElementTree.parse(path).getroot()
        assert root.get("viewBox") == "0 0 128 128", path
        assert {e.tag.split("}")[1] for e in root.iter()} <= DRAWN_TAGS | GRADIENT_TAGS, path


@pytest.mark.parametrize("folder", ["enemies", "towers", "projectiles", "statuses", "damage"])
def test_each_has_its_own_silhouette(folder):
    masks = {
        path.relative_to(ART).as_posix(): silhouette(path)
        for path in pictures(folder)
        if not path.stem.endswith("_head") and "unknown" not in (path.stem, path.parent.name)
    }
    alike = []
    for (one, first), (other, second) in combinations(masks.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        if shared > 0.9 * (first.count() + second.count() - shared):
            alike.append((one, other))
    assert alike == []


def test_a_head_stays_in_its_box_however_it_turns():
    heads = list(ART.glob("towers/*/*_head.svg"))
    assert heads
    for path in heads:
        reach = max(abs(complex(x - 63.5, y - 63.5)) for x, y in shape(path, 128).outline())
        assert reach <= 64, path
