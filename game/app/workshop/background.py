"""Runs a long piece of Python on a thread, without holding up the frames."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")

_SWITCH_SECONDS = 0.0001
_one_at_a_time = threading.Lock()


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Starts `work`, and gives its future result or exception. Quitting does not wait for it."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            with _one_at_a_time, _giving_way():
                result = work()
        except Exception as error:
            future.set_exception(error)
        else:
            future.set_result(result)

    threading.Thread(target=run, daemon=True).start()
    return future


@contextmanager
def _giving_way() -> Iterator[None]:
    """Keeps this thread from holding the interpreter for long.

    A frame lets go of the interpreter in each of its many calls into C, and by default waits 5 ms
    to get it back. A garbage collection cannot be interrupted at all.
    """
    interval, collecting = sys.getswitchinterval(), gc.isenabled()
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.disable()
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        if collecting:
            gc.enable()
