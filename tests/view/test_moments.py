"""The death, the XP and the split."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.view.clock import FASTEST, EffectClock
from game.view.effects.rewards import MOST_NUMBERS, MOST_ORBS, Rewards
from tests.view.stage import ROAD, Stage, content


def test_a_death_lasts_two_and_a_half_seconds():
    stage = Stage()
    bare = stage.look()
    stage.kill(stage.spawn("drip"))
    stage.play(72)
    assert stage.look() != bare
    stage.play(5)
    assert stage.look() == bare


def test_each_damage_kind_has_its_own_death():
    looks = set()
    for kind in content().damage:
        stage = Stage((390, 225))
        stage.kill(stage.spawn("helm"), kind=kind)
        stage.play(6)
        looks.add(stage.look())
    assert len(looks) == len(content().damage)


def test_a_puddle_is_still_there_after_a_seek():
    stage = Stage()
    bare = stage.look()
    stage.kill(stage.spawn("drip"))
    stage.play(45)
    stage.view.reset()
    stage.draw()
    assert stage.look() != bare
    stage.play(32)
    assert stage.look() == bare


def test_a_blob_swells_before_its_children_show():
    stage = Stage()
    bare = stage.window.copy()

    def extent():
        drawn = pygame.mask.from_threshold(stage.window, "black", (1, 1, 1), bare)
        drawn.invert()
        column = pygame.Mask((300, 300), fill=True)
        return drawn.overlap_mask(column, (0, 0)).connected_component().get_bounding_rects()[0]

    blob = stage.spawn("blob")
    stage.view.reduced_motion = True
    stage.play(10)
    whole = extent()
    stage.kill(blob)
    stage.play(5)
    swollen = extent()
    assert swollen.contains(whole.inflate(-2, -2))
    assert swollen.height > whole.height * 1.2


def test_a_kills_xp_is_in_flight_until_its_orbs_land():
    stage = Stage()
    stage.view.xp_target = (400, 0)
    stage.kill(stage.spawn("boulder"))
    stage.play(1)
    assert stage.view.xp_in_flight == stage.world.ledger.wp > 0
    assert not stage.view.xp_glow
    while stage.view.xp_in_flight:
        stage.play(1)
    assert stage.view.xp_glow == 1
    assert "xp" in stage.ear.heard


def test_orbs_end_at_the_bar():
    stage = Stage()
    stage.view.xp_target = target = (700, 5)
    stage.kill(stage.spawn("drip"))
    stage.play(1)
    while stage.view.xp_in_flight:
        overlay = pygame.Surface(stage.window.size, pygame.SRCALPHA)
        stage.view.draw_overlay(overlay)
        stage.draw(dt=1 / 120)
    assert overlay.get_bounding_rect().inflate(20, 20).collidepoint(target)


def test_fifty_deaths_in_one_place_show_as_one_number():
    rewards = Rewards()
    for n in range(50):
        rewards.add(ROAD + n / 50, 2, 3)
    assert [(number.xp, number.tp) for number in rewards.numbers] == [(100, 150)]


kills = st.tuples(st.integers(0, 26), st.integers(0, 15), st.integers(0, 500))


@given(st.lists(st.lists(kills, max_size=12), max_size=8))
def test_numbers_and_orbs_keep_to_their_budget_and_lose_no_xp(frames):
    rewards = Rewards()
    for frame in frames:
        owed = rewards.in_flight + sum(xp for _, _, xp in frame)
        for x, y, xp in frame:
            rewards.add(complex(x, y), xp, 1)
        landed = rewards.advance(0.3)
        assert landed or rewards.in_flight == pytest.approx(owed)
        assert len(rewards.numbers) <= MOST_NUMBERS
        assert len(rewards.orbs) <= MOST_ORBS


@pytest.mark.parametrize(("speed", "seconds"), [(0, 0), (1 / 8, 1 / 8), (1, 1), (16, FASTEST)])
def test_effects_follow_the_games_speed_up_to_a_limit(speed, seconds):
    clock = EffectClock()
    for frame in range(1, 61):
        clock.advance(frame * speed / 2, 1 / 60)
    assert clock.now == pytest.approx(seconds)


def test_a_mass_death_in_a_horde_leaves_every_puddle():
    stage = Stage()
    bare = stage.window.copy()
    for n in range(450):
        stage.spawn("droplet", complex(2.3 + n % 25 * 0.3, 9.2 + n // 25 * 0.09))
    places = [complex(3 + n % 20 * 0.22, 2.3 + n // 20 * 0.35) for n in range(100)]
    stage.kill(*(stage.spawn("droplet", place) for place in places))
    stage.play(20)
    pixels = map(stage.view.camera.pixel, places)
    assert all(stage.window.get_at(pixel) != bare.get_at(pixel) for pixel in pixels)


def test_a_puddle_follows_the_board_when_it_moves():
    stage = Stage()
    stage.kill(stage.spawn("drip"))
    stage.play(60)
    before = stage.look()
    stage.rect.move_ip(8, 6)
    stage.draw()
    assert stage.look() == before
