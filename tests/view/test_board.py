from typing import get_args

import pygame
import pytest

from game.engine import Stage as Step
from game.sim.behaviors.effects.show import ShowEffect
from game.sim.behaviors.weapons.pulse import PulseWeapon
from game.sim.commands import ApplyStatus, Cast, ClearStatus, Jam, Shield, SpawnAnimation
from game.view.effects.player import EFFECT_STYLES
from game.widgets.theme import TEXT
from tests.view.stage import ROAD, Stage, content


def battle(stage):
    """Every specialisation against every enemy."""
    ranks = [(k, rank) for k, tower in content().towers.items() for rank in tower.specialisations]
    cells = [(x, y) for y in (1, 0, 4) for x in range(2, 10) if y < 4 or x < 6]
    for (kind, rank), cell in zip(ranks, cells, strict=False):
        stage.build(kind, cell, rank)
    for n, enemy in enumerate(content().enemies):
        stage.spawn(enemy, 1.5 + n / 3 + 3j, tier=1 + n % 5)
    for ability in content().abilities:
        stage.match.give(Cast(ability, ROAD))


def outside_is_untouched(stage):
    window = stage.window.copy()
    window.fill("black", stage.rect)
    window.set_colorkey("black")
    return window.get_bounding_rect().size == (0, 0)


@pytest.mark.parametrize("reduced", [False, True])
def test_watching_a_battle_changes_nothing_and_stays_in_its_rectangle(reduced):
    watched, unwatched = Stage(), Stage()
    watched.view.reduced_motion = watched.view.reduced_flashing = reduced
    battle(watched)
    battle(unwatched)
    watched.play(120)
    for _ in range(120):
        unwatched.match.tick()
    assert watched.world.ledger.killed > 5
    assert watched.match.hash() == unwatched.match.hash()
    assert outside_is_untouched(watched)


def test_the_board_can_be_drawn_at_every_step_inside_a_tick():
    stepped, straight = Stage(), Stage()
    battle(stepped)
    battle(straight)
    while stepped.match.ticks < 12 or stepped.match.engine.stage is not Step.IDLE:
        stepped.match.engine.step()
        stepped.draw()
    straight.play(12)
    assert stepped.match.hash() == straight.match.hash()


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (20, 60), (130, 70)])
def test_a_board_of_any_size_can_be_drawn(size):
    stage = Stage(size)
    battle(stage)
    stage.play(25)
    assert outside_is_untouched(stage)


def test_a_slime_is_drawn_between_its_last_two_ticks():
    stage = Stage()
    drip = stage.spawn("drip")
    stage.play(20)
    enemies = stage.world.enemies
    row = enemies.row_of[drip]
    stage.draw(alpha=0.5)
    halfway = (enemies.previous[row] + enemies.position[row]) / 2
    assert stage.view.place_of(stage.match, drip)[0] == pytest.approx(halfway)


def test_a_paused_board_stands_still():
    stage = Stage()
    stage.kill(stage.spawn("blob"))
    stage.play(8)
    for _ in range(60):
        stage.draw()
    before = stage.look()
    stage.draw()
    assert stage.look() == before


def test_a_click_picks_what_is_drawn_under_it():
    stage = Stage()
    drip, wisp = stage.spawn("drip"), stage.spawn("wisp", 10 + 6j)
    tower = stage.build("beacon", (3, 5))
    stage.play(5)
    view, match = stage.view, stage.match
    for enemy in (drip, wisp):
        assert view.enemy_at(match, view.camera.pixel(view.place_of(match, enemy)[0])) == enemy
    on_tower = view.camera.pixel(tower.at)
    assert (view.tower_at(match, on_tower), view.enemy_at(match, on_tower)) == (tower.id, None)
    assert (view.tower_at(match, (0, 0)), view.enemy_at(match, (0, 0))) == (None, None)


def test_every_status_and_a_shield_look_different():
    stage, looks = Stage(), set()
    drip = stage.spawn("drip")
    stage.play(8)
    for status in content().statuses:
        stage.match.give(ApplyStatus((drip,), status))
        stage.draw()
        looks.add(stage.look())
        stage.match.give(ClearStatus((drip,), status))
    for share in (0, 0.5):
        stage.match.give(Shield((drip,), share))
        stage.draw()
        looks.add(stage.look())
    assert len(looks) == len(content().statuses) + 2


def test_a_jammed_tower_shows_it():
    stage = Stage()
    tower = stage.build("dart", (3, 5))
    stage.play(30)
    working = stage.look(tower.at)
    stage.match.give(Jam((tower.id,), 0.5))
    stage.play(1)
    assert stage.look(tower.at) != working
    stage.play(20)
    assert stage.look(tower.at) == working


def test_every_animation_that_yaml_can_name_has_a_recipe():
    shows = get_args(ShowEffect.model_fields["name"].annotation)
    pulses = get_args(PulseWeapon.model_fields["look"].annotation)
    assert {*shows, *pulses} <= set(EFFECT_STYLES)


