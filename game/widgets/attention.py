"""Whether anything calls for movement. Decorations settle when nothing has for a while."""

import pygame

HOLD_SECONDS = 2.0
"""The time for which decorations keep moving after the last input."""
FADE_SECONDS = 0.5


class Attention:
    """Fades out when the player leaves the game alone, and comes back with any event."""

    def __init__(self) -> None:
        self.level = 1.0
        """1 while something is going on, falling to 0 when the screen should hold still."""
        self._quiet_for = 0.0
        self._in_front = True

    @property
    def is_gone(self) -> bool:
        """Whether the level is 0 and will stay there until the next `renew`."""
        return not self.level and self._quiet_for > HOLD_SECONDS

    def take_event(self, event: pygame.Event) -> None:
        """Renews the attention, and notes whether the window is in front of the player."""
        self.renew()
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._in_front = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._in_front = True

    def renew(self) -> None:
        """Says that something has just happened: an input, a tick of the match, or news."""
        self._quiet_for = 0

    def hold_for_show(self) -> None:
        """Says that a show, such as the title's demo, should go on if anyone can be watching."""
        if self._in_front:
            self.renew()

    def let_pass(self, dt: float) -> None:
        """Lets `dt` seconds pass."""
        step = dt / FADE_SECONDS * (1 if self._quiet_for <= HOLD_SECONDS else -1)
        self.level = min(1, max(0, self.level + step))
        self._quiet_for += dt
