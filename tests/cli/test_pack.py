"""`pack` writes a checked mod as a zip, and `--config` stacks folders and zips."""

import json
import os
import zipfile

import pytest

from tests.cli.running import run

FILES = {
    "enemies.yaml": "enemies: {own: {name: Own, art: drip, hp: 5}}",
    "levels/_lane.yaml": "{name: Lane, lives: 7, map: 'A##*'}",
    "waves/_lane.yaml": "[[{enemy: own, count: 2}]]",
    "README.md": "Hello",
    "notes.psd": "",
    ".git/config": "",
}


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def mod(tmp_path):
    return written(tmp_path / "mod", FILES)


def test_the_same_files_give_the_same_zip_which_plays_under_another_mod(capsys, mod, tmp_path):
    answer = json.loads(run(capsys, "pack", mod, mod / "m.zip", "--json").out)
    assert answer["files"] == zipfile.ZipFile(mod / "m.zip").namelist() == sorted(list(FILES)[:4])
    assert (answer["ok"], answer["left_out"], answer["problems"]) == (True, ["notes.psd"], [])
    first = (mod / "m.zip").read_bytes()
    os.utime(mod / "enemies.yaml", (0, 0))
    assert run(capsys, "pack", mod, mod / "m.zip").status == 0
    assert (mod / "m.zip").read_bytes() == first
    upper = written(tmp_path / "up", {"enemies.yaml": "enemies: {own: {extends: own, lives: 3}}"})
    stack = "--config", mod / "m.zip", "--config", upper
    played = json.loads(run(capsys, "simulate", "_lane", "--bot", "idle", *stack, "--json").out)
    assert (played["leaked"], played["lives"]) == (2, 1)
    assert run(capsys, "check", upper, *stack[:2]).status == 0
    written(upper, {"mod.yaml": "needs: m"})
    assert "needs `m` under it" in run(capsys, "check", upper / "enemies.yaml").out


def test_a_mod_with_an_error_leaves_the_zip_as_it_was(capsys, mod, tmp_path):
    zipfile.ZipFile(target := tmp_path / "m.zip", "w").close()
    before = target.read_bytes()
    ran = run(capsys, "pack", written(mod, {"enemies.yaml": "enemies:"}), target, "--json")
    assert (ran.status, json.loads(ran.out)["ok"], target.read_bytes()) == (1, False, before)


def test_pack_overwrites_nothing_but_a_zip_and_packs_nothing_but_a_mod(capsys, mod, tmp_path):
    (tmp_path / "diary.zip").write_text("Dear diary")
    assert run(capsys, "pack", mod, tmp_path / "diary.zip").status == 1
    assert run(capsys, "pack", mod, mod / "enemies.yaml").status == 2
    assert run(capsys, "pack", mod / ".git", tmp_path / "m.zip").status == 1
    assert (tmp_path / "diary.zip").read_text() == "Dear diary"
    assert not (tmp_path / "m.zip").exists()
