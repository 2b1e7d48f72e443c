"""Warns of an `art` key that names no picture, since a question mark would be drawn instead."""

from functools import cache
from pathlib import Path

from game.content.definitions.fields import WeaponSettings
from game.content.paths import ASSETS
from game.content.problems import quote
from game.content.reading.report import LoadReport

ART = "art"
"""The folder of a config that holds pictures, and the key that names one."""


def check_pictures(report: LoadReport) -> None:
    names_in = cache(_names_in)
    for written in report.definitions:
        name = written.values.get(ART)
        # Recorded content has no lines, and no folder beside it.
        if not name or not written.node.source.lines:
            continue
        kind = "projectiles" if issubclass(written.model, WeaponSettings) else written.key_path[0]
        config = Path(written.node.source.name).parent
        known = names_in(config / ART / kind) + names_in(ASSETS / ART / kind)
        if name not in known:
            message = f"there is no picture {quote(name)} in `{ART}/{kind}`"
            report.warn(written.nodes[ART], message + report.suggest(name, known))


def _names_in(folder: Path) -> list[str]:
    return sorted(path.name.removesuffix(".svg") for path in folder.glob("*"))
