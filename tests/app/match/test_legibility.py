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


def tour(t):
    """Visits each state of the HUD."""
    first = next(iter(t.content.towers))
    site = next(
        (x, y)
        for y, row in enumerate(t.world.level.tiles)
        for x in range(len(row))
        if not t.screen.hand.why_not(Build(first, (x, y)))
    )
    t.world.ledger.tp, t.world.ledger.score = 123_456, 987_654
    yield
    t.press("1")
    t.hover(t.tile(site))
    yield
    t.press("return", "c")
    tower = t.screen.hand.tower
    yield
    while len(ranks := t.content.towers[first].upgrades(tower.rank)) == 1:
        t.screen.session.give(Upgrade(tower.id, ranks[0]))
    t.frames()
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
    t.open(Session.watch(t.screen.session.snapshot()))
    yield


@pytest.mark.parametrize("size", SIZES)
def test_no_text_is_clipped_or_overlaps(size):
    content = shipped()
    t = Table(content, level="meadow", tutorial=True, wave=1)
    t.resize(size)
    for state, _ in enumerate(tour(t)):
        t.frames(2)
        assert not t.faults(), f"state {state}"


@pytest.mark.parametrize(("size", "scale"), [*((size, 1) for size in SIZES), (SIZES[0], 1.2)])
def test_long_names_and_long_lists_break_no_layout(size, scale):
    t = Table(overgrown(), wave=3)
    t.app.change_settings(interface_scale=scale)
    t.resize(size)
    for state, _ in enumerate(tour(t)):
        t.frames(2)
        assert not t.faults(long_names=True), f"state {state}"


def test_the_last_of_many_towers_can_be_reached_docked_or_not():
    t = Table(overgrown())
    t.wheel("build:sling", -20)
    assert t.build("tower_19", (3, 1))
    t.press("f3", "f3")
    for _ in range(3):
        if not t.has("build:tower_19"):
            t.click("more towers")
    assert t.build("tower_19", (4, 1))
