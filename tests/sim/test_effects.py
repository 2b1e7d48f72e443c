"""Each effect, cast as an ability at the middle of the lane."""

import pytest

from game.sim.commands import ApplyStatus, Cast, Shield, Shoot
from game.sim.events import Custom
from tests.sim.arena import SECOND, arena

MIDDLE = 8.5 + 2.5j
CAST = Cast("test", MIDDLE)


def with_effect(effect, radius=3, damage="{}", **content):
    ability = f"{{name: T, cooldown: 9, radius: {radius}, damage: {damage}, effects: [{effect}]}}"
    return arena(abilities=f"{{test: {ability}}}", **content)


def slides(match, entities):
    before = [match.at(entity) for entity in entities]
    match.do(CAST)
    match.run(2 * SECOND)
    moved = [match.at(entity) - start for entity, start in zip(entities, before, strict=True)]
    return pytest.approx(moved, abs=0.02)


def test_area_reaches_the_nearest_few_within_its_radius():
    match = with_effect("area: {radius: 4, most: 2, effects: [hurt: {damage: {plain: 5}}]}", 0.1)
    drips = match.dummies(5.5, 7.5, 10.5, 14)
    match.do(CAST)
    assert match.hps(drips) == [100, 95, 95, 100]


@pytest.mark.parametrize(("crowd", "dealt"), [(1, 10), (3, 20), (5, 25)])
def test_crush_grows_with_the_crowd_up_to_its_most(crowd, dealt):
    match = with_effect("crush: {each: 0.5, most: 3}", damage="{plain: 10}")
    drips = match.dummies(*range(6, 6 + crowd))
    match.do(CAST)
    assert match.hps(drips) == [100 - dealt] * crowd


def test_dash_leaps_along_the_route_however_heavy_or_steadfast():
    match = with_effect("dash: {tiles: 2}")
    assert slides(match, [match.dummy("helm", 6 + 2.5j), match.dummy("rock", 9 + 2.5j)]) == [2, 2]


def test_devour_removes_unpaid_and_spares_bosses():
    match = with_effect("devour: {}")
    match.dummy("blob", MIDDLE)
    king = match.dummy("king", MIDDLE + 1)
    match.do(CAST)
    assert (match.living(), match.ledger.removed, match.ledger.wp) == ([king], 1, 0)


def test_drag_pulls_by_mass_and_stops_at_the_centre():
    match = with_effect("drag: {force: 1.5}")
    assert slides(match, [match.dummy(at=MIDDLE - 1), match.dummy("helm", MIDDLE + 3)]) == [
        1,
        -0.75,
    ]


def test_execute_kills_the_weak_through_shields_and_spares_bosses():
    match = with_effect("execute: {below: 0.25}")
    weak, borderline = match.dummies(7, 8)
    king = match.dummy("king", MIDDLE + 1)
    for entity, amount in ((weak, 76), (borderline, 75), (king, 990)):
        match.hit(entity, plain=amount)
    match.do(Shield((weak,), 1))
    match.do(CAST)
    assert (match.living(), match.ledger.wp) == ([borderline, king], 4)


def test_heal_gives_a_share_of_full_hp_and_no_more_and_not_to_bosses():
    match = with_effect("heal: {share: 0.2}")
    wounded = [*match.dummies(7, 8), match.dummy("king", MIDDLE + 1)]
    for entity, amount in zip(wounded, (50, 5, 500), strict=True):
        match.hit(entity, plain=amount)
    match.do(CAST)
    assert match.hps(wounded) == [70, 100, 500]


@pytest.mark.parametrize(
    ("hurt", "hp"), [("{times: 0.5}", 85), ("{damage: {magic: 4}, times: 2}", 82)]
)
def test_hurt_deals_its_own_damage_or_else_the_impacts_again(hurt, hp):
    match = with_effect(f"hurt: {hurt}", damage="{plain: 10}")
    drip = match.dummy(at=MIDDLE)
    match.do(CAST)
    assert match.hp(drip) == hp


