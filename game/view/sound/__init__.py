"""Sound: YAML recipes are synthesised when needed, cached, and played by the `Speaker`."""

from game.view.sound.speaker import Speaker

__all__ = ["Speaker"]
