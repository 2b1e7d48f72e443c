"""A file whose name release 1.0.0 passed over cannot keep a mod of that time from playing."""

import pytest

from game.content.checks.files import check_path
from game.content.loading import load_with_warnings
from tests.content.small import VOCABULARY

DRIP = "enemies.yaml", "enemies: {drip: {extends: drip, hp: 77}}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("daily.yaml", "to do: [unclosed"),
        ("daily.yaml", ""),
        ("daily.yaml", "waves: [[{enemy: drip}]]"),
        ("Daily.YML", "version: 7\ndaily: {}"),
        ("regions.yaml", b"\xff\x00\x80"),
        ("regions.yaml", "regions: [north, south]"),
        ("upgrades.yaml", "ideas: [faster darts]"),
        ("upgrades.yaml", "upgrades: {fine: {name: Fine}, dart: {price: 5}}"),
        ("upgrades.yaml", "upgrades: {a: {name: A, requires: [a]}}"),
    ],
)
def test_a_faulty_table_is_set_aside_whole_with_a_warning(mod, name, text):
    before = mod.write(*DRIP).load()
    content, warnings = load_with_warnings(VOCABULARY, mod.write(name, text).folder)
    assert content == before and content.enemies["drip"].hp == 77
    assert {(each.file, each.message[:23]) for each in warnings} == {
        (str(mod.folder / name), "this file is not read: ")
    }
    assert check_path(mod.folder, VOCABULARY).problems == warnings
    assert check_path(mod.folder / "enemies.yaml", VOCABULARY).problems == ()


def test_the_warning_names_the_place_and_the_cure_and_a_sound_table_beside_it_is_read(mod):
    mod.write("regions.yaml", "regions: {north: {name: North}}")
    mod.write("upgrades.yaml", "upgrades:\n  a: {name: A, strs: 2}")
    content, [warning] = load_with_warnings(VOCABULARY, mod.folder)
    assert warning.line == 2 and "did you mean `stars`" in warning.message
    assert "north" in content.regions and "a" not in content.upgrades


def test_it_is_an_error_where_new_wrote_the_file_or_when_the_file_itself_is_checked(mod):
    mod.write("upgrades.yaml", "upgrades:\n  a: {name: A, strs: 2}")
    [problem] = check_path(mod.folder / "upgrades.yaml", VOCABULARY).problems
    assert mod.write("schemas/upgrades.json", "{}").error() == problem


def test_it_is_an_error_if_another_file_needs_it(mod):
    mod.write("regions.yaml", "regions: {north: {name: North, colr: red}}")
    mod.write("levels/meadow.yaml", "{extends: meadow, region: north}")
    assert "did you mean `color`" in mod.error().message


def test_it_is_no_error_beside_an_unrelated_one(mod):
    mod.write("daily.yaml", "to do: [").write("enemies.yaml", "enemies: {a: {name: A, hp: x}}")
    assert {error.file for error in mod.errors()} == {str(mod.folder / "enemies.yaml")}


@pytest.mark.parametrize("name", ["daily.yaml", "regions.yaml", "upgrades.yaml", "mod.yaml"])
def test_a_wave_file_of_such_a_name_is_checked_as_waves(mod, name):
    mod.write(name, "name: Mine\nwaves: [[{enemy: drip, count: 3}]]")
    assert check_path(mod.folder / name, VOCABULARY).waves.waves[0].groups[0].count == 3
    assert check_path(mod.folder, VOCABULARY).problems == ()
