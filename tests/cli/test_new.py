import json

from game.content.loading import load_content, load_with_warnings
from game.sim.behaviors import VOCABULARY
from tests.cli.running import run


def test_the_copy_has_schemas_and_plays_like_the_shipped_config(tmp_path, capsys):
    folder = tmp_path / "deep" / "mön mod"
    status, out, _ = run(capsys, "new", folder, "--json")
    assert status == 0
    assert {"schemas/waves.json", "waves/meadow.yaml"} <= set(json.loads(out)["files"])
    assert (folder / "schemas" / "waves.json").is_file()
    assert load_with_warnings(VOCABULARY, folder) == (load_content(VOCABULARY), ())


def test_nothing_is_written_if_one_file_would_be_overwritten(tmp_path, capsys):
    mine = tmp_path / "towers.yaml"
    mine.write_text("mine")
    status, _, err = run(capsys, "new", tmp_path)
    assert (status, mine.read_text(), list(tmp_path.iterdir())) == (1, "mine", [mine])
    assert "towers.yaml exists" in err


def test_a_file_in_the_folders_place_is_an_error(tmp_path, capsys):
    (tmp_path / "taken").write_text("mine")
    status, _, err = run(capsys, "new", tmp_path / "taken")
    assert (status, (tmp_path / "taken").read_text()) == (1, "mine")
    assert "taken" in err
