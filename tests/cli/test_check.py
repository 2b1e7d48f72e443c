import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.paths import CONFIG
from tests.cli.running import run

GOOD = "waves:\n  - groups:\n      - enemy: drip\n        count: 12\n"
BAD = GOOD.replace("drip", "drpi").replace("12", "-3")


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
        return name

    return write


def checked(capsys, *arguments):
    status, out, _ = run(capsys, "check", *arguments, "--json")
    answer = json.loads(out)
    assert status == (0 if answer["ok"] else 1)
    return answer


def test_the_shipped_config_is_checked_by_default_from_any_folder_without_pygame(tmp_path):
    main = Path(__file__).parents[2] / "main.py"
    command = [sys.executable, "-X", "importtime", main, "check", "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == {"ok": True, "problems": []}
    assert "pygame" not in done.stderr


def test_a_pipe_gets_any_script_as_utf_8_even_in_an_ascii_locale(write):
    main = Path(__file__).parents[2] / "main.py"
    command = [sys.executable, main, "check", write("w.yaml", "- [enemy: forêt]")]
    narrow = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(command, env=narrow, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (1, b"")
    assert done.stdout.decode().startswith("w.yaml:1:11: there is no enemy `forêt`")


def test_one_wave_file_is_shown_as_understood(write, capsys):
    [wave] = checked(capsys, write("my waves é.YML", GOOD))["waves"]
    assert (wave["name"], wave["reward"], wave["countdown"]) == ("", 0, 25)
    expected = {"enemy": "drip", "count": 12, "interval": 1, "delay": 0, "tier": 1, "gate": None}
    assert wave["groups"][0].items() >= expected.items()


def test_problems_come_with_their_line_and_a_caret(write, capsys):
    status, out, _ = run(capsys, "check", write("bad.yaml", BAD))
    assert status == 1
    assert out.splitlines()[:3] == [
        "bad.yaml:3:16: there is no enemy `drpi`; did you mean `drip`?",
        "          - enemy: drpi",
        "                   ^",
    ]
    assert out.endswith("2 errors.\n")


def test_the_caret_allows_for_wide_letters(write, capsys):
    _, out, _ = run(capsys, "check", write("w.yaml", "- {name: 波, groups: 1}"))
    assert out.splitlines()[2] == "    " + " " * 21 + "^"


def test_json_problems_have_the_promised_keys(write, capsys):
    answer = checked(capsys, write("bad.yaml", BAD))
    assert list(answer) == ["ok", "problems"]
    assert answer["problems"][1] == {
        "file": "bad.yaml",
        "line": 4,
        "column": 16,
        "severity": "error",
        "message": "`count` must be a whole number from 1 to 1,000,000, not `-3`",
    }


def test_a_warning_does_not_fail_the_check(write, capsys):
    answer = checked(capsys, write("w.yaml", GOOD + "        interval: 1000\n"))
    assert answer["ok"]
    assert [problem["severity"] for problem in answer["problems"]] == ["warning"]


@pytest.mark.parametrize("name", ["rules", "enemies", "towers", "levels/meadow", "waves/meadow"])
def test_a_lone_files_kind_is_told_from_its_content(write, capsys, name):
    shutil.copy(CONFIG / f"{name}.yaml", "anything.yaml")
    answer = checked(capsys, "anything.yaml")
    assert answer["ok"]
    assert ("waves" in answer) == name.startswith("waves")


def test_a_file_is_checked_with_its_folder_but_not_blamed_for_its_neighbours(write, capsys):
    write("mod/enemies.yaml", "enemies: {own: {name: Own, art: drip, hp: 1}}")
    write("mod/levels/two.yaml", "name: Two\nmap: |\n  A#*#H")
    write("mod/waves/two.yaml", "- [{enemy: own, gate: H}]")
    write("mod/waves/meadow.yaml", BAD)
    assert checked(capsys, "mod/waves/two.yaml")["waves"][0]["groups"][0]["gate"] == "H"
    for folder in ("mod", "mod/waves"):
        problems = checked(capsys, folder)["problems"]
        assert {Path(problem["file"]) for problem in problems} == {Path("mod/waves/meadow.yaml")}
    assert not checked(capsys, "mod/waves/two.yaml", "--level", "meadow")["ok"]


def test_several_paths_are_all_checked(write, capsys):
    Path("hollow").mkdir()
    answer = checked(capsys, write("good.yaml", GOOD), "gone.yaml", "hollow", write("e.yaml", ""))
    assert [problem["file"] for problem in answer["problems"]] == ["gone.yaml", "hollow", "e.yaml"]


@pytest.mark.parametrize(
    "arguments", [["chek"], ["check", "--jsno"], ["check", "w.yaml", "--level", "nowhere"]]
)
def test_bad_usage_exits_with_2_and_one_json_object(write, capsys, arguments):
    write("w.yaml", GOOD)
    status, out, err = run(capsys, *arguments, "--json")
    assert (status, json.loads(out)["ok"]) == (2, False)
    assert "Error" in err


def test_any_command_reports_a_bad_file_like_check(write, capsys):
    status, out, err = run(capsys, "simulate", "--waves", write("bad.yaml", BAD), "--json")
    assert (status, len(json.loads(out)["problems"])) == (1, 2)
    assert err.startswith("bad.yaml:3:16: ")


@pytest.mark.parametrize("path", ["mod", "mod/sounds", "mod/sounds/own.yaml", "lone.yaml"])
def test_sound_recipes_are_checked_too(write, capsys, path):
    for note, lines in (("C4", []), ("H9", [3])):
        for name in ("mod/sounds/own.yaml", "lone.yaml"):
            write(name, f"sounds:\n  pop:\n    layers: [notes: {note}]\n")
        assert [problem["line"] for problem in checked(capsys, path)["problems"]] == lines


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("version: 2\nsounds: {pop: {from_the_future: 1}}", "from a newer Slimeline"),
        ("sounds: {pop: {layers: [{notes: C4, step: 50}]}}", "write `50ms`"),
        ("sounds:" + "".join(f"\n  a{n}: {{layers: [notes: C4]}}" for n in range(101)), "of 100"),
    ],
    ids=["newer", "milliseconds", "too many"],
)
def test_a_bad_file_of_recipes_gets_one_error(write, capsys, text, says):
    [problem] = checked(capsys, write("own.yaml", text))["problems"]
    assert says in problem["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's device files")
class TestStreams:
    def run(self, *arguments, **streams):
        main = Path(__file__).parents[2] / "main.py"
        command = [sys.executable, main, "check", *arguments]
        return subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **streams)

    def test_a_pipe_is_read_once(self):
        done = self.run("/dev/stdin", input=GOOD, stdout=subprocess.PIPE)
        assert done.stdout == "OK, 1 wave, 12 spawns.\n"

    @pytest.mark.parametrize("unbuffered", ["", "1"])
    @pytest.mark.parametrize("options", [[], ["--json"]])
    def test_a_full_stdout_gives_a_message_and_no_traceback(self, monkeypatch, unbuffered, options):
        monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
        with Path("/dev/full").open("w") as full:
            done = self.run(*options, stdout=full)
        assert (done.returncode, done.stderr) == (1, "Error: No space left on device\n")
