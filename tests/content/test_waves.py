"""The wave language, with figures worked out by hand."""

import math

import pytest

from game.content.definitions.plans import Stream
from game.content.definitions.waves import count_enemies
from tests.content.small import WAVES


@pytest.fixture
def waves(mod):
    return lambda text: mod.write(WAVES, text).load().waves_of("meadow")


def starts(file):
    return [stream.start for stream in file.plan(1, seed=1).streams]


def test_groups_run_side_by_side(mod):
    plan = mod.load().waves_of("meadow").plan(1, seed=1)
    assert (plan.number, plan.name, plan.reward) == (1, "First drops", 25)
    assert plan.streams == (
        Stream(("drip",), 12, interval=0.5),
        Stream(("blob",), 3, start=4, tier=2, gate="A"),
    )


def test_a_sequence_starts_each_group_one_interval_after_the_one_before(waves):
    groups = "[{enemy: drip, count: 4, interval: 2}, {enemy: zip, delay: 3}, {enemy: blob}]"
    assert starts(waves(f"- {{sequence: true, groups: {groups}}}")) == [0, 11, 12]


def test_one_group_can_follow_while_others_run_beside(waves):
    text = "- [{enemy: drip, count: 7, burst: 3}, {enemy: zip, follows: true}, {enemy: blob}]"
    assert starts(waves(text)) == [0, 3, 0]


def test_repeats_are_a_pause_apart(waves):
    assert starts(waves("- [{enemy: drip, count: 2, delay: 1, repeat: 3, pause: 5}]")) == [1, 8, 15]


def test_only_the_last_repeat_signals_and_a_follower_waits_for_the_same_event(waves):
    file = waves(
        "- [{enemy: drip, repeat: 2, signal: Go On}, {enemy: zip, when: go_on, delay: 2},"
        " {enemy: blob, follows: true}]"
    )
    assert [(s.signal, s.when, s.start) for s in file.plan(1, 1).streams] == [
        (None, None, 0),
        ("go_on", None, 1),
        (None, "go_on", 2),
        (None, "go_on", 3),
    ]


def test_a_wave_overrides_the_files_countdown_and_start(waves):
    file = waves(
        "countdown: 7\nstart: clear\nwaves: [&w [{enemy: drip}], *w,"
        " {countdown: 0, start: countdown, groups: *w}]"
    )
    plans = [file.plan(number, 1) for number in (1, 2, 3, 4)]
    assert [plan.countdown for plan in plans] == [25, 7, 0, 7]
    assert [plan.after_clear for plan in plans] == [True, True, False, True]


def test_a_mix_keeps_its_weights_and_the_seed_decides_the_order(waves):
    file = waves("- [{mix: {drip: 3, zip: 1}, count: 40}]")
    assert file.plan(1, 5) == file.plan(1, 5) != file.plan(1, 6)
    for seed in range(20):
        assert count_enemies(file.plan(1, seed)) == {("drip", 1): 30, ("zip", 1): 10}


def test_a_rare_kind_in_a_small_mix_comes_on_its_share_of_seeds(waves):
    file = waves("- [{mix: {drip: 9, zip: 1}, count: 2}]")
    assert 70 < sum(count_enemies(file.plan(1, seed))["zip", 1] for seed in range(500)) < 130


def test_a_million_is_counted_without_being_listed(waves):
    plan = waves("- [{mix: {drip: 1, zip: 1}, count: 1000000, tier: 2}]").plan(1, 1)
    assert len(plan.streams[0].enemies) == 500
    assert count_enemies(plan) == {("drip", 2): 500_000, ("zip", 2): 500_000}


def test_an_endless_group_joins_from_until_every(mod):
    file = mod.load().waves_of("forks")
    assert [n for n in range(3, 20) if ("blob", 1) in count_enemies(file.plan(n, 1))] == [
        4,
        6,
        8,
        10,
    ]


def test_endless_growth_compounds_up_to_its_cap(waves):
    file = waves(
        "waves: [[{enemy: drip}]]\nendless: {reward: 9, growth: {count: 100%, hp: 0.5},"
        " cap: {count: 4, hp: 3}, groups: [{enemy: zip, count: 10, hp: 2}]}"
    )
    streams = [file.plan(number, 1).streams[0] for number in (2, 3, 4, 5)]
    assert [s.total for s in streams] == [10, 20, 40, 40]
    assert [s.hp for s in streams] == [2, 3, 4.5, 6]
    assert [s.interval for s in streams] == [1, 0.5, 0.25, 0.25]
    assert file.plan(2, 1).reward == 9


def test_without_endless_rules_the_later_half_comes_back_stronger(waves):
    file = waves("[[{enemy: drip}], [{enemy: drip}], [{enemy: zip}], [{enemy: blob}]]")
    assert {file.plan(n, 1).streams[0].enemies for n in range(5, 40)} == {("zip",), ("blob",)}
    assert file.plan(6, 1).streams[0].hp == pytest.approx(1.12**2)


def test_no_factor_overflows(waves):
    file = waves(
        "waves: [[{enemy: drip, count: 1e6, hp: 1e6x, speed: 10x, reward: 1e6x}]]\n"
        "endless: {growth: {count: 100%, hp: 100%, speed: 100%, reward: 100%}}"
    )
    [stream] = file.plan(10**12, 1).streams
    assert (stream.total, stream.hp, stream.speed, stream.reward) == (1e6, 1e6, 10, 1e6)
    assert math.isfinite(stream.interval)


def test_there_is_no_wave_0(mod):
    with pytest.raises(ValueError, match="count from 1"):
        mod.load().waves_of("meadow").plan(0, 1)
