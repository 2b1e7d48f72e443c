import random

import numpy as np
import pytest

from game.content.paths import cache_folder
from game.view.sound import cache
from game.view.sound.bank import CueBank

BEEP = "sounds:\n  beep:\n    gap: 0.5\n    layers:\n      - {notes: A4, length: 0.01}\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "beep.yaml").write_text(BEEP)
    return tmp_path / "sounds"


def load(*folders):
    loaded = CueBank(folders)
    loaded.wait()
    return loaded


def archives():
    return list((cache_folder() / "sounds").iterdir())


def test_a_second_start_synthesises_nothing(folder, monkeypatch):
    first = load(folder).cues["beep"]
    monkeypatch.delattr(cache, "synthesise")
    second = load(folder).cues["beep"]
    assert np.array_equal(first.samples, second.samples)
    assert second.recipe.gap == 0.5


def test_an_edited_recipe_replaces_its_cached_sound(folder):
    short = load(folder).cues["beep"]
    (folder / "beep.yaml").write_text(BEEP.replace("0.01", "0.02"))
    assert len(load(folder).cues["beep"].samples) > len(short.samples)
    assert len(archives()) == 1


def test_a_damaged_cache_changes_nothing(folder):
    expected = load(folder).cues["beep"].samples
    [archive] = archives()
    whole = archive.read_bytes()
    damaged = [b"", b"not an archive", whole[: len(whole) // 2]]
    # The headers are at the two ends, and that is where a wrong byte can do the most.
    for place in [*range(60), 1000, *range(len(whole) - 130, len(whole))]:
        flipped = whole[place] ^ random.Random(place).randrange(1, 256)
        damaged.append(whole[:place] + bytes([flipped]) + whole[place + 1 :])
    for data in damaged:
        archive.write_bytes(data)
        assert np.array_equal(load(folder).cues["beep"].samples, expected)


def test_sounds_play_when_the_cache_cannot_be_written(folder, home):
    home.write_text("a file where the folder should be")
    loaded = load(folder)
    assert (list(loaded.cues), loaded.problems) == (["beep"], [])


def test_a_later_folder_replaces_a_cue_and_a_missing_folder_is_fine(folder, tmp_path):
    (tmp_path / "Mine.YML").write_text(BEEP.replace("0.5", "2"))
    loaded = load(folder, tmp_path / "absent", tmp_path)
    assert (loaded.cues["beep"].recipe.gap, loaded.problems) == (2, [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("A4", "H4", 5, "is not a note"),
        ("A4", "'- -'", 5, "no note"),
        ("length", "lenght", 5, "did you mean `length`"),
        ("0.01", "9", 3, "within 6 s"),
        ("0.5", "-1", 3, "gap"),
        ("sounds:", "version: 2\nsounds:", 1, "version"),
        ("A4, length: 0.01}", f"{'A4 ' * 101}, length: 10}}\n    loop: 20", 3, "add up"),
    ],
)
def test_a_bad_file_is_located_and_the_others_still_load(folder, old, new, line, words):
    (folder / "bad.yaml").write_text(BEEP.replace("beep", "bad").replace(old, new))
    loaded = load(folder)
    assert loaded.problems[0].startswith(f"{folder / 'bad.yaml'}:{line}:")
    assert words in loaded.problems[0]
    assert list(loaded.cues) == ["beep"]
