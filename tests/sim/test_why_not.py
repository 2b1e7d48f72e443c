"""The answers to "why not?" name the rule that stops a thing, and agree with what then happens."""

import pytest

from game.engine import DelayedState, TimerControl
from game.sim import why_not
from game.sim.commands import ApplyStatus, ClearWave, Focus, Heal, Jam, Shoot
from tests.sim.arena import SECOND, arena
from tests.sim.crowd.scene import UP, scene

MENDER = """
mender:
  name: Mender
  hp: 100
  speed: 1
  behaviors:
    - every: {seconds: 1, effects: [area: {radius: 2, others: true, most: 1, effects: [heal]}]}
"""


def name(entity):
    return f"#{entity}"


def stop(answer):
    """The obstacle as one line, or nothing."""
    return f"{answer.obstacle.rule}: {answer.obstacle.figures}" if answer.obstacle else ""


def firing(match, tower, enemy):
    return stop(why_not.why_not_firing(match.ctx, tower.id, enemy, name))


def test_a_tower_fires_at_exactly_the_slime_that_nothing_stops_and_asking_changes_nothing():
    waves = (
        "{first_countdown: 1, waves: [[{enemy: zip, count: 6, interval: 0.3}, {enemy: wisp},"
        " {enemy: ghost}, {enemy: glass, count: 4}]]}"
    )
    asked, alone = scene(waves=waves), scene(waves=waves)
    for match in (asked, alone):
        for x, kind in enumerate(("dart", "dart", "cannon", "piston"), 1):
            match.build(kind, (x, 0))
    promised = set()
    while asked.ticks < 4 * SECOND:
        asked.engine.step()
        if (asked.engine.stage.name, asked.engine.pass_name) == ("PASS", "crowd"):
            pairs = ((t, e) for t in asked.world.towers.values() for e in asked.living())
            promised |= {(asked.ticks, t.id, e) for t, e in pairs if not firing(asked, t, e)}
    alone.run(4 * SECOND)
    assert promised == {(shot.tick, *shot.message) for shot in alone.tickets(Shoot)}
    assert len(promised) > 8 and asked.hash() == alone.hash()


@pytest.mark.parametrize(
    ("kind", "enemy", "at", "status", "reason"),
    [
        (
            "ray",
            "drip",
            9.5 + 3.5j,
            "",
            "In reach: Its edge is 4.75 tiles away, and the range is 3",
        ),
        ("cannon", "wisp", 5.5 + 2.5j, "", "Hits flyers: It flies, and rank 1 has hits_air: false"),
        ("ray", "drip", 5.5 + 2.5j, "veiled", "In sight: It is hidden"),
        ("ray", "ghost", 5.5 + 2.5j, "", "Worth a shot: It takes 0% of plain"),
        ("piston", "drip", 7.5 + 2.5j, "", "In reach: It is 2.00 ahead and 2.00 aside"),
        ("drum", "drip", 5.5 + 1.5j, "", "Armed: "),
    ],
)
def test_a_tower_names_what_keeps_it_from_a_slime(kind, enemy, at, status, reason):
    match = scene()
    tower, slime = match.device(kind, (5, 0), 1j * (kind == "piston")), match.dummy(enemy, at)
    if status:
        match.do(ApplyStatus((slime,), status))
    assert firing(match, tower, slime).startswith(reason)


def test_a_tower_names_the_slime_that_it_prefers_its_reload_and_its_jam():
    match = arena()
    tower, (behind, ahead) = match.build("ray"), match.dummies(4.5, 6.5)
    assert f"By first it prefers #{ahead}" in firing(match, tower, behind)
    match.do(Focus(behind))
    assert f"focus on #{behind}" in firing(match, tower, ahead)
    match.run_until(lambda: match.tickets(Shoot))
    assert "reloads for 0.97 s" in firing(match, tower, behind)
    match.do(Jam((tower.id,), 2))
    assert "jammed for 2 s" in firing(match, tower, behind)


def test_a_push_says_why_it_did_not_throw():
    match = scene()
    helm, rock = match.dummy("helm", 3.5 + 3.5j), match.dummy("rock", 9.5 + 2.5j)

    def thrown(enemy):
        return stop(why_not.why_not_thrown(match.ctx, enemy, list(match.ctx.journal), name))

    assert thrown(helm).startswith("Pushed: ")
    match.push(2 * UP, helm, rock)
    assert thrown(helm) == "Far enough: It slid 1.00 tiles, and a throw takes 1.5."
    assert thrown(rock) == "Movable: It has mass 1 and 100% steadfast."
    match.push(3, helm)
    assert match.read(helm, "thrown") and not thrown(helm)
    match.run_until(lambda: not match.read(helm, "thrown"))
    match.push(20, helm)
    assert not match.read(helm, "thrown") and thrown(helm).startswith("Not braced: ")


