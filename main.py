"""Starts Slimeline from a checkout. Any Python can parse it, so that an old one is told so."""

import sys

import check_python  # noqa: F401
from game.app.missing_packages import explain_missing_package

if __name__ == "__main__":
    try:
        from game.cli import main

        main()
    except ImportError as error:
        sys.exit(explain_missing_package(error))
