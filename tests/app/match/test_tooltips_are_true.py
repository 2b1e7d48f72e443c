"""Every shipped rank, perk and ability does in a match what its tooltip says.

Each phrase of a tooltip is matched by a claim, which measures it. A phrase that no claim matches
fails the test, so a new kind of phrase needs a new measurement here.
"""

import re
from functools import partial
from types import SimpleNamespace

import pytest

from game.app.match.hud.abilities import ability_tip
from game.app.match.hud.perk_tree import perk_tip
from game.app.match.hud.tower_facts import stat_facts, what_it_does
from game.app.match.model import MatchInfo
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.commands import (
    CallWave,
    Cast,
    CloseDam,
    Damage,
    Jam,
    OpenDam,
    Shield,
    Shoot,
    Steer,
    Turn,
)
from game.sim.navigation.hazards import Hazard
from game.sim.orders import refusal
from game.view.art import Art
from tests.app.match import push_claims
from tests.app.match.claims import MARGIN, NUMBER, TILES, check_words, claim, near, shown
from tests.app.match.measuring import CELL, HP, RADIUS, ROCK_FACE, SHIPPED, TARGET, TOWER, Proof
from tests.sim.arena import SECOND, damage

VIEW = SimpleNamespace(art=Art())
"""Tooltips ask the view only for pictures."""
RANKS = [(kind, rank) for kind, tower in SHIPPED.towers.items() for rank in tower.ranks()]
KINDS = {kind.name.lower(): key for key, kind in SHIPPED.damage.items()}
STATUSES = {status.name.lower(): key for key, status in SHIPPED.statuses.items()}


def edge_is(make, radius, centre=TARGET):
    match = make()
    target = match.slime()
    inside = match.slime(centre + 1j * (radius + RADIUS - MARGIN))
    outside = match.slime(centre - 1j * (radius + RADIUS + MARGIN))
    match.strike(target)
    match.run(2 * bool(match.ability))  # An ability's pool gives its first dose a tick later.
    assert (match.touched(inside), match.touched(outside)) == (True, False)


def struck_in_a_row(make, count, spacing=0.12):
    match = make()
    row = [match.slime(TOWER + 1 + n * spacing) for n in range(count)]
    match.strike(row[0])
    return [match.lost(each) for each in row if match.lost(each)]


@claim(rf"leaves [a-z ]+ \({TILES}, {NUMBER} s(?:, {NUMBER} (\w+) a second)?(?:, applies (\w+))?\)")
def pool(make, radius, seconds, *does):
    match = make()
    match.strike(match.slime())
    pools = [each for each in match.world.pools.values() if each.radius == shown(radius)]
    kept = next(each for each in pools if (each.ends - each.born) / SECOND == near(seconds, 0.07))
    for other in set(match.world.pools) - {kept.id}:
        del match.world.pools[other]
    way = 1 if match.is_dam else 1j  # Only the road is open beside a dam.
    inside = match.slime(kept.at + way * (radius + RADIUS - MARGIN))
    outside = match.slime(kept.at - way * (radius + RADIUS + MARGIN))
    match.run(SECOND)
    assert not match.touched(outside)
    if len(does) > 1:
        assert match.lost(inside) == shown(does[0])
    if len(does) % 2:
        assert match.stacks(inside, STATUSES[does[-1]])
    match.run_until(lambda: not match.world.pools)
    assert (match.ticks - kept.born) / SECOND == near(seconds, 0.1)


@claim(rf"applies (\w+) within {TILES}")
def status_around(make, status, radius):
    match = make()
    target = match.slime()
    around = [match.slime(TARGET + 1j * way * (radius + RADIUS - way * MARGIN)) for way in (1, -1)]
    match.strike(target)
    assert [match.stacks(each, STATUSES[status]) for each in around] == [1, 0]


@claim(rf"on (\w+) slimes applies (\w+) ×{NUMBER}")
def reaction(make, needed, status, stacks):
    doses = []
    for had in (None, STATUSES[needed]):
        match = make()
        match.strike(target := match.slime(status=had))
        doses.append(match.stacks(target, STATUSES[status]))
    assert doses[1] == min(doses[0] + stacks, SHIPPED.statuses[STATUSES[status]].max_stacks)


