"""The app: it makes the services, hands each screen the ones that it uses, and runs a frame."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.app.demo import Demo
from game.app.menu_engine import close_match
from game.app.navigator import Navigator
from game.app.screen import Screen, ScreenStack
from game.app.screens import bestiary, levels, mods, pause, replays, results, settings, title
from game.app.screens.daily import DailyScreen
from game.app.screens.upgrades import UpgradeScreen
from game.app.settings import Preferences
from game.app.window import Window
from game.app.workshop.mod_service import ModService
from game.app.workshop.reloader import Reloader
from game.control.loaded_config import LoadedConfig
from game.control.mod_library import is_mod
from game.control.save_service import SaveService
from game.recording.file import SUFFIX
from game.view.art import Art
from game.view.sound import Speaker
from game.widgets import Ui, draw_question, theme

if TYPE_CHECKING:
    from game.app.workshop.editor.screen import EditorScreen

_WINDOW_RESTS_AFTER = 0.5
"""The seconds after its last move or resize at which the window's placement is stored."""


class App:
    """The whole game in one window. No screen is given the app itself.

    Edits to the user's files in `config` are taken in, as are edits to the shipped config unless
    `watches_shipped` is off. Unless it `prompts`, no card and no choice of perks opens by itself.
    """

    def __init__(
        self,
        window: Window,
        config: LoadedConfig,
        *,
        watches_shipped: bool = True,
        prompts: bool = True,
    ) -> None:
        self.window = window
        self.config = config
        self.art = Art()
        self.speaker = Speaker()
        self._prompts = prompts
        self.ui = Ui()
        self.ui.on_cue = self.speaker.play
        self.saves = SaveService()
        self.preferences = Preferences(self._apply_settings)
        self.demo = Demo(config, self.art, self.preferences)
        self.screens = ScreenStack(self._make_screen, self.ui)
        self.navigator = Navigator(self.screens, config, self.saves, self.ui)
        self.reloader = Reloader(
            config,
            self.navigator,
            self.art,
            self.speaker,
            self.preferences.keys,
            self.ui,
            watches_shipped,
        )
        self.mods = ModService(config, self.navigator, self.ui)
        self._editor: EditorScreen | None = None
        self._reported: set[str] = set()
        self._window_rests_at: float | None = None
        self._full_screen = self.preferences.settings.full_screen and window.follows_settings
        self._apply_settings({})
        window.open(self.art.picture("icons/logo", 256), self.preferences.settings.window)
        self.speaker.start_music()

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Takes the events, lets `dt` seconds pass and draws."""
        self.window.set_full_screen(self._full_screen)
        events = list(events)
        for event in events:
            self._take_window_event(event)
        self._update(dt)
        self.ui.run(self.window.surface, events, dt, self._draw)
        self.window.take_text_in(self.ui.typing_area())
        # Not while a slider is being dragged: each write waits for the disk.
        if not self.ui.input.held:
            self.preferences.write()
        self.speaker.update()

    def skip_frame(self, dt: float) -> None:
        """Lets `dt` seconds pass, with no events, and draws nothing."""
        self._update(dt)
        self.ui.let_pass(dt)
        self.speaker.update()

    @property
    def is_calm(self) -> bool:
        """Whether nothing is known to be going on: no input of late, no match, show or toast."""
        return self.ui.attention.is_gone and not self.ui.toasts.shown

    def current_screen(self) -> Screen:
        """Commits the requests that wait, and gives the screen of the state that results."""
        self.navigator.engine.apply_inputs()
        return self.screens.show(self.navigator.state)

    def close(self) -> None:
        """Saves the match and the settings."""
        close_match(self.navigator.engine.ctx)
        self.saves.flush()
        self._remember_window()
        self.preferences.flush()
        self.speaker.close()
        self.reloader.before_and_after.close()

    def take_notices(self) -> list[str]:
        """Gives what has gone wrong with the user's files since the last call."""
        problems = [*self.speaker.problems, *self.art.problems.values()]
        unreported = [problem for problem in problems if problem not in self._reported]
        self._reported = set(problems)
        stores = self.saves, self.preferences.store, self.mods.library.store
        return unreported + [notice for store in stores for notice in store.take_notices()]

    def _update(self, dt: float) -> None:
        if self._window_rests_at is not None and self.ui.time >= self._window_rests_at:
            self._remember_window()
        self.mods.poll()
        self.reloader.poll()
        self._show_carried_art()
        if not self.ui.question:
            self.current_screen().update(dt)
        self.navigator.update(dt)
        for notice in self.take_notices():
            self.ui.toast(notice, "bad", seconds=12)

    def _make_screen(self, state: str) -> Screen:
        navigator, config, preferences = self.navigator, self.config, self.preferences
        menu = navigator, self.art, self.screens.by_state.get("playing", self.demo)
        match state, navigator.controller:
            case "playing", controller if controller:
                # Imported late, as is the graph: the title does not need the HUD or the inspector.
                from game.app.match.screen import MatchScreen

                return MatchScreen(
                    controller,
                    navigator,
                    preferences,
                    self.art,
                    self.speaker,
                    self.window,
                    self.ui,
                    progress=self.saves.progress,
                    prompts=self._prompts and not (self._editor and self._editor.is_testing),
                )
            case "graph", _:
                from game.app.workshop.graph import WaveGraphScreen

                played = self.reloader.before_and_after
                return WaveGraphScreen(*menu, config, preferences.settings, played)
            case "editor", _:
                return self._editor or self._make_editor()
            case "paused", controller if controller:
                return pause.PauseScreen(*menu, controller, preferences.keys)
            case "results", controller if controller:
                return results.ResultScreen(*menu, controller.session, config, self.saves, self.ui)
            case "levels", _:
                return levels.LevelScreen(*menu, config, self.saves, preferences)
            case "upgrades", _:
                return UpgradeScreen(*menu, config, self.saves.progress)
            case "daily", _:
                return DailyScreen(*menu, config, self.saves.progress)
            case "bestiary", controller:
                return bestiary.BestiaryScreen(
                    *menu, controller.match.content if controller else config.content, preferences
                )
            case "replays", _:
                return replays.ReplayScreen(*menu, config, self.saves.library.replays())
            case "mods", _:
                return mods.ModScreen(*menu, config, self.mods)
            case "settings", _:
                return settings.SettingsScreen(*menu, preferences)
        return title.TitleScreen(navigator, self.art, self.demo, self.saves.library)

    def _make_editor(self) -> "EditorScreen":
        """Makes the editors' screen, which is kept so that a test can lead back to it."""
        from game.app.workshop.editor.screen import EditorScreen
        from game.app.workshop.editor.workbench import Workbench

        services = self.config, self.mods.library, self.navigator, self.preferences, self.ui
        workbench = Workbench(*services, self.reloader.read_now)
        self._editor = EditorScreen(
            workbench,
            self.navigator,
            self.art,
            self.preferences.keys,
            self.reloader.before_and_after,
        )
        return self._editor

    def _show_carried_art(self) -> None:
        """A replay looks as it was recorded. A continued match prefers the mods that are here."""
        self.current_screen()
        session = self.navigator.controller and self.navigator.controller.session
        pictures = session.match.content.carried_pictures if session else {}
        self.art.carry(pictures, first=bool(session and session.watching))

    def _draw(self, ui: Ui) -> None:
        screen = self.current_screen()
        screen.draw(ui)
        with ui.over_modals():
            self.reloader.draw(ui, screen.notice_room(ui))
            if self._editor:
                self._editor.draw_way_back(ui, screen.notice_room(ui))
            if self.preferences.keys.pressed(ui, "full_screen"):
                self.preferences.change(full_screen=not self._full_screen)
        draw_question(ui)
        self.current_screen()

    def _take_window_event(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.navigator.running = False
        elif event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._window_rests_at = self.ui.time + _WINDOW_RESTS_AFTER
        elif event.type == pygame.WINDOWFOCUSLOST:
            if self.preferences.settings.pause_unfocused and not self.window.unattended:
                self.current_screen().focus_lost()
        elif event.type == pygame.DROPFILE and Path(event.file).suffix.lower() == SUFFIX:
            self.navigator.open_recording(Path(event.file))
        elif event.type == pygame.DROPFILE and is_mod(Path(event.file)):
            self.mods.install(Path(event.file))
        elif event.type == pygame.DROPFILE:
            self.reloader.play_file(Path(event.file))

    def _remember_window(self) -> None:
        self._window_rests_at, placement = None, self.window.placement()
        if self.window.follows_settings and placement != self.preferences.settings.window:
            self.preferences.change(window=placement)

    def _apply_settings(self, changes: dict[str, Any]) -> None:
        chosen = self.preferences.settings
        self._full_screen = changes.get("full_screen", self._full_screen)
        self.ui.interface_scale = chosen.interface_scale
        self.ui.reduced_motion = chosen.reduced_motion
        theme.use_palette(theme.COLOR_BLIND if chosen.color_blind else theme.USUAL)
        self.speaker.set_volumes(chosen.volume, chosen.effects_volume, chosen.music_volume)
