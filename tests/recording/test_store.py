import errno
import os
import threading
from dataclasses import dataclass, replace

import pytest

from game.recording.store import MOST_BYTES, Store


@dataclass(frozen=True)
class Knobs:
    volume: float = 1
    turns: int = 0


@pytest.fixture
def path(tmp_path):
    return tmp_path / "user" / "knobs.json"


def turn(knobs):
    return replace(knobs, turns=knobs.turns + 1)


def test_a_value_starts_at_its_defaults_and_persists(path):
    store = Store(path, Knobs)
    assert store.value == Knobs() and not path.parent.exists()
    assert store.update(turn)
    assert Store(path, Knobs).value == store.value == Knobs(turns=1)
    assert not store.take_notices()


def test_two_copies_merge_their_changes(path):
    one, other = Store(path, Knobs), Store(path, Knobs)
    one.update(turn)
    other.update(lambda knobs: replace(knobs, volume=0.5))
    assert Store(path, Knobs).value == Knobs(0.5, 1)


def test_copies_that_write_at_the_same_moment_lose_nothing(path):
    def turn_often():
        store = Store(path, Knobs)
        for _ in range(10):
            store.update(turn)

    copies = [threading.Thread(target=turn_often) for _ in range(3)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert Store(path, Knobs).value.turns == 30


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:-20], "is cut short"),
        (lambda text: "", "is cut short"),
        (lambda text: text.replace(":", "", 3), "is damaged"),
        (lambda text: text.replace('"turns": 2', '"turns": "many"'), "is damaged: turns"),
        (lambda text: text.replace('"turns": 2', '"volume": NaN'), "is damaged"),
        (lambda text: '{"theme": "dark"}', "is a foreign file"),
        (lambda text: "\0PK", "is a foreign file"),
        (lambda text: "[" * 100_000, "is a foreign file"),
        (lambda text: text + " " * MOST_BYTES, "is too large"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "is from a newer Slimeline"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_bad_file_is_reported_and_never_touched_and_its_backup_is_used(
    path, spoil, words, newline
):
    for _ in range(2):
        Store(path, Knobs).update(turn)
    path.write_text(spoilt := spoil(path.read_text()), newline=newline)
    store = Store(path, Knobs)
    assert store.value.turns == 1
    for _ in range(3):
        assert store.update(turn)
    [notice] = store.take_notices()
    assert f"{path} {words}" in notice
    assert path.read_text() == spoilt
    again = Store(path, Knobs)
    assert again.value.turns == 4 and not again.take_notices()


def test_the_lock_of_release_1_0_0_is_respected(path, monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    monkeypatch.setattr("game.recording.store._LOCK_SECONDS", 0.01)
    store = Store(path, Knobs)
    assert store.update(turn)
    with path.with_name(".knobs.lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert not store.update(turn)
    assert "another copy of the game is holding the file" in store.take_notices()[0]
    assert store.update(turn) and Store(path, Knobs).value.turns == 3


def test_a_damaged_backup_is_not_overwritten_either(path):
    Store(path, Knobs).update(turn)
    backup = path.with_name("knobs.previous.json")
    backup.write_text("rubble")
    assert Store(path, Knobs).update(turn)
    assert backup.read_text() == "rubble"


def test_a_change_that_cannot_be_written_holds_and_is_written_with_the_next(path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = Store(path, Knobs)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        assert not store.update(turn)
    assert store.value.turns == 1 and "No space left" in store.take_notices()[0]
    assert store.update(turn)
    assert Store(path, Knobs).value.turns == 2