@claim(rf"applies (\w+)(?: ×{NUMBER})?")
def status_on_target(make, status, stacks=1):
    match = make()
    match.strike(target := match.slime())
    assert match.stacks(target, STATUSES[status]) == stacks


@claim(rf"splashes {TILES}")
@claim(rf"strikes {TILES} around its target")
def splash(make, radius):
    edge_is(make, radius)


@claim("hits all in range")
def pulse(make):
    match = make()
    at = match.tower.at
    slimes = [match.slime(at + (match.target - at) * way) for way in (1, -1, -1j)]
    match.strike(slimes[0])
    assert all(map(match.touched, slimes))


@claim(rf"shoots {NUMBER} targets")
@claim(rf"beam through {NUMBER} slimes")
def several(make, count):
    assert len(struck_in_a_row(make, int(count) + 2)) == count


@claim(rf"pierces {NUMBER} slimes")
def pierce(make, count):
    assert len(struck_in_a_row(make, int(count) + 3)) == count + 1


@claim(rf"jumps {NUMBER} times, keeping {NUMBER}% each time")
def chain(make, jumps, percent):
    lost = struck_in_a_row(make, int(jumps) + 3)
    assert lost == [shown(lost[0] * (percent / 100) ** n) for n in range(int(jumps) + 1)]


@claim(rf"heats up to ×{NUMBER} on one target")
def ramp(make, factor):
    match = make()
    match.slime(), match.slime(TARGET + 0.5j)
    match.run(8 * SECOND)
    dealt = [ticket.result["removed"] for ticket in match.tickets(Damage)]
    assert dealt[-3:] == [shown(dealt[0] * factor)] * 3


@claim("single shot|lobbed shot|beam")
def plain_shot(make):
    match = make()
    match.strike(target := match.slime())
    assert match.lost(target)


@claim("sees hidden slimes")
def keen(make):
    match = make()
    match.slime(status="unseen")
    match.run(4)
    assert match.messages(Shoot)


@claim("cannot hit flyers")
def ground_only(make):
    match = make()
    flyer = match.slime(kind="flyer")
    walker = match.slime(match.target + 0.01)
    if match.is_dam:
        match.strike(walker)
    match.run(SECOND)
    assert match.touched(walker) and not match.touched(flyer)


@claim(rf"(holds slimes at the centre|turns slimes back) for {NUMBER} s")
def lure(make, how, seconds):
    match = make()
    match.strike(target := match.slime())
    [steer] = match.tickets(Steer)
    assert (match.read(target, "steered_until") - steer.tick) / SECOND == near(seconds, 0.02)
    assert match.read(target, "steered_back") == how.startswith("turns")


@claim("strips shields")
def strip(make):
    match = make()
    match.give(Shield((target := match.slime(),), 0.5))
    match.strike(target)
    assert match.read(target, "shield") == 0


@claim(rf"kills slimes below {NUMBER}% hp")
def execute(make, percent):
    for left, dies in ((percent - 0.1, True), (percent + 0.1, False)):
        match = make()
        match.give(Damage((target := match.slime(),), damage(physical=HP * (1 - left / 100))))
        match.strike(target)
        assert match.ledger.killed == dies


@claim(rf"deals {NUMBER}% extra for each other slime caught, up to {NUMBER}")
def crush(make, percent, most):
    [alone] = struck_in_a_row(make, 1)
    for others in (3, int(most) + 2):
        lost = struck_in_a_row(make, others + 1, spacing=0.1)[0]
        assert lost == shown(alone * (1 + min(others, most) * percent / 100))


@claim(r"towers in range get ((?:[^.]|\.\d)+)")
def aura(make, terms):
    def with_aura(kind="dart", **_):
        match = make()
        match.give(Jam((match.tower.id,), 1000))
        match.tower = match.build(kind, (CELL[0], CELL[1] + 1))
        return match

    check_terms(terms, lambda kind="dart": Proof(kind, perks=make().ledger.perks), with_aura)


def measure_damage(make, kind):
    match = make()
    match.strike(target := match.slime(kind=f"only_{kind}"))
    return sum(t.result["removed"] for t in match.tickets(Damage) if target in t.message.targets)


