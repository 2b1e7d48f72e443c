"""What `bench` reports. The figures themselves are a benchmark's business, not a test's."""

import json

from tests.cli.running import run


def test_bench_runs_the_real_game_and_leaves_the_players_folder_alone(capsys, home, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    arguments = ("--enemies", "120", "--towers", "8", "--frames", "20", "--json")
    status, out, _ = run(capsys, "bench", *arguments)
    figures = json.loads(out)
    assert status == 0
    assert 110 <= figures["enemies"] <= 130
    assert figures["towers"] == 8
    assert figures["commands_per_tick"] > 0
    assert 0 < figures["tick_ms"] < figures["frame_ms"] <= figures["frame_p99_ms"]
    assert figures["draw_ms"] > 0
    assert {"move_enemies", "fire_towers", "DamageManager"} <= figures["systems_ms"].keys()
    assert not home.exists()


def test_the_idle_scene_measures_a_menu_and_a_paused_match(capsys, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    for name, least in ("_SETTLING_SECONDS", 0), ("_MEASURED_SECONDS", 0.1), ("_WAVE", 1):
        monkeypatch.setattr(f"game.tools.bench.idle.{name}", least)
    monkeypatch.setattr("game.tools.bench.idle._SLIMES", 1)
    status, out, _ = run(capsys, "bench", "--scene", "idle", "--size", "640x360", "--json")
    figures = json.loads(out)
    assert status == 0
    assert all(figures[f"{name}_core_share"] > 0 for name in ("still_menu", "paused", "pause_menu"))


def test_a_soak_plays_for_the_asked_time_and_checks_the_accounting(capsys, monkeypatch):
    # Each sample weighs every object of the process, and here that is the whole suite.
    monkeypatch.setattr("game.tools.bench.soak._SAMPLES", 2)
    status, out, _ = run(capsys, "bench", "--scene", "soak", "--minutes", "1", "--json")
    figures = json.loads(out)
    assert (status, figures["ticks"]) == (0, 1800)
    assert figures["killed"] > 0
    assert figures["accounting_intact"]
    assert figures["numbers_finite"]
