import errno
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from game.recording import library as library_module
from game.recording.file import read_recording
from game.recording.library import Library
from game.recording.save_folder import MATCHES_KEPT
from game.recording.session import Session
from game.recording.verifying import verify
from game.sim.commands import Build, Sell
from game.sim.managers.towers import TowerManager
from game.sim.setup import Setup
from game.sim.systems import referee
from tests.recording.yard import ROOT, Fidget, content, edited, idle, play, start

pytestmark = pytest.mark.usefixtures("yard_is_shipped")


def saves(home):
    return sorted((home / "saves").glob("*.slime"))


def saved_at(library, session, *ticks):
    for tick in ticks:
        assert library.save(play(session, tick))
    return session


def test_continue_restores_the_latest_save():
    session = saved_at(Library(), start(), 50, 140)
    library = Library()
    assert library.latest().summary.ticks == 140
    assert play(library.resume()).match.hash() == play(session).match.hash()


def test_with_no_save_there_is_nothing_to_continue_and_nothing_to_say():
    library = Library()
    assert (library.latest(), library.resume(), library.replays()) == (None, None, [])
    assert not library.take_notices()


def test_each_waves_start_is_saved_and_the_save_before_is_kept(home):
    library, session = Library(), start()
    library.autosave(session)
    while not session.match.over:
        play(session, session.match.ticks + 1)
        library.wait()
    kept = [read_recording(path).summary for path in saves(home)]
    assert [(each.wave, each.ticks) for each in kept] == session.wave_starts[-2:]
    assert idle(library.resume()).match.world.waves.cleared == 3


def test_an_autosave_never_waits_for_the_disk(monkeypatch):
    library, session, disk_is_back = Library(), start(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_is_back.wait(20))
    library.autosave(session)
    assert play(session).match.over and not saves(library.folder)
    disk_is_back.set()
    assert library.latest().summary.wave == 3


def test_a_finished_match_leaves_continue_and_becomes_one_replay():
    library = Library()
    session = play(saved_at(library, start(), 50))
    library.retire(session)
    session.tick()
    library.save(session)
    [replay] = library.replays()
    assert replay.summary.outcome == "won" and library.latest() is None
    assert verify(read_recording(replay.path)).match.hash() == session.match.hash()


def test_a_retry_keeps_the_replay_of_the_defeat():
    library, session = Library(), idle(start(lives=8))
    library.retire(session)
    session.retry(1)
    library.retire(play(session))
    assert len(library.replays()) == 2


def test_older_unfinished_matches_move_to_the_replays(home):
    library = Library()
    for seed in range(MATCHES_KEPT + 2):
        saved_at(library, start(seed=seed), 1, 2)
    assert len(saves(home)) == 2 * MATCHES_KEPT
    assert [entry.summary.ticks for entry in library.replays()] == [2] * (MATCHES_KEPT + 2)


