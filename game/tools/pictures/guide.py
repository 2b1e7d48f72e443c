"""Works the real app with the pointer, as a reader of the docs does, and takes pictures of it."""

from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from game.app.app import App
from game.app.match.screen import MatchScreen
from game.inspector.panels.dock import dock_layout
from game.recording.disk import replacing
from game.recording.session import Session
from game.sim.units import ticks
from game.widgets import Box

_FRAME = 1 / 30
_PATIENCE = ticks(180)


class Guide:
    """Opens a session beside the docked inspector. Its pictures go to `folder`."""

    def __init__(self, app: App, session: Session, folder: Path) -> None:
        self.app, self._folder = app, folder
        app.navigator.play(session, inspect=True)
        app.frame([], _FRAME)
        screen = app.current_screen()
        assert isinstance(screen, MatchScreen)
        self.inspector, self.state = screen.inspector, screen.inspector.state
        self.layout = dock_layout(app.ui.screen)
        self.written: list[Path] = []

    def wait(self, seconds: float) -> None:
        """Lets frames pass."""
        for _ in range(round(seconds / _FRAME)):
            self.app.frame([], _FRAME)

    def wait_until(self, done: Callable[[], object]) -> None:
        """Lets frames pass until something is so."""
        _repeat(lambda: self.app.frame([], _FRAME), done)

    def skip_until(self, done: Callable[[], object]) -> None:
        """Runs ticks, with no frames, until something is so."""
        _repeat(self.state.controller.tick, done)

    def click(self, name: str) -> None:
        """Clicks the first widget with that id or label."""
        region = next(each for each in self.app.ui.input.regions if name in (each.id, each.label))
        pixel = self.app.ui.rect(region.seen).center
        self._point_at(pixel)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        events = [pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT) for kind in kinds]
        self.app.frame(events, 0)

    def shoot(self, name: str, box: Box) -> None:
        """Writes a picture of a part of the window."""
        self._point_at((0, 0))
        self._write(name, self.app.ui.surface.subsurface(self.app.ui.rect(box)))

    def shoot_best(self, name: str, score: Callable[[], int], seconds: float) -> None:
        """Lets frames pass, and writes a picture of the one that scores highest."""
        self._point_at((0, 0))
        best, picture = score(), self.app.ui.surface.copy()
        for _ in range(round(seconds / _FRAME)):
            self.app.frame([], _FRAME)
            if score() > best:
                best, picture = score(), self.app.ui.surface.copy()
        self._write(name, picture)

    def _write(self, name: str, picture: pygame.Surface) -> None:
        self.written.append(path := self._folder / f"{name}.png")
        with replacing(path) as file:
            as_image(picture).save(file, "png", optimize=True)

    def _point_at(self, pixel: tuple[int, int]) -> None:
        motion = pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.app.frame([motion], 0)


def _repeat(step: Callable[[], object], done: Callable[[], object]) -> None:
    for _ in range(_PATIENCE):
        if done():
            return
        step()
    raise RuntimeError("a step of the tour no longer comes about: it needs rewriting")


def as_image(picture: pygame.Surface) -> Image.Image:
    """Converts a pygame surface to a Pillow image."""
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