@pytest.mark.parametrize("recipe", [*EFFECT_STYLES, "added_later"])
def test_an_animation_shows_and_then_leaves_no_trace(recipe):
    stage = Stage((390, 225))
    bare = stage.look()
    name, _, tint = recipe.partition(" ")
    stage.match.give(SpawnAnimation(name, ROAD, 0.5, 1, "", tint, 0, 1, (ROAD - 1, ROAD + 1)))
    stage.play(5)
    assert stage.look() != bare
    stage.play(30, ticks_a_frame=3)
    assert stage.look() == bare


def test_a_warning_follows_its_speaker_and_ends_with_it():
    stage = Stage()
    bare = stage.look(tiles=5)
    drip = stage.spawn("drip")
    stage.play(8)
    silent = stage.look(tiles=5)
    stage.match.give(SpawnAnimation("warning", 0j, 9, 2, entity=drip, text="Leap\0!\n{0} 跳"))
    stage.draw()
    assert stage.look(tiles=5) != silent
    stage.kill(drip)
    stage.play(90)
    assert stage.look(tiles=5) == bare


def test_the_bubbles_of_speakers_side_by_side_do_not_cover_each_other():
    def lettered_pixels(speakers):
        stage = Stage()
        drips = [stage.spawn("drip", ROAD + 0.1 * n) for n in range(3)]
        for drip in drips[:speakers]:
            stage.match.give(SpawnAnimation("speech", 0j, 9, entity=drip, text="Bow to me!"))
        stage.draw()
        return pygame.mask.from_threshold(stage.window, pygame.Color(TEXT), (1, 1, 1)).count()

    none, one, three = map(lettered_pixels, (0, 1, 3))
    assert one > none and three - none == pytest.approx(3 * (one - none), rel=0.03)


def test_every_slime_of_a_horde_is_drawn():
    stage = Stage()
    bare = stage.window.copy()
    for n in range(500):
        stage.spawn("droplet", complex(2.3 + n % 25 * 0.3, 9.2 + n // 25 * 0.09))
    stage.play(3)
    enemies = stage.world.enemies
    pixels = map(stage.view.camera.pixel, enemies.position[enemies.alive])
    assert all(stage.window.get_at(pixel) != bare.get_at(pixel) for pixel in pixels)
    assert outside_is_untouched(stage)


def test_each_event_sounds_once_however_often_it_is_observed():
    stage = Stage()
    stage.build("dart", (3, 5))
    stage.kill(stage.spawn("drip"), stage.spawn("drip"))
    stage.view.observe(stage.match)
    stage.view.observe(stage.match)
    stage.play(1)
    assert stage.ear.heard == ["build", "pop"]


def test_marks_show_and_stay_in_the_boards_rectangle():
    stage = Stage()
    marks, window = stage.view.marks, stage.window
    for mark in (
        lambda: marks.range_ring(window, 0j, 4),
        lambda: marks.ghost(window, (0, 0), "dart", "1", 3, valid=False),
        lambda: marks.route(window, [-2 + 0j, -2 + 0j, 5 + 0j]),
        lambda: marks.cell(window, (0, 0)),
        lambda: marks.selection(window, 0j, 1),
        lambda: marks.aim(window, 0j, 2, "meteor"),
    ):
        stage.draw()
        before = pygame.image.tobytes(window, "RGB")
        mark()
        assert pygame.image.tobytes(window, "RGB") != before
        assert outside_is_untouched(stage)


def test_what_a_busy_tick_in_a_horde_puts_off_comes_in_the_next_frame():
    stage = Stage()
    crowd = [stage.spawn("mite", ROAD + n / 200, speed=0.01) for n in range(500)]
    stage.play(40)
    stage.ear.heard.clear()
    stage.kill(*crowd[:60])
    stage.view.observe(stage.match)
    stage.draw()
    assert not stage.view.detail.refreshes
    assert stage.ear.heard == []
    stage.draw()
    assert stage.view.detail.refreshes
    assert "pop" in stage.ear.heard


def test_a_small_crowd_never_has_its_effects_put_off():
    stage = Stage()
    stage.kill(*[stage.spawn("mite", ROAD + n / 50) for n in range(60)])
    stage.view.observe(stage.match)
    stage.draw()
    assert "pop" in stage.ear.heard


@pytest.mark.parametrize(("enemy", "barred"), [("mite", True), ("droplet", False)])
def test_a_body_much_narrower_than_a_health_bar_has_none(enemy, barred):
    stage = Stage()
    slime = stage.spawn(enemy)
    stage.play(8)
    whole = stage.look()
    stage.world.enemies.hp[stage.world.enemies.row_of[slime]] /= 2
    stage.draw()
    assert (stage.look() != whole) == barred


def test_a_health_bar_does_not_cover_the_face_of_the_slime_behind():
    stage = Stage()
    front, behind = stage.spawn("drip"), stage.spawn("blob", ROAD + 2)
    stage.play(20)
    enemies = stage.world.enemies
    face = enemies.position[enemies.row_of[front]] - 0.55j
    enemies.position[enemies.row_of[behind]] = face
    stage.draw(dt=0)
    whole = stage.look(face, tiles=0.3)
    enemies.hp[enemies.row_of[front]] /= 2
    stage.draw(dt=0)
    assert max(abs(a - b) for a, b in zip(stage.look(face, tiles=0.3), whole, strict=True)) < 10
