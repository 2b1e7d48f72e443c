"""Runs a line as a user would, by pasting it into a shell."""

import base64
import shutil
import subprocess
import sys

import pytest

POWERSHELL = shutil.which("powershell") or shutil.which("pwsh")


def paste(line, folder, platform=sys.platform, env=None):
    """Returns what the line prints in that platform's shell. It must succeed."""
    if platform != "win32":
        shell = ["sh", "-c", line]
    elif _powershell_works():
        shell = _in_powershell(line)
    else:
        pytest.skip("PowerShell is not installed")
    done = subprocess.run(shell, cwd=folder, env=env, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(errors="replace")


def _in_powershell(line):
    encoded = base64.b64encode(line.encode("utf-16-le")).decode()
    return [POWERSHELL, "-NoProfile", "-EncodedCommand", encoded]


def _powershell_works():
    """Wine has a `powershell` that runs nothing and always succeeds."""
    return POWERSHELL and subprocess.run(_in_powershell("exit 7"), check=False).returncode == 7
