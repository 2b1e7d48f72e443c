"""The wave editor, used with the mouse, and the file that it leaves."""

import pygame

from tests.app.driver import mouse
from tests.app.workshop.editor.using import WAVES, editing, saved, seconds_along, undo, write_mod

BLOBS = "      - {type: blob, amount: 2}  # they split\n"


def test_a_group_is_dragged_stretched_copied_added_and_deleted(mod):
    driver = editing(mod, page="waves")
    driver.click("wave:2")
    driver.drag("lane:1:end", seconds_along(driver, "lane:1:end", 2))
    driver.drag("lane:1:bar", seconds_along(driver, "lane:1:bar", 4))
    moved = BLOBS.replace("2}", "2, interval: 3, delay: 4}")
    assert saved(driver, mod, "waves") == WAVES.replace(BLOBS, moved)
    driver.click("group:copy")
    driver.click("group:count:plus")
    copy = moved.replace("amount: 2", "amount: 3")
    assert saved(driver, mod, "waves") == WAVES.replace(BLOBS, moved + copy)
    driver.click("group:delete")
    x, y = seconds_along(driver, "lane:1:bar", -0.5)
    driver.drag("slime:drip", (x, y + 20))
    assert saved(driver, mod, "waves").endswith(
        moved + "      - {type: drip, amount: 10, delay: 5}\n"
    )
    assert not driver.faults()


def test_a_bar_that_is_dragged_away_and_back_leaves_no_trace(mod):
    driver = editing(mod, page="waves")
    home, away = driver.point("lane:0:bar"), seconds_along(driver, "lane:0:bar", 5)
    driver.send(mouse(pygame.MOUSEBUTTONDOWN, home), mouse(pygame.MOUSEMOTION, away))
    driver.frames(1)
    assert driver.sees("delay: 5")
    driver.send(mouse(pygame.MOUSEMOTION, home), mouse(pygame.MOUSEBUTTONUP, home))
    driver.click("undo")
    assert driver.sees("Saved") and driver.sees("There is nothing to undo.")


def test_a_shared_value_says_who_shares_it_and_can_be_changed_for_one(mod):
    driver = editing(mod, page="waves")
    driver.click("wave:2")
    driver.hover("group:interval:label")
    assert driver.sees("Shared with group 1 of wave 1, through &pack.")
    driver.click("group:interval:plus")
    assert driver.sees("That also changed group 1 of wave 1, through &pack.")
    assert saved(driver, mod, "waves") == WAVES.replace("1000ms", "1100ms")
    driver.click("Only this one")
    assert saved(driver, mod, "waves") == WAVES.replace("*pack", "{<<: *pack, interval: 1100ms}")
    undo(driver)
    assert saved(driver, mod, "waves") == WAVES


def test_waves_are_added_reordered_and_given_a_copy_of_a_group(mod):
    driver = editing(mod, page="waves")
    driver.click("Add wave")
    driver.click("wave:2")
    driver.drag("lane:1:bar", "wave:3")
    driver.drag("wave:3", "wave:1")
    new = "  - reward: 15\n    groups:\n      - {type: drip, amount: 10}\n"
    new += "      - {type: blob, amount: 2}\n"
    assert saved(driver, mod, "waves") == WAVES.replace("waves:\n", "waves:\n" + new)


def test_a_typed_value_that_the_game_cannot_read_is_refused(mod):
    driver = editing(mod, page="waves")
    driver.wheel("group:count", -9)
    driver.click("group:mix")
    driver.type("{blbo: 2}")
    driver.press("return")
    assert driver.sees("did you mean `blob`") and saved(driver, mod, "waves") == WAVES


def test_a_file_that_extends_another_gains_only_the_wave_that_is_edited(tmp_path):
    under = write_mod(tmp_path / "under")
    (top := tmp_path / "top" / "waves").mkdir(parents=True)
    (top / "yard.yaml").write_bytes(b"extends: yard\n")
    driver = editing((under, top.parent), page="waves")
    driver.click("wave:2")
    for _ in range(2):
        driver.click("wave:reward:minus")
    driver.click("lane:1:bar")
    driver.click("group:count:plus")
    assert saved(driver, top.parent, "waves") == (
        "extends: yard\nwaves:\n  2:\n    reward: 0\n    groups:\n"
        "      - {type: drip, amount: 5, interval: 1000ms}\n      - {type: blob, amount: 3}\n"
    )


def test_an_edit_keeps_what_the_short_forms_mean(tmp_path):
    waves = "- say: Hello\n  enemies: {drip: 1-3, blob: 2}\n"
    waves += "- [{enemy: drip, gate: [A, A], when: {lives: 1}}]\n"
    mod = write_mod(tmp_path / "short", waves=waves)
    driver = editing(mod, page="waves")
    assert driver.sees("1 to 3 × Drip") and driver.sees("Hello")
    driver.drag("lane:0:end", seconds_along(driver, "lane:0:end", 2))
    driver.click("wave:2")
    assert driver.sees("on 1 life left")
    driver.click("group:delay:plus")
    assert saved(driver, mod, "waves") == (
        "- say: Hello\n  enemies: {drip: 3-5, blob: 2}\n"
        "- [{enemy: drip, delay: 0.5, gate: [A, A], when: {lives: 1}}]\n"
    )
    assert not driver.faults()


def test_a_typed_value_is_kept_when_the_next_click_chooses_another_wave(mod):
    driver = editing(mod, page="waves")
    driver.click("wave:2")
    driver.click("lane:1:bar")
    driver.click("group:max_count")
    driver.type("4")
    driver.click("wave:1")
    assert saved(driver, mod, "waves") == WAVES.replace("amount: 2", "amount: 2, max_count: 4")


def test_a_lane_shows_how_far_the_upper_end_of_a_range_reaches(tmp_path):
    driver = editing(write_mod(tmp_path / "long", waves="- [{drip: 2-41}]\n"), page="waves")
    assert driver.sees("up to 41") and driver.sees("40 s") and not driver.faults()


def test_a_wave_is_given_a_message_and_a_trigger_and_loses_them_again(mod):
    driver = editing(mod, page="waves")
    assert not driver.has("wave:when")
    driver.click("wave:2")
    typed = {"wave:message": "Run: now", "wave:when": "{lives: 2}"}
    for field, text in typed.items():
        driver.click(field)
        driver.type(text)
    words = '  - message: "Run: now"\n    reward: 10\n    when: {lives: 2}\n'
    assert saved(driver, mod, "waves") == WAVES.replace("  - reward: 10\n", words)
    assert not driver.faults()
    for field in typed:
        driver.click(field)
        driver.press("backspace", mod=pygame.KMOD_LCTRL)
    assert saved(driver, mod, "waves") == WAVES
