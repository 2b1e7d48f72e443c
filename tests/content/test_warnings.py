"""Each kind of mistake gets one message, and the sensible file beside it gets none."""

import zipfile

import pytest
import yaml

from game.content.checks.files import check_path
from game.content.loading import load_content, load_with_warnings
from game.content.paths import CONFIG
from game.content.reading.recipes import read_recipes
from game.sim.behaviors import VOCABULARY
from game.sim.match import Match
from game.sim.setup import Setup

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{}</svg>'
DOT = SVG.format('<circle cx="64" cy="68" r="40"/>')
JELLY = {"enemies.yaml": "enemies: {jelly: {name: Jelly, hp: 30}}"}
SCOUTS = "[{enemy: drip, signal: go}]"


def waves(text):
    return {"waves/meadow.yaml": text}


def group(keys):
    return waves(f"- [{{{keys}}}]")


def enemy(keys):
    return {"enemies.yaml": f"enemies: {{own: {{name: Own, art: drip, hp: 50, {keys}}}}}"}


def pools(**effects):
    entries = (
        f"{k}: {{name: P, radius: 1, seconds: 2, effects: [{e}]}}" for k, e in effects.items()
    )
    return {"pools.yaml": f"pools: {{{', '.join(entries)}}}"}


def level(*rows):
    return {"levels/own.yaml": "name: Own\nwaves: meadow\nmap: |\n  " + "\n  ".join(rows)}


def sound(cue, notes="C4"):
    return {"sounds/own.yaml": f"sounds:\n  {cue}:\n    layers:\n      - notes: {notes}"}


def tower(keys):
    rank = "{cost: 9, range: 2, damage: {physical: 1}, weapon: beam}"
    return {"towers.yaml": f"towers: {{own: {{name: Own, {keys}, levels: [{rank}]}}}}"}


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


WARNINGS = {
    "add `count: 10`": group("mix: {drip: 0.7, zip: 0.3}"),
    "`hp` is a factor here": group("enemy: drip, count: 8, hp: 30"),
    "write `2s` for 60 ticks": group("enemy: drip, count: 10, interval: 60"),
    "`10s` for 300 ticks": group("enemy: drip, delay: 300"),
    "all of this wave's groups wait": waves(f"- {SCOUTS}\n- [{{enemy: zip, when: go}}]"),
    "`3s` for 90 ticks": enemy("behaviors: [every: {seconds: 90, effects: [dash]}]"),
    "which is dead": enemy("behaviors: [on_death: [heal: {share: 0.5}]]"),
    "add `bosses: true`": enemy("boss: true, behaviors: [on_spawn: [shield: {share: 0.5}]]"),
    "add `art/enemies/jelly.svg`": JELLY,
    "must be an SVG, `drip.svg`": {"art/enemies/drip.png": b"\x89PNG\0"},
    "it is not SVG text": {"art/enemies/drip.svg": b"\x89PNG\0"},
    "this picture is blank": {"art/enemies/drip.svg": SVG.format("")},
    "turn the text into paths": {"art/enemies/drip.svg": SVG.format("<text>a</text>")},
    "does not expand entities": {
        "art/enemies/drip.svg": '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + DOT
    },
    "did you mean `enemies/drip.svg`": {"art/enemies/dripp.svg": DOT},
    "there is no picture": tower(f"art: {'a' * 390}"),
    "name it `sounds`": {"sound/own.yaml": "", "waves/_": ""},
    "nothing plays the sound `popp`; did you mean `pop`?": sound("popp"),
    "or name this `shot_dart`": tower("art: dart") | sound("shot_own"),
    "a sound is a recipe of notes": {"sounds/pop.wav": b"RIFF"},
    "(`den` > `nest` > `own` > `den`)": enemy("behaviors: [on_death: [leave_pool: den]]")
    | pools(den="leave_pool: nest", nest="summon: own"),
}
SENSIBLE = {
    "a counted mix": group("mix: {drip: 3, zip: 1}, count: 12"),
    "a mix of one, said so": group("mix: {drip: 3, zip: 1}, count: 1"),
    "a tough crowd": group("enemy: drip, count: 20, hp: 3"),
    "a lone giant": group("enemy: blob, hp: 20"),
    "a factor, said so": group("enemy: drip, count: 6, health: 12x"),
    "a ramp": waves("".join(f"- [{{enemy: drip, count: 9, hp: {n}}}]\n" for n in (5, 9, 16, 30))),
    "a few, far apart": group("enemy: blob, count: 3, interval: 30"),
    "a long group, said so": group("enemy: drip, count: 20, interval: 30s"),
    "a signal in its wave": waves("- [{enemy: drip, signal: go}, {enemy: zip, when: go}]"),
    "an enemy's signal": enemy("behaviors: [on_death: [signal: go]]")
    | waves("- [{enemy: own}, {enemy: zip, when: go}]"),
    "a boss that heals": enemy(
        "boss: true, behaviors: [every: {seconds: 3, effects: [heal: {share: 0.1, bosses: true}]}]"
    ),
    "a boss that heals others": enemy(
        "boss: true, behaviors: [on_death: [area: {radius: 2, effects: [heal: {share: 0.1}]}]]"
    ),
    "a pool that spreads": pools(moss="leave_pool: moss"),
    "a road along one edge": level("A####*", "......", "......"),
    "walls round a floor": level("^^^^^^", "A,,,,*", "^^^^^^"),
    "its own picture": JELLY | {"art/enemies/jelly.svg": DOT},
    "a picture beside its source": {"art/enemies/drip.svg": DOT, "art/enemies/drip.png": b"\0"},
    "files set aside": {"art/_old/a.png": b"\0", "sounds/_pop.wav": b"\0", "art/LICENSE.txt": ""},
    "a tower's own shot": tower("blurb: B") | sound("shot_own") | {"art/towers/own/1.svg": DOT},
}
ERRORS = {
    "write `groups: [{enemy: drip, count: 5}]`": waves("waves:\n  - enemy: drip\n    count: 5"),
    "`groups: [{enemy: zip, count: 4}]`": waves("waves:\n  - zip: 4"),
    "further in, under `groups:`": waves("waves: [{interval: 2, groups: [{enemy: drip}]}]"),
    "write `mix: {drip: 3, zip: 1}` and a `count`": group("enemy: [drip, zip]"),
    "it is an effect, and goes under `effects:`": enemy("behaviors: [heal]"),
    "needs one on each side": sound("pop", "C4 +"),
    "write them in a row": sound("pop", "[C4, E4]"),
}


