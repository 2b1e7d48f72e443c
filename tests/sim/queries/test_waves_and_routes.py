import pytest

from game.sim.commands import CallWave
from game.sim.match import Match, load
from game.sim.queries import enemies_to_beat
from game.sim.queries.routes import GateRoutes
from game.sim.queries.wave_previews import WavePreviews
from game.sim.queries.waves import debuts, last_spawn
from game.sim.setup import Setup

LEVEL = """\
name: Lane
map: |
  ..........
  A########*
  .#........
  B#........
"""
WAVES = """\
waves:
  - groups: [{enemy: drip, count: 5, interval: 2, delay: 1, gate: A}]
  - groups: [{enemy: zip, count: 2, gate: B}, {enemy: drip, count: 3}]
"""


@pytest.fixture
def match(tmp_path):
    for folder, text in (("levels", LEVEL), ("waves", WAVES)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "lane.yaml").write_text(text)
    return Match(load(tmp_path), Setup("lane"))


def test_a_preview_counts_each_kind_and_names_who_leads_at_each_gate(match):
    previews = WavePreviews(match.world)
    assert (list(previews.coming()), previews.of(2).kinds) == ([1, 2], {"zip": 2, "drip": 3})
    leaders = [previews.of(wave).leader_at(gate) for wave in (1, 2) for gate in "AB"]
    assert leaders == ["drip", None, "drip", "zip"]


def test_a_wave_file_tells_when_each_kind_first_comes_and_a_group_when_it_ends(match):
    assert debuts(match.content.waves_of("lane")) == {"drip": 1, "zip": 2}
    assert last_spawn(match.world.plan(1).streams[0]) == 9


def test_the_enemies_to_beat_include_those_yet_to_be_sent(match):
    match.give(CallWave())
    while len(match.world.enemies) < 2:
        match.tick()
    assert enemies_to_beat(match.world) == 5


def test_each_gate_has_a_route_that_a_tower_off_the_road_does_not_change(match):
    routes = GateRoutes(match.world)
    assert [route[0] for route in routes.walks()] == [0.5 + 1.5j, 0.5 + 3.5j]
    assert routes.detour((5, 0)) == 0
