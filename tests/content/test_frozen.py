"""A frozen build has no source files, so nothing at play time may read them."""

import inspect

from game.content.loading import content_to_plain, load_content
from game.content.reading.validators import validator_for
from game.sim.behaviors import VOCABULARY
from tests.cli.running import run


def test_new_and_loading_need_no_source(monkeypatch, capsys, tmp_path):
    def no_source(thing):
        raise AssertionError(f"the source of {thing} was asked for")

    monkeypatch.setattr(inspect, "findsource", no_source)
    validator_for.cache_clear()
    assert run(capsys, "new", tmp_path / "mod")[0] == 0
    assert (tmp_path / "mod" / "schemas" / "waves.json").is_file()
    assert "drip" in content_to_plain(load_content(VOCABULARY, tmp_path / "mod"))["enemies"]
