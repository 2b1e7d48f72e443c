from dataclasses import replace

import pygame
import pytest

from game.app.match.hud.perk_tree import branches
from game.app.match.hud.see_through import SeeThrough
from game.sim.breeds import Breed
from game.sim.commands import SpawnEnemy
from game.sim.units import cell_at
from game.widgets import Box
from game.widgets.cached_panel import CachedPanel
from tests.app.driver import Driver, Sheet, mouse
from tests.app.launching import shipped
from tests.app.match.table import Table, quarry, yard


def test_a_tower_shows_its_sum_its_meter_and_what_an_upgrade_changes():
    t = Table()
    t.build("sling", (3, 1))
    t.build("drum", (4, 1))
    t.click(t.tile((3, 1)))
    assert t.sees("(10 + 4) × 1.5 = 21") and t.sees("21 › 36") and t.sees("3 › 3.5")
    t.hover((5, 300))
    t.press("n")
    t.run_until(lambda: t.world.waves.cleared, speed=4)
    t.frames(2, dt=0.1)
    assert t.sees("3 kills Hit 60")


def test_a_coming_wave_and_its_enemies_tell_their_numbers():
    t = Table()
    t.hover("listed:2:tin")
    assert t.sees("HP 40") and t.sees("resists 50%") and t.sees("takes +25%")
    t.hover((5, 300))
    t.tab_to("listed:2")
    assert t.sees("2 × Tin") and t.sees("3 bodies, 90 HP") and t.sees("Moth: flies")


def test_pointing_at_an_enemy_describes_it_as_it_is_now():
    t = Table(sandbox=True)
    t.press("space")
    t.screen.controller.session.give(SpawnEnemy(Breed("tin"), 4.5 + 2.5j))
    t.world.enemies.hp[t.world.enemies.alive] = 31
    t.hover(t.tile((4, 2)))
    assert t.sees("31 / 40")
    t.hover(t.tile((0, 0)))
    assert not t.sees("31 / 40")
    t.press("down", "down", "right", "right", "right", "right")
    assert t.sees("31 / 40")


def test_a_boss_gets_a_banner_and_a_bar():
    t = Table(wave=3)
    t.press("n")
    t.frames(8, dt=0.1)
    assert t.sees("Boss wave 3") and t.sees("Ogre 90")
    bar = next(drawn.ink for drawn in t.ui.audit if drawn.text == "90" and drawn.ink.x < 700)
    assert not bar.colliderect(t.ui.rect(t.screen.field_box))


def test_spawns_held_back_by_the_cap_are_announced():
    t = Table(replace(yard(), rules=yard().rules.model_copy(update={"max_enemies": 1})))
    t.press("n")
    t.until(lambda: t.sees("2 more held back: the board is full at 1"), frames=40, dt=0.1)


def test_a_carried_cascade_and_the_sessions_notices_are_shown():
    t = Table()
    t.match.engine.backlog.carry(t.match.ticks, [None] * 7)
    t.screen.controller.session.notify("The replay differs.")
    t.frames()
    assert t.sees("Huge chain reaction!") and t.sees("The replay differs.")


def test_the_level_rises_on_the_bar_only_when_the_orbs_have_landed():
    t = Table(replace(yard(), rules=yard().rules.model_copy(update={"level_xp": 30})))
    t.screen.controller.session.give(SpawnEnemy(Breed("goo"), 4.5 + 2.5j))
    t.press("q")
    t.click(t.tile((4, 2)))
    assert t.world.ledger.level == 2 and t.screen.hud.top_bar.level == 1
    t.until(lambda: t.sees("Perk point!"), frames=40, dt=0.1)
    assert t.screen.hud.top_bar.level == 2 and t.sees("1 perk point")


def test_a_maze_previews_the_route_round_the_tower_in_hand(monkeypatch):
    t, drawn = Table(level="plot"), []
    monkeypatch.setattr(t.screen.view.marks, "route", lambda _, way: drawn.append(way))
    t.press("1")
    t.hover(t.tile((0, 0)))
    assert (5, 2) in map(cell_at, drawn[-1])
    t.hover(t.tile((5, 2)))
    assert (5, 2) not in map(cell_at, drawn[-1]) and (5, 1) in map(cell_at, drawn[-1])
    assert not t.world.towers


def test_a_maze_previews_the_route_round_a_row_of_walls_that_stops_short_of_sealing_it(monkeypatch):
    t, drawn = Table(quarry(), level="paddock"), []
    monkeypatch.setattr(t.screen.view.marks, "route", lambda _, way: drawn.append(way))
    t.press("0")
    t.send(mouse(pygame.MOUSEBUTTONDOWN, t.tile((5, 1))))
    t.send(mouse(pygame.MOUSEMOTION, t.tile((5, 3))))
    assert {cell for cell in map(cell_at, drawn[-1]) if cell[0] == 5} == {(5, 3)}
    assert not t.world.towers


