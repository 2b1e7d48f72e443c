"""The choices made before a match. With the content and the inputs, they determine it."""

from typing import NamedTuple

from game.content.catalog import Content

LAST_ENDLESS_WAVE = 10_000
"""The latest wave that a match may start at, or a sandbox jump to."""


class SetupError(ValueError):
    """The content has no such level, difficulty or wave."""


class Setup(NamedTuple):
    """The level, the seed and the mode of a match."""

    level: str = "meadow"
    seed: int = 1
    difficulty: str = "normal"
    wave: int = 1
    """The first wave. The player starts with the TP that those before it would have paid."""
    lives: int | None = None
    """The lives to start with, or None for the level's own."""
    endless: bool = False
    sandbox: bool = False
    """Whether building is free, leaks cost nothing, and waves come only when called."""

    def check(self, content: Content) -> None:
        for what, name, known in (
            ("level", self.level, content.levels),
            ("difficulty", self.difficulty, content.rules.difficulties),
        ):
            if name not in known:
                raise SetupError(f"there is no {what} {name!r}; choose from {', '.join(known)}")
        last = LAST_ENDLESS_WAVE if self.unending else len(content.waves_of(self.level).waves)
        if not 1 <= self.wave <= last:
            raise SetupError(f"there is no wave {self.wave}; {self.level} has waves 1 to {last}")
        if self.lives is not None and self.lives < 1:
            raise SetupError("a match needs at least 1 life")

    @property
    def unending(self) -> bool:
        return self.endless or self.sandbox
