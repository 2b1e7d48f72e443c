"""`~` and `*` work where the shell leaves them alone."""

import sys
from pathlib import Path

import pytest

from game.cli.expansion import expand_arguments
from tests.cli.running import run


@pytest.fixture
def user(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë [1]"
    (folder / "mod").mkdir(parents=True)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder


@pytest.mark.parametrize("arguments", [["~/mod"], ["--config", "~/mod"], ["--config=~/mod"]])
def test_a_leading_tilde_is_the_home_folder(arguments, user):
    assert expand_arguments(arguments) == [a.replace("~", str(user)) for a in arguments]


def test_a_command_finds_a_file_under_the_tilde(user, capsys):
    (user / "w.yaml").write_text("- [{enemy: drip}]")
    assert run(capsys, "check", "~/w.yaml").status == 0


def test_windows_gets_its_wildcards_expanded_even_under_brackets(user, monkeypatch):
    files = [user / "a.yaml", user / "b.yaml"]
    for file in files:
        file.touch()
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(map(Path, expand_arguments(["~/*.yaml"]))) == files
    assert list(map(Path, expand_arguments([str(user / "b.yam?")]))) == files[1:]


def test_a_folder_that_powershell_completed_gives_back_what_it_swallowed(user, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert expand_arguments([f'{user}" --seed 3']) == [str(user), "--seed", "3"]


def test_nothing_else_is_expanded(user, monkeypatch):
    monkeypatch.chdir(user)
    monkeypatch.setattr(sys, "platform", "win32")
    typed = ["~draft.yaml", "a~/b", "[m]od", "$HOME", "%HOME%", "*.none", "payload.name=~"]
    assert expand_arguments(typed) == typed
