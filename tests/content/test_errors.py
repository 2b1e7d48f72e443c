"""An unclear file gets its place, its cause and what to write."""

import pytest

from tests.content.small import FILES, WAVES, sample

LEVEL = "levels/meadow.yaml"


@pytest.mark.parametrize(
    ("name", "old", "new", "place", "says"),
    [
        (WAVES, "enemy: blob", "enemy: blbo", "10:16", "did you mean `blob`?"),
        (WAVES, "interval", "intervall", "9:9", "did you mean `interval`?"),
        (WAVES, "enemy: drip", "enmy: drip", "7:9", "did you mean `enemy`?"),
        (WAVES, "groups", "gruops", "6:5", "did you mean `groups`?"),
        (WAVES, "interval: 0.5", "count: 2", "9:9", "on line 8 and on line 9"),
        (WAVES, "interval: 0.5", "Amount: 2", "9:9", "on line 8 and on line 9"),
        *(
            (WAVES, "count: 12", f"count: {bad}", "8:16", "whole number from 1 to 1,000,000")
            for bad in ("-3", "0", "2.5", "yes", ".nan", "inf", "1e999", "0x10", "12s", "~", "[1]")
        ),
        (WAVES, "count: 12", "count:", "8:15", "`count` is empty"),
        (WAVES, "gate: A", "gate:", "14:14", "`gate` is empty"),
        (WAVES, "count: 12", "count: 1,200", "8:16", "thousands with no separator"),
        (WAVES, "count: 12", "count: 12,", "8:16", "delete the `,`"),
        (WAVES, "0.5", "0,5", "9:19", "decimals with a point"),
        (WAVES, "count: 12", "count:12", "8:14", "a space must follow the colon"),
        (WAVES, "count: 12", "count = 12", "8:15", "colon"),
        (WAVES, "count: 12", "count 12", "8:9", "no colon"),
        (WAVES, "- enemy: blob", "-enemy: blob", "10:7", "a space must follow the dash"),
        (WAVES, "- enemy: blob", "– enemy: blob", "10:7", "plain dash"),
        (WAVES, "        count: 12", "\tcount: 12", "8:1", "a tab cannot indent"),
        (WAVES, "        count: 12", "       count: 12", "8:8", "indentation"),
        (WAVES, "First drops", "Part 1: drops", "4:17", "quotes"),
        (WAVES, "First drops", '"First drops', "4:11", "quote is not closed"),
        (WAVES, "First drops", "#1", "4:10", "`#` starts a comment"),
        (WAVES, "First drops", r'"\e[31m"', "4:11", r"control character `\x1b`"),
        (WAVES, "First drops", "a\0b", "4:12", "U+0000"),
        (WAVES, "reward: 25", "count: 25", "5:5", "under `groups:`"),
        (WAVES, "tier: 2", "countdown: 2", "13:9", "indent it less"),
        (WAVES, "enemy: drip", "tier: 1", "7:9", "names no enemy"),
        (WAVES, "count: 12", "mix: {zip: 1}", "8:14", "not both"),
        (WAVES, "tier: 2", "tier: 3", "13:15", "tiers 1 to 2"),
        (WAVES, "gate: A", "gate: B", "14:15", "`meadow` has no gate `B`"),
        (WAVES, "tier: 2", "when: brust", "13:15", "did you mean `burst`?"),
        (WAVES, "tier: 2", "when: halfway", "13:15", "nothing raises the event"),
        (WAVES, "version: 1", "version:", "1:9", "`version` is empty"),
        (WAVES, "version: 1", "version: 2", "1:10", "newer Slimeline"),
        (WAVES, "waves:", "---\nwaves:", "4:1", "second document"),
        (WAVES, "waves:", "<<<<<<< HEAD\nwaves:", "3:1", "merge conflict"),
        (WAVES, "delay: 4", "hp: +50%", "12:13", "write `150%`"),
        (WAVES, "delay: 4", "speed: -20%", "12:16", "write `80%`"),
        (WAVES, "delay: 4", "delay: 90000", "12:16", "`90000ms`"),
        (WAVES, "First drops", "[Boss] rush", "4:11", "a bracket needs quotes"),
        (WAVES, "count: 12", "count: *many", "8:16", "no anchor `&many`"),
        ("damage.yaml", '"#ff8800"', "#ff0000", "7:11", "`#` starts a comment"),
        ("damage.yaml", '"#ff8800"', "red", "7:12", '"#ff8800"'),
        ("damage.yaml", "burning", "burnign", "9:26", "did you mean `burning`?"),
        ("statuses.yaml", "{fire: 4}", "{fire:4}", "6:14", "colon"),
        ("statuses.yaml", "{fire: 4}", "{fier: 4}", "6:14", "did you mean `fire`?"),
        ("statuses.yaml", "{fire: 4}", "{fire: 4", "6:13", "`{` is not closed"),
        ("statuses.yaml", "{fire: 4}", "4", "6:13", "name: value"),
        ("statuses.yaml", "damage: {fire: 4}", "becomes: burning", "6:14", "without end"),
        ("waves/forks.yaml", "endless:", "endless:\n  cap: {speed: 0.1}", "13:16", "from 1 to"),
        ("rules.yaml", "0.7", "70", "2:9", "for 70% write `0.7`"),
        ("rules.yaml", "normal: {", "easy: {", "8:3", "`normal`"),
        ("rules.yaml", "{hp: 2.5,", "{hp: 2,5,", "6:12", "a comma ends the value"),
        ("enemies.yaml", "    hp: 20\n", "", "4:5", "`hp` is missing"),
        ("enemies.yaml", "hp: 20", "hp: 50%", "5:9", "must be a number"),
        ("enemies.yaml", "  zip:", "  Drip:", "6:3", "on line 3 and on line 6"),
        ("enemies.yaml", "  drip:", "  ../drip:", "3:3", "letters"),
        ("enemies.yaml", "enemies:", "enemys:", "1:1", "`enemies:`"),
        ("enemies.yaml", "- split", "- spilt", "15:9", "did you mean `split`?"),
        ("enemies.yaml", "- split", "- split:\n        times: 3", "16:9", "indented under"),
        ("enemies.yaml", "enemy: zip", "enemy: blob", "18:31", "spawns itself without end"),
        ("towers.yaml", "        range: 3\n", "", "6:9", "`range` is missing"),
        ("towers.yaml", "cost: 80", "rate: 2", "13:9", "`cost` is missing"),
        ("towers.yaml", "lance:", "2:", "16:7", "needs a name"),
        ("perks.yaml", "name: Sharp\n", "name: S\n    requires: sharp\n", "5:15", "circle"),
        (LEVEL, "A###..", "A#.#..", "6:3", "no route from gate `A`"),
        (LEVEL, "A###..", "A##...", "6:3", "not by corners"),
        (LEVEL, "A###..", "A#o#..", "6:3", "no route"),
        (LEVEL, "A###..", "A###.", "6:8", "5 tiles and the others 6"),
        (LEVEL, "A###..", "A### .", "6:7", "` ` is not a tile"),
        (LEVEL, "A###..", "####..", "4:6", "no gate"),
        (LEVEL, "##*", "###", "4:6", "no crystal"),
        (LEVEL, "......", "." * 65, "4:6", "1 to 64 columns"),
        (LEVEL, "map: |", "map:", "5:3", "`map: |`"),
        (LEVEL, "order: 1", "theme: medow", "3:8", "did you mean `meadow`?"),
        (LEVEL, "order: 1", "waves: medow", "3:8", "did you mean `meadow`?"),
    ],
)
def test_one_slip_gives_one_located_error(mod, name, old, new, place, says):
    error = mod.edit(name, old, new).error()
    assert says in error.message
    assert str(error).startswith(f"{mod.folder / name}:{place}: ")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("- [{enemy: drip, count:5}]", "write `count: 5`"),
        ("waves:\n  1: [{enemy: drip}]\n  01: [{enemy: zip}]", "on line 2 and on line 3"),
        ("waves:\n  1: [{enemy: drip}]\n  3: [{enemy: zip}]", "a 3 but no 2"),
        ("waves:\n  0: [{enemy: drip}]", "count from 1"),
        ("waves: []", "at least 1"),
        ("- [{enemy: drip, hp: #2}]", "`#` starts a comment"),
        ("name: Forêt\nwaves: [[{enemy: drip}]]".encode("cp1252"), "UTF-8"),
    ],
)
def test_an_unclear_wave_file_names_the_cause(mod, text, says):
    assert says in mod.write(WAVES, text).error().message


