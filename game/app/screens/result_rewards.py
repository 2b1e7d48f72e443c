"""What a victory has opened: the next level with what is new there, and stars to spend."""

from game.app.screens.level_facts import draw_exhibits, new_things
from game.app.screens.level_thumbnails import draw_thumbnail
from game.content.catalog import Content
from game.view.art import Art
from game.widgets import Box, Stack, Ui, theme


class OpenedLevel:
    """A card for a level that has just been opened."""

    def __init__(self, art: Art, content: Content, key: str) -> None:
        self._art, self._key, self._level = art, key, content.levels[key]
        self._new = new_things(art, content, key)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.mix(theme.INK, theme.TP, 0.08), 12, border=theme.TP)
        picture, words = box.inset(10).cut_left(150, gap=12)
        draw_thumbnail(ui, self._art, picture, self._key, self._level)
        stack = Stack(words, gap=2)
        ui.text(stack.take(26), f"{self._level.name} is open!", theme.HEADING, theme.TP)
        if self._new:
            ui.text(stack.take(18), "NEW THERE", theme.CAPTION)
            draw_exhibits(ui, "opened", stack.take(42), self._new, named=True)
        else:
            ui.paragraph(stack.rest, self._level.blurb, theme.NOTE, may_cut=True)
