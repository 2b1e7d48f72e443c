"""An input does what the player meant, and asks first where that costs the match its stars."""

from dataclasses import replace

import pygame
import pytest

from game.app.actions import ACTIONS
from game.recording.session import Session
from game.sim.setup import Setup
from game.sim.state.waves import NEXT_WAVE
from game.widgets.input import chord
from tests.app.driver import click_events, key_events
from tests.app.match.table import Table, yard

CTRL = pygame.KMOD_LCTRL
WINDOWS_ALTGR = pygame.KMOD_LCTRL | pygame.KMOD_RALT
CHORDS = [CTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_MODE, WINDOWS_ALTGR]


def with_a_selected_tower(**setup):
    t = Table(**setup)
    t.press("space")
    t.build("sling", (3, 1))
    t.press("c")
    return t


@pytest.mark.parametrize("mod", CHORDS)
def test_no_plain_key_works_with_a_modifier_held(mod):
    t = with_a_selected_tower()

    def state():
        controller, selection = t.screen.controller, t.screen.hud.selection
        pace = controller.paused, controller.speed, t.screen.inspector.mode, t.app.navigator.state
        picked = selection.tower, selection.tool, selection.perks_open, selection.cursor
        return t.match.hash(), pace, picked, t.app.preferences.settings, t.ui.toasts.shown

    before = state()
    bound = [each.key for each in ACTIONS.values()]
    plain = [key for key in bound if "+" not in key and chord(mod) + key not in bound]
    for key in [*plain, "escape", "left"]:
        t.press(key, mod=mod)
        assert state() == before, key


@pytest.mark.parametrize("mod", [pygame.KMOD_LSHIFT, pygame.KMOD_CAPS, pygame.KMOD_NUM])
def test_shift_and_the_locks_change_no_hotkey(mod):
    t = with_a_selected_tower()
    t.press("s", mod=mod)
    assert not t.world.towers
    t.press("z", mod=CTRL | mod)
    assert t.world.towers


def test_alt_enter_toggles_full_screen_and_builds_nothing(monkeypatch):
    t = Table()
    monkeypatch.setattr(t.app.window, "set_full_screen", lambda wanted: None)
    t.press("1")
    t.hover(t.tile((3, 1)))
    for key, wanted in (("return", True), (pygame.K_KP_ENTER, False)):
        t.press(key, mod=pygame.KMOD_LALT | pygame.KMOD_NUM)
        assert t.app.preferences.settings.full_screen == wanted and not t.world.towers


def test_an_action_can_be_bound_to_a_key_with_a_modifier():
    t = with_a_selected_tower()
    t.app.navigator.act("settings")
    t.frames(2)
    t.tab_to("key:sell")
    t.press("return")
    t.press(pygame.K_LCTRL, "s", mod=CTRL)
    t.press("escape", "escape", "s")
    assert t.app.preferences.keys.label("sell") == "Ctrl+S" and t.world.towers


def sudden_waves():
    """A match whose waves are out in one tick, so that the next can be called at once."""
    content = yard()
    file = content.waves["yard"]
    group = file.waves[0].groups[0].model_copy(update={"count": 1})
    wave = file.waves[0].model_copy(update={"groups": (group,)})
    file = file.model_copy(update={"waves": (wave,) * 5, "countdown": 60})
    return Table(replace(content, waves={"yard": file}))


@pytest.mark.parametrize("speed", [1, 16])
@pytest.mark.parametrize("call", ["key", "call_wave", "gate:A"])
def test_a_call_just_after_the_countdown_has_ended_starts_no_second_wave(call, speed):
    t = sudden_waves()
    events = key_events("n") if call == "key" else click_events(t.point(call))
    while t.match.ctx.timers.left(NEXT_WAVE) > 1:
        t.screen.controller.tick()
    t.screen.controller.speed = speed
    t.frames(3, dt=0.1)
    t.send(*events)
    t.frames(dt=0.1)
    assert t.world.waves.current == 1
    t.screen.controller.speed = 1
    t.frames(6, dt=0.1)
    t.send(*events)
    t.frames(2, dt=0.1)
    assert t.world.waves.current == 2


def test_a_call_just_after_an_automatic_one_starts_no_second_wave():
    t = sudden_waves()
    t.build("sling", (3, 1))
    t.press("a", "n")
    t.run_until(lambda: t.world.waves.current == 2)
    t.press("a")
    t.frames(2, dt=0.1)
    t.press("n")
    t.frames(2, dt=0.1)
    assert t.world.waves.current == 2


