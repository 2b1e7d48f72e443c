"""What a page of the bestiary is made of."""

from typing import NamedTuple

from game.app.showcase.subjects import Subject
from game.content.definitions.enemies import EnemyKind


class Portrait(NamedTuple):
    """The name of a picture in the art, or of a tower together with its rank."""

    name: str
    rank: str = ""


class Note(NamedTuple):
    """One row of a bestiary page."""

    portrait: Portrait
    title: str
    text: str
    aside: str = ""


class BestiaryEntry(NamedTuple):
    """One page of the bestiary."""

    name: str
    blurb: str
    portrait: Portrait
    color: str
    figures: dict[str, str]
    notes: list[Note]
    subject: Subject | None = None
    """The subject of its animated card, if it has one."""


def icon(name: str) -> Portrait:
    """The portrait of one of the interface's icons."""
    return Portrait(f"icons/{name}")


def enemy_portrait(key: str, enemy: EnemyKind) -> Portrait:
    """The portrait of a kind of enemy."""
    return Portrait(f"enemies/{enemy.art or key}")
