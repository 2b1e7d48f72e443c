"""A recording past a limit is refused before the work that it claims is done."""

import zlib
from dataclasses import replace

import pytest

from game.recording import container, limits, seeking
from game.recording.blocks import MOST_UNPACKED, Block
from game.recording.errors import Fault, RecordingError
from game.recording.file import read_recording, write_recording
from game.recording.session import Session
from game.recording.verifying import verify
from tests.recording.yard import edited, idle, play, start

INDEX, CHECKSUMS, COMMANDS, CONTENT = range(1, 5)


@pytest.fixture
def path(tmp_path):
    """A new match's recording, which holds one edition and one keyframe."""
    write_recording(tmp_path / "match.slime", start().snapshot())
    return tmp_path / "match.slime"


def forge(path, ticks=0, content=None, states=(), **index):
    """Makes a file claim that many ticks, with no checksum by which to tell that they differ."""
    blocks = container.read_blocks(path)
    plain = blocks[INDEX].plain() | {"ticks": ticks, "checksums": ["none"], "groups": ["none"]}
    plain["keyframes"] += [plain["keyframes"][0] | {"tick": n + 1} for n in range(len(states))]
    blocks[INDEX] = Block.of(plain | index)
    blocks[CHECKSUMS] = blocks[COMMANDS] = Block.of_bytes(bytes(2 * ticks))
    blocks[CONTENT : CONTENT + 1] = content or [blocks[CONTENT]]
    path.write_bytes(container.join_blocks([*blocks, *states]))


def refusal(path, fault=Fault.OVERSIZED):
    with pytest.raises(RecordingError) as refused:
        Session.resume(read_recording(path))
    assert (refused.value.fault, refused.value.path) == (fault, path)
    return refused.value.detail


def test_four_million_ticks_are_refused(path):
    forge(path, 4_000_000)
    assert "4,000,000 ticks, and the limit is 3,456,000" in refusal(path)


@pytest.mark.parametrize("bookmark", [None, 2_000_000])
def test_hours_with_no_keyframe_are_refused(path, bookmark):
    forge(path, limits.MOST_TICKS, bookmark=bookmark)
    assert "18,000 ticks and inputs with no keyframe" in refusal(path)


@pytest.mark.parametrize(
    ("most", "words"),
    [(seeking.MOST_RESIMULATED, "no keyframe"), (limits.MOST_INPUTS, "the limit is 200,000")],
)
def test_a_heap_of_inputs_is_refused(path, most, words):
    call = {"tick": 0, "command": {"type": "CallWave", "payload": {}}}
    forge(path, inputs=[call] * (most + 1))
    assert words in refusal(path)


def test_verifying_stops_at_the_first_keyframe_that_a_file_lacks(path):
    forge(path, limits.MOST_TICKS)
    divergence = verify(read_recording(path)).divergence
    assert divergence.parts == ("keyframe",) and divergence.tick <= 750


def test_a_reload_with_no_keyframe_is_refused(path):
    session = idle(start(), 5)
    session.reload(edited(hp=1))
    recording = session.snapshot()
    write_recording(path, replace(recording, keyframes=recording.keyframes[:1]))
    assert "reload at tick 5" in refusal(path, Fault.DAMAGED)


def test_a_real_match_far_from_its_keyframe_opens_from_its_ending(path, monkeypatch):
    write_recording(path, (played := play(start(), 148)).snapshot())
    recording = read_recording(path)
    monkeypatch.setattr(seeking, "MOST_RESIMULATED", 2)
    assert recording.keyframes[-1].place.tick < 140
    assert Session.resume(recording).match.state() == played.match.state()
    watched, simulated = Session.watch(recording), []
    watched.on_seeking = simulated.append
    watched.seek(145)
    assert watched.match.ticks == 148 and not simulated


def test_states_that_each_fit_are_refused_for_their_sum(path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STATES", MOST_UNPACKED)
    half = Block(zlib.compress(bytes(MOST_UNPACKED // 2), 1))
    forge(path, 10, states=[half, half, Block(b"never unpacked")])
    assert "keyframes unpack to over 64 MB" in refusal(path)


def test_editions_that_each_fit_are_refused_for_their_sum(path):
    session = idle(start(), 5)
    session.reload(edited(hp=1))
    write_recording(path, session.snapshot())
    blocks = container.read_blocks(path)
    padded = Block.of_bytes(blocks[CONTENT].raw() + b" " * (limits.MOST_CONTENT // 2))
    blocks[CONTENT : CONTENT + 2] = padded, padded
    path.write_bytes(container.join_blocks(blocks))
    assert "configs unpack to over 64 MB" in refusal(path)


def test_a_config_of_too_many_values_is_refused_unread(path):
    forge(path, content=[Block.of([0] * (limits.MOST_CONTENT_VALUES + 1))])
    assert "over 500,000 values" in refusal(path)


@pytest.mark.parametrize(
    "limit", ["MOST_TICKS", "MOST_STATES", "MOST_CONTENT", "MOST_CONTENT_VALUES"]
)
def test_a_file_that_could_not_be_opened_is_not_written(path, monkeypatch, limit):
    before = path.read_bytes()
    monkeypatch.setattr(limits, limit, 4)
    with pytest.raises(RecordingError, match="too large"):
        write_recording(path, idle(start(), 5).snapshot())
    assert path.read_bytes() == before
