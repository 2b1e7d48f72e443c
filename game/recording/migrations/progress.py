"""The chain of migrations for `progress.json`. Each step is given the file's `data`."""

from game.recording.migrations import Migration

PROGRESS_MIGRATIONS: tuple[Migration, ...] = ()
