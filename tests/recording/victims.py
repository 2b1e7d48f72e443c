"""`victims FOLDER N` forks N savers, each of which is killed at another point of its save.

A point is a call or a return, into Python or C, made by the code that handles the files. Each
victim has two saves already, at ticks 40 and 50, and is making a third at tick 60.
"""

import itertools
import os
import shutil
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.recording import blocks, disk, library, save_folder
from game.recording.library import Library
from tests.recording.yard import play, start

WATCHED = {disk.__file__, library.__file__, save_folder.__file__}


def save(session, folder, fatal_point):
    """Returns how many points the save had, if it lives."""
    points = itertools.count()

    def watch(frame, event, argument):
        if frame.f_code.co_filename in WATCHED and next(points) == fatal_point:
            os.kill(os.getpid(), signal.SIGKILL)

    blocks._packer = ThreadPoolExecutor(1)  # A fork has none of its parent's threads.
    threading.setprofile(watch)
    Library(folder).save(session)
    threading.setprofile(None)
    return next(points)


def main(home, victims):
    session = start()
    for tick in (40, 50):
        Library(home / "before").save(play(session, tick))
    play(session, 60)
    points = save(session, shutil.copytree(home / "before", home / "spared"), None)
    assert points >= victims
    for victim in range(victims):
        folder = shutil.copytree(home / "before", home / f"victim-{victim}")
        if not (child := os.fork()):
            save(session, folder, victim * points // victims)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
