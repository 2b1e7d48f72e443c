"""How the ground of a legend is drawn and heard."""

from typing import get_args

import pytest

from game.content.definitions.levels import Level, Theme
from game.sim.commands import CallWave, CrackWall, WearHazard
from game.view import cached_layers
from game.view.camera import Camera
from game.view.terrain import bake
from game.view.terrain.palettes import PALETTES
from tests.view.maps import works
from tests.view.stage import ART, Stage
from tests.view.test_terrain import distance

SIZE = (330, 180)
BELT, BRIDGE, TIDE, WALL, GATE = 2.5 + 1.5j, 5.5 + 1.5j, 8.5 + 1.5j, 7.5 + 4.5j, 0.5 + 4.5j


def stage():
    return Stage(SIZE, works())


def color(picture, level, point):
    return picture.get_at(Camera.fit(level, picture.get_rect()).pixel(point))


@pytest.mark.parametrize("still", [False, True])
def test_a_belt_runs_unless_motion_is_reduced(still):
    shown = stage()
    shown.view.reduced_motion = still
    shown.play(1)
    before = shown.look(BELT, 0.8)
    shown.play(1, ticks_a_frame=8)
    assert (shown.look(BELT, 0.8) == before) == still


def test_a_gust_is_seen_and_heard_before_it_blows():
    shown = stage()
    calm = shown.look(BRIDGE, 0.8)
    shown.play(1, ticks_a_frame=25)
    assert (shown.look(BRIDGE, 0.8), shown.ear.heard) == (calm, [])
    shown.play(1, ticks_a_frame=25)
    assert shown.look(BRIDGE, 0.8) != calm and shown.ear.heard == ["gust"]


def test_a_change_of_the_map_is_baked_ahead_shown_and_heard(monkeypatch):
    shown = stage()
    for _ in range(100):
        shown.draw()
    monkeypatch.setattr(cached_layers, "bake", lambda *_: pytest.fail("a frame had to bake"))
    before = [shown.look(place, 0.8) for place in (TIDE, GATE)]
    shown.match.give(CallWave(2))
    shown.play(3)
    shown.draw(dt=2)
    assert all(shown.look(at, 0.8) != old for at, old in zip((TIDE, GATE), before, strict=True))
    assert {"tide", "gate_open"} <= set(shown.ear.heard)


def test_a_wall_shows_more_cracks_until_it_falls():
    shown, looks = stage(), []
    for slams in (0, 1, 3, 3, 2):
        if slams:
            shown.match.give(CrackWall((7, 4), slams))
            shown.view.observe(shown.match)
        shown.play(2, ticks_a_frame=20)
        looks.append(shown.look(WALL, 0.7))
    assert len(set(looks)) == 5
    assert [cue for cue in shown.ear.heard if "wall" in cue] == ["wall_crack"] * 3 + ["wall_break"]


def test_a_full_chasm_shows_it_along_its_brink():
    shown = stage()
    before = shown.look(4.5 + 0.5j, 0.8)
    shown.match.give(WearHazard((4, 0), 100))
    shown.play(2)
    assert shown.look(4.5 + 0.5j, 0.8) != before


def test_a_slope_is_lighter_at_its_top():
    legend = {"s": {"slope": {"toward": "west"}}}
    level = Level(name="Hill", map="A#sssss#*\nA#sssss#*", legend=legend)
    picture = bake(ART, level, (360, 120))
    foot, top = (sum(color(picture, level, x + 1j)[:3]) for x in (2.25, 6.75))
    assert top > foot + 120


def test_a_pit_in_water_is_a_hole_with_the_water_close_round_it():
    level = Level(name="Ford", map="~~~~~~~\n~~~o~~~\nA=====*\n~~~~~~~\n~~~~~~~")
    picture = bake(ART, level, (420, 300))
    assert distance(color(picture, level, 3.5 + 1.6j), "black") < 130
    for beside in (2.7 + 1.5j, 4.3 + 1.5j, 3.5 + 0.7j):
        assert distance(color(picture, level, beside), PALETTES["meadow"].water) < 60


@pytest.mark.parametrize("theme", get_args(Theme))
def test_every_kind_of_ground_can_be_drawn_in_every_theme_and_its_changes_show(theme):
    level = works()[0].model_copy(update={"theme": theme})
    before, after = (bake(ART, level, (132, 72), state) for state in (frozenset(), frozenset("uW")))
    for point in (TIDE, WALL):
        assert distance(color(before, level, point), color(after, level, point)) > 15


def test_a_tower_does_not_hide_a_sign():
    level, waves = works()
    tiles = "A######* ........ ..W..... B######*".replace(" ", "\n")
    shown = Stage(
        own=(Level(name="Wall", map=tiles, legend={"W": level.legend["W"]}, waves="works"), waves)
    )

    def lettering():
        pixels = shown.look(4 + 2.5j, 0.6)
        return {n for n in range(0, len(pixels), 3) if pixels[n : n + 3] == b"\xff\xff\xff"}

    before = lettering()
    shown.build("cannon", (3, 2))
    shown.build("cannon", (4, 2))
    shown.draw(dt=5)
    assert before and before <= lettering()
