"""The signals that ask the program to end: Ctrl-C, a closed terminal, `kill` or a shutdown."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
STOP_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


@contextmanager
def on_stop_signal(handler: Callable[[int], None]) -> Iterator[None]:
    """Calls `handler` with each signal's number. One that is ignored, as by `nohup`, stays so."""
    with ExitStack() as handlers:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                before = signal.signal(number, lambda number, _: handler(number))
                handlers.callback(signal.signal, number, before)
        yield
