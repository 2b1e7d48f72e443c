"""Starts Slimeline as `python -m game.cli`, for an installed copy that is not on the PATH."""

from game.cli import main

if __name__ == "__main__":
    main()
