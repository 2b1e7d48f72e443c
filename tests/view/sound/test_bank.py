import random
import subprocess
import sys

import numpy as np
import pytest

from game.content.paths import cache_folder
from game.view.sound import bank, disk_cache, memory_cache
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
    loaded.stop()
    return loaded


def archives():
    return list((cache_folder() / "sounds").iterdir())


def test_a_second_start_synthesises_nothing(folder, monkeypatch):
    first = load(folder).cue("beep")
    monkeypatch.delattr(disk_cache, "synthesise")
    second = load(folder).cue("beep")
    assert np.array_equal(first.samples, second.samples)
    assert second.recipe.gap == 0.5


def test_an_edited_recipe_is_not_served_from_the_cache(folder):
    short = load(folder).cue("beep")
    (folder / "beep.yaml").write_text(BEEP.replace("0.01", "0.02"))
    assert len(load(folder).cue("beep").samples) > len(short.samples)


def test_a_bank_keeps_to_the_home_in_which_it_was_opened(folder, home, tmp_path, monkeypatch):
    (folder / "beep.yaml").write_text(BEEP.replace("gap: 0.5", "loop: 1"))
    loaded = CueBank([folder])
    loaded.wait()
    monkeypatch.setenv("SLIMELINE_HOME", str(tmp_path / "later"))
    loaded.cue("beep")
    loaded.wait()
    loaded.stop()
    assert len(list(home.rglob("*.zip"))) == 1
    assert not (tmp_path / "later").exists()


def write_hundred(folder, recipe):
    lines = [f"  s{n}: {recipe % (0.1 + n / 1000)}\n" for n in range(100)]
    (folder / "beep.yaml").write_text("sounds:\n" + "".join(lines))


def test_no_loop_is_made_until_it_is_asked_for(folder, home):
    write_hundred(folder, "{loop: 120, layers: [{notes: A4, length: %s}]}")
    assert len(load(folder).recipes) == 100
    assert not home.exists()


def test_effects_are_made_ahead_only_within_a_limit(folder, monkeypatch):
    monkeypatch.setattr(bank, "MOST_BYTES_AHEAD", 100_000)
    write_hundred(folder, "{layers: [{notes: A4, length: %s}]}")
    loaded = load(folder)
    assert [name for name in loaded.recipes if loaded.cue(name)] == ["s0", "s1", "s2", "s3", "s4"]


def test_memory_and_disk_keep_the_cues_used_last_within_their_limits(folder, monkeypatch):
    limit = 1_000_000  # Five loops of one second.
    monkeypatch.setattr(memory_cache, "MOST_BYTES", limit)
    monkeypatch.setattr(disk_cache, "MOST_BYTES", limit)
    write_hundred(folder, "{loop: 1, layers: [{notes: A4, length: %s}]}")
    loaded = CueBank([folder])
    loaded.wait()
    for number in range(12):
        assert loaded.cue(f"s{number}") is None
        loaded.wait()
        assert loaded.cue(f"s{number}") and loaded.cue("s0")
    loaded.pitched(loaded.cue("s11"), 0.5)  # A shifted copy takes room too.
    loaded.stop()
    assert [name for name in loaded.recipes if loaded.cue(name)] == ["s0", "s9", "s10", "s11"]
    assert 0.8 * limit < sum(path.stat().st_size for path in archives()) <= limit


def test_a_damaged_cache_changes_nothing(folder):
    expected = load(folder).cue("beep").samples
    [archive] = archives()
    whole = archive.read_bytes()
    damaged = [b"", b"not an archive", whole[: len(whole) // 2]]
    # The headers are at the two ends, and that is where a wrong byte can do the most.
    for place in [*range(60), 1000, *range(len(whole) - 130, len(whole))]:
        flipped = whole[place] ^ random.Random(place).randrange(1, 256)
        damaged.append(whole[:place] + bytes([flipped]) + whole[place + 1 :])
    for data in damaged:
        archive.write_bytes(data)
        assert np.array_equal(load(folder).cue("beep").samples, expected)


def test_sounds_play_when_the_cache_cannot_be_written(folder, home):
    home.write_text("a file where the folder should be")
    loaded = load(folder)
    assert loaded.cue("beep").peak > 0 and loaded.problems == []


def test_a_later_folder_replaces_a_cue_and_a_missing_folder_is_fine(folder, tmp_path):
    (tmp_path / "Mine.YML").write_text(BEEP.replace("0.5", "2"))
    loaded = load(folder, tmp_path / "absent", tmp_path)
    assert (loaded.cue("beep").recipe.gap, loaded.problems) == (2, [])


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
    assert list(loaded.recipes) == ["beep"]


EXIT_WHILE_MAKING = """
import sys, threading, time
from pathlib import Path
from game.view.sound import bank

def slowly(*_):
    begun.set()
    time.sleep(0.2)
    print("made")
    return real(*_)

begun, real, bank.samples_of = threading.Event(), bank.samples_of, slowly
bank.CueBank([Path(sys.argv[1])])
begun.wait()
"""


def test_the_program_ends_only_between_cues(folder, pytestconfig):
    write_hundred(folder, "{layers: [{notes: A4, length: %f}]}")
    command = [sys.executable, "-c", EXIT_WHILE_MAKING, folder]
    ran = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert ran.returncode == 0 and 1 <= ran.stdout.count("made") < 100
