"""`python -m tests.recording.sample` writes the sample of today's recording format.

Run it once for each new version. A sample stands for the files that users have: keep it.
"""

from pathlib import Path

from game.recording.envelope import VERSION
from game.recording.file import write_recording
from tests.recording.yard import edited, play, start

SAMPLES = Path(__file__).parent / "samples"


def main():
    path = SAMPLES / f"version-{VERSION}.slime"
    if path.exists():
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
