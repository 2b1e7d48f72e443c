"""What holds for any layout of devices, any shoves, and any rules of throwing that load."""

import json
from random import Random

import pytest

from game.engine.journal import trace_line
from game.sim.commands import ApplyStatus, Cast, OpenDam
from game.sim.events import EnemiesPushed
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.queries.throws import ability_paths, device_paths
from tests.sim.arena import SECOND, assert_sound
from tests.sim.crowd.generated import any_way, extreme_crowd, random_crowd_input, random_layout
from tests.sim.crowd.scene import UP, Scene, crowd_content, lane_with, scene
from tests.sim.test_guarantees import outcome, plain_and_padded
from tests.sim.test_properties import IMMORTAL, twin_of

pytestmark = pytest.mark.filterwarnings("error")


def shove_a_slime(rng, match):
    """A shove at one of the slimes, or else any order."""
    if not (slimes := match.living()):
        return random_crowd_input(rng, match.world)
    return Cast("shove", match.at(rng.choice(slimes)), any_way(rng))


@pytest.mark.parametrize("seed", range(20))
def test_any_layout_of_devices_balances_its_books_keeps_out_of_walls_and_ends(seed):
    rng = Random(seed)
    match = random_layout(rng, IMMORTAL._replace(seed=seed))
    match.ctx.journal = None
    while not match.over:
        assert match.ticks < 120 * SECOND
        if match.ticks % 10 == 0:
            match.give(shove_a_slime(rng, match))
            match.give(random_crowd_input(rng, match.world))
        match.tick()
        assert_sound(match)
    assert (match.outcome, match.living()) == ("won", [])
    assert sum(match.ledger.kills.values()) == match.ledger.killed


@pytest.mark.parametrize("seed", range(100, 112))
def test_a_match_that_is_saved_in_mid_throw_and_its_twin_continue_alike(seed):
    rng = Random(seed)
    match = random_layout(rng, IMMORTAL)
    match.run(SECOND)
    for _ in range(4):
        match.walker("ball", match.world.board.open_ground(complex(rng.random(), 3)))
    match.push(5 * any_way(rng), *match.living())
    match.run(rng.randint(1, 3))
    assert match.enemies.thrown.any()
    twin = twin_of(match)
    for tick in range(3 * SECOND):
        orders = (shove_a_slime(rng, match), random_crowd_input(rng, match.world))
        for each in (match, twin):
            for order in orders if tick % 5 == 4 else ():
                each.give(order)
            each.tick()
    assert twin.state() == match.state()


@pytest.mark.parametrize("seed", range(200, 206))
def test_what_changes_no_rule_changes_no_throw(seed, monkeypatch):
    def make():
        return random_layout(Random(seed), IMMORTAL)

    rng = Random(seed)
    plain, padded = plain_and_padded(make, rng, monkeypatch, 6 * SECOND, random_crowd_input)
    assert padded.messages(EnemiesPushed)
    assert outcome(padded) == outcome(plain)
    for part in ("hazards", "combos", "last_push"):
        assert padded.state()[part] == plain.state()[part]


@pytest.mark.parametrize("seed", range(40))
def test_no_legal_extreme_of_throwing_breaks_a_match_or_its_previews(seed):
    rng = Random(seed)
    match = scene("..x...x... A##o##_##. A,,,,#_o#* xoxx......", IMMORTAL, **extreme_crowd(rng))
    piston, dam = match.device("piston", (1, 0), any_way(rng)), match.device("dam", (2, 2))
    match.build("ray", (3, 0))
    for tick in range(2 * SECOND):
        if tick % 20 == 10:
            ability_paths(match.world, "shove", 1 + 2j, way := any_way(rng), match.ticks)
            match.give(Cast("shove", 1 + 2j, way))
        if tick == 40:
            match.give(OpenDam(dam.id))
        match.tick()
        assert_sound(match)
    for each in (piston, dam):
        device_paths(match.world, match.world.stats[each.id], each.cell, each.aim, match.ticks)
    twin_of(match)
    json.dumps([trace_line(ticket) for ticket in match.ctx.journal.at(12)], allow_nan=False)


def reloaded(match, tiles, **content):
    match.give(KEYFRAME)
    return Scene(crowd_content(tiles, **content), match.setup, match.state())


def test_a_reload_takes_steadfastness_from_the_new_kind_and_keeps_that_of_statuses_and_patience():
    match = scene(lane_with("o"), rules={"patience": 0.1})
    restless = match.dummy("rock", 18.2 + 2j)
    match.run_until(lambda: match.read(restless, "restless"))
    rock, rooted, drip = match.dummy("rock"), match.dummy("rock", 7 + 2j), match.dummy(at=9 + 2j)
    match.give(ApplyStatus((rooted,), "rooted"))
    plain = {"name": "Plain", "hp": 100, "speed": 1}
    edited = reloaded(
        match, lane_with("o"), enemies={"rock": plain, "drip": plain | {"steadfast": 0.5}}
    )
    slimes = (restless, rock, rooted, drip)
    assert [edited.read(each, "steadfast") for each in slimes] == [1, 0, 1, 0.5]


def test_a_throw_ends_though_a_reload_takes_the_rules_of_throwing_away():
    match = scene(lane_with("o"))
    match.push(4 * UP, match.dummy(at=5.5 + 1.5j), slime := match.dummy(at=9.5 + 3.7j))
    match.run(5)
    assert match.ledger.killed == 1 and match.read(slime, "thrown")
    edited = reloaded(match, lane_with("o"), rules={"throwing": None})
    edited.settle()
    assert edited.hp(slime) == 100
    edited.push(4 * UP, edited.dummy())
    edited.run(SECOND)
    assert edited.ledger.kills == {"fall": 2}
