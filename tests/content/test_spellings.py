"""An ordinary file reads the same as the clean one."""

import codecs
import unicodedata

import pytest

from game.content.reading.recipes import read_recipes
from tests.content.small import FILES, WAVES, sample

SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-32 with no mark": lambda text: text.encode("utf-32-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "document marks": lambda text: f"%YAML 1.1\n---\n{text}...\n",
    "closing dashes": lambda text: f"---\n{text}---\n",
    "blank lines": lambda text: "\n\n" + text.replace("version: 1\n", "version: 1\n \t\n\n") + "\n",
    "no last newline": lambda text: text.rstrip(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace(": ", "\u200b: "),
    "tab after the colon": lambda text: text.replace(": ", ":\t"),
    "all indented": lambda text: "  " + text.replace("\n", "\n  "),
    "no version": lambda text: text.replace("version: 1\n", ""),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_every_file_reads_the_same_however_it_is_saved(mod, way):
    clean = mod.load()
    for name in FILES:
        mod.write(name, SAVED_AS[way](sample(name)))
    assert mod.load() == clean


@pytest.mark.parametrize(
    ("name", "clean", "written"),
    [
        *(
            (WAVES, "count: 12", f"count: {number}")
            for number in ('"12"', "012", "12.0", "1.2e1", "+12", "' 12 '", "“12”", "!!int 12")
        ),
        *(
            (WAVES, "count: 12", f"{key}: 12")
            for key in ("Count", "COUNT", "amount", "quantity", '"count"')
        ),
        *((WAVES, "0.5", time) for time in ("0.5s", "500ms", "500 ms", ".5", "5e-1", "0:00.5")),
        *((WAVES, "enemy: blob", line) for line in ("enemy: Blob", "type: blob", "Type: 'BLOB'")),
        *((WAVES, "enemy: blob", f"{key}: blob") for key in ("kind", "enemy_type")),
        *((WAVES, "groups:", f"{key}:") for key in ("enemies", "spawns")),
        (WAVES, "interval:", "spawn_interval:"),
        (WAVES, "name: First", "title: First"),
        ("enemies.yaml", "hp: 20", "health: 20"),
        ("towers.yaml", "cost: 80", "price: 80"),
        ("towers.yaml", "blurb:", "description:"),
        (WAVES, "gate: A", "gate: a"),
        (WAVES, "  - name: First drops", "  1:\n    name: First drops"),
        (WAVES, "  - name: First drops", "  Wave 1:\n    name: First drops"),
        (WAVES, "version: 1", 'Version: "1.0"'),
        (WAVES, "version: 1", "version: 1.000"),
        ("rules.yaml", "refund: 0.7", "Refund: 70%"),
        ("rules.yaml", "patience: 120", "patience: 2 min"),
        ("rules.yaml", "hp: 2.5", "hp: 2.5x"),
        ("rules.yaml", "  - {hp: 1}\n  - ", "  1: {hp: 1}\n  2: "),
        ("damage.yaml", 'color: "#ff8800"', 'colour: "#F80"'),
        ("damage.yaml", '"#ff8800"', "FF8800"),
        ("damage.yaml", "- status: {status: burning}", "status: Burning"),
        ("statuses.yaml", "seconds: 3", "duration: 3000ms"),
        ("statuses.yaml", "{fire: 4}", "{Fire: 04}"),
        ("pools.yaml", "radius: 1", "radius: 1 tile"),
        ("enemies.yaml", "enemies:\n  drip", "Enemies:\n  Drip"),
        ("enemies.yaml", "behaviors:", "behaviours:"),
        ("enemies.yaml", "- split", "- Split:"),
        ("enemies.yaml", "- split", "- split: {times: 2}"),
        ("enemies.yaml", "on_death", "On-Death"),
        ("enemies.yaml", "hp: 20", "hp: 20\n    flying: No"),
        ("towers.yaml", "specialisations", "specializations"),
        ("towers.yaml", "{force: 4}", "4"),
        ("abilities.yaml", "cooldown: 45", "cooldown: 0:45"),
        ("perks.yaml", "[sharp]", "sharp"),
        ("perks.yaml", "stat: damage", "stat: Damage"),
        ("levels/meadow.yaml", "order: 1", "Order: '01'"),
    ],
)
def test_another_spelling_means_the_same(mod, name, clean, written):
    expected = mod.load()
    assert mod.edit(name, clean, written).load() == expected


@pytest.mark.parametrize(
    ("written", "seconds"),
    [("1.5s", 1.5), ("1500ms", 1.5), ("1:30", 90), ("1m 30s", 90), ("1:00:05", 3605), ("010", 10)],
)
def test_times_are_read_as_seconds(mod, written, seconds):
    content = mod.edit(WAVES, "delay: 4", f"delay: {written}").load()
    assert content.waves["meadow"].waves[0].groups[1].delay == seconds


def test_sound_recipes_take_units_too(mod):
    def recipes(*values):
        text = "sounds: {pop: {gap: %s, echo: %s, layers: [{notes: C4, step: %s, level: %s}]}}"
        return read_recipes(mod.write("own.yaml", text % values).folder / "own.yaml")

    assert recipes("0.5s", "20%", "40ms", "30%") == recipes(0.5, 0.2, 0.04, 0.3)


@pytest.mark.parametrize(
    "text", ["no", "2024-13-01", "010", "1e3", "null", "1:30", "Épée", "第一波", "[b]{0}%s"]
)
def test_a_name_is_the_text_that_was_written(mod, text):
    written = f'"{text}"' if "[" in text else text
    mod.edit(WAVES, "First drops", written).edit("enemies.yaml", "name: Drip", f"name: {written}")
    content = mod.load()
    assert content.waves["meadow"].waves[0].name == content.enemies["drip"].name == text


def test_keys_and_paths_may_be_in_any_script_and_suffixes_in_any_case(mod):
    as_a_mac_stores_it = unicodedata.normalize("NFD", "Forêt 森")
    mod.write("Enemies.YML", "enemies: {Слизь: {name: Слизь, art: drip, hp: 1}}")
    mod.write(f"Levels/{as_a_mac_stores_it}.YAML", "name: F\nmap: |\n  A#*")
    mod.write("waves/forêt 森.yml", "- [{enemy: СЛИЗЬ}]")
    assert mod.load().waves_of("forêt 森").waves[0].groups[0].enemy == "слизь"


@pytest.mark.parametrize(
    "text",
    [
        "waves:\n  2: {groups: [{enemy: zip, count: 2}]}\n  1: {groups: [{enemy: drip, count: 2}]}",
        "1: [{enemy: drip, count: 2}]\n2: [{enemy: zip, count: 2}]",
        "- groups: [{enemy: drip, count: 2}]\n- groups: {enemy: zip, count: 2}",
        "- - enemy: drip\n    count: 2\n- - enemy: zip\n    count: 2",
        "- [&two {enemy: drip, count: 2}]\n- [{<<: *two, Type: zip}]",
        "- [{enemy: drip, count: &n 2}]\n- [{enemy: zip, count: *n}]",
        "templates: [&a {count: 2}, &b {count: 9, enemy: zip}]\n"
        "waves: [[{<<: *a, enemy: drip}], [{<<: [*a, *b]}]]",
        "defaults: &a {amount: 9}\n"
        "waves: [[{<<: *a, enemy: drip, count: 2}], [{count: 2, enemy: zip, <<: *a}]]",
    ],
)
def test_numbered_maps_bare_lists_and_merges_are_the_same_as_written_out(mod, text):
    plain = "waves:\n- groups: [{enemy: drip, count: 2}]\n- groups: [{enemy: zip, count: 2}]"
    expected = mod.write(WAVES, plain).load()
    assert mod.write(WAVES, text).load() == expected


def test_an_entry_can_merge_another(mod):
    text = "enemies:\n  a: &a {name: A, art: drip, hp: 5, speed: 2}\n  b: {<<: *a, HP: 9}"
    enemy = mod.write("enemies.yaml", text).load().enemies["b"]
    assert (enemy.hp, enemy.speed) == (9, 2)
