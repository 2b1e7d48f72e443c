"""The chains for `progress.json` and `mod-progress.json`. Each step is given the file's `data`."""

from typing import Any

from game.recording.migrations import Migration


def _to_2(data: dict[str, Any]) -> dict[str, Any]:
    """Sets release 1.0.0's scores apart, since a score has been counted in another way since."""
    for bests in data.get("levels", {}).values():
        for best in bests.values():
            best["old_score"] = best.pop("score", 0)
    return data


PROGRESS_MIGRATIONS: tuple[Migration, ...] = (_to_2,)
MOD_PROGRESS_MIGRATIONS: tuple[Migration, ...] = ()
