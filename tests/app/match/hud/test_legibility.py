from dataclasses import replace

import pytest

from game.recording.session import Session
from game.sim.commands import Build, Upgrade
from tests.app.driver import SIZES
from tests.app.launching import shipped
from tests.app.match.table import Table, yard

LONG = "Überlange Schleimschleuder des 史莱姆 mit {0} und [bold]noch viel mehr Wörtern"


def overgrown():
    """Long names everywhere, and more of everything than fits."""

    def renamed(entry, **changes):
        return entry.model_copy(update={"name": LONG, "blurb": LONG * 3} | changes)

    content = yard()
    sling = content.towers["sling"]
    choices = {key: renamed(rank) for key, rank in sling.specialisations.items()}
    towers = {f"tower_{n}": renamed(sling) for n in range(20)}
    root = content.perks["root"]
    return replace(
        content,
        towers={"sling": renamed(sling, specialisations=choices), **towers},
        enemies={key: renamed(enemy) for key, enemy in content.enemies.items()},
        abilities={f"zap_{n}": renamed(content.abilities["zap"]) for n in range(6)},
        perks={f"perk_{n}": renamed(root, branch=f"{n % 7} {LONG}") for n in range(40)},
    )


def tour(t, *, wordy=False):
    """Visits each state of the HUD. Only `wordy` upgrades need a scroll to come into sight."""
    first = next(iter(t.content.towers))
    site = next(
        (x, y)
        for y, row in enumerate(t.world.level.tiles)
        for x in range(len(row))
        if not t.screen.hud.context.orders.why_not(Build(first, (x, y)))
    )
    t.world.ledger.tp, t.world.ledger.score = 123_456, 987_654
    yield
    t.press("1")
    t.hover(t.tile(site))
    yield
    t.press("return", "c")
    tower = t.screen.hud.selection.tower
    yield
    while len(ranks := t.content.towers[first].upgrades(tower.rank)) == 1:
        t.screen.controller.session.give(Upgrade(tower.id, ranks[0]))
    t.frames(dt=0.1)
    if wordy:
        t.wheel("tower sheet", -50)
        t.frames(4, dt=0.1)
    t.hover("upgrade:1")
    yield
    t.press("f3", "f3")
    yield
    t.press("escape")
    yield
    t.press("f3", "p")
    yield
    t.press("p", "n")
    t.frames(8, dt=0.1)
    yield
    t.open(Session.watch(t.screen.controller.session.snapshot()))
    yield


@pytest.mark.parametrize("size", SIZES)
def test_no_text_is_clipped_or_overlaps(size):
    content = shipped()
    t = Table(content, level="meadow", tutorial=True, wave=1)
    t.resize(size)
    for state, _ in enumerate(tour(t)):
        t.frames(2, dt=0.1)
        assert not t.faults(), f"state {state}"


@pytest.mark.parametrize(("size", "scale"), [*((size, 1) for size in SIZES), (SIZES[0], 1.2)])
def test_long_names_and_long_lists_break_no_layout(size, scale):
    t = Table(overgrown(), wave=3)
    t.app.preferences.change(interface_scale=scale)
    t.resize(size)
    for state, _ in enumerate(tour(t, wordy=True)):
        t.frames(2, dt=0.1)
        assert not t.faults(long_names=True), f"state {state}"


def with_towers(count):
    return replace(yard(), towers={f"t{n}": yard().towers["sling"] for n in range(1, count + 1)})


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (12, 1), (13, 2), (30, 3)])
def test_the_build_menu_shows_every_tower_whole(count, pages):
    t, whole = Table(with_towers(count)), set()
    for _ in range(pages):
        cards = [each for each in t.widgets() if each.id.startswith("build:")]
        whole |= {each.id for each in cards if each.seen == pytest.approx(each.box)}
        assert not t.faults() and t.has("tower pages") == (pages > 1)
        t.wheel(cards[0].id, -1)
    assert len(whole) == count


def test_the_last_of_many_towers_is_built_from_the_menu_the_ring_and_the_dock():
    t = Table(with_towers(21))

    def turn_to(card, more):
        for _ in range(3):
            if not t.has(card):
                t.click(more)

    turn_to("build:t21", "tower pages")
    t.build("t21", (3, 1))
    t.click(t.tile((5, 1)))
    turn_to("ring:t21", "more in the ring")
    t.click("ring:t21")
    t.press("f3", "f3")
    turn_to("build:t21", "more towers")
    t.build("t21", (4, 1))
    assert [tower.kind for tower in t.world.towers.values()] == ["t21"] * 3


@pytest.mark.parametrize("scale", [1, 1.2])
def test_toasts_keep_off_the_docked_inspector(scale):
    t = Table()
    t.app.preferences.change(interface_scale=scale)
    t.press("f3", "f3")
    t.ui.toast("Splat! " * 30)
    t.frames(3, dt=0.1)
    lines = [drawn.ink for drawn in t.ui.audit if "Splat!" in drawn.text]
    assert lines and all(map(t.ui.rect(t.screen.field_box).contains, lines))


@pytest.mark.parametrize("lives", [100, 999, 4765, 100_000])
def test_any_number_of_lives_can_be_read_beside_the_docked_inspector(lives):
    t = Table(lives=lives)
    t.world.ledger.tp = 8888
    t.press("f3", "f3")
    t.assert_legible()
