"""The app: one window, what its screens share, and a frame."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.app.demo import Demo
from game.app.key_bindings import KeyBindings
from game.app.navigator import Navigator
from game.app.save_service import SaveService
from game.app.settings import Preferences, Settings
from game.app.window import Size, Window
from game.app.workshop.reloader import Reloader
from game.content.catalog import Content
from game.recording.errors import RecordingError
from game.recording.file import SUFFIX, read_recording
from game.recording.session import Session
from game.sim.setup import Setup, SetupError
from game.view.art import Art
from game.view.sound import Speaker
from game.widgets import Ui

if TYPE_CHECKING:
    from game.app.match.screen import MatchScreen


class App:
    """`config` and `waves` are the user's files that `content` was loaded with; `waves` stands
    in for the waves of `level`. Edits to them are taken in, as are edits to the shipped config
    unless `watches_shipped` is off."""

    def __init__(
        self,
        window: Window,
        content: Content,
        config: Path | None = None,
        waves: Path | None = None,
        level: str | None = None,
        *,
        watches_shipped: bool = True,
    ) -> None:
        self.window = window
        self.content = content
        self.config, self.waves, self.level = config, waves, level
        self.watches_shipped = watches_shipped
        self.running = True
        self.art = Art([config / "art"] if config else [])
        self.speaker = Speaker([config / "sounds"] if config else [])
        self.ui = Ui()
        self.ui.on_cue = self.speaker.play
        self.keys = KeyBindings({})
        self.keeper = SaveService()
        self.demo = Demo(self)
        self.director = Navigator(self)
        self.engine = self.director.engine
        self._preferences = Preferences()
        self._reported: set[str] = set()
        self._full_screen = self.settings.full_screen and window.may_open_full_screen
        self._apply_settings()
        pygame.display.set_icon(self.art.picture("icons/logo", 64))
        self.speaker.start_music()
        self.reloader = Reloader(self)

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def match_screen(self) -> "MatchScreen | None":
        return self.director.match_screen

    @property
    def state(self) -> str:
        return self.director.state

    def change_settings(self, **changes: Any) -> None:
        self._preferences.change(changes)
        self._apply_settings()
        if "full_screen" in changes:
            self._full_screen = changes["full_screen"]

    def act(self, action: str, argument: str = "") -> None:
        """Submits a `UiAction`; `flow.py` lists them."""
        self.director.act(action, argument)

    def quit(self) -> None:
        self.running = False

    def match_screen_for(self, session: Session, **options: Any) -> "MatchScreen":
        # Imported late: the title does not need the HUD or the inspector.
        from game.app.match.screen import MatchScreen

        return MatchScreen(self, session, **options)

    def play(self, session: Session, *, paused: bool = False, **options: Any) -> None:
        """Opens a match, and saves the one that was open. `options` are `MatchScreen`'s."""
        screen = self.match_screen_for(session, **options)
        screen.inspector.paused |= paused
        self.director.play(screen)

    def start(self, setup: Setup) -> None:
        try:
            self.play(Session.start(self.content, setup))
        except SetupError as error:
            self.ui.refuse(f"Cannot start: {error}.")

    def watch(self, path: Path) -> None:
        try:
            self.play(Session.watch(read_recording(path)))
        except RecordingError as error:
            self.ui.refuse(f"{error}.")

    def resize(self, size: Size) -> None:
        self._full_screen = False
        self.window.resize(size)

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Takes the events, lets `dt` seconds pass and draws."""
        self.window.set_full_screen(self._full_screen)
        events = list(events)
        for event in events:
            self._take_window_event(event)
        self.reloader.poll()
        self.director.update(dt)
        self._report_problems()
        self.ui.run(self.window.surface, events, dt, self._draw)
        # Not while a slider is being dragged: each write waits for the disk.
        if not self.ui.input.held:
            self._preferences.write()
        self.speaker.update()

    def close(self) -> None:
        """Saves the match and the settings."""
        self.director.end_match()
        self._preferences.write()
        self.speaker.close()

    def take_notices(self) -> list[str]:
        """What has gone wrong with the user's files since the last call."""
        problems = [*self.speaker.problems, *self.art.problems.values()]
        unreported = [problem for problem in problems if problem not in self._reported]
        self._reported.update(unreported)
        return unreported + self.keeper.take_notices() + self._preferences.store.take_notices()

    def _draw(self, ui: Ui) -> None:
        self.director.screen.draw(ui)
        with ui.over_modals():
            self.reloader.draw(ui)
            if self.keys.pressed(ui, "full_screen"):
                self.change_settings(full_screen=not self._full_screen)
        self.director.settle()

    def _take_window_event(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            if self.settings.pause_unfocused and not self.window.unattended:
                self.director.screen.focus_lost()
        elif event.type == pygame.DROPFILE and Path(event.file).suffix.lower() == SUFFIX:
            self.watch(Path(event.file))
        elif event.type == pygame.DROPFILE:
            self.reloader.play_file(Path(event.file))

    def _report_problems(self) -> None:
        for notice in self.take_notices():
            self.ui.toast(notice, "bad", seconds=12)

    def _apply_settings(self) -> None:
        settings = self.settings
        self.keys.set_to(settings.keys)
        self.ui.interface_scale = settings.interface_scale
        self.ui.reduced_motion = settings.reduced_motion
        self.speaker.set_volumes(settings.volume, settings.effects_volume, settings.music_volume)
