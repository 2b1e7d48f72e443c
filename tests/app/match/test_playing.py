from dataclasses import replace

import pygame
import pytest

from game.recording.session import Session
from game.sim.commands import Build
from game.sim.setup import Setup
from tests.app.driver import click_events, key_events
from tests.app.match.table import Table, yard


def test_the_mouse_builds_upgrades_sells_and_wins():
    t = Table()
    tower = t.build("sling", (3, 1))
    spare = t.build("sling", (5, 3))
    assert t.world.ledger.tp == 200
    t.click(t.tile((3, 1)))
    t.click("Sling II")
    t.click("Torch")
    t.click("targeting")
    assert (tower.rank, tower.targeting, t.world.ledger.tp) == ("torch", "last", 90)
    t.click(t.tile(spare.cell))
    assert t.sees("Sell +50 coins")
    t.click("sell")
    assert (list(t.world.towers), t.world.ledger.tp) == ([tower.id], 140)
    t.click("call_wave")
    assert t.world.ledger.tp > 140
    t.click("speed:16")
    t.until(lambda: t.match.over, dt=0.1)
    t.frames(4, dt=0.1)
    assert t.sees("Victory!")


def test_the_keyboard_alone_builds_upgrades_sells_and_wins():
    t = Table()
    t.press("1", "up", "left", "left", "left", "return")
    t.press("1", "down", "down", "return")
    first, spare = t.world.towers.values()
    assert (first.cell, spare.cell) == ((3, 1), (3, 3))
    t.press("c", "u", "u", "t")
    assert (first.rank, first.targeting) == ("torch", "last")
    t.press("c", "s")
    assert list(t.world.towers) == [first.id]
    t.press("n", "f", "f", "f", "f")
    assert t.screen.controller.speed == 16
    t.until(lambda: t.world.ledger.sp, dt=0.1)
    t.press("p")
    t.tab_to("perk:root")
    t.press("return", "escape")
    assert t.world.ledger.perks == ["root"]
    t.until(lambda: t.match.over, dt=0.1)
    assert t.match.outcome == "won"


def test_a_card_chosen_with_tab_puts_the_cursor_on_the_board():
    t = Table()
    t.tab_to("build:sling")
    t.press("return", "up", "return")
    assert t.world.tower_on((6, 1))


def test_a_click_on_a_free_tile_offers_the_towers_in_a_ring():
    t = Table()
    t.click(t.tile((0, 0)))
    t.hover("ring:sling")
    assert t.sees("IT CAN BECOME") and not t.faults()
    t.click("ring:folly")
    assert t.sees("more coins") and not t.world.towers
    t.click("ring:sling")
    assert t.world.tower_on((0, 0)) and not t.has("ring:sling")


def test_a_click_that_closes_or_deselects_opens_no_ring():
    t = Table()
    t.build("sling", (3, 1))
    for first in (3, 1), (5, 1):
        t.click(t.tile(first))
        t.click(t.tile((10, 3)))
        assert not t.has("ring:sling") and not t.has("sell")
    t.click(t.tile((10, 3)))
    t.press("escape")
    assert not t.has("ring:sling") and t.app.navigator.state == "playing"


def test_a_click_that_misses_beside_the_docked_inspector_opens_no_ring():
    t = Table()
    t.press("f3", "f3")
    t.click(t.tile((5, 1)))
    assert not t.has("ring:sling")


def test_a_refusal_replaces_the_one_before():
    t = Table()
    t.build("folly", (0, 0))
    t.press("s")
    assert [toast.text for toast in t.ui.toasts.shown] == ["Select a tower first"]


def test_the_pause_menu_opens_the_inspector():
    t = Table()
    t.click("menu")
    t.click("Command inspector")
    assert t.app.navigator.state == "playing" and t.has("timeline")


