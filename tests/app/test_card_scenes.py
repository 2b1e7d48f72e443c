"""The scenes of the cards: each shows its subject at work, with nothing written for it."""

import pytest

from game.app.showcase.live_scene import LiveScene
from game.app.showcase.subjects import Subject, caption_of
from game.sim.queries import living_enemies
from game.view.art import Art
from tests.app.launching import launch, shipped
from tests.app.match.table import quarry, yard


def played(content, subject, seconds, **options):
    """The scene's match, after that many seconds or at the end of its first run."""
    scene = LiveScene(content, subject, Art([]), **options)
    match = scene.match
    for _ in range(round(seconds * 10)):
        scene.update(0.1)
    return match


@pytest.mark.parametrize("content", [shipped, yard, quarry])
def test_every_subject_of_a_config_has_words_and_stands_in_its_scene(content):
    content = content()
    for table in ("towers", "abilities", "enemies"):
        others = () if content is shipped() else getattr(shipped(), table)
        for key in getattr(content, table).keys() - others:
            world = played(content, Subject(table, key), 0).world
            present = {tower.kind for tower in world.towers.values()}
            present |= {list(content.enemies)[kind] for kind in living_enemies(world).kind}
            assert len(world.enemies) and (key in present or table == "abilities"), key
            assert caption_of(content, Subject(table, key)).text.endswith((".", "!")), key


@pytest.mark.parametrize("subject", [Subject("towers", "boot"), Subject("abilities", "heave")])
def test_a_mods_device_and_shove_throw_slimes_into_a_pit(subject):
    assert played(quarry(), subject, 6).world.ledger.kills["fall"] >= 3


def test_a_splitter_splits_and_a_boss_makes_its_first_move():
    assert played(shipped(), Subject("enemies", "blob"), 5).world.ledger.spawned > 3
    assert played(shipped(), Subject("enemies", "king"), 6).world.ledger.spawned > 1


def test_a_scene_loops_and_uses_only_what_is_offered():
    scene = LiveScene(
        shipped(), Subject("enemies", "zip"), Art([]), offered=[Subject("towers", "cannon")]
    )
    first = scene.match
    for _ in range(102):
        scene.update(0.1)
    assert scene.match is not first
    assert {tower.kind for tower in scene.match.world.towers.values()} == {"cannon"}


def test_the_bestiary_shows_a_card_again_and_esc_closes_only_the_card():
    user = launch(yard())
    user.click("Bestiary")
    user.click("Watch")
    user.frames(5, dt=0.1)
    assert user.has("Got it") and user.app.current_screen().card.scene.match.ticks >= 12
    user.assert_legible([(960, 540)])
    user.press("escape")
    assert not user.has("Got it") and user.app.navigator.state == "bestiary"
