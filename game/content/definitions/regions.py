"""Defines a region of the campaign's map."""

from game.content.definitions.fields import Color, Definition, Text


class Region(Definition):
    """A part of the campaign. Its levels name it with `region`."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what awaits there."""
    color: Color = "#7be08a"
    """The colour of its land on the map."""
