"""The read-only queries through which code outside `sim` sees the enemies."""

import numpy as np
import pytest

from game.sim.commands import ApplyStatus
from game.sim.queries import (
    all_enemies,
    enemy_facts,
    kind_of,
    living_enemies,
    living_enemy,
    position_of,
)
from tests.sim.arena import arena


@pytest.fixture
def match():
    return arena()


def test_the_facts_of_an_enemy_are_those_of_the_moment_of_asking(match):
    tank = match.dummy("tank", 4.5 + 2.5j)
    match.give(ApplyStatus((tank,), "poisoned"))
    facts = living_enemy(match.world, tank)
    assert (facts.id, facts.breed.enemy, facts.position) == (tank, "tank", 4.5 + 2.5j)
    assert {each.key: each.stacks for each in facts.statuses} == {"pinned": 1, "poisoned": 1}
    assert list(facts.resistances) == list(match.content.damage)
    assert (kind_of(match.world, tank), position_of(match.world, tank)) == ("tank", 4.5 + 2.5j)
    match.hit(tank, plain=5)
    assert facts.hp == facts.max_hp > enemy_facts(match.world, tank).hp


@pytest.mark.parametrize("query", [enemy_facts, living_enemy, kind_of, position_of])
def test_an_id_that_is_no_enemy_gives_none(match, query):
    gone = match.dummy()
    match.kill(gone)
    assert [query(match.world, each) for each in (0, gone)] == [None, None]


def test_arrays_hold_the_enemies_and_no_gaps(match):
    first, gone, last = match.dummies(3.5, 5.5, 7.5)
    match.kill(gone)
    for enemies in (living_enemies(match.world), all_enemies(match.world)):
        assert enemies.ids() == (first, last)
        assert enemies.position.real.tolist() == [3.5, 7.5]
        assert enemies[enemies.to_go < enemies.to_go.max()].ids() == (last,)
        assert not enemies[enemies.boss]


def test_the_enemy_under_a_point_is_the_nearest_within_the_slack(match):
    assert living_enemies(match.world).under(3.5 + 2.5j, 9) is None
    left, right = match.dummies(3.5, 7.5)
    enemies = living_enemies(match.world)
    assert [enemies.under(x + 2.5j, 0.5) for x in (3.6, 5.5, 7.4)] == [left, None, right]
    assert enemies.under(3.5 + 2.5j, 0.5, enemies.position - 4) == right


def test_nothing_can_be_changed_through_an_answer(match):
    blob = match.dummy("blob")
    before = enemy_facts(match.world, blob)
    enemies = all_enemies(match.world)
    arrays = [
        value for name in dir(enemies) if isinstance(value := getattr(enemies, name), np.ndarray)
    ]
    for array in arrays:
        array.fill(0)
    enemy_facts(match.world, blob).behaviors[0].wake_at = 1
    assert len(arrays) > 15
    assert enemy_facts(match.world, blob) == before


def test_resistances_and_bosses_are_those_of_the_kind(match):
    helm, king = match.dummy("helm", 3.5 + 2.5j), match.dummy("king")
    resistances = enemy_facts(match.world, helm).resistances
    assert (resistances["plain"], resistances["magic"]) == (0.5, -0.5)
    enemies = living_enemies(match.world)
    assert enemies[enemies.boss].ids() == (king,)


def test_the_last_status_is_the_last_in_the_contents_order(match):
    match.walker(at=3.5 + 2.5j)
    match.give(ApplyStatus((match.dummy("tank"),), "poisoned"))
    last = max(map(list(match.content.statuses).index, ("pinned", "poisoned")))
    assert living_enemies(match.world).last_status().tolist() == [-1, last]
