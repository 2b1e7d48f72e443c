import pytest

from game.sim.match import load
from tests.cli.running import run

OPTIONS = "--frames", "1", "--size", "640x360"


@pytest.fixture(autouse=True)
def silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")


def test_a_new_name_makes_a_level_and_only_its_own_errors_let_it_open(capsys, tmp_path):
    mod = tmp_path / "mod"
    assert run(capsys, "edit", "back_yard", "--config", str(mod), *OPTIONS)[0] == 0
    assert load(mod).levels["back_yard"].name == "Back Yard"
    level = mod / "levels" / "back_yard.yaml"
    level.write_text(broken := level.read_text().replace("#*", ".*"))
    assert run(capsys, "edit", "Back Yard", "--config", str(mod), *OPTIONS)[0] == 0
    assert level.read_text() == broken
    assert run(capsys, "edit", "meadow", "--config", str(mod), *OPTIONS)[0] == 1


def test_a_name_with_no_letter_is_bad_usage(capsys):
    assert run(capsys, "edit", "../")[0] == 2
