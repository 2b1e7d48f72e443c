"""The shove, the devices, walls and focus fire, by mouse and by keyboard."""

from dataclasses import replace

import pygame
import pytest

from game.app.match.interaction.open_sites import OpenSites
from game.app.match.model.offers import tower_actions
from game.recording.session import Session
from game.sim.commands import Build, CallWave, Cast
from game.sim.match import Match
from game.sim.orders import site_refusal
from game.sim.physics.throws import longest_push
from game.sim.queries import living_enemies
from game.sim.setup import Setup
from game.sim.units import cell_at, centre
from tests.app.driver import mouse
from tests.app.launching import shipped
from tests.app.match.table import Table, quarry

DOWN, MOVE, UP = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
BY_THE_PIT = (5, 5)


def table(level="quarry"):
    return Table(quarry(), level=level)


def middle(t):
    return complex(living_enemies(t.world).position.mean())


def pack_at_the_pit(t=None):
    """A paused match whose first pack is passing the pit."""
    t = t or table()
    t.press("n")
    while len(living_enemies(t.world)) < 6 or middle(t).real < 5.8:
        t.screen.controller.session.tick()
    t.press("space")
    return t


def play(t, seconds):
    for _ in range(round(30 * seconds)):
        t.screen.controller.session.tick()
    t.frames(3, dt=0.1)


def casts(t):
    return t.screen.hud.context.orders.given[Cast]


def steer(t, cell):
    t.press("left")
    x, y = (to - at for to, at in zip(cell, t.screen.hud.selection.cursor, strict=True))
    t.press(*["right"] * x, *["left"] * -x, *["down"] * y, *["up"] * -y)


def test_a_plain_drag_while_paused_foretells_the_falls_and_then_makes_them():
    t = pack_at_the_pit()
    start, end = t.spot(middle(t) + 2j), t.spot(middle(t) - 2j)
    t.send(mouse(DOWN, start), mouse(MOVE, end))
    assert t.sees("6 into the pit") and not casts(t)
    t.send(mouse(UP, end))
    play(t, 1.5)
    assert t.world.ledger.kills == {"fall": 6} and not t.screen.hud.selection.site


def test_a_drag_may_end_over_a_panel_and_presses_nothing_there():
    t = pack_at_the_pit()
    t.drag(t.spot(middle(t)), "build:sling")
    assert casts(t) == 1 and not t.screen.hud.selection.tool


@pytest.mark.parametrize("way", ["escape", "right click", "back", "other window", "no slimes"])
def test_a_drag_that_is_dropped_or_catches_nobody_costs_nothing(way):
    t = pack_at_the_pit()
    at = 12 + 6j if way == "no slimes" else middle(t)
    start, end = t.spot(at), t.spot(at - 2j)
    t.send(mouse(DOWN, start), mouse(MOVE, end))
    t.frames()
    if way == "escape":
        t.press("escape")
    elif way == "right click":
        t.right_click(end)
    elif way == "other window":
        t.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    t.send(mouse(UP, start if way == "back" else end))
    assert not casts(t) and not t.world.focus and not t.screen.hud.selection.site
    assert t.app.navigator.state == "playing"


def test_a_drag_during_the_cooldown_says_how_long_is_left():
    t = pack_at_the_pit()
    for _ in range(2):
        t.drag(t.spot(middle(t)), t.spot(middle(t) + 2j))
    assert casts(t) == 1 and t.sees("Heave: Ready in 10 s")


@pytest.mark.parametrize("way", ["drag", "two clicks", "keyboard"])
def test_the_shove_can_be_picked_first(way):
    t = pack_at_the_pit()
    start, end = t.spot(middle(t)), t.spot(middle(t) - 2j)
    if way == "keyboard":
        t.press("v")
        steer(t, cell_at(middle(t)))
        t.press("return", "return", "up", "return")
    else:
        t.click("ability:heave")
        t.drag(start, end) if way == "drag" else (t.click(start), t.click(end))
    play(t, 1.5)
    assert t.world.ledger.kills["fall"] >= 4 and not t.screen.hud.selection.tool


def test_the_other_abilities_keep_their_keys_wherever_the_shove_is_listed():
    t = table()
    t.press("q")
    assert t.screen.hud.selection.held_ability == "zap"


