"""The map editor, used with the mouse, and the file that it leaves."""

import pygame

from game.sim.match import load
from tests.app.workshop.editor.using import YARD, editing, saved, tile, undo, write_mod


def test_each_tool_changes_only_its_rows_and_undo_takes_back_a_whole_stroke(mod):
    driver = editing(mod)
    driver.click("paint:t")
    driver.drag(tile(driver, 8, 0), tile(driver, 11, 0))
    driver.click("paint:~")
    driver.click("Box")
    driver.drag(tile(driver, 0, 3), tile(driver, 1, 4))
    driver.click("paint:x")
    driver.click("Fill")
    driver.click(tile(driver, 2, 2))
    driver.click("Move")
    driver.drag(tile(driver, 3, 2), tile(driver, 9, 2))
    driver.drag(tile(driver, 12, 3), tile(driver, 12, 1))
    rows = "........tttt..", "A######.....*.", "......#.xx..#.", "~~....#######.", "~~............"
    head = YARD[: YARD.index("|") + 2]
    assert saved(driver, mod, "levels") == head + "".join(f"  {row}\n" for row in rows)
    assert not driver.faults()
    for _ in range(5):
        undo(driver)
    assert saved(driver, mod, "levels") == YARD
    driver.press("y", mod=pygame.KMOD_LCTRL)
    assert saved(driver, mod, "levels") == YARD.replace("..............", rows[0], 1)


def test_a_cut_road_shows_at_once_and_is_neither_saved_nor_tested(mod):
    driver = editing(mod)
    assert driver.sees("Gate A: 1")
    driver.right_click(tile(driver, 2, 2))
    driver.click(tile(driver, 8, 3))
    assert driver.sees("There is no route from gate `A`") and driver.sees("Gate A: no route")
    driver.click("test")
    assert driver.app.navigator.state == "editor"
    assert saved(driver, mod, "levels") == YARD


def test_the_levels_values_keep_their_spelling_and_their_comment(mod):
    driver = editing(mod)
    driver.click("level:name")
    driver.type(" two")
    driver.click("level:theme")
    driver.click("level:lives")
    driver.type("7")
    driver.click("level:width:minus")
    driver.click("level:width:minus")  # That cuts the crystal off, and the next step restores it.
    driver.click("level:width:plus")
    expected = YARD.replace("Yard ", "Yard two ").replace("map:", "lives: 7\ntheme: forest\nmap:")
    assert saved(driver, mod, "levels") == expected.replace(".\n", "\n").replace("shed", "shed.")


def test_the_palette_offers_the_legend_and_adds_and_drops_a_stock_entry(tmp_path):
    level = (
        YARD.replace("A###", "A#s#") + 'legend:\n  "s": {slope: {toward: west, steepness: 0.5}}\n'
    )
    driver = editing(mod := write_mod(tmp_path / "mod", level))
    assert driver.has("paint:s")
    driver.click("paint:>")
    driver.click("toward:south")
    driver.click("map:size:0")
    driver.click(tile(driver, 6, 2))
    belt = '  "v": {tile: road, conveyor: {toward: south}}\n'
    assert saved(driver, mod, "levels") == level.replace("oo..#", "oo..v") + belt
    assert load(mod).levels["yard"].ground_at((6, 2)).conveyor.toward == "south"
    driver.click("paint:#")
    driver.click("map:size:0")
    driver.click(tile(driver, 6, 2))
    assert saved(driver, mod, "levels") == level


def test_a_stock_entry_stays_if_it_is_not_painted_yet_or_has_a_comment(tmp_path):
    level = YARD.replace("oo..#", "oo..v") + 'legend:\n  "<": {conveyor: {toward: west}}\n'
    level += '  "v": {conveyor: {toward: south}}  # to the pit\n'
    driver = editing(mod := write_mod(tmp_path / "mod", level))
    driver.click("map:size:0")
    driver.click(tile(driver, 6, 2))
    assert saved(driver, mod, "levels") == level.replace("oo..v", "oo..#")
