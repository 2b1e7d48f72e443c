import pygame

from game.widgets import Box, Series, chart
from tests.app.driver import Sheet


def test_lines_of_one_colour_are_each_drawn_differently():
    def drawn(index):
        series = [Series("", "#ffffff", [])] * index + [Series("", "#ffffff", [1, 3, 2])]
        sheet = Sheet(
            lambda ui: chart(ui, "c", Box(0, 0, 1280, 720), series, lines=True), (320, 180)
        )
        sheet.frame([], 0)
        return pygame.image.tobytes(sheet.surface, "RGB")

    assert len({drawn(index) for index in range(20)}) == 20