@pytest.mark.parametrize(("level", "lines"), [("meadow", 1), ("forks", 2)])
def test_the_route_is_shown_once_on_each_arm_of_a_fork(monkeypatch, level, lines):
    t, drawn = Table(shipped(), level=level), []
    monkeypatch.setattr(t.screen.view.marks, "route", lambda _, way: drawn.append(way))
    t.frames(1)
    assert len(drawn) == lines


def test_perks_of_any_shape_come_below_what_they_require():
    perk = yard().perks["root"]
    needs = {"last": ("a", "deep"), "deep": ("b",), "other": ("deep",)}
    needs |= dict.fromkeys("abcd", ())
    perks = {key: perk.model_copy(update={"requires": need}) for key, need in needs.items()}
    perks["other"] = perks["other"].model_copy(update={"branch": "Aside"})
    outlines = {
        branch: ["-" * node.depth + node.key for node in nodes]
        for branch, nodes in branches(perks).items()
    }
    assert outlines == {"Tree": ["a", "b", "-deep", "--last", "c", "d"], "Aside": ["other"]}


def test_every_shipped_perk_is_described_in_full_with_no_scrolling():
    t = Table(shipped(), level="meadow")
    t.press("p")
    t.assert_legible()
    assert all(t.sees(perk.blurb) for perk in t.content.perks.values())
    assert t.sees("Needs Heavy Hands too")


def test_a_maze_says_how_much_longer_a_tower_makes_the_route():
    t = Table(level="plot")
    for cell in (3, 2), (7, 2):
        t.build("sling", cell)
    t.press("1")
    t.hover(t.tile((5, 1)))
    assert t.sees("Route +")


def test_a_maze_says_how_much_longer_a_row_of_walls_makes_the_route():
    t = Table(shipped(), level="pasture")
    t.press("0")
    t.send(mouse(pygame.MOUSEBUTTONDOWN, t.tile((8, 4))))
    t.send(mouse(pygame.MOUSEMOTION, t.tile((3, 4))))
    assert t.sees("Route +8 tiles")


def test_a_level_opens_with_what_it_is_about():
    t = Table(shipped(), level="quarry")
    t.frames(4, dt=0.1)
    assert t.sees(t.world.level.blurb)


def test_what_lies_over_a_slime_turns_see_through():
    t = Table()
    t.screen.controller.session.give(SpawnEnemy(Breed("goo"), 4.5 + 2.5j))
    t.frames(dt=0.1)

    def colour_over(cell):
        box, see_through = (
            t.ui.box(t.screen.view.camera.cell_rect(cell)),
            SeeThrough(t.screen.hud.info),
        )
        for _ in range(3):
            t.ui.fill(box, "#000000")
            with see_through.over(t.ui, box):
                t.ui.fill(box, "#ffffff")
        return t.ui.surface.get_at(t.tile(cell)).r

    assert colour_over((4, 2)) < 128 and colour_over((8, 2)) == 255


def test_the_last_of_many_busy_panels_is_not_kept_waiting():
    stills, painted = [CachedPanel() for _ in range(12)], []

    def draw(ui):
        for n, still in enumerate(stills):
            still.draw(ui, Box(n, 0, 1, 1), lambda ui, box: painted.append(box.x), ui.time)

    user = Driver(Sheet(draw, (64, 36)))
    user.frames(30)
    painted.clear()
    user.frames(60)
    assert all(5 <= painted.count(n) <= 12 for n in range(12))


def test_a_kept_panel_never_shows_anything_stale(monkeypatch):
    t = Table()
    t.build("sling", (3, 1))
    t.hover(t.tile((0, 0)))
    t.screen.controller.speed = 8

    def panels():
        picture = t.ui.surface.copy()
        picture.fill(0, t.ui.rect(t.screen.field_box))
        return hash(pygame.image.tobytes(picture, "RGB")), [each.id for each in t.widgets()]

    def paint_afresh(panel, ui, box, paint, shows):
        ui.fill(box, panel._background)
        paint(ui, box)

    checked = 0
    while not t.match.over:
        t.frames(dt=0.1)
        kept = panels()
        with monkeypatch.context() as patch:
            patch.setattr(CachedPanel, "draw", paint_afresh)
            t.ui.run(t.ui.surface, [], 0, t.screen.draw)
        assert kept == panels(), f"at tick {t.match.ticks}"
        checked += 1
    assert checked > 20
