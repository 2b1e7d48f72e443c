import pygame
import pytest

from game.view.art import MAX_FILE_BYTES, Art
from game.view.cache import ImageCache, SurfaceCache, Zoom

RED = (255, 0, 0, 255)
RED_SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">'
    '<rect width="128" height="128" fill="#f00"/></svg>'
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def write(folder, name, text=RED_SQUARE):
    file = folder / f"{name}.svg"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def test_a_picture_is_rasterised_once_for_each_size():
    art = Art()
    assert art.picture("icons/heart", 24) is art.picture("icons/heart", 24)
    assert art.picture("icons/heart", 48).size == (48, 48)


def test_a_users_picture_comes_before_the_shipped_one(tmp_path):
    write(tmp_path, "enemies/drip")
    assert Art([tmp_path]).enemy("drip", 16).get_at((1, 1)) == RED


def test_an_edited_picture_shows_after_clear(tmp_path):
    art = Art([tmp_path])
    art.enemy("drip", 16)
    write(tmp_path, "enemies/drip")
    art.clear()
    assert art.enemy("drip", 16).get_at((1, 1)) == RED


@pytest.mark.parametrize("name", ["nobody", "", "a\0b", "x" * 400, "史莱姆"])
def test_a_missing_picture_is_its_folders_unknown(name):
    art = Art()
    assert pixels(art.enemy(name, 32)) == pixels(art.enemy("unknown", 32))


@pytest.mark.parametrize(
    "text",
    ["", "not a picture", "<svg></svg>", RED_SQUARE + " " * MAX_FILE_BYTES],
    ids=["empty", "text", "sizeless", "oversized"],
)
def test_a_broken_picture_is_reported_and_the_shipped_one_is_used(tmp_path, text):
    write(tmp_path, "enemies/drip", text)
    art = Art([tmp_path])
    assert pixels(art.enemy("drip", 32)) == pixels(Art().enemy("drip", 32))
    assert "drip.svg" in art.problems["enemies/drip"]


def test_a_name_cannot_leave_the_art_folder(tmp_path):
    write(tmp_path, "outside")
    write(tmp_path, "art/enemies/inside")
    art = Art([tmp_path / "art"])
    assert art.has("enemies/inside")
    for name in ("../outside", "enemies/../../outside", "..\\outside", str(tmp_path / "outside")):
        assert not art.has(name)


def test_a_rank_without_a_picture_borrows_the_level_below():
    art = Art()
    assert art.tower_parts("dart", "2") == ("towers/dart/2", "towers/dart/2_head")
    assert art.tower_parts("dart", "7")[0] == "towers/dart/3"
    assert art.tower_parts("dart", "my_own")[0] == "towers/dart/3"
    assert art.tower_parts("nobody", "2")[0] == "towers/unknown/1"


def test_the_cache_keeps_what_is_used_and_stays_in_its_budget():
    def square(side):
        return pygame.Surface((side, side))

    cache = SurfaceCache(budget=20_000)
    favourite = cache.drawn(square, 10)
    for side in range(20, 90):
        cache.drawn(square, side)
        assert cache.drawn(square, 10) is favourite
        assert cache.pixels <= 20_000


def test_a_cache_holds_as_many_images_on_a_large_screen():
    held = []
    for scale in (60, 120):
        shelf = ImageCache(lambda px, _: pygame.Surface((px, px)), 100_000, Zoom(scale))
        for key in range(20):
            shelf[scale, key]
        held.append(len(shelf))
    assert held == [20, 20]


def test_an_image_cache_stays_near_its_budget():
    shelf = ImageCache(lambda _: pygame.Surface((100, 100)), budget=100_000)
    for key in range(500):
        assert shelf[key,].size == (100, 100)
    assert len(shelf) <= 11
