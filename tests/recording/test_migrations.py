"""The chains of migrations, and the changes of format that need no step."""

import json
from dataclasses import dataclass

import pytest

from game.recording import blocks, file
from game.recording.blocks import Block, StateBlock
from game.recording.checksums import CHECKSUMS
from game.recording.container import join_blocks, read_blocks
from game.recording.errors import Fault, RecordingError
from game.recording.file import read_recording, read_summary, write_recording
from game.recording.recording import Summary
from game.recording.session import Session
from game.recording.store import Store
from game.recording.verifying import verify
from game.sim.commands import CallWave
from tests.recording.sample import SAMPLES
from tests.recording.yard import play, start


@pytest.fixture
def path(tmp_path):
    session = start()
    session.give(CallWave())
    write_recording(tmp_path / "match.slime", play(session, 100).snapshot())
    return tmp_path / "match.slime"


def rewrite(path, number, change):
    pieces = read_blocks(path)
    change(plain := pieces[number].plain())
    pieces[number] = Block.of(plain)
    path.write_bytes(join_blocks(pieces))


def test_a_file_from_before_a_field_of_the_setup_or_a_command_gets_its_default(path):
    def forget(index):
        del index["setup"]["sandbox"], index["inputs"][0]["command"]["payload"]["wave"]
        del index["stretches"][0]["environment"]["numpy"]

    before = read_recording(path)
    rewrite(path, 1, forget)
    after = read_recording(path)
    assert (after.setup, after.inputs) == (before.setup, before.inputs)
    assert verify(after).divergence is None


def test_a_new_field_of_the_summary_or_the_index_gets_its_default(path, monkeypatch):
    @dataclass(frozen=True)
    class LaterSummary(Summary):
        later_field: str = "none"

    @dataclass
    class LaterIndex(file._Index):
        later_field: str = "none"

    monkeypatch.setattr(file, "Summary", LaterSummary)
    monkeypatch.setattr(file, "_Index", LaterIndex)
    for each in (path, SAMPLES / "version-1.slime"):
        assert read_summary(each).later_field == read_recording(each).summary.later_field == "none"


def test_a_keyframe_from_before_a_field_of_the_state_is_no_divergence(path):
    rewrite(path, 5, lambda state: state["ledger"].pop("removed"))
    assert verify(read_recording(path)).divergence is None


def test_a_new_checksum_is_compared_only_on_the_ticks_that_have_it(path, monkeypatch):
    monkeypatch.setitem(CHECKSUMS, "ledger.level", lambda ctx: 1)
    write_recording(path, play(Session.resume(read_recording(path)), 120).snapshot())
    assert verify(read_recording(path)).divergence is None
    monkeypatch.setitem(CHECKSUMS, "ledger.level", lambda ctx: 2)
    assert verify(read_recording(path)).divergence[:2] == (100, ("ledger",))


def test_a_checksum_that_is_no_longer_taken_is_ignored(path, monkeypatch):
    monkeypatch.delitem(CHECKSUMS, "animations")
    assert verify(read_recording(path)).divergence is None


def test_old_states_stay_packed_until_they_are_used(tmp_path, monkeypatch):
    migrated = []
    monkeypatch.setattr(blocks, "migrate_block", lambda kind, data, _: migrated.append(kind))
    recording = read_recording(SAMPLES / "version-1.slime")
    write_recording(tmp_path / "again.slime", recording)
    assert not migrated
    recording.keyframes[0].state.plain()
    assert migrated == ["state"]


@pytest.mark.parametrize("state", [None, [], {}, {"enemies": {"behaviors": {"1": [[]]}}}])
def test_an_old_state_that_cannot_be_migrated_is_called_damaged(state):
    with pytest.raises(RecordingError) as refused:
        StateBlock(Block.of(state).packed, 1).plain()
    assert refused.value.fault is Fault.DAMAGED


def test_both_renamed_behaviours_are_migrated():
    old = {"enemies": {"behaviors": {"4": [["Merge", {}], ["Every", {}], ["Phase", {}]]}}}
    [new] = StateBlock(Block.of(old).packed, 1).plain()["enemies"]["behaviors"].values()
    assert [name for name, _ in new] == ["MergeOnContact", "Every", "BossPhase"]


@dataclass(frozen=True)
class Knobs:
    volume: float = 1
    muted: bool = False


CHAIN = (lambda old: {"percent": old["tenths"] * 10}, lambda old: {"volume": old["percent"] / 100})


def knobs_file(folder, version, data):
    document = {"format": "slimeline-knobs", "version": version, "data": data}
    (folder / "knobs.json").write_text(json.dumps(document))
    return folder / "knobs.json"


@pytest.mark.parametrize(
    ("version", "data"), [(1, {"tenths": 5}), (2, {"percent": 50}), (3, {"volume": 0.5})]
)
def test_a_stored_value_passes_the_steps_after_its_version_and_gains_defaults(
    tmp_path, version, data
):
    store = Store(path := knobs_file(tmp_path, version, data), Knobs, CHAIN)
    assert store.value == Knobs(volume=0.5, muted=False)
    assert store.update(lambda knobs: knobs)
    assert json.loads(path.read_text())["version"] == 3


def test_a_stored_value_that_a_step_cannot_read_is_called_damaged(tmp_path):
    [notice] = Store(knobs_file(tmp_path, 1, {}), Knobs, CHAIN).take_notices()
    assert "is damaged" in notice and "lacks 'tenths'" in notice