def test_inflict_gives_its_doses():
    match = with_effect("inflict: {status: poisoned, stacks: 2}")
    drip = match.dummy(at=MIDDLE)
    match.do(CAST)
    assert match.stacks(drip, "poisoned") == 2


def test_jam_silences_the_towers_in_its_radius_for_its_time():
    match = with_effect("jam: {radius: 2, seconds: 2}")
    near, far = match.build("ray", (8, 0)), match.build("ray", (9, 0))
    match.dummy("tank", MIDDLE)
    match.do(CAST)
    match.run(3 * SECOND)
    shooters = [shot.tower for shot in match.messages(Shoot)]
    assert (shooters.count(near.id), shooters.count(far.id)) == (1, 3)


def test_knockback_throws_outward_by_mass_and_not_the_steadfast():
    match = with_effect("knockback: {force: 2}")
    crowd = [
        match.dummy(at=MIDDLE - 1),
        match.dummy("helm", MIDDLE + 1),
        match.dummy("rock", MIDDLE),
    ]
    assert slides(match, crowd) == [-2, 1, 0]


def test_knockback_along_the_shot_throws_all_one_way():
    match = with_effect("knockback: {force: 1, along_shot: true}")
    assert slides(match, match.dummies(7, 10)) == [1, 1]


def test_leave_pool_scales_the_pool():
    match = with_effect("leave_pool: {pool: brine, power: 3, size: 2}")
    drips = match.dummies(10.5, 11.5)
    match.do(CAST)
    match.run(3 * SECOND)
    assert match.hps(drips) == [100 - 10 * 3 * 2, 100]


@pytest.mark.parametrize(("toward", "speeds"), [("centre", [1, -1, 1]), ("back", [-1, -1, 1])])
def test_lure_overrides_headings_for_a_time_but_not_the_steadfasts(toward, speeds):
    match = with_effect(f"lure: {{seconds: 1.5, toward: {toward}}}")
    crowd = [match.walker(at=MIDDLE - 2.5), match.walker(at=MIDDLE + 2.5)]
    crowd.append(match.walker("rock", MIDDLE + 1j))
    match.do(CAST)
    for expected in (speeds, [1, 1, 1]):
        match.run(45)
        assert [round(match.read(each, "velocity").real) for each in crowd] == expected


@pytest.mark.parametrize(("consume", "left"), [(True, 0), (False, 1)])
def test_react_touches_only_those_with_the_status(consume, left):
    inner = "[hurt: {damage: {plain: 5}}]"
    match = with_effect(f"react: {{status: tarred, consume: {consume}, effects: {inner}}}")
    tarred, clean = match.dummies(7, 9)
    match.do(ApplyStatus((tarred,), "tarred"))
    match.do(CAST)
    assert (match.hps([tarred, clean]), match.stacks(tarred, "tarred")) == ([95, 100], left)


@pytest.mark.parametrize(("share", "shields"), [(0.3, [30, 100]), (0, [0, 0])])
def test_shield_skips_bosses_but_stripping_reaches_them(share, shields):
    match = with_effect(f"shield: {{share: {share}}}")
    pair = (match.dummy(at=MIDDLE), match.dummy("king", MIDDLE + 1))
    match.do(Shield(pair, 0.1))
    match.do(CAST)
    assert [match.read(each, "shield") for each in pair] == shields


def test_show_plays_an_animation():
    match = with_effect("show: {name: stomp, radius: 2, seconds: 1}")
    match.do(CAST)
    [stomp] = match.animations("stomp")
    assert (stomp.shows.at, stomp.shows.radius, stomp.ends) == (MIDDLE, 2, SECOND)


def test_signal_raises_a_custom_event():
    match = with_effect("signal: help")
    match.do(CAST)
    assert match.messages(Custom) == [Custom("help")]


def test_summon_makes_its_enemies_on_open_ground_even_when_aimed_at_grass():
    match = with_effect("summon: {enemy: zip, count: 5}")
    match.do(Cast("test", 8.5 + 0.2j))
    assert [match.world.board.is_open(match.at(each)) for each in match.living()] == [True] * 5
