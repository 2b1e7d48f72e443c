"""The death, the XP and the split."""

from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.commands import SpawnAnimation
from game.view.clock import FASTEST, EffectClock
from game.view.effects.deaths import DEATH_STYLES
from game.view.effects.rewards import MOST_NUMBERS, MOST_ORBS, Rewards
from game.view.scene import Scene
from game.view.sprites import Sprites
from tests.view.stage import ART, ROAD, Stage, content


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


def die(stage, cause):
    how = {"tint": cause} if cause in content().damage else {"delivery": cause}
    stage.match.give(SpawnAnimation("death", ROAD, 2.5, 0.4, "drip", heading=1, **how))


def drawn_on(stage, bare):
    """The rectangle of the largest thing that has been drawn since `bare` was copied."""
    drawn = pygame.mask.from_threshold(stage.window, "black", (1, 1, 1), bare)
    drawn.invert()
    column = pygame.Mask((300, 300), fill=True)
    return drawn.overlap_mask(column, (0, 0)).connected_component().get_bounding_rects()[0]


@pytest.mark.parametrize("cause", DEATH_STYLES)
def test_a_body_is_still_changing_two_seconds_after_any_death(cause):
    stage = Stage()
    bare = stage.look()
    die(stage, cause)
    looks = {bare}
    for _ in range(4):
        stage.play(15)
        looks.add(stage.look())
    stage.play(17)
    assert len(looks) == 5 and stage.look() == bare


def test_a_slammed_body_is_flat_against_the_wall_and_slides_down_it():
    stage = Stage()
    bare = stage.window.copy()
    die(stage, "slam")
    stage.play(20)
    stuck = drawn_on(stage, bare)
    stage.play(35)
    assert stuck.height > 1.5 * stuck.width
    assert stuck.left >= stage.view.camera.pixel(ROAD)[0]
    assert drawn_on(stage, bare).centery > stuck.centery + 8


def test_a_corpse_never_hides_a_living_slime():
    alone, trampling = Stage(), Stage()
    for stage in (alone, trampling):
        stage.spawn("boulder", speed=0.001)
    die(trampling, "physical")
    for stage in (alone, trampling):
        stage.play(25)
    pairs = zip(alone.look(tiles=0.4), trampling.look(tiles=0.4), strict=True)
    # Scaling leaves a sprite a shade short of opaque.
    assert max(abs(one - other) for one, other in pairs) < 6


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

    blob = stage.spawn("blob")
    stage.view.reduced_motion = True
    stage.play(10)
    whole = drawn_on(stage, bare)
    stage.kill(blob)
    stage.play(5)
    swollen = drawn_on(stage, bare)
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


def test_an_orb_starts_at_the_corpse_and_the_bar_counts_what_lands():
    stage = Stage()
    stage.view.xp_target = (700, 5)
    stage.kill(stage.spawn("boulder"))
    overlay = pygame.Surface(stage.window.size, pygame.SRCALPHA)
    while not overlay.get_bounding_rect():
        stage.play(1)
        stage.view.draw_overlay(overlay)
    assert overlay.get_bounding_rect().inflate(8, 8).collidepoint(stage.view.camera.pixel(ROAD))
    rewards = Rewards()
    for place in (1, 9):
        rewards.add(place, 7, 0)
        rewards.advance(0.5)
    for _ in range(3):
        rewards.advance(0.5)
    assert rewards.tally == 14


def test_a_number_stands_clear_of_the_slimes():
    stage, rewards = Stage(), Rewards()
    places = [ROAD, ROAD - 0.9j, ROAD + 0.9j]
    for place in places:
        stage.spawn("drip", place)
    rewards.add(ROAD, 0, 12)
    rewards.advance(0.6)
    [number] = written(stage, rewards)
    assert not any(number.inflate(14, 14).collidepoint(stage.view.camera.pixel(p)) for p in places)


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
    assert [number.tp for number in rewards.numbers] == [150]
    assert len(rewards.orbs) <= 2 and rewards.in_flight == 100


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


def test_a_boss_does_not_wait_behind_a_mass_death_to_melt():
    stage = Stage()
    horde(stage)
    stage.play(5)
    bare = stage.look(tiles=1)
    for subject, place in [("droplet", ROAD + 6)] * 200 + [("king", ROAD)]:
        stage.match.give(SpawnAnimation("death", place, 2.5, 0.4, subject))
    stage.play(4)
    assert stage.look(tiles=1) != bare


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
        Scene(Paper((1, 1)), view.camera, Sprites(ART), 0, 0, 1, view.detail, False, False),
        stage.world,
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
    assert rects and sum(number.tp for number in rewards.numbers) == 678 * len(places)