def measure_rate(make):
    match = make()
    if match.is_dam:
        match.give(OpenDam(match.tower.id))
        match.run_until(lambda: match.messages(CloseDam))
        return SECOND / match.tickets(CloseDam)[0].tick
    match.slime(kind="post")
    shots = []
    # A shot is up to a tick late, which over this span is well within what any claim allows.
    while len(shots) < 3 or shots[-1] - shots[0] < 4 * SECOND:
        assert match.ticks < 30 * SECOND
        match.run(SECOND)
        shots = [t.tick for t in match.tickets(Shoot) if t.message.tower == match.tower.id]
    return (len(shots) - 1) * SECOND / (shots[-1] - shots[0])


def range_is(make, tiles):
    for offset, reached in ((-MARGIN, True), (MARGIN, False)):
        match = make()
        if not match.weapon:
            darts = {n: match.build("dart", (CELL[0], CELL[1] + n)) for n in range(2, 6)}
            helped = [n for n, dart in darts.items() if match.world.stats[dart.id].helpers]
            assert helped == [n for n in darts if n <= tiles]
            return
        # A strip takes the slimes whose middles are in it, and a circle all that reach into it.
        edge = tiles + RADIUS * (not isinstance(match.weapon, LaneWeapon))
        slime = match.slime(match.tower.at + match.outward * (edge + offset))
        if match.is_dam:
            match.strike(slime)
            assert match.touched(slime) == reached
            continue
        match.run(4 + match.weapon.windup_ticks)
        assert any(shot.tower == match.tower.id for shot in match.messages(Shoot)) == reached


def cooldown_of(match):
    match.give(Cast(match.ability, TARGET))
    match.run_until(lambda: not refusal(match.ctx, Cast(match.ability, TARGET)))
    return match.ticks / SECOND


def check_facts(make, facts):
    stated = {fact.name.lower(): float(re.findall(NUMBER, fact.value)[-1]) for fact in facts}
    for name, kind in KINDS.items():
        assert measure_damage(make, kind) == shown(stated.pop(name, 0))
    if "rate" in stated:
        assert measure_rate(make) == shown(stated.pop("rate"), rel=0.02)
    if "range" in stated:
        range_is(make, stated.pop("range"))
    if "radius" in stated:
        edge_is(make, stated.pop("radius"))
    if "cooldown" in stated:
        assert cooldown_of(make()) == near(stated.pop("cooldown"), 0.04)
    for name, measure in push_claims.FIGURES.items():
        if name in stated:
            measure(make, stated.pop(name))
    assert stated == {}


def check_tower(kind, rank, **more):
    make = partial(Proof, kind, rank, **more)
    match = make()
    info, stats = MatchInfo(match, VIEW), match.world.stats[match.tower.id]
    check_facts(make, stat_facts(info, stats, device=SHIPPED.towers[kind].aimed))
    check_words(make, what_it_does(info, kind, rank, stats))


NUMBER_PERKS = tuple(key for key, perk in SHIPPED.perks.items() if not perk.effects)


@pytest.mark.parametrize(("kind", "rank"), RANKS)
def test_a_rank_does_what_its_tooltip_says(kind, rank):
    check_tower(kind, rank)


@pytest.mark.parametrize(("kind", "rank"), [each for each in RANKS if each[1] not in "12"])
def test_a_ranks_tooltip_stays_true_under_perks_and_an_aura(kind, rank):
    check_tower(kind, rank, perks=NUMBER_PERKS, beacon=None if kind == "beacon" else "war_drum")


@pytest.mark.parametrize("perks", [(), NUMBER_PERKS], ids=["alone", "under perks"])
@pytest.mark.parametrize("key", SHIPPED.abilities)
def test_an_ability_does_what_its_tooltip_says(key, perks):
    make = partial(Proof, ability=key, perks=perks)
    tip = ability_tip(MatchInfo(make(), VIEW), key)
    check_facts(make, tip.facts)
    check_words(make, tip.text.removeprefix(SHIPPED.abilities[key].blurb))


def slide(make):
    match = make("cannon")
    match.strike(target := match.slime())
    match.run(2 * SECOND)
    return abs(match.at(target) - TARGET)


def paid(make, resource):
    match = make()
    before = getattr(match.ledger, resource)
    match.kill(match.slime())
    return getattr(match.ledger, resource) - before


def early_call(make):
    match = make()
    before = match.ledger.tp
    match.give(CallWave())
    return match.ledger.tp - before


