import pytest

from game.recording.shipped import comparison
from tests.recording.yard import content


@pytest.fixture
def yard_is_shipped(monkeypatch):
    """Makes the tests' own config count as the shipped one, and gives its digests."""
    digests = {"current": comparison.all_digests(content())}
    monkeypatch.setattr(comparison, "shipped_digests", lambda: digests)
    return digests["current"]