def test_a_watched_match_is_never_saved(home):
    session = Session.watch(play(start(), 50).snapshot())
    assert not Library().save(session) and not Library().retire(session)
    assert not home.exists()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:-9], "is cut short"),
        (lambda data: data[:-9] + bytes(9), "is damaged"),
        (lambda data: b"GIF89a" * 40, "is a foreign file"),
        (lambda data: data.replace(b"recording ", b"recording 9", 1), "is from a newer Slimeline"),
    ],
)
def test_a_bad_save_is_reported_and_never_touched_and_the_one_before_opens(home, spoil, words):
    saved_at(Library(), start(), 50, 60)
    bad = saves(home)[-1]
    bad.write_bytes(spoilt := spoil(bad.read_bytes()))
    library = Library()
    session = library.resume()
    assert session.match.ticks == 50
    assert f"{bad} {words}" in library.take_notices()[0]
    unaware = Library()
    saved_at(unaware, session, 70, 80, 90)
    for seed in range(MATCHES_KEPT):
        saved_at(unaware, start(seed=seed), 1)
    unaware.retire(play(session))
    assert bad.read_bytes() == spoilt


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gives_a_warning_and_play_goes_on(home, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    library = Library()
    session = saved_at(library, start(), 10)
    library.autosave(session)
    monkeypatch.setattr(os, "fsync", refuse)
    assert not library.save(play(session, 200))
    [notice] = library.take_notices()
    assert os.strerror(code) in notice
    assert play(session).match.over and not library.retire(session)
    assert library.resume().match.ticks == 10
    assert len(list((home / "saves").iterdir())) == 1


def test_a_file_in_place_of_the_users_folder_gives_a_warning(home):
    home.write_text("not a folder")
    library = Library()
    assert library.resume() is None and not library.save(start())
    assert "Could not save" in library.take_notices()[0]


def test_two_copies_saving_at_once_both_keep_their_match():
    sessions = [start(seed=seed) for seed in (1, 2)]
    libraries = [Library(), Library()]
    copies = [
        threading.Thread(target=saved_at, args=(library, session, *range(1, 21)))
        for library, session in zip(libraries, sessions, strict=True)
    ]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    found = [Session.resume(read_recording(entry.path)) for entry in Library().replays()]
    assert {each.match.hash() for each in found} == {each.match.hash() for each in sessions}
    assert not any(library.take_notices() for library in libraries)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the victims are forked")
def test_a_process_killed_at_any_of_50_points_while_saving_leaves_a_save_that_opens(home):
    command = [sys.executable, "-m", "tests.recording.victims", str(home), "50"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert ran.stdout.split() == [str(-signal.SIGKILL)] * 50
    opened = []
    for folder in home.glob("victim-*"):
        library = Library(folder)
        opened.append(library.resume().match.ticks)
        assert not library.take_notices()
    assert len(opened) == 50 and set(opened) == {50, 60}
    assert any(home.glob("victim-*/saves/*.unfinished"))


def crash(library, session, action):
    with pytest.raises(TypeError) as raised:
        action()
    return read_recording(library.write_crash(session, raised.value))


def test_a_crash_inside_a_tick_is_reproduced_and_the_last_save_is_left_alone(home, monkeypatch):
    library = Library()
    session = saved_at(library, start(), 50)
    before = {path: path.read_bytes() for path in saves(home)}
    with monkeypatch.context() as broken:
        broken.setattr(referee, "ClearWave", None)
        recording = crash(library, session, lambda: play(session))
        verdict = verify(recording)
        assert isinstance(verdict.error, TypeError)
        assert verdict.match.ticks == session.match.ticks
        for reopened in (Session.watch(recording), Session.resume(recording)):
            with pytest.raises(TypeError):
                idle(reopened)
    assert "clear_waves" in recording.crash.traceback
    assert not library.save(session)
    assert {path: path.read_bytes() for path in saves(home)} == before
    assert verify(recording).divergence is None
    assert idle(Session.resume(recording)).match.over


def test_a_crash_inside_an_input_is_reproduced(monkeypatch):
    library, session = Library(), idle(start(), 20)
    monkeypatch.setattr(TowerManager, "flush", None)
    recording = crash(library, session, lambda: session.match.give(Build("dart", (2, 0))))
    assert isinstance(verify(recording).error, TypeError)
    with pytest.raises(TypeError):
        Session.resume(recording).tick()


def test_a_crash_recording_goes_to_the_temporary_folder_if_it_must(home, tmp_path, monkeypatch):
    home.write_text("not a folder")
    monkeypatch.setattr(library_module.tempfile, "gettempdir", lambda: tmp_path)
    assert Library().write_crash(start(), ValueError("no")).parent == tmp_path


def two_copies_continue():
    saved_at(Library(), start(lives=8), 40, 50)
    return [(library, library.resume()) for library in (Library(), Library())]


@pytest.mark.parametrize("then", ["restarts", "loses", "closes"])
@pytest.mark.parametrize("first", [False, True], ids=["afterwards", "first"])
def test_a_second_copy_on_the_same_save_leaves_the_first_ones_saves_alone(then, first):
    (library, playing), (other_library, other) = two_copies_continue()
    if not first:
        saved_at(library, playing, 60, 70)
    if then == "loses":
        other.give(Sell(min(other.match.world.towers)))
        assert idle(other).match.over
    assert (other_library.retire if then == "restarts" else other_library.save)(other)
    if first:
        saved_at(library, playing, 60, 70)
    assert Library().resume().match.hash() == playing.match.hash()
    assert library.save(play(playing)) and Library().latest() is None


def test_two_copies_that_both_play_on_become_two_matches():
    copies = two_copies_continue()
    for ticks in (60, 70, 80):
        for ahead, (library, session) in enumerate(copies):
            saved_at(library, session, ticks + ahead)
    assert sorted(entry.summary.ticks for entry in Library().replays()) == [80, 81]


def test_two_copies_that_quit_at_the_same_moment_both_keep_their_play():
    copies = [(library, play(s, 60 + n)) for n, (library, s) in enumerate(two_copies_continue())]
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda copy: copy[0].save(copy[1]), copies))
    assert sorted(entry.summary.ticks for entry in Library().replays()) == [60, 61]


def test_a_copy_that_restarts_leaves_the_replay_of_the_others_ending():
    (library, playing), (other_library, other) = two_copies_continue()
    library.retire(idle(playing))
    other_library.retire(other)
    assert {entry.summary.ticks for entry in Library().replays()} == {50, playing.match.ticks}


def practice():
    session = Session.watch(play(start(), 30).snapshot())
    session.take_over()
    return play(session, 20)


THROWAWAYS = {
    "a sandbox": lambda: play(start(sandbox=True), 20),
    "a bot's match": lambda: idle(Session.start(content(), Setup(), bot=Fidget()), 20),
    "a later wave": lambda: play(start(wave=2), 20),
    "a replay taken over": practice,
    "a wave file": lambda: play(
        Session.start(replace(edited(hp=1), mods={"meadow": "try.yaml"}), Setup()), 20
    ),
    "a match not begun": lambda: idle(start(), 1),
}


@pytest.mark.parametrize("kind", THROWAWAYS)
def test_throwaway_matches_neither_take_over_continue_nor_push_a_real_one_out(kind):
    library = Library()
    real = saved_at(library, start(), 50)
    for _ in range(MATCHES_KEPT + 1):
        assert library.save(THROWAWAYS[kind]())
    assert library.latest().summary.ticks == 50
    assert library.resume().match.hash() == real.match.hash()
    assert len(library.replays()) == MATCHES_KEPT + 2


def test_a_real_match_that_becomes_practice_stays_the_one_to_continue():
    library = Library()
    saved_at(library, start(seed=2), 30)
    session = saved_at(library, start(), 50)
    session.seek(10)
    session.take_over()
    saved_at(library, session, 60, 70, 80)
    assert library.latest().summary.ticks == 80


def test_a_save_that_is_chosen_from_the_list_goes_on_as_the_same_match():
    library = Library()
    saved_at(library, start(), 50)
    library.save(play(library.resume_from(library.latest().path)))
    assert library.latest() is None and len(library.replays()) == 1
