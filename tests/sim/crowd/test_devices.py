"""The piston, the fan, the bumper and the dam: where they stand, how they turn, what they do."""

import cmath
import math

import pytest

from game.content.problems import ContentError
from game.sim.commands import (
    Build,
    CallWave,
    Cast,
    CloseDam,
    Damage,
    Jam,
    Move,
    OpenDam,
    Sell,
    Shoot,
    Turn,
    UndoSale,
)
from game.sim.events import AbilityCast, EnemiesSlammed, TowerFired
from game.sim.queries.throws import device_paths
from game.sim.setup import Setup
from tests.sim.arena import SECOND, assert_sound
from tests.sim.crowd.scene import DOWN, PLAZA, UP, lane_with, near, scene
from tests.sim.test_properties import twin_of

DAM = (8, 2)
"""A dam here spans the lane, and its middle line is at x = 8.5."""


def pack(match, count, enemy="drip", x=7.5):
    """Walkers in ranks of five, the foremost at `x`."""
    places = (complex(x - n // 5 * 0.5, 1.4 + n % 5 * 0.55) for n in range(count))
    return [match.walker(enemy, at) for at in places]


def pressure(match):
    return [each for each in match.messages(Damage) if each.delivery == "pressure"]


def test_a_piston_winds_up_and_punches_its_strip_alone():
    match = scene(PLAZA)
    piston = match.device("piston", (5, 0), DOWN)
    inside = [match.dummy(at=at) for at in (4.6 + 1.5j, 6.4 + 3.4j)]
    outside = [match.dummy(at=at) for at in (6.6 + 1.5j, 5.5 + 3.6j)]
    outside.append(match.dummy("wisp", 5.5 + 2j))
    match.run_until(lambda: piston.target)
    seen = match.ticks - 1
    match.run(SECOND)
    [punch] = match.tickets(Move)
    assert (punch.tick - seen, punch.message.targets) == (SECOND // 2, tuple(inside))
    assert punch.message.pushes == (6 * DOWN,) * 2 and piston.aim == DOWN


def test_a_pistons_preview_is_where_it_sends_a_slime():
    match = scene(PLAZA)
    piston = match.device("piston", (5, 0), 1 + 1j)
    paths = device_paths(match.world, match.world.stats[piston.id], (5, 0), piston.aim, None)
    clear_of_walls = [path for path in paths if path.points[0].imag > 1.3]
    for path in (clear_of_walls[0], clear_of_walls[-1]):
        slime = match.dummy(at=path.points[0])
        match.run_until(lambda slime=slime: match.read(slime, "thrown"))
        match.settle()
        assert match.at(slime) == near(path.points[-1])
        match.kill(slime)


def test_a_fan_carries_the_light_and_the_flying_most():
    def speed(enemy):
        match = scene(PLAZA)
        match.device("fan", (5, 0), DOWN)
        slime = match.dummy(enemy, 5.5 + 1.5j)
        match.run(SECOND)
        assert not match.read(slime, "thrown")
        return match.read(slime, "velocity") / DOWN

    speeds = [speed(enemy) for enemy in ("rock", "helm", "drip", "wisp", "kite")]
    assert speeds == [near(expected) for expected in (0, 1, 2, 4, 4)]


def test_a_headwind_takes_half_of_a_walkers_pace_and_no_more():
    match = scene("A########. ^^^^^^^^#^ ^^^^^^^^*^")
    match.device("fan", (9, 0), -1)
    slime = match.walker(at=5 + 0.5j)
    match.run(2 * SECOND)
    assert match.read(slime, "velocity") == near(0.5)


def test_wind_blows_a_slime_into_a_pit_for_the_fans_credit():
    match = scene(lane_with("o"))
    fan = match.device("fan", (5, 4), UP)
    match.dummy()
    match.run(2 * SECOND)
    assert fan.meters == {"fall": 100}


@pytest.mark.parametrize(("count", "each"), [(2, None), (3, 4 * 0.3), (5, 4 * 0.5)])
def test_a_crowd_blown_against_a_wall_is_pressed_by_its_size(count, each):
    match = scene()
    fan = match.device("fan", (5, 4), UP)
    match.dummies(*(4.3 + 0.6 * n for n in range(count)), y=3)
    match.run(SECOND // 2)
    assert pressure(match) == []
    match.run(2 * SECOND)
    removed = [ticket.result["removed"] for ticket in match.tickets(Damage)]
    assert removed[-1:] == ([pytest.approx(count * each)] if each else [])
    assert fan.meters.get("pressure", 0) == pytest.approx(sum(removed))


def test_a_press_among_the_effects_of_its_own_damage_does_not_set_itself_off():
    match = scene(damage="{impact: {name: Impact, effects: [press]}}")
    match.device("dam", DAM)
    pack(match, 5, "tank")
    match.run(3 * SECOND)
    assert 0 < len(pressure(match)) <= 6


def test_a_bumper_kicks_what_touches_it_the_way_that_it_faces():
    match = scene(PLAZA)
    match.device("bumper", (8, 4), UP)
    kicked, passing = match.walker(at=6.5 + 4.4j), match.walker(at=6.5 + 6j)
    match.run(3 * SECOND)
    assert [each.targets for each in match.messages(Move)] == [(kicked,)]
    assert match.at(kicked).imag < 2 and match.at(passing).imag == near(6)


def test_a_bumper_is_a_solid_post_that_leaves_the_route_alone():
    match = scene()
    board = match.world.board
    match.give(Jam((match.device("bumper", (8, 2)).id,), 100))
    match.push(5, match.dummy(at=6.5 + 2.5j))
    match.settle()
    assert match.messages(EnemiesSlammed)[0].against == ("body",)
    assert match.world.board is board


def test_a_dam_holds_and_presses_a_crowd_until_it_is_opened_and_then_throws_it():
    match = scene()
    dam = match.device("dam", DAM, 1)
    crowd, wisp = pack(match, 10), match.walker("wisp", 7.5 + 2.5j)
    match.run(4 * SECOND)
    assert max(match.at(each).real for each in crowd) < 8.5 < match.at(wisp).real
    assert 0 < dam.strain < 1 and dam.meters["pressure"] > 0 and match.lost(wisp) == 0
    match.give(OpenDam(dam.id))
    assert all(match.read(each, "thrown") for each in crowd)
    assert match.refuses(OpenDam(dam.id)) == "it is open already"
    opened = match.ticks
    match.run(4 * SECOND)
    assert min(match.at(each).real for each in crowd) > 10
    assert match.tickets(CloseDam)[0].tick - opened == round(SECOND / 0.3)


@pytest.mark.parametrize(
    ("count", "enemy", "seconds"),
    [(1, "drip", 10), (10, "drip", 5), (10, "helm", 2.5), (1, "rock", 0)],
)
def test_a_dam_bursts_under_mass_times_seconds(count, enemy, seconds):
    match = scene()
    match.device("dam", DAM)
    pack(match, count, enemy, x=7.9)
    match.run_until(lambda: match.messages(TowerFired))
    assert match.ticks / SECOND == pytest.approx(seconds, abs=0.6)


def test_a_jammed_dam_stays_open():
    match = scene()
    dam = match.device("dam", DAM)
    match.together(OpenDam(dam.id), Jam((dam.id,), 5))
    match.run_until(lambda: not dam.open_until)
    assert match.tickets(CloseDam)[0].tick == 5 * SECOND


@pytest.mark.parametrize("way", [1, -1, cmath.rect(1, 0.5)])
def test_no_throw_takes_a_slime_through_a_closed_dam(way):
    match = scene(enemies="{speck: {name: Speck, hp: 1000000, speed: 1, radius: 0.02}}")
    match.device("dam", DAM)
    side = math.copysign(1, way.real)
    specks = [
        match.dummy("speck", complex(8.5 - side * (0.33 + n / 20), 1.1 + n / 8)) for n in range(12)
    ]
    match.push(20 * way, *specks)
    for _ in range(SECOND):
        match.tick()
        assert all((8.5 - match.at(each).real) * side > 0 for each in specks)
    assert all(map(match.lost, specks))


def test_no_crowd_squeezes_a_slime_through_a_closed_dam():
    match = scene(
        towers="{gate: {name: Gate, site: road, body: barrier, levels: [{cost: 1, range: 0}]}}",
        waves="{first_countdown: 0, waves: [[{enemy: zip, count: 300, interval: 0, speed: 2}]]}",
    )
    match.device("gate", (3, 2))
    match.run(8 * SECOND)
    assert len(match.living()) == 300
    assert match.enemies.position[match.enemies.alive].real.max() < 3.5


ONE_WAVE = "{first_countdown: 0, waves: [[{mix: {tank: 1, %s: 1}, count: 6, interval: 0}]]}"


def test_a_dam_that_is_sold_and_built_again_cannot_hold_a_wave_for_ever():
    match = scene("A###*", rules="{patience: 3}", waves=ONE_WAVE % "ball", tp=10**6)
    dam = match.device("dam", (2, 0))
    while not match.over:
        assert match.ticks < 20 * SECOND
        match.run(SECOND)
        if not match.over:
            match.give(Sell(dam.id))
            dam = match.device("dam", (2, 0))
    assert match.ticks > 11 * SECOND and match.ledger.leaked == 6


def test_wind_cannot_hold_a_wave_for_ever():
    match = scene("A####. ^^^^*^", rules="{patience: 3}", waves=ONE_WAVE % "kite")
    match.device("fan", (5, 0), -1)
    match.run_until(lambda: match.over, 25 * SECOND)
    assert match.ticks > 11 * SECOND
    assert_sound(match)


@pytest.mark.parametrize(
    ("kind", "cell", "reason"),
    [
        ("piston", (1, 0), None),
        ("piston", (1, 1), "can't build on the road"),
        ("piston", (2, 0), "can't build on the spikes"),
        ("bumper", (1, 0), "it must stand on the road"),
        ("bumper", (0, 1), "it must stand on the road"),
        ("bumper", (1, 1), None),
        ("bumper", (4, 1), "the road is too narrow here"),
        ("dam", (4, 1), None),
        ("dam", (7, 2), "too close to another device on the road"),
        ("dam", (8, 1), "a tower stands there"),
        ("block", (1, 0), "it must stand on a field"),
        ("block", (6, 2), None),
        ("block", (6, 1), "that would seal the route"),
    ],
)
def test_each_kind_stands_only_on_its_site(kind, cell, reason):
    match = scene("..x........ A#####,###* A##...,###*")
    match.device("bumper", (8, 1))
    assert match.do(Build(kind, cell)).reason == reason


def test_a_sale_is_not_undone_beside_a_new_device():
    match = scene()
    match.give(Sell((dam := match.device("dam", DAM)).id))
    match.device("bumper", (9, 2))
    assert match.refuses(UndoSale(dam.id)) == "too close to another device on the road"


def test_a_body_off_the_road_is_an_error_in_the_file():
    with pytest.raises(ContentError, match="write `site: road`"):
        scene(towers="{post: {name: Post, body: post, levels: [{cost: 1, range: 0}]}}")


def test_with_no_direction_a_device_faces_the_road_and_a_shove_points_back_up_it():
    match = scene()
    built = [("piston", (3, 0)), ("fan", (3, 4)), ("bumper", (6, 2))]
    assert [match.device(*each).aim for each in built] == [DOWN, UP, -1]
    match.give(Cast("shove", 5 + 2j))
    assert match.messages(AbilityCast)[0].heading == -1


def test_turning_costs_only_during_a_wave_and_after_the_first_use():
    match = scene(waves="{start: clear, waves: [[{enemy: tank}], [{enemy: tank}]]}")
    piston = match.device("piston", (5, 0))

    def price(facing):
        before = match.ledger.tp
        match.give(Turn(piston.id, facing))
        assert piston.aim == pytest.approx(facing / abs(facing))
        return before - match.ledger.tp

    match.give(CallWave())
    match.run(5)
    assert price(1 + 9j) == 0
    match.run_until(lambda: match.messages(Shoot))
    assert [price(3 + 4j), price(6 + 8j)] == [10, 0]
    match.ledger.tp = 4
    assert match.refuses(Turn(piston.id, 1)) == "needs 6 more TP"
    match.kill(*match.living())
    match.run(5)
    assert price(1) == 0


def test_only_a_device_turns_and_only_a_dam_opens():
    match = scene()
    dart, piston = match.build("dart"), match.device("piston", (7, 0))
    assert match.refuses(Turn(dart.id, 1j)) == "only a device can be turned"
    assert match.refuses(Turn(piston.id, 0j)) == "that is not a direction"
    assert match.refuses(OpenDam(piston.id)) == "that is not a dam"
    assert match.refuses(Turn(99, 1j)) == match.refuses(OpenDam(99)) == "that tower is gone"


@pytest.mark.parametrize(
    "way", [math.nan, math.inf, complex(1, math.nan), 1.7e308 * (1 + 1j), 5e-324 * (1 + 1j)]
)
def test_a_direction_that_is_no_ordinary_number_is_refused(way):
    match = scene(setup=Setup(sandbox=True))
    piston = match.device("piston", (5, 0))
    for order in (Build("fan", (7, 0), way), Turn(piston.id, way), Cast("shove", 5 + 2j, way)):
        assert match.refuses(order) == "that is not a direction"
    twin_of(match)
