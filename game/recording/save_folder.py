"""The files of the unfinished matches, and the rules by which they are kept.

Every save is a new file, `saves/NUMBER-MATCH.slime`, so none is ever overwritten. An older one is
removed only after it has been read and found sound.
"""

import re
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.recording.container import header_of, read_blocks
from game.recording.disk import list_files, retry_while_held, sweep_drafts
from game.recording.errors import RecordingError
from game.recording.file import SUFFIX, read_summary, write_recording
from game.recording.recording import Recording

SAVES_KEPT = 2
"""The number of saves that are kept of each match: the latest, and the one before it."""
MATCHES_KEPT = 3
"""The number of real matches that keep their saves, and the number of throw-away ones that do."""
_SAVE_NAME = re.compile(rf"([0-9]+)-([0-9a-f]+){re.escape(SUFFIX)}")


class _Save(NamedTuple):
    number: int
    match: str
    path: Path


class SaveFolder:
    """The `saves` and `replays` folders. A failed write raises `OSError` or `RecordingError`."""

    def __init__(self, home: Path) -> None:
        self.saves, self.replays = home / "saves", home / "replays"

    def matches(self) -> dict[str, list[Path]]:
        """Each match's saves, newest first, by its key. Real matches come before throw-aways."""
        by_match: dict[str, list[Path]] = {}
        for save in self._saves():
            by_match.setdefault(save.match, []).append(save.path)
        return dict(sorted(by_match.items(), key=lambda match: _rank(match[1])))

    def is_as_left(self, match: str, own_saves: set[bytes]) -> bool:
        """Whether a match's newest sound save is one of these, or there is none of either."""
        for path in filter(_is_sound, self.matches().get(match, ())):
            with suppress(RecordingError):
                return header_of(path) in own_saves
        return not own_saves

    def save(self, recording: Recording, match: str) -> bytes:
        """Writes a match's next save, removes those that it outdates, and gives its header."""
        if (earlier := self.matches().get(match)) and not _rank(earlier) and recording.summary:
            # A real match keeps its place, even once it has become practice.
            recording.summary = replace(recording.summary, throwaway=False)
        number = max((save.number for save in self._saves()), default=0) + 1
        write_recording(path := self.saves / f"{number:06}-{match}{SUFFIX}", recording)
        header = header_of(path)
        self._prune()
        return header

    def retire(self, recording: Recording, match: str) -> None:
        """Writes a match's replay, and then removes its saves."""
        # Named for what it holds, so that a match retired twice leaves one replay, and a retry
        # leaves the defeat before it alone.
        last_input = recording.inputs[-1].tick if recording.inputs else 0
        path = self.replays / f"{match}-{len(recording.inputs)}-{last_input}{SUFFIX}"
        if path.exists() and not _is_sound(path):
            path = path.with_stem(f"{path.stem}-{secrets.token_hex(2)}")
        write_recording(path, recording)
        for save in filter(_is_sound, self.matches().get(match, ())):
            with suppress(OSError):
                retry_while_held(save.unlink)

    def _prune(self) -> None:
        counts: Counter[bool] = Counter()
        for paths in self.matches().values():
            throwaway = _rank(paths) > 0
            counts[throwaway] += 1
            keep = SAVES_KEPT if counts[throwaway] <= MATCHES_KEPT else 0
            sound = list(filter(_is_sound, paths)) if len(paths) > keep else []
            with suppress(OSError):
                if sound and not keep:
                    latest = sound.pop(0)
                    self.replays.mkdir(exist_ok=True)
                    retry_while_held(partial(latest.replace, self.replays / latest.name))
                for path in sound[keep:]:
                    retry_while_held(path.unlink)
        sweep_drafts(self.saves)

    def _saves(self) -> list[_Save]:
        """Lists the saves, newest first."""
        named = ((path, _SAVE_NAME.fullmatch(path.name)) for path in list_files(self.saves, "*"))
        saves = (_Save(int(name[1]), name[2], path) for path, name in named if name)
        return sorted(saves, reverse=True)


def _rank(saves: list[Path]) -> int:
    """A match's place in line for Continue: 0 if real, 2 for a sandbox or a bot's, or else 1."""
    for path in saves:
        with suppress(RecordingError):
            summary = read_summary(path)
            return 2 if summary.sandbox or summary.bot_played else int(summary.throwaway)
    return 0


def _is_sound(path: Path) -> bool:
    try:
        read_blocks(path)
    except RecordingError:
        return False
    return True
