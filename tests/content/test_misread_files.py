"""A file that is legal, but does not do what its author meant, says so wherever it is loaded."""

import json
from pathlib import Path

import pytest

from game.app.screens.bestiary_text import chapters
from game.content.loading import (
    content_from_plain,
    content_to_plain,
    load_content,
    load_with_warnings,
)
from game.content.problems import ContentError
from game.sim.behaviors import VOCABULARY
from tests.app.driver import Driver
from tests.cli.running import run

MISTAKES = Path(__file__).parent / "samples" / "mistakes"
LOOP = MISTAKES / "loop-through-pools"
WARNED = {
    "mix-as-counts.yaml": ("mix-as-counts.yaml:4:", "sends one slime; add `count: 14`"),
    "health-as-points.yaml": ("health-as-points.yaml:4:", "or `0.5x` for 12 HP"),
    "interval-in-ticks.yaml": ("interval-in-ticks.yaml:4:", "10 minutes; write `1s` for 30 ticks"),
    "when-too-late.yaml": ("when-too-late.yaml:5:", "give a group of this wave `signal: scouts`"),
    "walls-as-hashes": ("yard.yaml:3:", "for walls round a floor write `^` and `,`"),
    "partial-entry": ("enemies.yaml:3:", "`behaviors`; add `extends: blob`"),
    "boss-heals-itself": ("enemies.yaml:10:", "it skips bosses; add `bosses: true`"),
    "broken-art": ("jelly.svg:2:", "cut short or broken"),
    "loop-through-pools": ("enemies.yaml:3:", "`mould` > `bloom` > `spore` > `mould`"),
}


def option_for(name):
    return "--waves" if name.endswith(".yaml") else "--config", MISTAKES / name


@pytest.mark.parametrize("name", WARNED)
def test_check_and_simulate_give_the_same_warning_at_its_line(capsys, name):
    place, says = WARNED[name]
    checked = run(capsys, "check", MISTAKES / name)
    simulated = run(capsys, "simulate", *option_for(name), "--stop-at", 1, "--bot", "idle")
    assert checked.status == simulated.status == 0 and "OK, 1 warning" in checked.out
    for text in (checked.out, simulated.err):
        assert place in text and says in " ".join(text.split())


@pytest.mark.parametrize("name", ["mix-as-counts.yaml", "broken-art"])
def test_the_game_shows_the_warnings_from_its_start(capsys, monkeypatch, name):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    shown = []

    def look(app, *_):
        driver = Driver(app)
        driver.frames(2)
        shown.extend(driver.texts())
        app.close()
        return True

    monkeypatch.setattr("game.app.main_loop.run", look)
    assert run(capsys, "play", *option_for(name), "--frames", 1).status == 0
    assert "Loaded, with 1 warning" in shown and any(WARNED[name][0] in text for text in shown)


def test_a_file_with_a_warning_keeps_its_meaning():
    def stream(name):
        content = load_content(VOCABULARY, waves=MISTAKES / name)
        return content.waves_of("meadow").plan(1, seed=1).streams[0]

    assert stream("mix-as-counts.yaml").total == 1
    assert stream("health-as-points.yaml").hp == 12
    assert stream("interval-in-ticks.yaml").interval == 30
    assert load_content(VOCABULARY, MISTAKES / "partial-entry").enemies["blob"].behaviors == ()


def test_counts_by_name_are_a_group_of_each(capsys):
    status, out, _ = run(capsys, "check", MISTAKES / "counts-by-name.yaml", "--json")
    answer = json.loads(out)
    groups = [(group["enemy"], group["count"]) for group in answer["waves"][0]["groups"]]
    assert (status, answer["problems"], groups) == (0, [], [("drip", 10), ("blob", 2)])


def test_a_loop_through_pools_is_an_error_once_a_wave_reaches_it(tmp_path):
    waves = tmp_path / "own.yaml"
    waves.write_text("- [{enemy: spore}]")
    with pytest.raises(ContentError) as refused:
        load_content(VOCABULARY, LOOP, waves)
    [error] = refused.value.errors
    assert "a wave sets off this loop" in error.message and error.line == 3


def test_a_recording_that_holds_such_a_loop_still_opens():
    plain = content_to_plain(load_content(VOCABULARY, LOOP), "meadow")
    plain["waves"]["meadow"] = {"waves": [{"groups": [{"enemy": "spore"}]}]}
    content = content_from_plain(plain, VOCABULARY)
    assert content.waves_of("meadow").waves[0].groups[0].enemy == "spore"


def write_chain(folder, last):
    summon = "behaviors: [on_death: [summon: e{}]]"
    lines = [f"  e{n}: {{name: E, art: drip, hp: 1, {summon.format(n + 1)}}}" for n in range(1100)]
    lines.append(f"  e1100: {{name: Last, art: drip, hp: 1, {last}}}")
    (folder / "waves").mkdir(parents=True)
    (folder / "enemies.yaml").write_text("\n".join(["enemies:", *lines]))
    (folder / "waves" / "meadow.yaml").write_text("first_countdown: 1\nwaves: [[{enemy: e0}]]")
    return folder


def test_a_chain_of_1100_summons_is_checked_simulated_and_described(capsys, tmp_path):
    mod = write_chain(tmp_path / "chain", "speed: 1")
    assert run(capsys, "check", mod) == (0, "OK.\n", "")
    ran = run(capsys, "simulate", "--config", mod, "--stop-at", 600, "--json")
    assert (ran.status, ran.err) == (0, "") and json.loads(ran.out)["spawned"] > 1
    content, warnings = load_with_warnings(VOCABULARY, mod)
    chain = [entry for entry in chapters(content)["Slimes"] if entry.name == "E"]
    assert warnings == () and len(chain) == 1100
    assert any("3 bodies and 3 HP in all." in note for note in chain[-2].notes)


def test_a_circle_of_1100_summons_is_one_short_error(capsys, tmp_path):
    mod = write_chain(tmp_path / "circle", "behaviors: [on_death: [summon: e0]]")
    [problem] = json.loads(run(capsys, "check", mod, "--json").out)["problems"]
    assert "spawns itself without end" in problem["message"] and len(problem["message"]) < 250
