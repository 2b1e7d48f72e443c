"""Starts the standalone folder's `slimeline`, which is the command line."""

from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    # A worker process is this same program, and turns off here.
    freeze_support()
    main()