def test_a_reload_keeps_the_selection_and_the_tool_unless_it_is_gone():
    def edited(**rules):
        return replace(yard(), rules=yard().rules.model_copy(update=rules))

    t = Table()
    tower = t.build("sling", (3, 1))
    t.click(t.tile((3, 1)))
    assert (
        t.screen.controller.reload(edited(refund=0.1))
        and t.screen.hud.selection.tower.id == tower.id
    )
    t.press("2")
    assert (
        t.screen.controller.reload(edited(refund=0.2))
        and t.screen.hud.selection.tool.tower == "drum"
    )
    t.screen.controller.reload(replace(yard(), towers={"sling": yard().towers["sling"]}))
    t.frames()
    assert t.screen.hud.selection.tool is None


def test_an_idle_player_sees_defeat():
    t = Table(lives=1)
    t.run_until(lambda: t.match.over)
    t.frames(4, dt=0.1)
    assert t.sees("Defeat")


def test_the_hash_is_the_same_at_any_speed_drawn_or_not():
    def begin():
        session = Session.start(yard(), Setup("yard"))
        session.give(Build("sling", (3, 1)))
        return session

    def hashes_of(session):
        hashes = {}
        match = session.match
        match.engine.after_tick.append(
            lambda: match.over and hashes.setdefault(match.ticks, match.hash())
        )
        return hashes

    t, endings = Table(), []
    t.resize((320, 180))
    for speed, drawn in ((16, True), (1, True), (1, False), (16, False), (None, False)):
        session = begin()
        hashes = hashes_of(session)
        t.open(session, speed=speed or 1)
        while not session.match.over:
            if drawn:
                t.frames(dt=0.1)
            else:
                t.screen.update(1 / 60) if speed else session.tick()
        endings.append(min(hashes.items()))
    assert len(set(endings)) == 1


def test_a_tower_selected_before_a_restart_cannot_be_sold():
    t = Table()
    old = t.build("sling", (3, 1))
    t.click(t.tile((3, 1)))
    t.app.navigator.act("restart")
    t.frames(2)
    t.screen.controller.session.give(Build("sling", (3, 1)))
    assert list(t.world.towers) == [old.id]
    t.press("s")
    assert not t.has("sell") and t.world.towers


def test_a_rewind_drops_the_selection():
    t = Table()
    t.build("sling", (3, 1))
    t.frames(3, dt=0.1)
    t.click(t.tile((3, 1)))
    t.screen.controller.rewind(t.match.ticks - 2)
    t.press("s")
    assert t.world.towers and t.sees("Select a tower first") and t.sees("Practice")


def test_clicks_land_after_a_resize():
    t = Table()
    t.resize((1500, 700))
    assert t.build("sling", (9, 3))
    target = t.tile((2, 0))
    t.resize((960, 540))
    t.press("1")
    t.app.window.resize((1500, 700))
    t.send(*click_events(target))
    assert t.world.tower_on((2, 0))


