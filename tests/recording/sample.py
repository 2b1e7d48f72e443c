"""`python -m tests.recording.sample` writes the sample of today's recording format.

Run it once for each new version. A released version's sample must never be made again.
"""

from pathlib import Path

from game.recording.envelope import VERSION
from game.recording.file import write_recording
from tests.recording.yard import edited, play, start

SAMPLES = Path(__file__).parent / "samples"


def main():
    session = play(start(), 60)
    session.reload(edited(hp=26))
    world = play(session, 100).match.world
    while not (world.projectiles and world.pools and world.enemies.behaviors):
        assert not session.match.over
        play(session, session.match.ticks + 1)
    write_recording(SAMPLES / f"version-{VERSION}.slime", session.snapshot())


if __name__ == "__main__":
    main()
