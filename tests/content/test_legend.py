"""A level's legend: what it may say, and the place and words of each mistake."""

import pytest

from game.content.definitions.levels import Tile
from game.content.loading import content_from_plain, content_to_plain, load_with_warnings
from game.content.problems import ContentError
from game.sim.behaviors import VOCABULARY


def load(folder, *entries, tiles="A#w#*"):
    """Loads a level whose legend starts on line 4."""
    (folder / "levels").mkdir()
    lines = ["name: Test", "waves: meadow", "legend:", *(f"  {each}" for each in entries), "map: |"]
    text = "\n".join([*lines, *(f"  {row}" for row in tiles.split())]) + "\n"
    (folder / "levels" / "test.yaml").write_text(text, encoding="utf-8")
    return load_with_warnings(VOCABULARY, folder)


def test_characters_that_differ_only_in_case_or_are_punctuation_stay_apart(tmp_path):
    tiles = {"w": "road", "W": "ice", "-": "bridge", ":": "field", "'": "road", "1": "ice"}
    entries = [f'"{mark}": {{tile: {tile}}}' for mark, tile in tiles.items()]
    content, warnings = load(tmp_path, *entries, tiles="AwW-:'1*")
    again = content_from_plain(content_to_plain(content, "test"), VOCABULARY)
    assert again.levels["test"].tiles[0][1:-1] == tuple(Tile[t.upper()] for t in tiles.values())
    assert not [each for each in warnings if "test.yaml" in each.file]


MISTAKES = [
    ('"#": {tile: ice}', "already means road"),
    ('"ab": {tile: ice}', "shorten it to 1"),
    ('"a": {tile: lava}', "lava"),
    ('"b": {tile: rock, slope: {toward: east}}', "no slime walks on rock"),
    ('"c": {slope: {toward: east}, conveyor: {toward: east}}', "not both"),
    ('"d": {look: chasm}', "write `tile: pit`"),
    ('"e": {holds: 5}', "`holds` is for"),
    ('"f": {waves: [2]}', "add `becomes`"),
    ('"g": {becomes: water}', "say when it changes"),
    ('"h": {becomes: road, from_wave: 2}', "it is road already"),
    ('"i": {tile: pit, becomes: road, from_wave: 2}', "cannot change"),
    ('"j": {becomes: water, slams: 3}', "slams can only break a wall open"),
    ('"k": {becomes: water, from_wave: 2, repeat: 2}', "`repeat` repeats `waves`"),
    ('"l": {gust: {toward: east, every: 4, lasts: 4}}', "a gust must drop"),
]


def test_each_mistake_gives_one_error_on_its_own_line(tmp_path):
    with pytest.raises(ContentError) as refusal:
        load(tmp_path, *(entry for entry, _ in MISTAKES), tiles="Aabcdefghijkl*")
    errors = [each for each in refusal.value.problems if each.severity == "error"]
    assert [each.line for each in errors] == list(range(4, 4 + len(MISTAKES)))
    assert [
        e.message for e, (_, words) in zip(errors, MISTAKES, strict=True) if words not in e.message
    ] == []


def test_a_route_is_proved_in_every_wave_even_where_two_tides_first_meet(tmp_path):
    entries = (
        '"u": {becomes: water, waves: [2], repeat: 3}',
        '"d": {becomes: water, waves: [3], repeat: 4}',
    )
    with pytest.raises(ContentError) as refusal:
        load(tmp_path, *entries, tiles=".#u#. A#.#* .#d#.")
    [error] = refusal.value.problems
    assert (error.line, error.column) == (8, 3)
    assert "gate `A` to the crystal in wave 11, when `d` is water and `u` is water" in error.message


def test_a_character_that_the_map_does_not_use_gets_a_warning(tmp_path):
    _, warnings = load(tmp_path, '"w": {}', '"v": {tile: ice}')
    assert [(w.line, "nowhere on the map" in w.message) for w in warnings] == [(5, True)]
