"""No file gives a traceback, a hang, or a wrong match in silence."""

import base64
import json
import os
import zlib
from functools import cache, reduce
from operator import getitem

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.recording import container
from game.recording.blocks import MOST_UNPACKED, MOST_VALUES, Block
from game.recording.errors import Fault, RecordingError
from game.recording.file import read_recording, read_summary, write_recording
from game.recording.migrations.recordings import VERSION
from game.recording.session import Session
from game.recording.verifying import verify
from game.sim.match import Match
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup
from game.sim.state.enemies import COLUMNS
from tests.recording.yard import content, idle, play, start

NONSENSE = st.sampled_from([None, -1, 0, 1, 7, 10**30, 0.5, 1e300, "", "\x1b[2J", [], {}, [[]]])


@cache
def mid_wave():
    return play(start(), 148).snapshot(keyframe=True)


@pytest.fixture
def path(tmp_path):
    write_recording(tmp_path / "match.slime", mid_wave())
    return tmp_path / "match.slime"


def fault_of(path):
    with pytest.raises(RecordingError) as refused:
        Session.resume(read_recording(path))
    assert str(refused.value).startswith(str(path)) and str(refused.value).isprintable()
    return refused.value.fault


def places(plain, path=()):
    if isinstance(plain, dict | list):
        for key in plain if isinstance(plain, dict) else range(min(2, len(plain))):
            yield (*path, key)
            yield from places(plain[key], (*path, key))


def changed(plain, place, value):
    copy = json.loads(json.dumps(plain))
    reduce(getitem, place[:-1], copy)[place[-1]] = value
    return copy


def test_any_damage_to_the_bytes_is_refused(path):
    sound = path.read_bytes()
    anywhere = st.integers(0, 120) | st.integers(0, len(sound))

    @settings(max_examples=300)
    @given(anywhere, st.sampled_from([0, 1, 2, 512]), st.binary(max_size=3))
    def check(start, lost, inserted):
        path.write_bytes(data := sound[:start] + inserted + sound[start + lost :])
        if data != sound:
            assert fault_of(path) in (Fault.DAMAGED, Fault.CUT, Fault.FOREIGN, Fault.NEWER)
        try:
            assert read_summary(path) == mid_wave().summary
        except RecordingError as error:
            assert error.path == path

    check()


def test_a_file_cut_anywhere_is_called_cut(path):
    sound = path.read_bytes()
    for size in (*range(110), *range(110, len(sound), 397), len(sound) - 1):
        path.write_bytes(sound[:size])
        assert fault_of(path) is Fault.CUT


def test_each_other_fault_is_named(path, tmp_path):
    sound = path.read_bytes()
    for data, fault in (
        (sound[:-1] + bytes([sound[-1] ^ 1]), Fault.DAMAGED),
        (sound + b"\n", Fault.DAMAGED),
        (b"\x89PNG\r\n" * 50, Fault.FOREIGN),
        (b"waves: []\n", Fault.FOREIGN),
        (
            sound.replace(b"recording %d " % VERSION, b"recording %d " % (VERSION + 1), 1),
            Fault.NEWER,
        ),
        (b"slimeline-recording 12\nanything at all", Fault.NEWER),
    ):
        path.write_bytes(data)
        assert fault_of(path) is fault
    path.write_bytes(sound)
    os.truncate(path, container.MOST_BYTES + 1)
    assert fault_of(path) is Fault.OVERSIZED
    assert fault_of(tmp_path / "absent.slime") is Fault.MISSING
    assert fault_of(tmp_path) is Fault.UNREADABLE


@pytest.mark.parametrize("block", [1, 2, 4, -1], ids=["index", "table", "content", "state"])
def test_a_bomb_in_any_block_is_refused(path, block):
    blocks = container.read_blocks(path)
    blocks[block] = Block(_bomb())
    path.write_bytes(container.join_blocks(blocks))
    assert fault_of(path) is Fault.OVERSIZED


@cache
def _bomb():
    return zlib.compress(bytes(MOST_UNPACKED + 1), 1)


@pytest.mark.parametrize(
    ("raw", "fault"),
    [
        (b"[" + b"[]," * (MOST_VALUES // 2) + b"0]", Fault.OVERSIZED),
        (b"[" * 100_000, Fault.DAMAGED),
        (b"9" * 100_000, Fault.DAMAGED),
        (b"NaN", Fault.DAMAGED),
        (b"\xff\xfe\xfd", Fault.DAMAGED),
    ],
    ids=["many values", "deep", "long number", "not a number", "not text"],
)
def test_json_that_would_exhaust_the_reader_is_refused(path, raw, fault):
    blocks = container.read_blocks(path)
    blocks[-1] = Block.of_bytes(raw)
    path.write_bytes(container.join_blocks(blocks))
    assert fault_of(path) is fault


@pytest.mark.parametrize("block", [1, 4, -2], ids=["index", "content", "state"])
def test_nonsense_under_a_valid_checksum_is_refused_or_noticed(path, block):
    blocks = container.read_blocks(path)
    plain, sound = blocks[block].plain(), Session.resume(mid_wave()).match.summary()

    @settings(max_examples=30)
    @given(st.sampled_from(list(places(plain))), NONSENSE)
    def check(place, value):
        blocks[block] = Block.of(changed(plain, place, value))
        path.write_bytes(container.join_blocks(blocks))
        try:
            verdict = verify(recording := read_recording(path))
            session = Session.watch(recording)
            session.seek(135)
            session.seek(session.length)
        except RecordingError as error:
            assert error.path == path
        else:
            assert verdict.divergence or verdict.match.summary() == sound

    check()


def test_a_senseless_state_is_refused_or_plays_on():
    state = mid_wave().keyframes[-1].state.plain()

    @settings(max_examples=200)
    @given(st.sampled_from(list(places(state))), NONSENSE)
    def check(place, value):
        assert_refused_or_plays(changed(state, place, value))

    check()


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_senseless_enemy_columns_are_refused_or_play_on():
    state = mid_wave().keyframes[-1].state.plain()
    for name, text in state["enemies"]["columns"].items():
        column = np.frombuffer(base64.b64decode(text), COLUMNS[name])
        for value in (0, -1, 2**62 if column.dtype.kind == "i" else 1e300):
            filled = base64.b64encode(np.full_like(column, value).tobytes()).decode()
            assert_refused_or_plays(changed(state, ("enemies", "columns", name), filled))


def assert_refused_or_plays(state):
    try:
        match = Match(content(), Setup(), state)
    except StateError as error:
        assert "cannot be restored" in str(error)
        return
    before = match.ticks
    for _ in range(16):
        match.tick()
    assert match.summary()["ticks"] == before + 16


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("waves", "active", "1", "bodies"), 99),
        (("waves", "active", "1", "runs", 0, "sent"), -(10**12)),
        (("waves", "active", "1", "runs", 0, "stream", "burst"), 0),
        (("engine", "held"), []),
        (("engine", "timers", "next_wave", "state"), "paused"),
        (("engine", "timers", "next_wave", "left"), 10**12),
        (("engine", "states", "match"), "setup"),
    ],
)
def test_a_state_whose_match_could_never_end_is_refused(place, value):
    state = idle(start(), 70).match.state()
    Match(content(), Setup(), state)
    with pytest.raises(StateError):
        Match(content(), Setup(), changed(state, place, value))