def test_a_double_click_calls_one_wave():
    t = sudden_waves()
    for _ in range(2):
        t.click("call_wave")
        t.frames(3, dt=0.1)
    assert t.world.waves.current == 1


def test_a_key_that_is_held_down_calls_one_wave():
    t = sudden_waves()
    for _ in range(20):
        t.send(key_events("n")[0], dt=0.1)
    assert t.world.waves.current == 1


def test_sales_made_while_paused_are_undone_latest_first():
    t = with_a_selected_tower()
    t.world.ledger.tp = 500
    first, second = t.screen.hud.selection.tower, t.build("sling", (5, 1))
    tp = t.world.ledger.tp
    t.press("c", "s", "c", "s")
    assert not t.world.towers
    t.assert_legible()
    t.press("z", mod=WINDOWS_ALTGR)
    t.click("undo_sale")
    assert list(t.world.towers) == [second.id] == [t.screen.hud.selection.tower.id]
    t.press("z", mod=CTRL)
    assert set(t.world.towers) == {first.id, second.id} and t.world.ledger.tp == tp
    assert not t.has("undo_sale")


def test_a_sale_is_final_once_the_match_has_moved_on():
    t = with_a_selected_tower()
    t.press("s", "space")
    t.frames(2, dt=0.1)
    t.press("z", mod=CTRL)
    assert not t.world.towers and not t.has("undo_sale") and t.sees("no sale to undo")


def restart(t):
    t.click("menu")
    t.click("Restart")


def drag_back(t):
    t.press("f3", "f3")
    start = t.ui.rect(t.find("timeline").box).midleft
    t.drag("timeline", start)


FORFEITS = {
    "R": lambda t: t.press("r"),
    "F5": lambda t: t.press("f3", "f5"),
    "Back": lambda t: (t.press("f3", "f3"), t.click("step:back")),
    "timeline": drag_back,
    "restart": restart,
}


def in_the_first_wave(**setup):
    t = Table(**setup)
    t.build("sling", (3, 1))
    t.press("n")
    t.frames(5, dt=0.1)
    return t


@pytest.fixture
def earning(monkeypatch):
    """Makes the test's own config count for the campaign, as the shipped one does."""
    monkeypatch.setattr(Session, "earns", property(lambda session: not session.practice))


@pytest.mark.usefixtures("earning")
@pytest.mark.parametrize("forfeit", FORFEITS)
def test_whatever_forfeits_the_stars_asks_first_and_the_match_waits(forfeit):
    t = in_the_first_wave()
    session = t.screen.controller.session
    FORFEITS[forfeit](t)
    tick = t.match.ticks
    t.frames(3, dt=0.1)
    assert t.has("confirm:yes") and t.match.ticks == tick and session.earns
    t.assert_legible()
    t.click("confirm:yes")
    assert session.practice or t.screen.controller.session is not session


@pytest.mark.usefixtures("earning")
def test_a_stray_r_and_enter_cost_nothing():
    t = in_the_first_wave()
    t.press("r", "r", "return")
    t.frames()
    assert t.screen.controller.session.earns and not t.has("confirm:yes")


@pytest.mark.parametrize("forfeit", FORFEITS)
def test_nothing_is_asked_in_a_match_that_earns_nothing(forfeit):
    t = in_the_first_wave(lives=7)
    session = t.screen.controller.session
    FORFEITS[forfeit](t)
    assert not t.has("confirm:yes")
    assert session.practice or t.screen.controller.session is not session


@pytest.mark.usefixtures("earning")
@pytest.mark.parametrize("forfeit", ["R", "restart"])
def test_nothing_is_asked_before_anything_was_played(forfeit):
    t = Table()
    FORFEITS[forfeit](t)
    assert not t.has("confirm:yes") and t.screen.controller.session.earns


@pytest.mark.usefixtures("earning")
def test_r_asks_after_a_defeat_since_a_retry_still_earns():
    t = Table()
    t.open(session := Session.start(yard(), Setup("yard", lives=1)))
    while not session.match.over:
        session.tick()
    t.until(lambda: t.app.navigator.state == "results", dt=0.5)
    t.press("r")
    assert t.has("confirm:yes") and session.earns
