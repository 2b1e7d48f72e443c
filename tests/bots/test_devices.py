"""How `expert` uses devices and the shove, and what it can be held to, on small levels."""

from dataclasses import replace

import pytest

from game.bots.expert import Expert
from game.content.definitions.levels import Level
from game.content.definitions.waves import WaveFile
from game.sim.commands import Build, Cast, Upgrade
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.units import centre
from tests.bots.playing import inputs_of, play, shipped

ROAD, GROUND = "A" + "#" * 22 + "*", "." * 24
BRINK = "." * 9 + "o" * 6 + "." * 9
SIDES = {
    "north": ((BRINK, BRINK, ROAD, GROUND, GROUND), -1j),
    "south": ((GROUND, GROUND, ROAD, BRINK, BRINK), 1j),
}
"""A road with a pit on one side, and the direction from the road to the pit."""
PACK = WaveFile.model_validate(
    {"waves": [{"groups": [{"enemy": "drip", "count": 12, "interval": 0.15}]}]}
)


def ledge(side="north", tp=600, steadfast=None):
    level = Level(name="Ledge", map="\n".join(SIDES[side][0]), tp=tp, waves="pack")
    content = replace(shipped(), levels={"ledge": level}, waves={"pack": PACK})
    if steadfast is not None:
        drip = content.enemies["drip"].model_copy(update={"steadfast": steadfast})
        content = replace(content, enemies={**content.enemies, "drip": drip})
    return Match(content, Setup("ledge"))


def orders_of(bot, match, *kinds, seconds=60):
    """Lets the bot play, and gives its orders of these kinds, none of which may be refused."""
    inputs = inputs_of(match)
    play(match, bot, seconds)
    assert [ticket.reason for ticket in inputs if ticket.reason] == []
    return [ticket.message for ticket in inputs if isinstance(ticket.message, kinds)]


def points(direction, toward):
    """Whether two directions are at most 60 degrees apart."""
    return (direction / abs(direction) / toward).real >= 0.5


@pytest.mark.parametrize("side", SIDES)
def test_expert_aims_a_piston_at_a_pit(side):
    match = ledge(side, tp=shipped().towers["piston"].levels[0].cost)
    first, *_ = orders_of(Expert(kinds=["piston"]), match, Build)
    assert points(first.facing, SIDES[side][1])
    assert match.world.ledger.kills["fall"]


@pytest.mark.parametrize("side", SIDES)
def test_expert_shoves_a_pack_into_a_pit(side):
    match = ledge(side)
    casts = orders_of(Expert(kinds=[]), match, Cast)
    shoves = [cast for cast in casts if cast.ability == "shove"]
    assert any(points(shove.heading, SIDES[side][1]) for shove in shoves)
    assert match.world.ledger.kills["fall"] >= 3


@pytest.mark.parametrize(("steadfast", "buys_devices"), [(0, True), (1, False)])
def test_expert_buys_devices_only_against_slimes_that_can_be_pushed(steadfast, buys_devices):
    builds = orders_of(Expert(), ledge(steadfast=steadfast), Build, seconds=10)
    assert builds
    assert any(shipped().towers[build.tower].aimed for build in builds) == buys_devices


def test_expert_keeps_to_its_kinds():
    builds = orders_of(Expert(kinds=["dart", "piston"]), ledge(tp=2000), Build, seconds=10)
    assert {build.tower for build in builds} == {"dart", "piston"}


@pytest.mark.parametrize("middle", [4.5 + 2.5j, 19.5 + 2.5j])
def test_expert_keeps_to_its_circle(middle):
    builds = orders_of(Expert(circle=(middle, 2.5)), ledge(tp=2000), Build, seconds=10)
    assert len(builds) > 1
    assert all(abs(centre(build.cell) - middle) <= 2.5 for build in builds)


def test_expert_keeps_to_its_order_and_then_buys_no_more():
    order = [("frost", "1"), ("piston", "1"), ("dart", "1"), ("piston", "2"), ("dart", "1")]
    match = ledge(tp=5000)
    bought = [
        (each.tower, "1")
        if isinstance(each, Build)
        else (match.world.towers[each.tower].kind, each.rank)
        for each in orders_of(Expert(order=order), match, Build, Upgrade, seconds=10)
    ]
    assert bought == order
