"""How throws, slams, combos, wind, pressure, hidden slimes and the focus look and sound."""

import pygame
import pytest

from game.content.paths import ASSETS
from game.content.reading.recipes import read_recipes
from game.sim.commands import ApplyStatus, Blow, Cast, Damage, Focus, Move
from game.sim.queries import enemy_facts
from game.sim.sums import side_damage
from game.view.art import Art
from game.view.board import BoardView
from game.view.effects.combos import Combos
from tests.view.stage import ROAD, Stage, content

SIZE = (1040, 600)
BESIDE_THE_WALL, WALL = 6.5 + 2.8j, 8.25 + 2.8j
BESIDE_THE_PIT = 22.3 + 7.5j


def standing(kind="drip", at=ROAD, hp=100):
    """A stage on which one slime stands almost still, the bare board, and the slime's id."""
    stage = Stage(SIZE)
    bare = stage.window.copy()
    slime = stage.spawn(kind, at, hp=hp, speed=0.001)
    stage.play(10)
    return stage, bare, slime


def shape(stage, bare, threshold=1):
    """The rectangle of the largest thing on the near road that is drawn over `bare`."""
    same = pygame.mask.from_threshold(stage.window, "black", (threshold,) * 3, bare)
    same.invert()
    near = same.overlap_mask(pygame.Mask((400, 300), fill=True), (0, 0))
    return near.connected_component().get_bounding_rects()[0]


def test_a_thrown_slime_is_squashed_by_the_push_and_then_trails_along_its_flight():
    stage, bare, slime = standing(at=3 + 3j)
    at_rest = shape(stage, bare)
    stage.match.give(Move((slime,), (4,)))
    stage.play(1)
    wound_up = shape(stage, bare)
    assert wound_up.width < at_rest.width and wound_up.height > at_rest.height
    stage.play(4)
    assert shape(stage, bare).width > 1.8 * at_rest.width


def test_a_slime_that_lands_looks_braced_for_as_long_as_it_is():
    stage, bare, slime = standing()
    stage.view.reduced_motion = True
    stage.draw()
    at_rest = shape(stage, bare).size
    stage.match.give(Move((slime,), (1.5,)))
    while enemy_facts(stage.world, slime).thrown:
        stage.play(1)
    stage.play(30)
    assert shape(stage, bare).width > 1.15 * at_rest[0]
    stage.play(10)
    assert shape(stage, bare).size == at_rest


@pytest.mark.parametrize("hp", [0.01, 100], ids=["killed", "hurt"])
def test_a_slam_leaves_a_splat_of_the_slimes_colour_that_fades_slowly(hp):
    stage, bare, slime = standing("zip", BESIDE_THE_WALL, hp)
    wall = stage.view.camera.pixel(WALL)
    stage.match.give(Move((slime,), (4,)))
    stage.play(12)
    stage.play(50, ticks_a_frame=3)
    assert "slam" in stage.ear.heard
    assert stage.window.get_at(wall).r > bare.get_at(wall).r + 60
    stage.play(100, ticks_a_frame=3)
    assert stage.window.get_at(wall) == bare.get_at(wall)


def test_each_further_kill_of_a_shove_sounds_higher():
    stage = Stage(SIZE)
    for n in range(4):
        stage.spawn("drip", BESIDE_THE_PIT + (n - 1.5) * 0.55j, speed=0.001)
    stage.play(2)
    stage.match.give(Cast("shove", BESIDE_THE_PIT, 1))
    stage.play(40)
    heard = zip(stage.ear.heard, stage.ear.pitches, strict=True)
    assert [pitch for cue, pitch in heard if cue == "combo"] == [0, 2, 4]
    assert {"cast_shove", "throw", "fall"} <= set(stage.ear.heard)


def test_two_pushes_at_once_keep_their_own_counts():
    combos = Combos()
    for nth in (1, 2, 3):
        combos.add(1, nth)
        combos.add(20, nth)
    assert [combos.advance(0.1) for _ in range(4)] == [0, 2, None, None]


def test_a_huge_combo_is_counted_out_within_three_seconds():
    combos = Combos()
    for nth in range(1, 301):
        combos.add(1, nth)
    notes = [combos.advance(0.1) for _ in range(31)]
    assert notes[0] is not None and notes[-1] is None


def test_pressure_squeezes_a_slime_across_its_road():
    stage, bare, slime = standing("boulder")
    at_rest = shape(stage, bare, threshold=60)
    stage.match.give(Damage((slime,), side_damage({"impact": 1}, 1, ()), delivery="pressure"))
    stage.play(1)
    assert shape(stage, bare, threshold=60).width < 0.8 * at_rest.width


def test_a_slime_leans_the_way_that_the_wind_blows():
    leans = []
    for wind in (-0.01, 0.01):
        stage, bare, slime = standing("helm")
        stage.view.reduced_motion = True
        stage.match.give(Blow((slime,), wind, 1))
        stage.play(1)
        body = shape(stage, bare)
        tip = [(x, body.top + 1) for x in range(body.left, body.right)]
        leans.append(min(x for x, y in tip if stage.window.get_at((x, y)) != bare.get_at((x, y))))
    assert leans[1] - leans[0] >= 6


def hidden_look(kind, status, art=None):
    stage, bare, slime = standing(kind)
    if art:
        stage.view = BoardView(art)
    stage.view.reduced_motion = True
    stage.match.give(ApplyStatus((slime,), status))
    stage.play(1)
    middle = stage.view.camera.pixel(ROAD)
    return stage.look(), stage.window.get_at(middle), bare.get_at(middle)


def test_a_hidden_slime_is_a_faint_shimmer_of_itself():
    look, drawn, ground = hidden_look("drip", "unseen")
    assert 0 < max(abs(a - b) for a, b in zip(drawn, ground, strict=True)) < 70
    assert look != hidden_look("blob", "unseen")[0]


def test_a_hiding_status_with_a_cover_shows_that_in_place_of_the_slime(tmp_path):
    assert content().enemies["drip"].radius == content().enemies["popper"].radius
    assert hidden_look("drip", "burrowed")[0] == hidden_look("popper", "burrowed")[0]
    (tmp_path / "covers").mkdir()
    (tmp_path / "covers" / "unseen.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">'
        '<rect width="128" height="128" fill="#f00"/></svg>'
    )
    drawn = hidden_look("drip", "unseen", Art([tmp_path]))[1]
    assert drawn.r > 240 and drawn.g < 10


def test_the_slime_under_focus_fire_wears_a_ring_until_it_is_cleared():
    stage, bare, slime = standing()
    plain = stage.look()
    at_rest = shape(stage, bare)
    stage.match.give(Focus(slime))
    stage.draw()
    assert shape(stage, bare).width > 1.5 * at_rest.width
    stage.match.give(Focus(0))
    stage.draw()
    assert stage.look() == plain


def test_every_tower_that_fires_and_every_ability_has_a_sound():
    towers = (key for key, kind in content().towers.items() if kind.levels[0].weapon)
    cues = {f"shot_{key}" for key in towers} | {f"cast_{key}" for key in content().abilities}
    assert cues <= set(read_recipes(ASSETS / "sounds" / "effects.yaml"))
