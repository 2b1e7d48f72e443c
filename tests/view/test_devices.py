"""Devices and hazards show what they are doing."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pygame
import pytest

from game.content.definitions.levels import Level, Theme
from game.sim.commands import OpenDam, StrainDam, Turn
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.units import centre
from game.view.terrain import preview
from tests.view.stage import ART, Stage, content

YARD = """
................
....xx....oo....
....##....oo....
A#############**
A#############**
A#############**
..........,,,...
..........,,,...
"""
SPIKES, PIT, BANK, ON_ROAD = (4, 1), (10, 1), (7, 2), (7, 4)


def yard(theme="meadow", **copies):
    """A stage on the yard. Each keyword is a mod's own key for a copy of a shipped tower."""
    stage, shipped = Stage(), content()
    own = {key: shipped.towers[of].model_copy(update={"art": of}) for key, of in copies.items()}
    level = Level(name="Yard", map=YARD, waves="meadow", theme=theme)
    modded = replace(shipped, levels={"yard": level}, towers={**shipped.towers, **own})
    stage.match = Match(modded, Setup(level="yard", sandbox=True))
    stage.world = stage.match.world
    stage.play(1)
    return stage


def built(stage, kind, cell, facing=1j):
    tower = stage.build(kind, cell)
    stage.match.give(Turn(tower.id, facing))
    stage.play(1)
    stage.draw(dt=5)  # The dust of building settles.
    return tower


def greenness(stage, cell):
    pixels = np.frombuffer(stage.look(centre(cell), 1), np.uint8).reshape(-1, 3).astype(int)
    return (pixels[:, 1] - pixels[:, 0]).mean()


def test_a_mods_piston_draws_back_punches_across_its_lane_and_resets():
    stage = yard(puncher="piston")
    piston = built(stage, "puncher", BANK)
    lane = piston.at + 1.3j
    rest, clear = stage.look(piston.at, 1), stage.look(lane, 0.5)
    piston.target, piston.armed_at = 1, stage.match.ticks - 10
    stage.draw()
    assert stage.look(piston.at, 1) != rest
    assert stage.look(lane, 0.5) == clear
    piston.target, piston.fired_at = 0, stage.match.ticks
    stage.play(3)
    assert stage.look(lane, 0.5) != clear
    stage.play(45)
    assert (stage.look(piston.at, 1), stage.look(lane, 0.5)) == (rest, clear)


@pytest.mark.parametrize(
    ("kind", "cell"), [("piston", BANK), ("fan", BANK), ("bumper", ON_ROAD), ("dam", ON_ROAD)]
)
def test_a_device_turns_while_the_match_is_paused(kind, cell):
    stage = yard()
    device = built(stage, kind, cell)
    before = stage.look(device.at)
    stage.match.give(Turn(device.id, -1 + 0j))
    stage.draw()
    assert stage.look(device.at) != before


@pytest.mark.parametrize(("reduced_motion", "pictures"), [(False, 3), (True, 1)])
def test_a_fan_spins_unless_motion_is_reduced(reduced_motion, pictures):
    stage = yard()
    stage.view.reduced_motion = reduced_motion
    fan, seen = built(stage, "fan", BANK), set()
    for _ in range(15):
        stage.play(1)
        seen.add(stage.look(fan.at, 1))
    assert len(seen) == pictures


def test_a_bumper_pulses_and_settles():
    stage = yard()
    bumper = built(stage, "bumper", ON_ROAD)
    rest = stage.look(bumper.at)
    bumper.fired_at = stage.match.ticks
    stage.play(1)
    assert stage.look(bumper.at) != rest
    stage.play(10)
    assert stage.look(bumper.at) == rest


def test_a_dam_spans_the_road_and_shows_strain_and_opening():
    stage = yard()
    lanes = [centre(ON_ROAD) + side for side in (-1j, 1j)]
    looks = [[stage.look(lane, 0.4) for lane in lanes]]
    dam = built(stage, "dam", ON_ROAD, 1 + 0j)
    for command in (Turn(dam.id, 1j), StrainDam(dam.id, 0.8), OpenDam(dam.id)):
        stage.match.give(command)
        stage.play(30)
        looks.append([stage.look(lane, 0.4) for lane in lanes])
    assert all(len(set(lane)) == 4 for lane in zip(*looks, strict=True))


def test_a_dam_stops_short_of_a_crystal():
    level = Level(name="Nook", map="........\n....*...\nA#######\nA#######\n", waves="meadow")
    bare, dammed = (Stage(own=(level, content().waves["meadow"])) for _ in range(2))
    dam = dammed.build("dam", (4, 3))
    for stage in (bare, dammed):
        stage.play(1)
        stage.draw(dt=5)
    assert dammed.look(dam.at, 0.3) != bare.look(dam.at, 0.3)
    assert dammed.look(4.5 + 1.1j, 0.2) == bare.look(4.5 + 1.1j, 0.2)


@pytest.mark.parametrize("cell", [PIT, SPIKES])
def test_a_hazard_greens_as_it_fills_and_is_clean_once_it_has_drained(cell):
    stage = yard()
    hazards, clean = stage.world.hazards, stage.look(centre(cell))
    hazard = hazards.by_cell[cell]
    rules, greens = hazards.rules_of(hazard), [greenness(stage, cell)]
    for _ in range(3):
        hazards.add(hazard, 0.35 * rules.takes * len(hazard.cells), stage.match.ticks - 1)
        stage.draw()
        greens.append(greenness(stage, cell))
    assert greens == sorted(set(greens))
    stage.play(1, round(15 * rules.recovery))
    assert greenness(stage, cell) > greens[2], "it looks plugged for as long as it is"
    stage.play(1, round(16 * rules.recovery))
    assert stage.look(centre(cell)) == clean


@pytest.mark.parametrize("theme", get_args(Theme))
def test_spikes_show_in_a_thumbnail_of_any_theme(theme):
    def patch(tiles):
        thumbnail = preview(ART, Level(name="Yard", map=tiles, theme=theme), (160, 80))
        return pygame.surfarray.array3d(thumbnail)[40:60, 10:20].astype(int)

    changed = np.abs(patch(YARD) - patch(YARD.replace("x", "."))).max(axis=2) > 20
    assert changed.mean() > 0.5
