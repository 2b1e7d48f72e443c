"""The chains for `progress.json` and `mod-progress.json`. Each step is given the file's `data`."""

from game.recording.migrations import Migration

PROGRESS_MIGRATIONS: tuple[Migration, ...] = ()
MOD_PROGRESS_MIGRATIONS: tuple[Migration, ...] = ()
