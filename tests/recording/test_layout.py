"""Waves played one at a time against a fixed set of towers."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.content import paths
from game.recording.analysis import layout as layouts
from game.recording.analysis.layout import Layout, WaveResult, verdict
from game.recording.analysis.wave_versions import Version, play_versions
from game.sim.commands import Build, BuyPerk, CallWave, SetTargeting, Upgrade
from game.sim.match import Match, load
from game.sim.setup import Setup
from tests.recording.yard import CONFIG, content

ONE, CROWD = "{enemy: drip, speed: 2}", "{enemy: drip, count: 9, interval: 0, speed: 4, hp: 50}"


@pytest.fixture
def with_waves(tmp_path):
    def loaded(*groups):
        (file := tmp_path / "waves.yaml").write_text("".join(f"- [{each}]\n" for each in groups))
        with patch.object(paths, "CONFIG", CONFIG):
            return load(waves=file, level="meadow")

    return loaded


def defended(*orders):
    match = Match(content(), Setup(sandbox=True))
    for order in (Build("dart", (3, 0)), Build("dart", (5, 0)), *orders):
        match.give(order)
    return match


def played(layout, *contents, **options):
    versions = [Version.of(each, "meadow") for each in contents]
    *_, (share, results) = play_versions(layout, versions, **options)
    assert share == 1
    return results


def test_a_wave_comes_to_what_it_does_in_a_match_with_those_towers_and_perks(with_waves):
    waves = with_waves("{enemy: drip, count: 14, interval: 0.1, speed: 2}")
    orders = [Build("dart", (3, 0)), Upgrade(1, "2"), SetTargeting(1, "closest"), BuyPerk("sharp")]
    match = Match(waves, Setup(sandbox=True))
    for order in orders:
        match.give(order)
    layout = Layout.of(match.world)
    match.give(CallWave())
    while not match.world.waves.cleared:
        match.tick()
    [result] = played(layout, waves).values()
    assert layout.perks == ("sharp",) and 0 < result.leaks == match.world.ledger.leaked < 14
    assert (result.lives, result.reach) == (result.leaks, 1)
    assert Layout.of(match.world) == layout


def test_edited_waves_come_first_and_no_wave_is_played_twice(with_waves):
    layout = Layout.of(defended().world)
    before, after = with_waves(ONE, ONE, ONE), with_waves(ONE, ONE, CROWD)
    results = played(layout, after, before)
    assert [key.number for key in results] == [3, 3, 1, 2]
    now, was, *_ = results.values()
    assert (now.leaks, was.leaks) == (9, 0) and 0 < was.reach < 0.6
    again = played(layout, with_waves(CROWD, ONE, CROWD), after, known=frozenset(results))
    assert [(key.number, result.leaks) for key, result in again.items()] == [(1, 9)]


def test_after_an_enemys_edit_its_waves_come_first(with_waves):
    before = with_waves(ONE, "{enemy: blob, speed: 4}")
    blob = before.enemies["blob"].model_copy(update={"hp": 1})
    after = replace(before, enemies=before.enemies | {"blob": blob})
    assert [key.number for key in played(Layout.of(defended().world), after, before, most=1)] == [
        2,
        2,
    ]


@pytest.mark.parametrize("limit", ["MOST_TICKS", "MOST_BODY_TICKS"])
def test_a_huge_wave_is_cut_short_and_says_so(with_waves, monkeypatch, limit):
    monkeypatch.setattr(layouts, limit, 40)
    waves = with_waves("{enemy: drip, count: 100000, interval: 0.1}")
    [result] = played(Layout.of(defended().world), waves).values()
    assert result.cut_short


def test_a_tower_that_the_edit_has_no_place_for_is_left_out_and_counted(with_waves):
    layout, waves = Layout.of(defended(Build("frost", (1, 0))).world), with_waves(ONE)
    on_the_road = layout.towers[0]._replace(cell=(2, 1))
    waves = replace(waves, towers={k: kind for k, kind in waves.towers.items() if k != "frost"})
    [result] = played(layout._replace(towers=(on_the_road, *layout.towers)), waves).values()
    assert (result.left_out, result.leaks) == (2, 0)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ((5, 5, 1), (1, 10, 1), "harder"),
        ((1, 1, 1), (0, 0, 0.99), "easier"),
        ((0, 0, 0.3), (0, 0, 0.35), "harder"),
        ((0, 0, 0.3), (0, 0, 0.27), "same"),
    ],
)
def test_lives_decide_a_verdict_and_then_a_clear_difference_in_reach(before, after, expected):
    assert verdict(WaveResult(*before), WaveResult(*after)) == expected