@pytest.mark.parametrize("size", [(1280, 720), (1303, 741)])
def test_a_board_at_half_its_resolution_shows_a_tower_where_it_was_clicked(size):
    t = Table()
    t.app.preferences.change(board_resolution="half")
    t.resize(size)
    t.frames(3, dt=0.1)  # The terrain is stretched until the size has held.
    camera, surface = t.screen.view.camera, t.app.window.surface
    tiles = [camera.cell_rect((x, 3)).inflate(-camera.scale // 2, 0) for x in (9, 11)]
    before = [pygame.transform.average_color(surface, tile) for tile in tiles]
    assert t.build("sling", (9, 3))
    t.right_click(t.tile((0, 0)))
    t.frames(8, dt=0.1)
    after = [pygame.transform.average_color(surface, tile) for tile in tiles]
    assert (after[0] != before[0], after[1] != before[1]) == (True, False)


def test_a_paused_match_stands_still_and_still_builds():
    t = Table()
    t.press("space")
    before = t.match.ticks
    assert t.build("sling", (3, 1))
    t.frames(5, dt=0.1)
    assert t.match.ticks == before


def test_losing_the_focus_pauses():
    t = Table()
    t.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert t.screen.controller.paused


def test_shift_builds_several_and_right_click_or_escape_cancels():
    t = Table()
    t.click("build:sling")
    t.send(key_events(pygame.K_LSHIFT, pygame.KMOD_LSHIFT)[0])
    for cell in (3, 1), (4, 1):
        t.click(t.tile(cell))
    t.right_click(t.tile((5, 1)))
    t.click(t.tile((5, 1)))
    t.press("1", "escape")
    t.click(t.tile((6, 2)))
    assert len(t.world.towers) == 2 and t.app.navigator.state == "playing"
    t.press("escape")
    t.frames(2)
    assert t.app.navigator.state == "paused"


def test_every_refusal_says_why():
    t = Table(level="plot")
    t.press("space")
    assert not t.build("folly", (0, 0)) and t.sees("Needs 8700 more coins")
    assert not t.build("sling", (1, 2)) and t.sees("Can't build on the road")
    t.click(t.tile((5, 1)))
    assert not t.build("sling", (5, 2)) and t.sees("That would seal the route")
    t.press("escape", "c", "i")
    assert t.sees("no choice to make yet")


def test_an_ability_is_aimed_and_then_cools_down():
    t = Table()
    t.press("n")
    t.run_until(lambda: len(t.world.enemies) == 3, speed=4)
    t.click("ability:zap")
    t.click(t.tile((2, 2)))
    assert t.world.ledger.killed == 3
    t.press("q")
    assert t.sees("Zap: Ready in 10 s") and t.screen.hud.selection.tool is None


def test_the_match_waits_for_the_perk_tree():
    t = Table(sandbox=True)
    t.click("perks")
    before = t.match.ticks
    t.click("perk:twig")
    assert t.sees("Needs Root first")
    t.click("perk:root")
    t.frames(3, dt=0.1)
    assert (t.match.ticks, t.world.ledger.perks) == (before, ["root"])
    t.click("perks:done")
    t.frames(3, dt=0.1)
    assert t.match.ticks > before


def test_the_automatic_wave_is_called_once_the_field_is_clear_but_never_the_first():
    t = Table()
    t.build("sling", (1, 1))
    t.build("sling", (1, 3))
    t.click("auto_wave")
    t.frames(3, dt=0.1)
    assert t.world.waves.current == 0
    t.press("n")
    t.run_until(lambda: t.world.waves.cleared, speed=4)
    t.frames(2, dt=0.1)
    assert t.world.waves.current == 2


def test_the_badge_at_the_gate_calls_the_wave():
    t = Table()
    t.click("gate:A")
    t.frames(2, dt=0.1)
    assert t.world.waves.current == 1 and not t.has("gate:A")


def test_a_bot_plays_before_each_tick():
    class Counter:
        def __init__(self):
            self.ticks = []

        def play(self, match):
            self.ticks.append(match.ticks)

    t, bot = Table(), Counter()
    t.open(Session.start(yard(), Setup("yard"), bot=bot), speed=4)
    t.frames(2, dt=0.1)
    assert bot.ticks == list(range(t.match.ticks)) and t.sees("Bot")


def test_the_game_is_playable_beside_the_docked_inspector():
    t = Table()
    t.press("f3", "f3")
    tower = t.build("sling", (3, 1))
    t.click(t.tile((3, 1)))
    t.click("Sling II")
    t.click("call_wave")
    t.frames(2, dt=0.1)
    assert (tower.rank, t.world.waves.current) == ("2", 1)
    t.click("sell")
    assert not t.world.towers


def test_an_order_given_inside_a_tick_waits_for_its_end():
    t = Table()
    t.press("f3", "f3", "f8")
    assert t.screen.controller.inside_tick
    assert not t.build("sling", (3, 1)) and t.sees("as soon as the match moves on")
    t.screen.controller.finish_tick()
    assert t.world.tower_on((3, 1))
