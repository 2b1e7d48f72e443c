"""Hot reload: real files, saved the ways that editors save, and a clock that the test turns."""

import shutil
import time
from contextlib import suppress

import pytest
import watchfiles

from game.content.watching import Watcher, watched_paths
from game.content.writing.changes import describe_changes, needs_restart
from tests.content.small import WAVES, sample

EDITED = sample(WAVES).replace("count: 12", "count: 130")


class Window:
    """Polls once a frame."""

    def __init__(self, watched):
        self.now = 0
        self.watcher = Watcher(watched, clock=lambda: self.now)

    def reloads_in(self, seconds):
        reloads = 0
        for _ in range(round(seconds * 60)):
            self.now += 1 / 60
            reloads += self.watcher.poll()
        return reloads

    def sees_one_reload(self):
        """The system sends its events in its own time, so this waits for them."""
        deadline = time.monotonic() + 30
        while not self.reloads_in(1 / 60):
            assert time.monotonic() < deadline
        return self.reloads_in(2) == 0


def in_place(path, window):
    with path.open("r+") as file:
        file.write(EDITED)


def by_rename(path, window):
    path.with_suffix(".tmp").write_text(EDITED)
    path.with_suffix(".tmp").replace(path)


def truncating_first(path, window):
    path.write_text("")
    assert window.reloads_in(0.5) == 0
    path.write_text(EDITED)


def moving_the_old_one_away(path, window):
    path.rename(path.with_suffix(".yaml~"))
    assert window.reloads_in(0.5) == 0
    path.write_text(EDITED)


@pytest.mark.parametrize("save", [in_place, by_rename, truncating_first, moving_the_old_one_away])
@pytest.mark.parametrize("watching", ["folder", "file"])
def test_a_save_reloads_once(mod, save, watching):
    before = mod.write(WAVES, sample(WAVES)).load()
    path = mod.folder / WAVES
    window = Window(
        watched_paths(mod.folder) if watching == "folder" else watched_paths(waves=path)
    )
    assert window.reloads_in(1) == 0
    save(path, window)
    assert window.sees_one_reload()
    assert describe_changes(before, mod.load()) == ["Wave 1 of meadow: drip count 12 to 130."]


def test_a_file_that_is_new_emptied_or_deleted_is_noticed(mod):
    window = Window([mod.folder])
    for text in (EDITED, ""):
        mod.write(WAVES, text)
        assert window.sees_one_reload()
    (mod.folder / WAVES).unlink()
    assert window.sees_one_reload()


def remove(folder, window):
    """Returns the reloads meanwhile. On Windows a watched folder goes once the watcher lets go."""
    reloads, deadline = 0, time.monotonic() + 30
    shutil.rmtree(folder, ignore_errors=True)
    while folder.exists():
        assert time.monotonic() < deadline
        reloads += window.reloads_in(0.2)
        shutil.rmtree(folder, ignore_errors=True)
    return reloads


@pytest.mark.parametrize("watched", ["later/mod", f"later/mod/{WAVES}"])
def test_a_path_is_watched_before_it_exists_and_after_it_is_replaced(tmp_path, watched):
    window, path = Window([tmp_path / watched]), tmp_path / "later/mod" / WAVES
    for _ in range(2):
        path.parent.mkdir(parents=True)
        path.write_text(EDITED)
        assert window.sees_one_reload()
        reloads = remove(tmp_path / "later", window)
        assert reloads == 1 or window.sees_one_reload()


def test_a_linked_file_is_watched_where_it_really_is(mod, tmp_path):
    (tmp_path / "kept.yaml").write_text("refund: 0.5")
    with suppress(OSError):
        (mod.folder / "rules.yaml").symlink_to(tmp_path / "kept.yaml")
    if not (mod.folder / "rules.yaml").is_symlink():
        pytest.skip("Windows lets only some accounts make links, and Wine only pretends to")
    window = Window([mod.folder])
    (tmp_path / "kept.yaml").write_text("refund: 0.25")
    assert window.sees_one_reload()


@pytest.mark.parametrize(("text", "seconds"), [(EDITED, 0.5), ("", 1)])
def test_a_save_reloads_soon_even_when_the_system_has_no_watch_to_give(
    mod, monkeypatch, text, seconds
):
    def refuse(*folders, **options):
        raise OSError("OS file watch limit reached")
        yield

    monkeypatch.setattr(watchfiles, "watch", refuse)
    window = Window([mod.folder])
    mod.write(WAVES, text)
    assert (window.reloads_in(seconds), window.reloads_in(2)) == (1, 0)


@pytest.mark.parametrize("name", ["art/towers/dart/1.svg", "sounds/mine.yaml", WAVES])
def test_the_saved_file_is_named_even_in_a_new_folder(mod, name):
    window = Window([mod.folder])
    mod.write(name, "x")
    assert window.sees_one_reload()
    assert window.watcher.saved == {mod.folder / name}


def test_swap_files_reload_nothing(mod):
    window = Window([mod.folder])
    mod.write(".rules.yaml.swp", "x").write("waves/.#meadow.yaml", "x")
    mod.write("art/.drip.svg.swp", "x").write("art/enemies/drip.svg~", "x")
    assert window.reloads_in(1) == 0


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        (WAVES, "Meadow", "Meadow # a comment", []),
        (WAVES, "enemy: drip", "enemy: zip", ["Wave 1 of meadow: enemy drip to zip."]),
        (WAVES, "waves:", "waves:\n  - [{enemy: zip, count: 9}]", ["Wave 1 of meadow added."]),
        (WAVES, "gate: A", "gate: A\n      - enemy: zip", ["Wave 1 of meadow: 2 to 3 groups."]),
        (WAVES, "waves:", "countdown: 5\nwaves:", ["Waves of meadow: countdown 12 to 5."]),
        ("rules.yaml", "0.7", "0.5", ["Rules: refund 0.7 to 0.5."]),
        ("enemies.yaml", "hp: 20", "hp: 25", ["Enemy drip: hp 20 to 25."]),
        ("towers.yaml", "cost: 80", "cost: 90", ["Tower prism: levels 2 cost 80 to 90."]),
        ("pools.yaml", "embers", "ash", ["Pool ash added."]),
        ("levels/meadow.yaml", "......", "..tt..", ["Level meadow: map changed."]),
    ],
)
def test_a_change_is_told_in_a_short_sentence(mod, name, old, new, said):
    before = mod.load()
    after = mod.edit(name, old, new).load()
    assert describe_changes(before, after) == said
    assert needs_restart(before, after, "meadow") == name.startswith("levels")


def test_removed_waves_are_told(mod):
    before = mod.write(WAVES, "- [{enemy: zip}]\n- [{enemy: drip}]\n- [{enemy: blob}]").load()
    after = mod.write(WAVES, "- [{enemy: zip}]").load()
    assert describe_changes(before, after) == ["Waves 2 to 3 of meadow removed."]
