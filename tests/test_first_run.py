"""An old Python and a missing package each get one sentence."""

import ast
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import check_python
from game.app import missing_packages
from game.app.suggested_commands import pip_command, shell_command

ROOT = Path(__file__).parent.parent
SCRIPTS = ["main.py", "check_python.py"]


def complaint(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, check=False)
    assert done.returncode == 1
    (line,) = done.stderr.decode(errors="replace").splitlines()
    return line


@pytest.mark.parametrize("script", SCRIPTS)
def test_an_old_python_is_told_so_before_the_game_is_imported(script):
    ast.parse((ROOT / script).read_bytes(), feature_version=(3, 6))
    old = "import runpy, sys; sys.version_info = (3, 9, 6); sys.modules['game'] = None"
    said = complaint("-c", f"{old}; runpy.run_path('{script}', run_name='__main__')")
    assert said.startswith("Slimeline needs Python 3.11 or newer")


def test_the_check_and_the_package_ask_for_the_same_python():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(*check_python.OLDEST)


def test_the_readme_checks_python_before_it_makes_an_environment():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    commands = re.findall(r"^(\w+) ([\w.]+).* -m venv ", readme, re.MULTILINE)
    assert set(commands) == {("python3", "check_python.py"), ("py", "check_python.py")}
    assert readme.count(" -m venv ") == len(commands)


def test_a_python_without_the_packages_is_told_so():
    assert complaint("-S", "-E", "main.py").startswith("Slimeline needs the package click, which")


def test_the_cure_fits_the_python_that_was_used(tmp_path, monkeypatch):
    def cure():
        return missing_packages.explain_missing_package(ModuleNotFoundError(name="numpy"))

    monkeypatch.setattr(missing_packages, "CHECKOUT", tmp_path)
    monkeypatch.setattr(sys, "argv", ["main.py", "play"])
    monkeypatch.setattr(sys, "base_prefix", "elsewhere")
    assert cure().endswith(pip_command("install", "-r", tmp_path / "requirements.txt"))
    monkeypatch.setattr(sys, "base_prefix", sys.prefix)
    assert "README.md" in cure()
    own = tmp_path / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    own.parent.mkdir(parents=True)
    own.touch()
    assert cure().endswith(shell_command(own, tmp_path / "main.py", "play"))


def test_a_fault_in_the_games_own_imports_keeps_its_traceback():
    with pytest.raises(ImportError):
        missing_packages.explain_missing_package(ImportError(name="game.sim"))
