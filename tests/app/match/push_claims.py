"""Measures what tooltips say of pushes, wind, pressure and the reach of devices."""

import pytest

from game.sim.commands import Blow, Cast, Damage, Turn
from game.sim.events import TowerFired
from tests.app.match.claims import MARGIN, NUMBER, TILES, claim, near, shown
from tests.app.match.measuring import HP, RADIUS, ROCK_FACE, SHIPPED, TARGET
from tests.sim.arena import SECOND


@claim(rf"knocks back {TILES}")
def knockback(make, tiles):
    match = make()
    match.strike(target := match.slime())
    match.run(2 * SECOND)
    assert abs(match.at(target) - match.target) == shown(tiles)


@claim(rf"drags slimes {TILES} together")
def drag(make, tiles):
    """It stops at the centre, so a heavy slime shows how far a light one could be dragged."""
    match = make()
    target, heavy = match.slime(), match.slime(TARGET + 1.5j)
    match.enemies.mass[match.enemies.row_of[heavy]] = 4
    match.strike(target)
    match.run(2 * SECOND)
    assert 4 * abs(match.at(heavy) - TARGET - 1.5j) == shown(tiles)


@claim(rf"throws {TILES} \(up to mass {NUMBER}\) within {TILES}")
def throw_around(make, tiles, heaviest, radius):
    for mass, gap, thrown in ((1, -1, True), (1, 1, False), (heaviest + 0.11, -1, False)):
        match = make()
        place = TARGET + radius + RADIUS + gap * MARGIN
        match.enemies.mass[match.enemies.row_of[far := match.slime(place)]] = mass
        match.strike(match.slime(kind="post"))
        assert match.read(far, "thrown") == thrown
        match.run(2 * SECOND)
        assert not thrown or abs(match.at(far) - place) == near(tiles, 0.06)


@claim(rf"throws {TILES} \(up to mass {NUMBER}\)(?:, slams ×{NUMBER})?")
def throw(make, tiles, heaviest, power=1):
    throw_length(make, tiles)
    heaviest_thrown(make, heaviest)
    slam_power(make, power)


def throw_length(make, tiles):
    match = make()
    # A lobbed shell lands ahead of its target and throws it back, so that needs room behind it.
    start = match.target + 1.2 * getattr(match.weapon, "lobbed", False)
    match.strike(target := match.slime(start))
    match.run(2 * SECOND)
    assert abs(match.at(target) - start) == near(tiles, 0.06)


def heaviest_thrown(make, heaviest):
    for mass, thrown in ((heaviest - 1e-6, True), (heaviest + 0.11, False)):
        match = make()
        match.enemies.mass[match.enemies.row_of[target := match.slime()]] = mass
        match.strike(target)
        assert match.read(target, "thrown") == thrown


def slam_power(make, power):
    match = make()
    match.strike(target := match.slime())
    assert match.read(target, "thrown") and match.read(target, "thrown_power") == power


@claim(rf"hits a strip {TILES} wide")
def strip_width(make, width):
    match = make()
    inside = [match.slime(TARGET + way * (width / 2 - MARGIN)) for way in (1j, -1j)]
    outside = [match.slime(TARGET - 1 + way * (width / 2 + MARGIN)) for way in (1j, -1j)]
    match.strike(inside[0])
    assert list(map(match.touched, inside + outside)) == [True, True, False, False]


@claim(rf"blows slimes {TILES} a second")
def wind(make, speed):
    match = make()
    slime, speeds = match.slime(match.tower.at + 0.6), []
    for _ in range(2 * SECOND):
        match.tick()
        speeds.append(abs(match.read(slime, "velocity")))
    assert max(speeds) == pytest.approx(speed, rel=0.02)


@claim(rf"crushes a pressed crowd ×{NUMBER}")
def press(make, power):
    """Three slimes take three tenths of the rules' pressure, before any increase of damage."""
    match = make()
    for side in (-0.3j, 0, 0.3j):
        if match.is_dam:
            match.walker("dummy", match.tower.at - 0.4 - 1j + side)
        else:
            match.slime(ROCK_FACE + 2 * RADIUS + side)
    if match.ability:
        crowd = tuple(match.enemies.row_of)
        match.give(Blow(crowd, -3 + 0j, 2))
        match.run(SECOND)
        match.give(Cast(match.ability, ROCK_FACE, -1 + 0j))
    else:
        match.give(Turn(match.tower.id, -1 + 0j))
        match.run(SECOND + 1)
    *_, ticket = (each for each in match.tickets(Damage) if each.message.delivery == "pressure")
    [(_, part)], rule = ticket.message.damage, SHIPPED.rules.throwing.pressure
    each = ticket.result["removed"] / 3 / (part.total / part.base)
    assert each == shown((rule.hp + rule.share * HP) * power * 0.3)


@claim(rf"holds a crowd for up to {NUMBER} s")
def hold(make, seconds):
    match = make()
    slime = match.walker("dummy", match.tower.at - 0.4 - 1j)
    match.run_until(lambda: match.messages(TowerFired))
    assert match.ticks / SECOND == near(seconds, 0.5)
    assert match.at(slime).real < match.tower.at.real


FIGURES = {
    "throw": throw_length,
    "up to mass": heaviest_thrown,
    "slam power": slam_power,
    "wind": wind,
    "pressure": press,
    "holds up to": hold,
}
"""How each of the figures on a device's panel is measured."""
