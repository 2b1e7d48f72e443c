"""Keeps the running game under the mods that the player has turned on."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.app.navigator import Navigator
from game.app.workshop.background import in_background
from game.content.mods.layer import Layer
from game.content.problems import ContentError, printable
from game.control.loaded_config import LoadedConfig
from game.control.mod_library import ModLibrary
from game.control.mod_reviews import (
    Review,
    described,
    playable,
    review_stack,
    review_together,
    with_needs,
)
from game.widgets import Ui

_SHOWS_A_DROPPED_MOD = ("title", "levels", "mods")
"""The screens on which a dropped mod is turned on at once, since no match or edit is disturbed."""


class ModService:
    """The installed mods and their reviews, which are made in the background.

    A mod that is on but has an error stays on, and is left out of the game until it is mended.
    """

    def __init__(self, config: LoadedConfig, navigator: Navigator, ui: Ui) -> None:
        self.library = ModLibrary()
        self.mods: list[Layer] = []
        """The installed mods as `refresh` found them: those that are on, and then the rest."""
        self.on: tuple[Path, ...] = ()
        self.reviews: dict[Path, Review] = {}
        self.selected: Path | None = None
        """The mod that the Mods screen shows."""
        self._config, self._navigator, self._ui = config, navigator, ui
        self._reviewing: Future[dict[Path, Review]] | None = None
        self._is_stack_due = False
        self._is_stack_under_way = False
        self._off_and_due: list[Layer] = []

    @property
    def is_busy(self) -> bool:
        """Whether a review is under way or still to come."""
        return bool(self._reviewing or self._is_stack_due or self._off_and_due)

    def refresh(self) -> None:
        """Looks in the mods folder again, and has every mod reviewed again."""
        known = {mod.path: mod for mod in map(described, self.library.installed())}
        self.mods, self.on = list(known.values()), self.library.turned_on()
        self.selected = self.selected if self.selected in known else next(iter(known), None)
        self._is_stack_due = True
        self._off_and_due = [mod for mod in self.mods if mod.path not in self.on]

    def poll(self) -> None:
        """Takes in a finished review and starts the next. Call it once a frame."""
        if self._reviewing and self._reviewing.done():
            reviews, self._reviewing = self._reviewing.result(), None
            self._ui.attention.renew()
            if not self._is_stack_due:  # Otherwise the choice has changed meanwhile.
                self.reviews |= reviews
                if self._is_stack_under_way:
                    self._config.mods = playable(reviews)
        if self._reviewing:
            return
        self._is_stack_under_way, self._is_stack_due = self._is_stack_due, False
        if self._is_stack_under_way:
            self._reviewing = in_background(partial(review_stack, self.on))
        elif self._off_and_due:
            mod = self._off_and_due.pop(0)
            stack = with_needs(mod, self._config.mods, self.mods)
            self._reviewing = in_background(lambda: {mod.path: review_together(stack)[mod.path]})

    def turn(self, mod: Layer, on: bool) -> None:
        """Turns a mod on, over the installed mods that it needs, or turns it off."""
        without = [path for path in self.on if path != mod.path]
        self._choose(with_needs(mod, self.on, self.mods) if on else without)

    def move(self, mod: Path, step: int) -> None:
        """Moves a mod that is on later in the order, or earlier if `step` is negative."""
        order = [path for path in self.on if path != mod]
        order.insert(max(0, self.on.index(mod) + step), mod)
        self._choose(order)

    def install(self, source: Path) -> None:
        """Installs a dropped zip or folder, or tells the player why it cannot."""
        try:
            path, replaced = self.library.install(source)
        except (ContentError, OSError) as error:
            why = error.errors[0].message if isinstance(error, ContentError) else error.strerror
            self._ui.refuse(printable(f"{source.name} is not installed: {why}."))
            return
        mod, self.selected = described(path), path
        news = f"Updated {mod.name}." if replaced else f"Installed {mod.name}."
        if self._navigator.state in _SHOWS_A_DROPPED_MOD:
            self.refresh()
            self.turn(mod, True)
            if self._navigator.state != "mods":
                self._navigator.act("mods")
        elif path not in self._config.mods:
            news += " Turn it on under Mods, on the title screen."
        self._ui.toast(news, "good")

    def _choose(self, on: Sequence[Path]) -> None:
        self.library.turn_on_only(on)
        self.refresh()
