"""The chain of migrations for `settings.json`. Each step is given the file's `data`."""

from game.recording.migrations import Migration

SETTINGS_MIGRATIONS: tuple[Migration, ...] = ()
