"""The death, the XP and the split."""

from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.view.clock import FASTEST, EffectClock
from game.view.effects.rewards import MOST_NUMBERS, MOST_ORBS, Rewards
from game.view.scene import Scene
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


def horde(stage):
    for n in range(450):
        stage.spawn("droplet", complex(2.3 + n % 25 * 0.3, 9.2 + n // 25 * 0.09), speed=0.01)


def test_a_mass_death_in_a_horde_leaves_every_puddle():
    stage = Stage()
    bare = stage.window.copy()
    horde(stage)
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


def test_a_horde_keeps_every_puddle_when_the_board_is_resized():
    stage = Stage()
    horde(stage)
    for n, kind in enumerate(list(content().damage) * 4):
        place = complex(3 + n % 5 * 0.7, 2.3 + n // 5 * 0.4)
        stage.kill(stage.spawn(("drip", "helm", "mite")[n % 3], place), kind=kind)
        stage.play(1)
    stage.play(30)
    for _ in range(60):
        stage.draw()
    stage.rect.size = 650, 375
    stage.draw()
    at_once = stage.look()
    for _ in range(60):
        stage.draw()
    assert stage.look() == at_once


def written(stage, rewards):
    """The rectangle of each line of lettering."""
    rects = []

    class Paper(pygame.Surface):
        def blit(self, words, place):
            rects.append(words.get_bounding_rect().move(place[0], place[1]))

    view = stage.view
    rewards.draw_numbers(
        Scene(Paper((1, 1)), view.camera, None, 0, 0, 1, view.detail, False, False)
    )
    return rects


@pytest.mark.parametrize("places", [[5 + 0.2j], [0.1 + 3j, 2.2 + 3j], [0.5j, 2.6j, 2.1 + 0.5j]])
def test_floating_numbers_never_print_over_each_other(places):
    stage, rewards = Stage(), Rewards()
    for place in places:
        rewards.add(place, 12_345, 678)
    for _ in range(9):
        rewards.advance(0.101)
        rects = written(stage, rewards)
        assert not any(a.inflate(0, -6).colliderect(b) for a, b in combinations(rects, 2))
        assert all(map(stage.rect.contains, rects))
    assert rects and rewards.in_flight == 12_345 * len(places)
