"""An older file passes through the migrations after its own version, in order."""

import json

import pytest

from game.content.loading import content_from_plain
from game.content.reading import config_files, recipes
from tests.content.small import VOCABULARY, WAVES
from tests.content.test_loading import PLAIN_VERSION_1


def renaming(suffix):
    def migrate(data, kind):
        return {**data, "name": data.get("name", "") + suffix} if kind == "waves" else data

    return migrate


@pytest.fixture
def version_3(monkeypatch):
    monkeypatch.setattr(config_files, "CONFIG_MIGRATIONS", (renaming("2"), renaming("3")))


@pytest.mark.parametrize(
    ("header", "name"), [("", "v23"), ("version: 2", "v3"), ("version: 3", "v")]
)
def test_a_file_takes_the_steps_after_its_version(mod, version_3, header, name):
    groups = "[&a {enemy: drip, count: 012, gate: null}, {<<: *a, count: 2}]"
    file = mod.write(WAVES, f"{header}\nname: v\nwaves: [{groups}]").load().waves["meadow"]
    assert file.name == name
    assert [(g.enemy, g.count) for g in file.waves[0].groups] == [("drip", 12), ("drip", 2)]


def test_recorded_content_takes_the_same_steps(version_3):
    data = json.loads(PLAIN_VERSION_1.read_text()) | {"version": 2}
    assert content_from_plain(data, VOCABULARY).waves["meadow"].name == "Meadow3"


def test_sound_recipes_have_a_chain_of_their_own(mod, monkeypatch):
    monkeypatch.setattr(recipes, "RECIPE_MIGRATIONS", (lambda data, kind: {kind: data["cues"]},))
    mod.write("own.yaml", "cues: {pop: {layers: [{notes: C4}]}}")
    assert list(recipes.read_recipes(mod.folder / "own.yaml")) == ["pop"]
