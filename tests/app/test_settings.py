import shutil
from pathlib import Path

import pygame

from game.app.actions import ACTIONS
from game.app.key_bindings import RESERVED, KeyBindings, key_name
from game.widgets import KeyPress
from tests.app.driver import key_events
from tests.app.launching import launch
from tests.app.scenes import start

SAMPLE = Path(__file__).parent / "samples" / "settings-v1.json"


def in_settings():
    user = launch()
    user.click("Settings")
    return user


def test_what_is_changed_on_the_screen_holds_in_the_next_run():
    user = in_settings()
    user.drag("music_volume", (0, 0))
    user.click("Reduce motion")
    user.click("scale")
    again = launch()
    assert again.app.preferences.settings.music_volume == 0
    assert (again.ui.reduced_motion, again.ui.scale) == (True, 1.1)


def test_the_board_is_halved_on_the_largest_screens_until_the_player_chooses():
    user, grains = in_settings(), []
    for _ in range(3):
        grains.append([user.app.preferences.settings.board_grain(rows) for rows in (1440, 2160)])
        user.click("resolution")
    assert grains == [[1, 2], [1, 1], [2, 2]]


def test_settings_of_version_1_still_open(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "settings.json")
    app = launch().app
    assert (app.preferences.settings.volume, app.preferences.settings.difficulty) == (0.25, "hard")
    assert app.preferences.keys.label("call_wave") == "Z"


def test_damaged_settings_are_reported_and_never_overwritten(home):
    home.mkdir()
    damaged = SAMPLE.read_text().replace("1.1", "40")
    (home / "settings.json").write_text(damaged)
    user = in_settings()
    assert user.sees("It is left as it is")
    user.click("Reduce motion")
    assert (user.ui.scale, (home / "settings.json").read_text()) == (1, damaged)


def test_a_rebound_key_works_in_a_match_and_the_old_one_does_not():
    user = in_settings()
    user.click("key:call_wave")
    user.press("z", "escape")
    waves = start(user).controller.match.world.waves
    user.press("n")
    user.frames(2, dt=0.1)
    assert waves.current == 0
    user.press("z")
    user.frames(2, dt=0.1)
    assert waves.current == 1


def test_a_key_rebound_during_a_match_reaches_its_inspector():
    user = launch()
    inspector = start(user).inspector
    user.app.preferences.change(keys={"inspector": "f2"})
    user.press("f2")
    assert inspector.mode.name == "OVERLAY"


def test_taking_another_action_s_key_swaps_the_two_until_reset():
    user = in_settings()
    user.click("key:call_wave")
    user.press("space")
    assert user.app.preferences.settings.keys == {"pause": "n", "call_wave": "space"}
    user.click("Reset keys")
    assert user.app.preferences.keys.label("pause") == "Space"


def test_a_menu_key_cannot_be_bound():
    user = in_settings()
    user.click("key:call_wave")
    user.press("tab", "left shift")
    assert user.sees("Tab works on every screen")
    user.press("escape")
    assert (user.app.navigator.state, user.app.preferences.settings.keys) == ("settings", {})


def test_no_two_actions_share_a_key_and_none_has_a_menu_key():
    keys = [action.key for action in ACTIONS.values()]
    assert len(set(keys)) == len(keys)
    assert not RESERVED & set(keys)


def test_keys_stored_before_an_action_existed_stay_and_that_action_gets_a_free_one():
    stored = {"sell": "v", "upgrade": "s", "ability_1": "z", "pause": "k", "tower_1": "0"}
    keys = KeyBindings(stored)
    assert {name: keys.label(name).lower() for name in stored} == stored
    assert [keys.label(f"ability_{n}") for n in (2, 3)] == ["W", "E"]
    assert len({keys.label(name) for name in ACTIONS}) == len(ACTIONS)


def test_stored_keys_that_make_no_sense_are_passed_over():
    assert KeyBindings({"fly": "x", "sell": "escape"}).changed() == {}


def test_digits_go_by_position_so_that_azerty_needs_no_shift():
    launch()
    assert key_name(KeyPress(ord("é"), pygame.KSCAN_2)) == "2"
    assert key_name(KeyPress(pygame.K_a, pygame.KSCAN_Q)) == "a"


def test_letters_go_by_position_on_a_cyrillic_keyboard():
    launch()
    assert key_name(KeyPress(ord("й"), pygame.KSCAN_Q)) == "q"


def test_full_screen_comes_and_goes_with_its_key_over_any_menu():
    user = in_settings()
    for expected in (True, False):
        user.send(*key_events("f11"))
        user.frames()
        assert user.app.window.full_screen == user.app.preferences.settings.full_screen == expected
    assert user.ui.surface.get_size() == (1280, 720)


def test_on_macos_hints_name_keys_that_work_there(monkeypatch):
    monkeypatch.setattr("game.widgets.input._ON_MAC", True)
    user = in_settings()
    keys = user.app.preferences.keys
    assert (keys.label("full_screen"), keys.label("undo_sale")) == ("Option+Return", "Cmd+Z")
    user.hover("Full screen")
    assert user.sees("Option+Return")
    user.press("return", mod=pygame.KMOD_LALT)
    assert user.app.preferences.settings.full_screen


def test_the_manual_lists_every_usual_key():
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text(encoding="utf-8")
    keys = {action.key.title() for action in ACTIONS.values()} - set("2345678")
    assert [key for key in keys if f"`{key}`" not in manual] == []