@pytest.mark.parametrize("way", ["drag", "two clicks", "ring", "keyboard"])
def test_a_device_is_placed_then_aimed_and_only_then_paid_for(way):
    t = table()
    site, toward = t.tile(BY_THE_PIT), t.tile((7, 3))
    if way == "keyboard":
        t.press("z")
        steer(t, BY_THE_PIT)
        t.press("return", "up", "right")
    elif way == "ring":
        t.click(site)
        t.click("ring:boot")
    else:
        t.click("build:boot")
        t.send(mouse(DOWN, site), *[mouse(UP, site)] * (way == "two clicks"))
    if way != "keyboard":
        t.send(mouse(MOVE, toward))
    assert t.sees("Into the pit") and t.world.ledger.tp == 500
    if way == "keyboard":
        t.press("return")
    else:
        t.send(mouse(UP, toward)) if way == "drag" else t.click(toward)
    assert t.world.tower_on(BY_THE_PIT).aim == pytest.approx((1 - 1j) / 2**0.5)
    assert t.world.ledger.tp == 430 and not t.screen.hud.selection.tool


def with_boot():
    t = table()
    t.press("z")
    t.drag(t.tile(BY_THE_PIT), t.tile((5, 2)))
    return t, t.world.tower_on(BY_THE_PIT)


def test_a_device_s_panel_shows_its_push_and_its_falls_but_no_targeting():
    t, _ = with_boot()
    t.press("n")
    play(t, 6)
    t.click(t.tile(BY_THE_PIT))
    assert t.sees("Throw 4 tiles") and t.sees("Slam power 1.5×") and t.sees("Throw 4 › 5")
    assert t.sees("Fall") and not t.has("targeting") and not t.has("lock")


def test_a_device_s_stated_throw_is_the_one_that_the_top_speed_allows():
    t, _ = with_boot()
    t.press("c", "u", "u")
    assert t.sees(f"Throw {longest_push(t.content.rules.throwing):.2f} tiles")


def test_turning_is_free_between_waves_and_shows_its_price_during_one():
    t, boot = with_boot()
    t.press("c", "t", "left", "return")
    assert (boot.aim, t.world.ledger.tp) == (-1, 430) and t.sees("Turn: free")
    t.press("t", "return")
    assert boot.aim == -1 and t.screen.hud.selection.tower is boot
    t.press("t", "up", "up", "return", "n")
    while not boot.served:
        t.screen.controller.session.tick()
    t.screen.controller.give(CallWave())
    t.press("space")
    t.frames(3, dt=0.1)
    cost, tp = t.content.rules.turn_cost, t.world.ledger.tp
    assert t.sees(f"Turn: {cost} coins")
    t.click("turn")
    t.click(t.tile((9, 5)))
    assert (boot.aim, t.world.ledger.tp) == (1, tp - cost)


def test_selling_a_device_that_is_being_turned_puts_the_tool_down():
    t, _ = with_boot()
    t.press("c", "t", "s")
    t.frames()
    assert not t.world.towers and not t.screen.hud.selection.tool


@pytest.mark.parametrize("way", ["button", "key"])
def test_a_dam_is_built_by_clicking_the_road_and_opened_by_hand(way):
    t = table()
    t.click(t.tile((9, 3)))
    assert t.has("ring:sluice") and not t.has("ring:sling")
    t.click("ring:sluice")
    t.click(t.tile((6, 3)))
    dam = t.world.tower_on((9, 3))
    assert dam.aim == -1 and not dam.open_until
    if way == "button":
        t.click(t.tile((9, 3)))
        t.click("open_dam")
    else:
        t.press("y")
    assert dam.open_until


@pytest.mark.parametrize("way", ["drag", "keyboard"])
def test_walls_are_laid_in_a_straight_row_that_stops_short_of_sealing_the_route(way):
    t = table("paddock")
    t.press("0")
    if way == "drag":
        t.drag(t.tile((5, 1)), t.tile((6, 3)))
    else:
        steer(t, (5, 1))
        t.press("return", "down", "down", "return")
    assert [tower.cell for tower in t.world.towers.values()] == [(5, 1), (5, 2)]
    assert t.sees("seal the route")
    t.click(t.tile((8, 1)))
    assert t.world.tower_on((8, 1))


