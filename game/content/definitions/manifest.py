"""Defines `mod.yaml`, in which a mod says what it is."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.fields import Definition, Text, Whole

MANIFEST_FORMAT = 1
"""The version of the format of `mod.yaml`, and of the layout of a mod's folder or zip."""


class Manifest(Definition, title="Mod"):
    """What the Mods screen shows of a mod, and the mods that it needs. The file is optional."""

    name: Text | None = None
    """The name shown to the player. Default: the name of its folder or zip."""
    version: Text = ""
    """The mod's own version, such as `"1.2"`."""
    author: Text = ""
    """Who made it."""
    blurb: Text = ""
    """A line or two on what it does."""
    needs: Annotated[tuple[Text, ...], Field(max_length=50)] = ()
    """The mods that must lie under it, each by its `name` or by that of its folder or zip."""
    format: Whole = 1
    """The version of the format of this file, and of the mod's layout."""