def pool_time(make):
    match = make("acid")
    match.strike(match.slime())
    began = match.ticks
    match.run_until(lambda: not match.world.pools)
    return match.ticks - began


def slam_damage(make):
    match = make("piston")
    match.give(Turn(match.tower.id, -1 + 0j))
    match.strike(match.slime(ROCK_FACE + 1.2))
    match.run(SECOND)
    return next(
        t.message.damage[0][1] for t in match.tickets(Damage) if t.message.delivery == "slam"
    )


def pit_rules(make):
    return make().world.hazards.rules_of(Hazard("pit", ((0, 0),)))


TOWER_WITH = {
    "physical": "dart",
    "fire": "prism",
    "cold": "frost",
    "shock": "tesla",
    "acid": "acid",
}
MEASURES = {
    "rate": measure_rate,
    "push": slide,
    "bounty": partial(paid, resource="tp"),
    "xp": partial(paid, resource="wp"),
    "cooldown": lambda make: cooldown_of(make(None, ability="tar")),
    "pool time": pool_time,
    "early call": early_call,
    "capacity": lambda make: pit_rules(make).takes,
    "recovery": lambda make: pit_rules(make).recovery,
}
TERM = r"((?:[-+×][\d.]+%?(?: and )?)+) ([a-z ]+?)(?: for (\w+))?"


def check_terms(text, without, having):
    """Measures terms such as `+8% damage, +3 fire damage` on a tower without and with them."""
    extra = {}
    for phrase in text.split(", "):
        terms, stat, tower = re.fullmatch(TERM, phrase).groups()
        flat = sum(map(float, re.findall(r"([-+][\d.]+)(?: |$)", terms)))
        increased = sum(map(float, re.findall(r"([-+][\d.]+)%", terms))) / 100
        more = float(next(iter(re.findall(r"×([\d.]+)", terms)), 1))
        extra[stat, tower] = flat, increased, more
    for (stat, tower), (flat, increased, more) in extra.items():
        if stat == "impact damage":
            assert slam_damage(having).total == shown(
                slam_damage(without).total * (1 + increased) * more
            )
            continue
        kind = KINDS.get(stat.split()[0], "physical")
        tower = tower or (TOWER_WITH[kind] if stat.endswith("damage") else "dart")
        before, after = partial(without, tower), partial(having, tower)
        plain = before().world.stats[before().tower.id]
        if stat.endswith("damage"):
            part = dict(plain.damage)[kind]
            general = extra.get(("damage", None), (0, 0, 1)) if stat != "damage" else (0, 0, 1)
            expected = (part.base + flat + general[0]) * (
                1 + part.increased + increased + general[1]
            )
            assert measure_damage(after, kind) == shown(expected * part.more * more * general[2])
        elif stat == "range":
            range_is(after, plain.range.base * (1 + plain.range.increased + increased))
        elif stat == "cost":
            assert after().tower.spent == near(before().tower.spent * (1 + increased), 0.5)
        else:
            known = plain.rate.increased if stat == "rate" else 0
            pair = (after, before) if stat == "rate" else (having, without)
            ratio = MEASURES[stat](pair[0]) / MEASURES[stat](pair[1])
            assert ratio == pytest.approx((1 + known + increased) / (1 + known), rel=0.012)


@pytest.mark.parametrize("key", SHIPPED.perks)
def test_a_perk_does_what_its_tooltip_says(key):
    perk = SHIPPED.perks[key]

    def make(kind="dart", perks=(key,), **more):
        return Proof(kind, perks=perks, **more)

    blurb, figures = perk_tip(MatchInfo(make(), VIEW), key).text.lower().split("\n")
    figures = " ".join(figures.split()).rstrip(".")
    as_percent = re.sub(r"×([\d.]+)", lambda m: f"{float(m[1]) - 1:.0%}", figures)
    assert set(re.findall(NUMBER, blurb)) <= set(re.findall(NUMBER, as_percent))
    if perk.effects:
        holder = None if perk.ability else perk.tower or "dart"
        with_all = partial(make, holder, (key, *NUMBER_PERKS), ability=perk.ability)
        check_words(with_all, perk_tip(MatchInfo(with_all(), VIEW), key).text.split("\n")[1])
    elif perk.lives:
        assert figures == f"+{make().ledger.lives - make(perks=()).ledger.lives} lives"
    else:
        check_terms(figures, partial(make, perks=()), make)