@pytest.mark.parametrize("kind", ["sling", "sluice", "brick"])
def test_the_lit_tiles_are_those_that_take_the_held_tower(kind):
    t = table("paddock")
    for order in (Build("brick", (5, 1)), Build("brick", (5, 2)), Build("sluice", (8, 2))):
        t.screen.controller.give(order)
    sites = OpenSites(t.world)
    lit = [sites.of(kind) for _ in range(10)][-1]
    cells = [(x, y) for x in range(12) for y in range(5)]
    assert lit and lit == {cell for cell in cells if not site_refusal(t.world, cell, kind)}


def test_the_menu_and_the_ring_hide_no_shipped_tower_and_offer_walls_only_on_a_field():
    content = replace(quarry(), towers=shipped().towers)
    t = Table(content, level="paddock")
    t.resize((1280, 720))
    assert all(t.find(f"build:{kind}") for kind in content.towers)
    t.click(t.tile((5, 2)))
    assert all(t.find(f"ring:{kind}") for kind in content.towers) and not t.faults()
    assert not table().has("build:brick")


def test_a_mod_s_ninth_tower_keeps_its_digit_after_the_devices():
    content = quarry()
    more = {f"extra_{n}": content.towers["sling"] for n in range(2, 10)}
    match = Match(replace(content, towers=content.towers | more), Setup("quarry"))
    actions = tower_actions(match.world)
    assert (actions["extra_9"], actions["boot"]) == ("tower_9", "device_1")


@pytest.mark.parametrize("way", ["click", "button", "escape", "right click"])
def test_a_click_focuses_fire_on_a_slime_until_it_is_cleared(way):
    t = pack_at_the_pit()
    sling, enemies = t.build("sling", (9, 6)), living_enemies(t.world)
    last = int(enemies.id[enemies.to_go.argmax()])
    t.click(t.spot(t.screen.view.place_of(t.match, last)[0]))
    play(t, 0.6)
    assert t.world.focus == sling.target == last
    place = t.spot(t.screen.view.place_of(t.match, last)[0])
    if way == "escape":
        t.press("escape")
    elif way == "right click":
        t.right_click(place)
    else:
        t.click("focus" if way == "button" else place)
    assert t.world.focus == 0 and t.app.navigator.state == "playing"


def test_enter_focuses_fire_but_not_while_the_inspector_is_open():
    t = pack_at_the_pit()
    steer(t, cell_at(middle(t)))
    t.press("f3", "return")
    assert t.screen.hud.selection.enemy and not t.world.focus
    t.press("f3", "f3", "return")
    assert t.world.focus == t.screen.hud.selection.enemy.id


def test_in_a_replay_a_drag_and_a_click_give_no_order():
    t = pack_at_the_pit()
    ticks = t.match.ticks
    t.open(Session.watch(t.screen.controller.session.snapshot()), paused=True)
    play(t, (ticks - t.match.ticks) / 30)
    t.drag(t.spot(middle(t)), t.spot(middle(t) - 2j))
    t.click(t.spot(complex(living_enemies(t.world).position[0])))
    assert not t.screen.hud.context.orders.given and not t.sees("take over to play")


def test_the_target_lock_is_switched_by_its_button_and_its_key():
    t = table()
    sling = t.build("sling", (9, 6))
    t.press("c", "k")
    assert sling.locked
    t.click("lock")
    assert not sling.locked


def test_a_pit_says_how_full_it_is():
    t = pack_at_the_pit()
    t.hover(t.spot(centre((4, 1))))
    assert t.sees("Full 0%")
    t.drag(t.spot(middle(t)), t.spot(middle(t) - 2j))
    play(t, 1)
    t.hover(t.spot(centre((4, 1))))
    (share,) = (text for text in t.texts() if text.endswith("%"))
    assert 0 < int(share[:-1]) <= 100


def test_a_coming_wave_names_its_formation_and_a_slime_its_mass():
    t = table()
    t.hover(t.ui.rect(t.find("listed:2").seen).move(8, 8).topleft)
    assert t.sees("In a ring, led by Lump")
    t.hover("listed:2:lump")
    assert t.sees("Mass 4, heavy")


def test_the_results_count_the_kills_by_pushing():
    t = pack_at_the_pit()
    t.drag(t.spot(middle(t)), t.spot(middle(t) - 2j))
    t.press("space")
    t.run_until(lambda: t.app.navigator.state == "results")
    t.click("Towers and waves")
    assert t.sees("0 Slam 0 Pressure 6 Fall") and t.sees("100% of all kills")
