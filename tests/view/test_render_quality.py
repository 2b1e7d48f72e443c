"""The policy that turns the load into a level of detail."""

import pytest

from game.view.clock import EffectClock
from game.view.render_quality import Detail, RenderQuality

FRAME = 1 / 60
FULL = Detail()


def details(frames):
    """The detail of each frame, given as its bodies, its ticks, and its commands and events."""
    clock, quality, tick, tickets, seen = EffectClock(), RenderQuality(0), 0, 0, []
    for bodies, ticks, work in frames:
        tick, tickets = tick + ticks, tickets + work
        clock.advance(tick, FRAME)
        seen.append(quality.choose(bodies, clock.pace, tickets, FRAME))
    return seen


def steady(bodies, ticks):
    return details([(bodies, ticks, 10)] * 30)[-1]


def racing(ticks_by_frame):
    return [not each.wobble for each in details((10, ticks, 0) for ticks in ticks_by_frame)]


@pytest.mark.parametrize("speed", [0, 1, 2, 4])
def test_an_ordinary_fight_has_full_detail(speed):
    assert steady(400, speed / 2) == FULL


def test_one_frame_that_catches_up_is_no_race():
    assert not any(racing([2] * 30 + [6] + [2] * 30))


def test_a_race_outlasts_one_slow_frame_and_ends_soon_after_a_pause():
    seen = racing([8] * 30 + [1] + [8] * 30 + [0] * 12)
    assert all(seen[15:61])
    assert not seen[-1]


def test_a_horde_or_a_flood_ends_at_fewer_bodies_than_it_starts_at():
    seen = details((bodies, 1, 0) for bodies in (400, 401, 301, 1200, 1201, 1001, 1000, 300, 400))
    assert [each.stamp_below for each in seen] == [0, 0.2, 0.2, 0.2, 0.3, 0.3, 0.2, 0, 0]


def test_a_horde_thins_the_effects_and_keeps_what_tells_of_a_large_slime():
    horde = steady(2000, 1)
    assert horde.floor_seconds and horde.burst_particles < FULL.burst_particles
    assert (horde.health_bars, horde.status_badges) == (FULL.health_bars, FULL.status_badges)
    assert horde.wobble and horde.splits and horde.hit_flashes


def test_a_race_drops_small_motions_and_stamps_nobody():
    race = steady(10, 8)
    assert not (race.wobble or race.splits or race.hit_flashes or race.status_badges)
    assert 0 < race.health_bars < FULL.health_bars
    assert race.stamp_below == 0


def test_a_horde_in_a_race_has_the_lower_of_each_limit():
    horde, race, both = steady(2000, 1), steady(10, 8), steady(2000, 8)
    for limit in ("health_bars", "line_effects", "burst_particles", "stain_particles"):
        assert getattr(both, limit) == min(getattr(horde, limit), getattr(race, limit))
    assert both.stamp_below == horde.stamp_below


@pytest.mark.parametrize(("bodies", "ticks", "put_off"), [(10, 1, 0), (500, 1, 3), (10, 8, 3)])
def test_busy_ticks_put_work_off_only_under_load_and_never_for_long(bodies, ticks, put_off):
    seen = details([(bodies, ticks, 10)] * 30 + [(bodies, ticks, 500)] * 4)
    assert [each.refreshes for each in seen[29:]] == [True] + [False] * put_off + [True] * (
        4 - put_off
    )


def test_work_that_is_always_heavy_is_not_busy():
    assert all(each.refreshes for each in details([(500, 1, 500)] * 120)[60:])
