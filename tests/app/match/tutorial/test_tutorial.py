from random import Random

import pygame
import pytest

from game.app.match.interaction.cast_tools import give_swipe, swipe
from game.app.match.interaction.tools import pick_ability, pick_tower
from game.sim.commands import Build, BuyPerk, CallWave, Cast, Upgrade
from game.sim.orders import cooldown_timer
from game.sim.units import cell_at, centre, direction
from tests.app.launching import shipped
from tests.app.match.table import Table
from tests.app.scenes import best_sites


def first_level(**setup):
    return Table(shipped(), level="meadow", tutorial=True, campaign=True, **setup)


def obey(ui, hud, advice):
    """Does what a click on the bubble's subject, or its drag, would, with no frame drawn."""
    at = advice.at
    if advice.drag and hud.selection.held_tower and "pit!" not in advice.words:
        for end in advice.drag:
            hud.selection.tool.use(ui, hud.info, hud.context.orders, end)
        hud.selection.select()
    elif advice.drag:
        give_swipe(ui, hud.info, hud.context.orders, swipe(hud.info, "shove", *advice.drag))
    elif not isinstance(at, str):
        if hud.selection.tool:
            hud.selection.tool.use(ui, hud.info, hud.context.orders, centre(at))
            hud.selection.select()
        elif tower := hud.info.world.tower_on(at):
            hud.selection.select(tower.id)
    match at.split(":") if isinstance(at, str) else ():
        case ["build", kind]:
            pick_tower(ui, hud.context, kind)
        case ["ability", key]:
            pick_ability(ui, hud.context, key)
        case ["upgrade", _] if tower := hud.selection.tower:
            hud.context.orders.give(
                ui, Upgrade(tower.id, hud.info.content.towers[tower.kind].upgrades(tower.rank)[0])
            )
            hud.selection.select(None)
        case ["call_wave"]:
            hud.context.orders.give(ui, CallWave())
        case ["perks"]:
            for key in hud.info.content.perks:
                hud.context.orders.give(ui, BuyPerk(key))


def follow_the_bubbles(t):
    """A click a second."""
    hud = t.screen.hud
    while not t.match.over:
        for _ in range(30):
            t.screen.controller.session.tick()
        hud.update(1)
        if hud.tutorial.advice:
            obey(t.ui, hud, hud.tutorial.advice)


def test_a_player_who_only_follows_the_bubbles_wins_the_first_level():
    t = first_level()
    follow_the_bubbles(t)
    assert t.match.outcome == "won" and not t.app.preferences.settings.tutorial


def test_the_first_bubbles_lead_real_clicks_to_a_tower_and_the_first_wave():
    t = first_level()
    for _ in range(8):
        t.frames(3, dt=0.1)
        if not t.world.waves.current:
            at = t.screen.hud.tutorial.advice.at
            t.click(at if isinstance(at, str) else t.tile(at))
    assert t.world.towers and t.world.waves.current == 1


def follow_until(t, words):
    """Follows the bubbles, at a click a second, until one says these words."""
    hud = t.screen.hud
    for tick in range(1, 9000):
        if not hud.holds_the_match:
            t.screen.controller.session.tick()
        if tick % 6 == 0:
            hud.update(0.2)
        if (advice := hud.tutorial.advice) and words in advice.words:
            t.frames(2)
            return advice
        if advice and tick % 30 == 0:
            obey(t.ui, hud, advice)
    raise AssertionError(f"No bubble said {words!r}")


def test_the_player_shoves_a_pack_into_the_pit_in_the_first_minute_and_later_aims_a_piston():
    t = first_level()
    start, end = follow_until(t, "into the pit").drag
    waited_at = t.match.ticks
    t.frames(5, dt=0.1)
    assert t.match.ticks == waited_at < 45 * 30 and t.sees("Shove them")
    t.drag(t.spot(start), t.spot(end))
    t.frames(15, dt=0.1)
    assert t.world.ledger.kills["fall"] >= 3 and not t.sees("Shove them")

    start, end = follow_until(t, "drag across the road").drag
    bubble = t.ui.rect(t.screen.hud.tutorial.frame)
    beside = t.screen.view.camera.point(pygame.Rect(t.spot(start), (0, 0)).clamp(bubble).center)
    assert abs(beside - start) < abs(beside - end)
    t.drag(t.spot(start), t.spot(end))
    piston = t.world.tower_on(cell_at(start))
    assert (piston.kind, piston.aim) == ("piston", direction(end - start))
    assert (piston.cell, piston.aim) == ((5, 4), 1), "it faces the first pit"
    t.frames(3, dt=0.1)
    assert {"shove", "aim"} <= t.screen.hud.tutorial.learned


def test_the_lesson_on_the_shove_puts_down_a_tower_that_would_take_the_drag():
    t = first_level()
    hud = t.screen.hud
    hud.tutorial.learned |= {"build", "call"}
    pick_tower(t.ui, hud.context, "cannon")
    hud.context.orders.give(t.ui, CallWave())
    for _ in range(150):
        if not hud.holds_the_match:
            assert hud.selection.held_tower
            for _ in range(6):
                t.screen.controller.session.tick()
            hud.update(0.2)
    t.frames(2)
    t.drag(*map(t.spot, hud.tutorial.advice.drag))
    t.frames(15, dt=0.1)
    assert t.world.ledger.kills["fall"] >= 3