@pytest.mark.parametrize("text", ["", "\n", "# soon\n", "---\n"])
def test_every_empty_file_is_called_empty(mod, text):
    for name in FILES:
        mod.write(name, text)
    assert ["empty" in error.message for error in mod.errors()] == [True] * len(FILES)


def test_all_problems_of_all_files_come_at_once(mod):
    mod.write(WAVES, sample(WAVES).replace("drip", "drop").replace("3", "-3").replace(" A", " H"))
    mod.write(LEVEL, sample(LEVEL).replace("order: 1", "order: x").replace("A#", "A."))
    mod.edit("pools.yaml", "radius: 1", "radius: [1")
    assert [error.line for error in mod.errors()] == [3, 6, 5, 7, 11, 14]


def test_a_spawn_circle_through_other_enemies_and_defaults_is_found(mod):
    text = "enemies: {drip: {name: D, hp: 1, behaviors: [on_death: [summon: {enemy: b}]]},\n"
    text += "  b: {name: B, hp: 1, behaviors: [on_death: {effects: summon}]}}"
    assert "`drip` > `b` > `drip`" in mod.write("enemies.yaml", text).error().message


def test_an_enemy_cannot_spawn_itself_through_a_pool(mod):
    mod.write("pools.yaml", "pools: {nest: {name: N, radius: 1, seconds: 1, effects: summon}}")
    text = "enemies: {drip: {name: D, hp: 1, behaviors: [on_death: [pool: nest]]}}"
    error = mod.write("enemies.yaml", text).error()
    assert error.file.endswith("enemies.yaml") and "`nest` > `drip` > `nest`" in error.message


