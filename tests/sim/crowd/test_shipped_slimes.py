"""Each shipped slime that asks for a push, or refuses one, does what its blurb says."""

from functools import cache

import pytest

from game.content.loading import content_from_plain, content_to_plain
from game.sim.behaviors import VOCABULARY
from game.sim.commands import ApplyStatus, Blow, Cast, Jam, Shoot, Upgrade
from game.sim.events import EnemiesSlammed
from game.sim.match import load
from game.sim.setup import Setup
from tests.sim.arena import LANE, NO_WAVE_YET, SECOND, read
from tests.sim.crowd.scene import UP, Scene


@cache
def shipped_on_the_lane():
    data = content_to_plain(load(), "meadow")
    data["levels"]["meadow"]["map"] = "\n".join(LANE.split())
    data["waves"] = {"meadow": read(NO_WAVE_YET)}
    data["statuses"]["pinned"] = {"name": "Pinned", "seconds": 400, "slow": 1}
    return content_from_plain(data, VOCABULARY)


@pytest.fixture
def match():
    return Scene(shipped_on_the_lane(), Setup(sandbox=True))


def taken(match, slime, kind="physical"):
    """The share of a small hit that a slime takes."""
    return match.hit(slime, **{kind: 1}).result["removed"]


def shove(match, slime):
    """Shoves a slime at the upper wall, and says whether that threw it."""
    match.give(Cast("shove", match.at(slime), UP))
    return match.read(slime, "thrown")


def seconds_of(match, status):
    return round(match.content.statuses[status].seconds * SECOND) + 1


def test_a_limpet_clings_until_it_has_been_frozen_once(match):
    limpet = match.dummy("limpet")
    assert not shove(match, limpet) and match.read(limpet, "velocity") == 0
    match.give(ApplyStatus((limpet,), "frozen"))
    match.run(seconds_of(match, "frozen"))
    assert shove(match, limpet)


def test_a_rubber_takes_no_slam_and_bowls_others_over_harder_than_its_like_would(match):
    def bowl(enemy, x):
        striker, struck = match.dummy(enemy, x + 2.5j, hp=100), match.dummy(at=x + 1 + 2.5j, hp=100)
        match.push(4 * match.read(striker, "mass"), striker)
        match.run_until(lambda: match.read(struck, "thrown"))
        return abs(match.read(struck, "velocity"))

    assert shove(match, rubber := match.dummy("rubber", 17 + 1.7j))
    match.settle()
    assert match.messages(EnemiesSlammed) and match.lost(rubber) == 0
    assert bowl("rubber", 2) > 1.3 * bowl("crust", 9)


def test_only_wind_moves_a_balloon_and_that_thins_its_skin(match):
    balloon = match.dummy("balloon")
    shove(match, balloon)
    match.run(5)
    tough = taken(match, balloon)
    assert match.at(balloon) == 5.5 + 2.5j and tough < 0.5
    match.device("fan", (5, 4), UP)
    match.run(SECOND // 2)
    assert match.at(balloon).imag < 2.3 and taken(match, balloon) >= 1


def test_wind_alone_pops_a_balloon(match):
    match.walker("balloon", 5.5 + 2.5j, speed=0.1)
    match.device("fan", (5, 4), UP)
    match.run(3 * SECOND)
    assert match.world.ledger.killed == 1


def test_an_anchor_steadies_its_neighbours_for_as_long_as_it_lives(match):
    anchor, close, far = match.dummy("anchor"), *match.dummies(6.3, 12)
    match.run(2 * SECOND)
    assert [shove(match, each) for each in (anchor, close, far)] == [False, False, True]
    match.kill(anchor)
    match.run(seconds_of(match, "steadied"))
    assert shove(match, close)


def test_a_mole_burrows_once_under_the_hottest_stretch_where_nothing_reaches_it(match):
    towers = [match.build("dart", cell) for cell in ((2, 0), (12, 0), (13, 0), (12, 4), (13, 4))]
    mole = match.walker("mole", 1.5 + 2.5j, hp=1000, speed=1.5)
    match.run_until(lambda: match.stacks(mole, "burrowed"))
    assert 8 < match.at(mole).real < 12 and match.lost(mole) > 0
    match.together(ApplyStatus((mole,), "pinned"), ApplyStatus((mole,), "exposed"))
    shots = len(match.messages(Shoot))
    assert taken(match, mole) == 0 and not shove(match, mole)
    match.run(seconds_of(match, "burrowed") - 2)
    assert len(match.messages(Shoot)) == shots
    match.run(2 * SECOND)
    assert not match.stacks(mole, "burrowed") and any(each.target == mole for each in towers)


def test_a_crust_hardens_under_steady_fire_softens_in_peace_and_is_brittle(match):
    crust, shares = match.dummy("crust"), []
    for _ in range(8):
        shares.append(taken(match, crust))
        match.run(SECOND // 2)
    assert shares == sorted(shares, reverse=True) and shares[-1] < shares[0] / 2
    assert taken(match, crust, "impact") > 1
    match.run(seconds_of(match, "hardened"))
    assert taken(match, crust) == pytest.approx(shares[0])


def test_a_sappers_jam_jumps_between_towers_that_touch_and_stops_at_a_gap(match):
    row = [match.build("dart", (x, 0)) for x in (*range(2, 10), 11)]
    match.dummy("sapper", 2.5 + 1.5j, hp=1000)
    match.run_until(lambda: match.messages(Jam))
    assert [tower.jammed_until > match.ticks for tower in row] == [True] * 8 + [False]


def lighthouse(match, _):
    beacon = match.build("beacon", (6, 0))
    for rank in ("2", "3", "lighthouse"):
        match.give(Upgrade(beacon.id, rank))


@pytest.mark.parametrize(
    "reveal",
    [
        lambda match, shade: match.push(0.2, shade),
        lambda match, shade: match.give(Blow((shade,), UP, 0.1)),
        lambda match, shade: match.push(3, match.dummy(at=match.at(shade) - 1)),
        lambda match, shade: match.hit(shade, fire=1),
        lambda match, shade: match.build("prism", (5, 4)),
        lighthouse,
    ],
    ids=["pushed", "blown", "bowled over", "burnt", "prism", "lighthouse"],
)
def test_a_shade_is_unseen_until_it_is_bumped_or_lit(match, reveal):
    dart, shade = match.build("dart"), match.dummy("shade", hp=1000)
    match.run(SECOND)
    assert match.messages(Shoot) == []
    reveal(match, shade)
    match.run(2 * SECOND)
    assert Shoot(dart.id, shade) in match.messages(Shoot) and not match.read(shade, "hidden")


def test_shots_glance_off_the_carapace_except_while_a_slam_has_cracked_it(match):
    boss = match.dummy("carapace", 5.5 + 2j)
    shelled = taken(match, boss)
    assert shove(match, boss) and taken(match, boss) == pytest.approx(shelled)
    match.run_until(lambda: match.messages(EnemiesSlammed), SECOND)
    assert taken(match, boss) > 4 * shelled
    match.run(seconds_of(match, "cracked"))
    assert taken(match, boss) == pytest.approx(shelled)