def test_a_lesson_on_a_gesture_lets_the_match_go_on_if_it_is_ignored():
    t = first_level()
    follow_until(t, "into the pit")
    for _ in range(31):
        t.screen.hud.update(1)
    assert not t.screen.hud.holds_the_match


def test_the_tutorial_can_be_skipped_for_good():
    t = first_level()
    t.click("skip_tutorial")
    t.frames(2)
    assert not t.app.preferences.settings.tutorial and not t.has("skip_tutorial")


def test_only_the_first_level_as_it_is_meant_to_be_played_teaches():
    assert not first_level(sandbox=True).has("skip_tutorial")
    assert not Table(tutorial=True).has("skip_tutorial")


def test_the_first_wave_waits_while_a_newcomer_builds():
    t = first_level()
    t.frames(5, dt=0.1)
    assert t.match.ticks == 0 and t.sees("the slimes wait")
    t.click("skip_tutorial")
    t.frames(2, dt=0.1)
    assert t.match.ticks and not t.sees("the slimes wait")


def test_the_bubble_keeps_off_the_road():
    t = first_level()
    t.press("1")
    t.frames(3, dt=0.1)
    bubble, camera = t.ui.rect(t.screen.hud.tutorial.frame), t.screen.view.camera
    rows, columns = t.world.board.flow.traffic.nonzero()
    road = [camera.cell_rect(cell) for cell in zip(columns.tolist(), rows.tolist(), strict=True)]
    assert t.sees("Click here to build") and not bubble.collidelistall(road)


def order_advised(hud, advice):
    """The order that following the bubble would lead to, if it leads to one."""
    world, selection, at = hud.info.world, hud.selection, advice.at
    if "pit!" in advice.words:
        return Cast("shove", centre(at))
    if not isinstance(at, str):
        if selection.held_tower:
            return Build(selection.held_tower, at)
        if selection.held_ability:
            return Cast(selection.held_ability, centre(at))
    tower = selection.tower if at == "upgrade:0" else world.tower_on(at)
    if tower:
        return Upgrade(tower.id, world.content.towers[tower.kind].upgrades(tower.rank)[0])
    kind, _, key = at.partition(":")
    site = best_sites(hud.info.match)[0] if kind == "build" else None
    return {"build": Build(key, site), "ability": Cast(key, 1j), "call_wave": CallWave()}.get(kind)


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_the_player_does_the_bubble_advises_only_what_can_be_done(seed):
    t, dice, checked = first_level(), Random(seed), 0
    hud, towers = t.screen.hud, list(t.screen.hud.info.towers)
    for _ in range(1500):
        for _ in range(3):
            t.screen.controller.session.tick()
        match dice.randrange(30):
            case 0 | 1:
                pick_tower(t.ui, hud.context, dice.choice(towers))
            case 2 | 3:
                hud.selection.select(dice.choice([None, *t.world.towers]))
            case 4 | 5 if hud.tutorial.advice:
                obey(t.ui, hud, hud.tutorial.advice)
        hud.update(0.1)
        if (advice := hud.tutorial.advice) and (order := order_advised(hud, advice)):
            assert not hud.context.orders.why_not(order), advice
            assert not isinstance(order, Upgrade) or hud.selection.tower in (
                None,
                t.world.towers[order.tower],
            )
            checked += 1
    assert checked > 50


def seconds_reminded(t):
    hud, reminded = t.screen.hud, 0
    t.world.ledger.tp = t.world.ledger.lives = 9000
    for _ in range(300):
        for _ in range(10):
            t.screen.controller.session.tick()
        hud.update(1)
        reminded += bool(hud.tutorial.advice and "Unspent" in hud.tutorial.advice.words)
    return reminded


def test_a_reminder_that_is_ignored_twice_is_dropped():
    t = first_level()
    t.screen.hud.tutorial.learned.add("build")
    assert 0 < seconds_reminded(t) <= 22


def test_a_player_who_builds_unprompted_is_not_reminded_to():
    t = first_level()
    hud = t.screen.hud
    hud.tutorial.learned |= {"build", "call"}
    for site in best_sites(t.match)[:2]:
        hud.update(1)
        hud.context.orders.give(t.ui, Build("dart", site))
    assert seconds_reminded(t) == 0


def test_a_match_that_is_taken_up_again_does_not_teach_the_shove_twice():
    t = first_level()
    start, end = follow_until(t, "into the pit").drag
    t.drag(t.spot(start), t.spot(end))
    session = t.screen.controller.session
    while t.match.ctx.timers.left(cooldown_timer("shove")):
        session.tick()
    t.open(session)
    t.frames(3, dt=0.1)
    assert "shove" in t.screen.hud.tutorial.learned
