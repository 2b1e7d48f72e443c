"""A command that cannot finish a file leaves the old one, names it, and leaves no litter."""

import os
import signal
import stat
import subprocess
import sys
import time

import pytest

from tests.cli.running import run
from tests.recording.yard import ROOT

resource = pytest.importorskip("resource")
GAME = [sys.executable, "-B", str(ROOT / "main.py")]


def run_on_a_full_disk(folder, line, room=2000):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    silent = os.environ | {"SDL_AUDIODRIVER": "none"}
    command = [*GAME, *line.split()]
    return subprocess.run(
        command, cwd=folder, env=silent, preexec_fn=limit, capture_output=True, text=True
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize(
    "line",
    [
        "play --frames 1 --size 320x180 --screenshot kept.png",
        "simulate --stop-at 200 --trace kept.jsonl",
        "simulate --stop-at 1 --record kept.slime",
        "report meadow --seeds 1 --bot idle --plot kept.png",
    ],
)
def test_a_full_disk_leaves_the_good_file_and_names_it(folder, line):
    path = folder / line.split()[-1]
    is_recording = path.suffix == ".slime"
    good = (ROOT / "tests/samples/1.0.0/boss.slime").read_bytes() if is_recording else b"good"
    path.write_bytes(good)
    ran = run_on_a_full_disk(folder, line)
    assert (ran.returncode, path.read_bytes(), list(folder.iterdir())) == (1, good, [path])
    assert f"{path.name}: File too large" in ran.stderr and "Traceback" not in ran.stderr


def test_new_on_a_full_disk_leaves_nothing_to_block_the_next_try(folder, capsys):
    (folder / "notes.txt").write_text("mine")
    for name in ("deep/mod", "."):
        ran = run_on_a_full_disk(folder, f"new {name}", room=12_000)
        assert ran.returncode == 1 and ".json: File too large" in ran.stderr
        assert list(folder.iterdir()) == [folder / "notes.txt"]
    assert run(capsys, "new", folder / "deep" / "mod").status == 0


def test_an_export_that_does_not_fit_is_named_and_removed(home):
    script = """
import resource
from game.engine import Journal
from game.inspector.analysis.exports import export_journal
from tests.recording.yard import play, start
journal = play(start(Journal()), 100).match.ctx.journal
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
export_journal(journal, 100)
"""
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert f"File too large: '{home / 'exports' / 'journal-100.jsonl'}'" in ran.stderr
    assert not any((home / "exports").iterdir())


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_good_trace_and_no_draft(folder, name):
    number, path = getattr(signal, name), folder / "kept.jsonl"
    path.write_text("good")
    command = [*GAME, "simulate", "--endless", "--lives", "999999", "--trace", path]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as game:
        while game.poll() is None and not any(p.stat().st_size for p in folder.glob(".*")):
            time.sleep(0.02)
        game.send_signal(number)
        assert (game.stderr.read(), game.wait()) == (b"", 128 + number)
    assert (path.read_text(), list(folder.iterdir())) == ("good", [path])


def test_a_trace_goes_down_a_pipe_which_stays_a_pipe(folder, capsys):
    os.mkfifo(pipe := folder / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert run(capsys, "simulate", "--stop-at", 0, "--trace", pipe).status == 0
        assert b'"WorldLifecycle"' in reader.read() and pipe.is_fifo()


def test_a_replaced_file_keeps_its_permissions(folder, capsys):
    (path := folder / "private.jsonl").touch(0o600)
    run(capsys, "simulate", "--stop-at", 0, "--trace", path)
    assert path.stat().st_size and stat.S_IMODE(path.stat().st_mode) == 0o600
