"""Takes the pictures of docs/editors.md in the real app."""

from collections.abc import Iterator

import pygame

from game.app.app import App
from game.app.workshop.editor.screen import EditorScreen

_LEVEL = "forks"


def show_editors(app: App) -> Iterator[tuple[str, pygame.Surface]]:
    """Opens a shipped level, and yields the name and the picture of each editor in turn."""
    app.navigator.act("editor", _LEVEL)
    screen = app.current_screen()
    assert isinstance(screen, EditorScreen) and screen.workbench.draft
    draft = screen.workbench.draft
    app.frame([], 0)
    yield "map-editor", app.window.surface
    waves = draft.content.waves_of(_LEVEL).waves
    busiest = max(range(len(waves)), key=lambda index: len(waves[index].groups))
    draft.cursor = draft.cursor._replace(page="waves", wave=busiest)
    app.frame([], 0)
    yield "wave-editor", app.window.surface