def test_a_map_without_its_bar_is_told_so_even_if_that_breaks_the_yaml(mod):
    error = mod.write(LEVEL, "name: L\nmap:\n  ....\n  A###\n  ###*\n  ....").error()
    assert error.line == 2 and "`map: |`" in error.message


def test_a_tower_that_could_never_fire_gets_a_warning(mod):
    text = "towers: {own: {name: O, art: dart, levels: [{cost: 1, range: 2, damage: {fire: 3}}]}}"
    assert "need a weapon" in mod.write("towers.yaml", text).warning().message


def test_two_files_of_one_name_are_refused(mod):
    mod.write(WAVES, sample(WAVES)).write("waves/meadow.yml", sample(WAVES))
    assert "same name" in mod.error().message


def test_a_level_needs_waves(mod):
    assert "`waves/own.yaml`" in mod.write("levels/own.yaml", sample(LEVEL)).error().message


@pytest.mark.parametrize(
    ("name", "old", "new", "says"),
    [
        (WAVES, "interval: 0.5", "interval: 1000", "seconds, not milliseconds"),
        (WAVES, "interval: 0.5", 'interval: "1000"', "seconds, not milliseconds"),
        (WAVES, "interval: 0.5", "interval: 250", "`250ms`"),
        ("statuses.yaml", "seconds: 3", "seconds: 3000", "seconds, not milliseconds"),
        (WAVES, "count: 12", "count: 1.000", "thousands"),
        (WAVES, "delay: 4", "hp: 500", "500 times the enemy's own; write `500x`"),
        (WAVES, "delay: 4", "reward: 25", "25 times the enemy's own"),
        ("perks.yaml", "stat: damage", "stat: damage, more: 20", "write `20%`, or `2000%`"),
        ("enemies.yaml", "hp: 20", "hp: 20\n    art: drpi", "`art/enemies`; did you mean `drip`?"),
        (WAVES, "First drops", "Wave #1", "`#1` is left out"),
        (WAVES, "delay: 4", "pause: 4", "`pause` has no effect"),
        (WAVES, "delay: 4", "burst: 4", "`burst` has no effect"),
        (WAVES, "delay: 4", "signal: done", "no group has `when: done`"),
        (WAVES, "gate: A", "gate: A\n  - [{enemy: blob, count: 150}]", "10 times the size"),
        ("waves/forks.yaml", "from: 4", "from: 11", "never comes"),
        ("waves/forks.yaml", "from: 4, until: 10", "until: 2", "before the first endless wave"),
        ("waves/forks.yaml", "hp: 2}", "follows: yes}", "`follows` has no effect"),
        ("statuses.yaml", "seconds: 3", "seconds: 3\n    max_stacks: 4", "`stacking: stack`"),
        ("perks.yaml", "stat: damage", "stat: range, kind: fire", "`kind` has no effect"),
        ("perks.yaml", "name: Sharper", "name: Sharper\n    tower: prism", "`tower` has no effect"),
    ],
)
def test_a_likely_slip_loads_with_a_warning(mod, name, old, new, says):
    assert says in mod.edit(name, old, new).warning().message


def test_a_swarm_of_weak_enemies_after_a_few_strong_ones_is_no_slip(mod):
    mod.write(WAVES, "- [{enemy: blob, count: 5}]\n- [{enemy: zip, count: 100}]")
    assert len(mod.load().waves_of("meadow").waves) == 2


def test_a_long_time_with_its_unit_is_no_slip(mod):
    content = mod.edit(WAVES, "interval: 0.5", "interval: 1000s").load()
    assert content.waves["meadow"].waves[0].groups[0].interval == 1000


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("enemys.yaml", "did you mean `enemies.yaml`?"),
        ("bridge.yaml", "not read; levels go in `levels/`"),
        ("waves/medow.yaml", "no level plays"),
        ("waves/meadow.yaml.txt", "delete `.txt`"),
    ],
)
def test_a_file_that_would_be_passed_over_gets_a_warning(mod, name, says):
    assert says in mod.write(name, sample(WAVES)).warning().message


def test_a_list_past_its_limit_still_has_its_items_checked(mod):
    groups = ["{enemy: drip}"] * 201 + ["{enemy: drp}"]
    errors = mod.write("waves/meadow.yaml", f"- [{', '.join(groups)}]").errors()
    assert ["limit of 200" in error.message for error in errors] == [True, False]
    assert "did you mean `drip`" in errors[1].message
