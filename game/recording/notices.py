"""Things that the player should be told, kept until a screen or a terminal shows them."""

from collections import deque

_MOST_KEPT = 20


class Notifier:
    """Keeps the latest notices for the player. They may be posted from any thread."""

    def __init__(self) -> None:
        self._notices: deque[str] = deque(maxlen=_MOST_KEPT)

    def notify(self, text: str) -> None:
        """Posts a notice, unless the same one is waiting."""
        if text not in tuple(self._notices):
            self._notices.append(text)

    def take_notices(self) -> list[str]:
        """Removes the waiting notices and returns them, oldest first."""
        return [self._notices.popleft() for _ in range(len(self._notices))]