@pytest.mark.parametrize("says", WARNINGS)
def test_a_likely_mistake_loads_with_one_warning(tmp_path, says):
    [warning] = load_with_warnings(VOCABULARY, written(tmp_path, WARNINGS[says])).warnings
    assert says in warning.message


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_sensible_file_gets_no_warning(tmp_path, name):
    assert check_path(written(tmp_path, SENSIBLE[name]), VOCABULARY).problems == ()


@pytest.mark.parametrize("says", ERRORS)
def test_a_refusal_says_what_to_write(tmp_path, says):
    [problem] = check_path(written(tmp_path, ERRORS[says]), VOCABULARY).problems
    assert problem.severity == "error" and says in problem.message


def test_a_group_that_is_said_never_to_come_does_not(tmp_path):
    folder = written(tmp_path, WARNINGS["all of this wave's groups wait"])
    match = Match(load_content(VOCABULARY, folder), Setup("meadow"))
    while not match.over:
        match.tick()
    assert match.summary()["spawned"] == 1


def test_a_full_copy_of_an_entry_may_drop_a_few_keys(tmp_path):
    blob = yaml.safe_load((CONFIG / "enemies.yaml").read_text(encoding="utf-8"))["enemies"]["blob"]
    del blob["mass"], blob["behaviors"]
    written(tmp_path, {"enemies.yaml": yaml.safe_dump({"enemies": {"blob": blob}})})
    assert check_path(tmp_path, VOCABULARY).problems == ()


def test_a_broken_sound_is_a_warning_to_a_match_which_plays_on(tmp_path):
    [warning] = load_with_warnings(VOCABULARY, written(tmp_path, sound("pop", "H9"))).warnings
    assert (warning.line, warning.severity) == (4, "warning") and "not played" in warning.message


@pytest.mark.parametrize("notes", ["C4 + E4 G4", "c4+e4 g4", "C4+E4, G4"])
def test_a_chord_may_be_spaced_or_in_lower_case(tmp_path, notes):
    path = written(tmp_path, sound("pop", notes)) / "sounds" / "own.yaml"
    strikes = read_recipes(path)["pop"].layers[0].strikes()
    assert [(time, round(hertz)) for time, hertz in strikes] == [(0, 262), (0, 330), (0.1, 392)]


def test_a_file_name_that_windows_forbids_is_a_warning(tmp_path):
    with zipfile.ZipFile(mod := tmp_path / "mod.zip", "w") as archive:
        archive.writestr("waves/Aux.yaml", "[[enemy: drip]]")
    problems = check_path(mod, VOCABULARY).problems
    assert [p.severity for p in problems if "Windows keeps this name" in p.message] == ["warning"]
