"""Stops with one sentence if this Python is too old for Slimeline. Any Python can run it."""

import platform
import sys

OLDEST = (3, 11)

if sys.version_info < OLDEST:
    sys.exit(
        "Slimeline needs Python "
        + ".".join(map(str, OLDEST))
        + " or newer, and this is "
        + platform.python_version()
        + ": install a newer one from https://www.python.org/downloads/ and try again."
    )
