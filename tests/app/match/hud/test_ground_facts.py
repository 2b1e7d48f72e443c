"""The screen tells what the ground does, and what will change in which wave."""

import pytest

from game.content.definitions.waves import WaveFile
from game.sim.commands import CallWave, CrackWall
from game.sim.units import cell_at
from tests.app.match.table import Table
from tests.view.maps import works
from tests.view.stage import content_of


@pytest.fixture
def table():
    return Table(content_of(*works()), "sampler", sandbox=True)


def test_pointing_at_the_ground_tells_what_it_does_and_when_it_changes(table):
    for cell, words in {
        (2, 1): ("Conveyor", "Runs right", "1 tiles/s"),
        (1, 3): ("Slope", "30% faster"),
        (5, 1): ("Gusts", "Blows up", "1 s in every 4"),
        (5, 0): ("Chasm", "takes 9 s", "5 more small slimes"),
        (8, 1): ("Tidal ground", "Floods in wave 2", "washed back"),
        (7, 4): ("Weak wall", "Falls in wave 3", "still take 9"),
        (0, 4): ("Gate B", "Opens in wave 2"),
    }.items():
        table.hover(table.tile(cell))
        assert [each for each in words if not table.sees(each)] == []


def test_a_change_is_listed_with_its_wave_and_announced_when_it_comes(table):
    table.hover("listed:2")
    assert table.sees("The tide comes in") and table.sees("Gate B opens")
    table.hover(table.tile((3, 3)))
    table.match.give(CrackWall((7, 4), 9))
    table.until(lambda: table.sees("The wall falls!"), frames=30)
    table.match.give(CallWave(2))
    table.until(lambda: table.sees("The tide comes in! Gate B opens!"), frames=30)


def test_the_countdown_shows_the_route_over_the_ground_as_it_will_be(monkeypatch):
    level, waves = works()
    first = {"groups": [{"enemy": "drip", "gate": "A"}]}
    waves = WaveFile.model_validate({"waves": [first, first]})
    table, shown = Table(content_of(level, waves), "sampler"), []
    monkeypatch.setattr(table.screen.view.marks, "route", lambda _, way: shown.extend(way))
    table.frames()
    assert (8, 1) in map(cell_at, shown)
    table.match.give(CallWave())
    table.until(lambda: table.world.waves.current and table.match.ticks > 10)
    shown.clear()
    table.frames()
    assert (8, 3) in map(cell_at, shown) and (8, 1) not in map(cell_at, shown)
