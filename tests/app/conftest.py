import datetime

import click
import pytest

from game.app.screens import daily


@pytest.fixture(autouse=True)
def the_outside_world(monkeypatch):
    """Every test runs on the same day, and a stray click opens no window of another program."""
    monkeypatch.setattr(daily, "now", lambda: datetime.datetime(2027, 9, 22, 12))
    monkeypatch.setattr(click, "launch", lambda path: 0)
