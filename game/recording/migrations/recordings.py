"""The chain of migrations for recordings.

The content in a recording is not converted here. It carries the config format's own version, and
is read like a config folder.
"""

from dataclasses import dataclass
from typing import Any, Literal

from game.recording.migrations import Migration, current_version, migrate


def _unchanged(data: Any) -> Any:
    return data


@dataclass(frozen=True)
class RecordingMigration:
    """One step of the chain: how each kind of JSON block changes from one version to the next."""

    summary: Migration = _unchanged
    index: Migration = _unchanged
    state: Migration = _unchanged


def _index_to_2(index: dict[str, Any]) -> dict[str, Any]:
    """Writes down what version 1 left implicit. Only release 1.0.0 wrote that version."""
    index.pop("rules", None)
    index["stretches"] = [{"since": [0, 0], "environment": {"release": "1.0.0"}}]
    index["checksums"] = [
        *("engine", "ledger", "waves", "enemies"),
        *("towers", "projectiles", "pools", "animations"),
    ]
    for keyframe in filter(None, [*index["keyframes"], index["ending"]]):
        keyframe["version"] = 1
    return index


def _state_to_2(state: dict[str, Any]) -> dict[str, Any]:
    """Renames two behaviours, whose counters are stored under the name of their class."""
    renamed = {"Phase": "BossPhase", "Merge": "MergeOnContact"}
    for behaviors in state["enemies"]["behaviors"].values():
        for behavior in behaviors:
            behavior[0] = renamed.get(behavior[0], behavior[0])
    return state


RECORDING_MIGRATIONS = (RecordingMigration(index=_index_to_2, state=_state_to_2),)
VERSION = current_version(RECORDING_MIGRATIONS)


def migrate_block(kind: Literal["summary", "index", "state"], data: Any, version: int) -> Any:
    """Brings one block's data up to date. Raises `ValueError` if it is not of `version`."""
    return migrate(data, version, [getattr(step, kind) for step in RECORDING_MIGRATIONS])
