"""The shipped campaign has the shape that the README promises."""

import pytest

from game.content.campaign import enemies_of, novelties, regions
from tests.bots.playing import shipped

CAMPAIGN = shipped().campaign()


@pytest.mark.parametrize("level", CAMPAIGN[1:])
def test_a_level_after_the_first_brings_two_new_things(level):
    assert sum(map(len, novelties(shipped(), level))) == 2


def test_every_tower_is_brought_by_some_level():
    brought = {tower for level in CAMPAIGN for tower in novelties(shipped(), level).towers}
    assert brought == set(shipped().towers)


def test_each_of_three_regions_has_five_levels_and_ends_in_a_boss():
    content = shipped()
    assert [len(levels) for levels in regions(content).values()] == [5, 5, 5]
    for *_, last in regions(content).values():
        assert any(content.enemies[key].boss for key in enemies_of(content, last))


def test_each_level_has_its_own_look_and_two_challenges():
    levels = [shipped().levels[key] for key in CAMPAIGN]
    assert len({level.theme for level in levels}) == len(levels)
    assert {len(level.challenges) for level in levels} == {2}
