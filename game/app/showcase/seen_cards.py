"""Which cards the player has been shown."""

from collections.abc import Iterable

from game.app.showcase.subjects import Subject
from game.recording.progress import Progress


class SeenCards:
    """The cards that `Progress` remembers, and the slimes that older settings list as met."""

    def __init__(self, progress: Progress, slimes_met: Iterable[str]) -> None:
        self._progress = progress
        self._met = {Subject("enemies", kind) for kind in slimes_met}

    def __contains__(self, subject: object) -> bool:
        return subject in self._met or str(subject) in self._progress.cards_seen

    def add(self, subjects: Iterable[Subject]) -> None:
        if fresh := [str(subject) for subject in subjects if subject not in self]:
            self._progress.see_cards(fresh)
