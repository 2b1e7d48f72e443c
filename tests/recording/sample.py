"""`python -m tests.recording.sample` writes the sample of today's recording format.

A released version's sample stands for the files that users have, so it is kept for good. Until its
version is released, `--replace` makes it anew.
"""

import sys
from pathlib import Path

from game.recording.file import write_recording
from game.recording.migrations.recordings import VERSION
from tests.recording.yard import edited, play, start

SAMPLES = Path(__file__).parent / "samples"


def main():
    path = SAMPLES / f"version-{VERSION}.slime"
    if path.exists() and sys.argv[1:] != ["--replace"]:
        raise SystemExit(f"{path.name} is there already. A changed format needs a new version.")
    session = play(start(), 60)
    session.reload(edited(hp=26))
    world = play(session, 100).match.world
    while not (world.projectiles and world.pools and world.enemies.behaviors):
        assert not session.match.over
        play(session, session.match.ticks + 1)
    write_recording(path, session.snapshot())


if __name__ == "__main__":
    main()
