"""Tides, and walls that break."""

import pytest

from game.bots.lane_map import LaneMap
from game.bots.threats import ThreatForecast, grounds_in_view
from game.content.definitions.levels import Tile
from game.sim.commands import Build, CallWave, ChangeGround, CrackWall, MakeRestless
from game.sim.events import GroundChanged, WallCracked
from game.sim.queries.ground import changes_in, coming_change, gate_openings
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup
from tests.sim.arena import SECOND, assert_sound
from tests.sim.crowd.scene import Scene, scene
from tests.sim.ground.maps import RAMPART, TIDE, TWO_ARMS, on, start_wave
from tests.sim.test_properties import twin_of

WALL = {"W": {"tile": "rock", "becomes": "road", "from_wave": 3, "slams": 2}}


def arm(match):
    """The row in which the route passes the middle of the map."""
    return next(int(p.imag) for p in match.world.board.flow.routes[0] if p.real > 6)


def test_a_tide_turns_as_each_wave_starts():
    match, arms = on(TWO_ARMS, TIDE), []
    for _ in range(4):
        start_wave(match)
        arms.append(arm(match))
    assert arms == [0, 2, 0, 2]
    assert [each.marks for each in match.messages(GroundChanged)] == [("d", "u")] * 3


def test_a_match_that_starts_at_a_later_wave_has_that_waves_ground():
    assert arm(on(TWO_ARMS, TIDE, Setup(wave=4))) == 2


def test_walkers_that_a_tide_catches_are_washed_back_unharmed_and_apart_and_the_rest_stay():
    match = on(TWO_ARMS, TIDE)
    caught = match.dummies(5.3, 6, 6.7, 7.4, 7.9, y=0.5)
    past, flyer = match.dummy(at=9.5 + 0.5j), match.dummy("kite", 6.5 + 0.5j)
    match.run(1)
    match.give(ChangeGround(2))
    places = [match.at(each) for each in caught]
    [change] = match.messages(GroundChanged)
    assert change.washed_to == tuple(places) and len(set(places)) == 5
    match.run(3)
    assert all(2 < match.at(each).real < 5 for each in caught)
    assert match.hps(caught) == [100] * 5
    assert [match.at(past), match.at(flyer)] == pytest.approx([9.5 + 0.5j, 6.5 + 0.5j])
    assert_sound(match)


def test_a_walker_on_an_island_that_a_tide_cuts_off_is_washed_back_too():
    match = on(TWO_ARMS.replace("uuu", "u#u"), TIDE)
    slime = match.dummy(at=6.5 + 0.5j)
    match.give(ChangeGround(2))
    assert int(match.at(slime).real) == 4


def test_in_endless_play_a_tide_waits_for_a_restless_walker_and_turns_when_a_wave_ends():
    match = on(TWO_ARMS, TIDE, Setup(endless=True))
    start_wave(match)
    [slime] = match.living()
    match.give(MakeRestless((slime,)))
    start_wave(match)
    assert arm(match) == 0
    match.kill(slime)
    match.run(2)
    assert arm(match) == 2


def test_a_wall_falls_at_its_wave_and_opens_a_short_cut():
    match, walks = on(RAMPART, WALL), []
    for _ in range(4):
        start_wave(match)
        walks.append(match.world.board.flow.to_go[0, 0])
    assert walks == [17, 17, 11, 11]


def test_slams_break_a_wall_early_and_for_good():
    match = on(RAMPART, WALL)
    for _ in range(2):
        assert match.world.board.tile((5, 0)) is Tile.ROCK
        match.push(5, slime := match.dummy("clay", 3.5 + 0.5j))
        match.run(SECOND // 2)
        match.kill(slime)
    assert match.messages(WallCracked) == [WallCracked((5, 0), 0.5)]
    assert "Slam" in match.causes(match.tickets(GroundChanged)[0])
    start_wave(match)
    assert match.world.board.tile((5, 0)) is Tile.ROAD
    assert match.refuses(CrackWall((5, 0))) == "no wall there can be broken"


def test_nothing_is_built_on_ground_that_may_yet_change():
    match = on(RAMPART.replace(".#..", ".#g.", 1), WALL | {"g": TIDE["u"] | {"tile": "grass"}})
    assert match.refuses(Build("dart", (2, 1))) == "this ground will change"
    assert match.refuses(Build("dam", (5, 0))) == "this ground will change"
    match.give(CrackWall((5, 0), 2))
    match.device("dam", (5, 0))


def test_no_tower_may_seal_a_later_state_but_one_that_is_past_does_not_count():
    tiles, legend = (
        "A#u#* #...# ##,##",
        {"u": {"becomes": "water", "waves": [2]}},
    )
    match = on(tiles, legend)
    assert "once the ground changes" in match.refuses(Build("block", (2, 2)))
    for _ in range(3):
        start_wave(match)
    match.build("block", (2, 2))
    sandbox = on(tiles, legend, Setup(sandbox=True))
    sandbox.give(CallWave(3))
    sandbox.run(5)
    assert "once the ground changes" in sandbox.refuses(Build("block", (2, 2)))


def test_a_save_keeps_the_tide_and_the_cracks():
    match = on(TWO_ARMS.replace("A##.", "A##W"), TIDE | WALL)
    start_wave(match)
    start_wave(match)
    match.give(CrackWall((3, 1)))
    twin = twin_of(match)
    assert (arm(twin), twin.world.cracks) == (2, {"W": 1})
    for each in (match, twin):
        each.give(CallWave())
        for _ in range(SECOND):
            each.tick()
    assert twin.state() == match.state()


def test_a_save_is_refused_if_the_legend_now_floods_a_tower():
    tiles = "A###* .g..."
    match = on(tiles, {"g": {"tile": "grass"}})
    match.build("dart", (1, 1))
    flooding = on(tiles, {"g": TIDE["u"] | {"tile": "grass"}}).content
    with pytest.raises(StateError, match=r"a tower stands on \(1, 1\)"):
        Scene(flooding, match.setup, match.state())


def test_a_bot_expects_each_coming_wave_by_the_route_that_it_will_take():
    world = on(TWO_ARMS, TIDE).world
    lane_map = LaneMap(world.board, grounds_in_view(world))
    middle = abs(lane_map.waypoints.real - 6.5) < 1
    dwell = ThreatForecast(world, lane_map).dwell
    rows = [{int(y) for y in lane_map.waypoints[middle & (each > 0)].imag} for each in dwell.T]
    assert rows == [{0}, {2}, {0}]


def test_the_forecast_of_the_ground_says_what_then_happens():
    match = on(TWO_ARMS.replace("A##.", "A##W"), TIDE | WALL, waves=4)
    world = match.world
    assert [changes_in(world, wave) for wave in (1, 2, 3)] == [
        [],
        ["drains", "floods"],
        ["drains", "falls", "floods"],
    ]
    match.give(CrackWall((3, 1)))
    assert coming_change(world, "W") == ("falls", "road", 3, 1)
    forecasts = []
    for _ in range(4):
        start_wave(match)
        forecasts.append(coming_change(world, "u"))
    floods, drains = ("floods", "water"), ("drains", "road")
    assert forecasts == [(*floods, 2, None), (*drains, 3, None), (*floods, 4, None), None]
    assert coming_change(world, "W") is None


def test_a_gate_is_shut_until_the_first_wave_that_can_use_it():
    waves = [[{"enemy": "drip", "gate": gate}] for gate in ("A", "A", "C", None)]
    world = scene("A#* B#. C#.", waves={"waves": waves}).world
    assert gate_openings(world) == {"B": 4, "C": 3}
