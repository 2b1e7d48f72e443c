"""Towers' bases are kept on the terrain, and look as if they were drawn in each frame."""

import pytest

from game.sim.commands import Sell, SpawnPool
from tests.view.stage import Stage

CELL = (3, 1)
FOOT = 3.5 + 1.7j


def settled(stage):
    """Draws until the dust of building has gone."""
    stage.draw(dt=5)
    return stage


def test_a_base_comes_and_goes_with_its_tower():
    stage = Stage()
    bare = stage.look(FOOT, 2)
    tower = stage.build("frost", CELL)
    built = settled(stage).look(FOOT, 2)
    stage.match.give(Sell(tower.id))
    assert built != bare == settled(stage).look(FOOT, 2)


def test_a_pool_lies_under_a_base():
    stage = Stage()
    stage.build("frost", CELL)
    foot, beside = settled(stage).look(FOOT, 0.2), stage.look(FOOT + 0.9j, 0.2)
    stage.match.give(SpawnPool("tar", FOOT + 0.4j))
    stage.play(10)
    assert stage.look(FOOT + 0.9j, 0.2) != beside
    # The picture's seams are not quite opaque.
    assert list(stage.look(FOOT, 0.2)) == pytest.approx(list(foot), abs=12)


@pytest.mark.parametrize("pool", [FOOT - 1.6j, FOOT + 1.6j])
def test_a_tower_stays_in_front_of_the_one_behind_it(pool):
    stage = Stage()
    stage.build("beacon", CELL)
    stage.build("beacon", (3, 0))
    meeting = settled(stage).look(3.5 + 1j, 0.2)
    stage.match.give(SpawnPool("tar", pool, size=0.3))
    stage.draw()
    assert stage.look(3.5 + 1j, 0.2) == meeting