def test_a_slime_that_was_bowled_over_counts_as_thrown():
    match = scene()
    striker, struck = match.dummy("ball", 8.5 + 3.6j), match.dummy("clay", 8.5 + 2.5j)
    match.push(5 * UP, striker)
    match.settle()
    answer = why_not.why_not_thrown(match.ctx, struck, list(match.ctx.journal), name)
    assert not answer.obstacle and f"#{striker} ran into it" in answer.otherwise


def test_a_slime_says_why_it_has_not_split_alive_or_dead():
    match = arena()

    def split(enemy, kind="blob"):
        history = [t for t in match.ctx.journal if enemy in t.message[:1]]
        return stop(why_not.why_not_split(match.ctx, enemy, kind, history, name))

    assert "has no split_on_death" in split(match.dummy(at=15.5 + 2.5j), "drip")
    blob = match.dummy("blob")
    assert split(blob) == "Killed: It is alive, with 80.0 HP."
    for _ in range(2):
        match.kill(blob)
        assert not split(blob)
        blob = match.living()[-1]
    assert split(blob) == "May split: Its line has 0 of 2 splits left."
    match.kill(blob)
    assert split(blob) == "May split: At its death, its line has used its splits, 2 in all."


def test_a_slime_says_why_it_is_not_healed():
    match = arena(enemies=MENDER)
    near, second, far = match.dummies(6.3, 7.2, 12.5)

    def healed(enemy):
        return stop(why_not.why_not_healed(match.ctx, enemy, name))

    assert healed(near) == "Wounded: It has 100.0 of 100.0 HP."
    match.hit(near, second, far, plain=50)
    assert healed(near).startswith("A healer: ")
    mender = match.dummy("mender")
    assert healed(far) == f"In reach: It is 6.75 from #{mender}, whose radius is 2 tiles."
    assert healed(second) == "Near enough: It is number 2 by nearness, and the heal takes 1."
    assert healed(near) == f"Due: #{mender} next acts in 1 s."
    match.run_until(lambda: not healed(near))
    assert not match.messages(Heal)
    match.tick()
    assert [each.targets for each in match.messages(Heal)] == [(near,)]


def test_groups_and_waves_say_what_they_wait_for():
    match = arena(
        waves="{first_countdown: 1, waves: [[{enemy: drip, count: 2, interval: 2},"
        " {enemy: helm, when: go}], [{enemy: drip, signal: go}]]}"
    )

    def groups():
        return list(map(stop, why_not.why_not_spawned(match.ctx)))

    def ending():
        return stop(why_not.why_not_ended(match.ctx, match.world.waves.active[1], name))

    assert groups() == ["Timer done: The timer next_wave is running, with 1 s to go."]
    match.run_until(match.living)
    assert groups() == [
        "Due: 1 of 2 are out, and the next is due in 1.97 s.",
        "Signalled: It waits for the signal go.",
        "Its turn: Wave 1 is still coming through the gates.",
    ]
    assert ending() == "All sent: It has 1 slime still to send."
    match.run(2 * SECOND)
    first, last = match.living()
    match.kill(first)
    assert ending() == f"All gone: Still there: #{last}."
    match.kill(last)
    match.tick()
    (lapsed,) = why_not.why_lapsed(*match.tickets(ClearWave))
    assert "Nothing had raised go" in stop(lapsed)


@pytest.mark.parametrize(("cap", "reason"), [(5, "max_enemies is 5"), (500, "Gate A is packed")])
def test_a_group_that_is_due_says_where_the_room_is_lacking(cap, reason):
    waves = "{first_countdown: 1, waves: [[{enemy: drip, count: 60, burst: 60}]]}"
    match = arena(waves=waves, rules={"max_enemies": cap})
    match.run_until(match.living)
    assert reason in stop(why_not.why_not_spawned(match.ctx)[0])


def test_a_gated_command_names_its_timer_or_what_dropped_it():
    match = arena()
    held, _ = match.together(DelayedState("match", "won", "t"), TimerControl("t", "start", 45))
    match.do(TimerControl("t", "pause"))
    timer, guard = why_not.why_not_run(match.ctx, held).checks
    assert timer == ("Timer done", False, "The timer t is paused, with 1.5 s to go.")
    assert not guard.passed and "cannot go from countdown to won" in guard.figures
    match.do(TimerControl("t", "cancel"))
    assert stop(why_not.why_not_run(match.ctx, held)).endswith("timer t is cancelled.")
