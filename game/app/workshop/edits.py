"""Reads the config after a save, and does all the slow work that the edit calls for."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.catalog import Content
from game.content.loading import load_with_warnings
from game.content.problems import Problem, UnknownLevelError
from game.content.writing.changes import describe_changes
from game.control.config_follower import edition_for
from game.control.loaded_config import LoadedConfig
from game.recording.recording import RecordedContent
from game.sim.behaviors import VOCABULARY
from game.sim.setup import Setup


class Edit(NamedTuple):
    """The config as it is on disk, and how it differs from the one in force."""

    content: Content
    warnings: tuple[Problem, ...]
    changes: list[str]
    editions: dict[Setup, RecordedContent | None]
    """The content as the open match will record it."""


def read_edit(
    config: LoadedConfig, waves: Path | None, level: str | None, setup: Setup | None
) -> Edit:
    """Loads the config for a match with `setup`, on any thread. Raises `ContentError`."""
    content, warnings = load_with_warnings(VOCABULARY, config.stack, waves, level)
    if setup and setup.level in config.content.levels.keys() - content.levels.keys():
        with suppress(UnknownLevelError):  # If the edit has spoiled that level, this says how.
            load_with_warnings(VOCABULARY, config.stack, level=setup.level)
    editions = {setup: edition_for(content, setup)} if setup else {}
    return Edit(content, warnings, describe_changes(config.content, content), editions)
