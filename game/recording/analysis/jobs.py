"""Runs a long analysis in a process of its own, so that it takes nothing from a frame."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Generic, TypeVar

from game.recording.errors import RecordingError, cause_of, headline
from game.recording.file import SUFFIX, read_recording, write_recording
from game.recording.recording import Recording

Result = TypeVar("Result")
_REPORT_SECONDS = 0.25
_NICENESS = 5
"""It leaves the game three quarters of a shared core. Any more starves a job on a busy machine."""


class JobError(Exception):
    """There is nothing for a job to do. Its text says why, for the user."""


class Job(Generic[Result]):
    """Calls `work` with the recordings, each of which is a copy or a file, and follows its steps.

    `work` yields the share that is done with its result so far. It must be fit for another
    process, as a module's function is.
    """

    def __init__(
        self,
        work: Callable[..., Iterator[tuple[float, Result]]],
        *recordings: Recording | Path,
    ) -> None:
        self.share = 0.0
        self.result: Result | None = None
        """The latest result, which is whole once the job is `done` with no `error`."""
        self.error = ""
        self.done = False
        self._cancelled = False
        self._thread = threading.Thread(target=self._follow, args=(work, recordings), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Ends the job within a moment, and keeps what it has found."""
        self._cancelled = True
        if not self.done:
            self.error, self.done = f"Stopped at {self.share:.0%}.", True

    @property
    def is_running(self) -> bool:
        """Whether its process may still be there, as it is for a moment after `cancel`."""
        return self._thread.is_alive()

    def wait(self) -> None:
        """Returns once the job's process has ended."""
        self._thread.join()

    def _follow(self, work: object, recordings: Sequence[Recording | Path]) -> None:
        try:
            with TemporaryDirectory(prefix="slimeline-", ignore_cleanup_errors=True) as folder:
                paths = [_as_file(each, Path(folder), n) for n, each in enumerate(recordings)]
                self._listen(work, paths)
        except (EOFError, BrokenPipeError):  # The second is how Windows says it.
            self.error = self.error or "Its process has ended too soon."
        except (OSError, RecordingError) as error:
            self.error = self.error or f"It could not be started: {cause_of(error)}."
        finally:
            self.done = True

    def _listen(self, work: object, paths: list[Path]) -> None:
        # A fork would copy the window and the state of every other thread.
        context = multiprocessing.get_context("spawn")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(work, paths, sender), daemon=True)
        with receiver:
            with sender:
                process.start()
            try:
                if hasattr(os, "setpriority") and process.pid:
                    with suppress(OSError):
                        os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
                while not (self._cancelled or self.done):
                    if receiver.poll(_REPORT_SECONDS):
                        report = receiver.recv()
                        if not self._cancelled:
                            self.share, self.result, self.error, self.done = report
            finally:
                process.kill()
                process.join()


def _as_file(recording: Recording | Path, folder: Path, number: int) -> Path:
    if isinstance(recording, Path):
        return recording
    write_recording(path := folder / f"match-{number}{SUFFIX}", recording)
    return path


def _work(
    work: Callable[..., Iterator[tuple[float, object]]], paths: list[Path], sender: Connection
) -> None:
    # Ctrl-C is for the game. If that ends, the next report fails, and this process ends too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    share, result, error, due = 0.0, None, "", 0.0
    with suppress(OSError):
        try:
            for share, result in work(*map(read_recording, paths)):
                if monotonic() > due:
                    sender.send((share, result, "", False))
                    due = monotonic() + _REPORT_SECONDS
        except JobError as fault:
            error = str(fault)
        except RecordingError as fault:
            error = f"{fault}."
        except Exception as fault:
            error = f"It failed with {headline(fault)}."
        sender.send((share, result, error, True))
