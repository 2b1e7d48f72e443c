"""The base class of whatever fills the window, and the stack of screens that Back leads through."""

from collections.abc import Callable

from game.widgets import Box, Ui

_MENU_FOOT = 64


class Screen:
    """Something that fills the window: a menu, or a match."""

    def update(self, dt: float) -> None:
        """Lets time pass. Called once a frame, before `draw`, on the topmost screen only."""

    def draw(self, ui: Ui) -> None:
        """Draws the whole window and reacts to input. It may run several times in a frame."""

    def notice_room(self, ui: Ui) -> Box:
        """The part of the window that a notice about the config may cover."""
        return ui.screen.cut_bottom(_MENU_FOOT)[1]

    def take_argument(self, argument: str) -> None:
        """Called as the screen comes on show, with the argument of the action that led to it."""

    def focus_lost(self) -> None:
        """Called when the player turns to another window, if the settings ask for a pause then."""

    def close(self) -> None:
        """Called when the screen will not be shown again."""


class ScreenStack:
    """The open screens, one for each game state that was passed through. The last is on show."""

    def __init__(self, make_screen: Callable[[str], Screen], ui: Ui) -> None:
        self.by_state: dict[str, Screen] = {}
        self._make_screen = make_screen
        self._ui = ui

    @property
    def previous(self) -> str | None:
        """The state that Back leads to, if there is one."""
        return list(self.by_state)[-2] if len(self.by_state) > 1 else None

    def show(self, state: str, argument: str = "") -> Screen:
        """Returns to a state's screen, or makes it if it is not open, and gives it `argument`."""
        if next(reversed(self.by_state), None) != state:
            if state not in self.by_state:
                self.by_state[state] = self._make_screen(state)
            self.by_state[state].take_argument(argument)
            self.close_above(state)
            self._ui.screen_changed()
        return self.by_state[state]

    def close_above(self, state: str | None) -> None:
        """Closes the screens that were opened after that state's, or all of them."""
        while self.by_state and next(reversed(self.by_state)) != state:
            self.by_state.popitem()[1].close()
