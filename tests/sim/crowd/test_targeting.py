"""Focus fire, the lock, and the shots that a tower spares."""

import pytest

from game.sim.commands import ApplyStatus, Cast, Focus, Move, SetLock, Shoot
from tests.sim.arena import SECOND
from tests.sim.crowd.scene import scene


def shot_at(match):
    return [each.target for each in match.messages(Shoot)]


def gun(**rank):
    level = {"cost": 1, "range": 4, "damage": {"plain": 10}, "weapon": {"beam": {"most": 1}}}
    return {"gun": {"name": "Gun", "levels": [level | rank]}}


def test_every_tower_that_reaches_the_focus_shoots_it_until_it_is_cleared():
    match = scene()
    close, far = match.build("ray", (5, 0)), match.build("ray", (9, 0))
    last, first, elsewhere = match.dummies(4.5, 6, 10)
    match.give(Focus(last))
    match.run(5)
    assert (close.target, far.target) == (last, elsewhere)
    match.give(Focus(0))
    match.run(SECOND)
    assert close.target == first


def test_a_focus_ends_with_its_slime():
    match = scene()
    ray = match.build("ray")
    last, first = match.dummies(4.5, 6)
    match.give(Focus(last))
    match.kill(last)
    match.run(5)
    assert ray.target == first
    assert match.refuses(Focus(last)) == match.refuses(Focus(ray.id)) == "that slime is gone"


def test_a_locked_tower_stays_on_its_target_but_yields_to_the_focus():
    match = scene()
    ray = match.build("ray")
    match.give(SetLock(ray.id, True))
    held = match.dummy(at=4.5 + 2j)
    match.run(5)
    first, middle = match.dummies(6.5, 5.5)
    for order in (Focus(0), Focus(middle), Focus(0), SetLock(ray.id, False)):
        match.give(order)
        match.run(SECOND)
    assert shot_at(match) == [held, held, middle, middle, first]


def test_a_volley_includes_the_focus():
    match = scene(towers=gun(weapon={"projectile": {"volley": 2}}))
    match.build("gun")
    slimes = match.dummies(3.5, 4.5, 5.5, 6.5)
    match.give(Focus(slimes[0]))
    match.run(SECOND - 1)
    assert match.hps(slimes) == [90, 100, 100, 90]


@pytest.mark.parametrize(
    ("effect", "skipped"),
    [
        ({"show": {"name": "stomp"}}, True),
        ("crush", True),
        ("hurt", True),
        ("knockback", True),
        ("drag", True),
        ("lure", True),
        ("blow", True),
        ("execute", True),
        ({"react": {"status": "tarred", "effects": ["hurt"]}}, True),
        ({"hurt": {"damage": {"magic": 1}}}, False),
        ({"inflict": "tarred"}, False),
    ],
    ids=str,
)
def test_a_tower_skips_a_slime_that_it_can_do_nothing_to(effect, skipped):
    match = scene(towers=gun(effects=[effect]))
    match.build("gun")
    ghost, drip = match.dummy("ghost", 7 + 2j), match.dummy(at=4 + 2j)
    match.run(5)
    assert shot_at(match) == [drip if skipped else ghost]


@pytest.mark.parametrize(("spare", "shots"), [(True, 2), (False, 4)])
def test_no_shot_is_spent_on_a_slime_that_shots_in_flight_will_kill(spare, shots):
    match = scene(rules={"spare_shots": spare})
    for x in range(4, 8):
        match.build("dart", (x, 0))
    weak, other = match.dummy("zip", 6.5 + 3.5j), match.dummy(at=5.5 + 3.5j)
    match.run(5)
    assert (shot_at(match).count(weak), shot_at(match).count(other)) == (shots, 4 - shots)


def test_a_shot_that_can_miss_dooms_nobody():
    match = scene()
    match.build("cannon", (5, 0)), match.build("cannon", (6, 0))
    weak = match.dummy("zip")
    match.run(5)
    assert shot_at(match) == [weak, weak]


def test_a_hidden_slime_is_found_only_by_a_keen_tower_or_a_device():
    match = scene(towers=gun(sees_hidden=True))
    match.build("ray", (4, 0))
    keen, piston = match.build("gun", (6, 0)), match.device("piston", (5, 0))
    match.together(ApplyStatus((slime := match.dummy(),), "veiled"), Focus(slime))
    match.run(SECOND - 1)
    assert [each.tower for each in match.messages(Shoot)] == [keen.id, piston.id]
    assert match.messages(Move)


def test_nothing_hurts_or_executes_an_invulnerable_slime_whatever_its_weaknesses():
    match = scene(
        abilities="{axe: {name: Axe, cooldown: 1, radius: 1, effects: [execute: {below: 1}]}}"
    )
    match.hit(slime := match.dummy("helm"), plain=20)
    match.together(ApplyStatus((slime,), "buried"), ApplyStatus((slime,), "corroded"))
    match.hit(slime, magic=20, plain=20)
    match.give(Cast("axe", match.at(slime)))
    assert match.hp(slime) == 90
    match.run(4 * SECOND + 1)
    match.hit(slime, magic=20)
    assert match.hp(slime) == 60
