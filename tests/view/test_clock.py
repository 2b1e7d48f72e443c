from game.view.clock import EffectClock


def racing(ticks_by_frame):
    clock, tick, seen = EffectClock(), 0, []
    for ticks in ticks_by_frame:
        tick += ticks
        clock.advance(tick, 1 / 60)
        seen.append(clock.racing)
    return seen


def test_one_frame_that_catches_up_is_no_race():
    assert not any(racing([2] * 30 + [6] + [2] * 30))


def test_a_race_outlasts_one_slow_frame_and_ends_soon_after_a_pause():
    seen = racing([8] * 30 + [1] + [8] * 30 + [0] * 12)
    assert all(seen[15:61])
    assert not seen[-1]
