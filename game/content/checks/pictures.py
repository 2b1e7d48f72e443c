"""Warns of pictures that are missing, broken, of the wrong type or never shown."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.content.catalog import TABLES
from game.content.checks.asset_files import SET_ASIDE, asset_files, within_limit
from game.content.checks.svg import svg_problems
from game.content.definitions.fields import WeaponSettings, fields_of
from game.content.mods.packed_path import (
    ModPath,
    children,
    is_file,
    name_within,
)
from game.content.paths import ART, ASSETS
from game.content.problems import printable, quote
from game.content.reading.report import LoadReport, LocatedDefinition
from game.content.reading.spelling import as_key

MOST_MEGABYTES = 20
_OTHER_TYPES = (".svg", ".svgz", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_EXAMPLES = {"enemies": "drip", "towers": "dart", "abilities": "meteor"}


class _Use(NamedTuple):
    """A definition that is drawn, and the folder and the name of its picture."""

    user: LocatedDefinition
    kind: str
    name: str

    def files(self) -> list[str]:
        """Returns the files under `art/` that it can show. It needs the first of them."""
        if self.kind != "towers":
            return [f"{self.kind}/{self.name}.svg"]
        ranks = (*"123456789", *self.user.values.get("specialisations", ()))
        return [f"towers/{self.name}/{rank}{part}.svg" for rank in ranks for part in ("", "_head")]


def check_pictures(report: LoadReport, configs: Sequence[ModPath], is_whole: bool) -> None:
    """Checks the pictures of these config folders. `is_whole` tells if every entry is known."""
    folders = [config / ART for config in configs]
    uses = list(_uses(report))
    everywhere = [*folders, ASSETS / ART]
    # A status or a damage kind cannot borrow a picture, so its plain mark is no mistake.
    missing = [
        use
        for use in uses
        if ART in fields_of(use.user.model)
        and not any(is_file(folder / use.files()[0]) for folder in everywhere)
    ]
    known = {kind: names_of_pictures(everywhere, kind) for kind in {use.kind for use in missing}}
    for use in missing:
        _warn_of_missing(use, known[use.kind], report)
    for folder in folders:
        if files := asset_files(folder):
            shown = {file for use in uses for file in use.files()}
            shown |= {name_within(path, ASSETS / ART) for path in asset_files(ASSETS / ART)}
            _check_files(folder, files, shown if is_whole else None, report)


def _uses(report: LoadReport) -> Iterator[_Use]:
    for kind in ("enemies", "towers", "abilities", "statuses", "damage"):
        for entry in report.definitions_of(TABLES[kind]):
            yield _Use(entry, kind, entry.values.get(ART) or as_key(entry.key_path[1]))
    for weapon in report.definitions_of(WeaponSettings):
        if name := weapon.values.get(ART):
            yield _Use(weapon, "projectiles", name)


def _warn_of_missing(use: _Use, known: Collection[str], report: LoadReport) -> None:
    if not use.user.values.get(ART):
        message = (
            f"{quote(use.name)} has no picture, so a question mark is drawn; add "
            f"`{printable(f'{ART}/{use.files()[0]}')}`, or borrow one, "
            f"as in `art: {_EXAMPLES[use.kind]}`"
        )
        report.warn(use.user.node, message)
        return
    name = f"{use.name}/1" if use.kind == "towers" else use.name
    message = f"there is no picture {quote(name)} in `{ART}/{use.kind}`"
    if use.name not in known:
        message += report.suggest(use.name, known)
    report.warn(use.user.nodes[ART], message)


def names_of_pictures(folders: Sequence[ModPath], kind: str) -> dict[str, None]:
    """Returns the names of the pictures of one kind that these `art` folders hold."""
    paths = (path for folder in folders for path in children(folder / kind))
    found = (p for p in paths if (not is_file(p) if kind == "towers" else p.suffix == ".svg"))
    return dict.fromkeys(sorted(path.stem for path in found))


def _check_files(
    folder: ModPath, files: list[ModPath], shown: set[str] | None, report: LoadReport
) -> None:
    drawn = []
    # A picture was most likely meant for something that has none.
    names = sorted(name for name in shown or () if not is_file(ASSETS / ART / name))
    names += sorted(set(shown or ()) - set(names))
    for path in files:
        name = name_within(path, folder)
        if path.suffix != ".svg":
            proper = path.parent / (path.name.partition(".")[0] + ".svg")
            is_picture = path.suffix.lower() in _OTHER_TYPES or ".svg." in path.name
            if is_picture and not is_file(proper):
                message = f"this file is not drawn: a picture must be an SVG, {quote(proper.name)}"
                report.warn_of_file(path, f"{message}; make it one, or {SET_ASIDE}")
        elif shown is None or name in shown:
            drawn.append(path)
        else:
            meant = report.suggest(name, names)
            report.warn_of_file(
                path, f"nothing shows this picture; {SET_ASIDE}, or rename it{meant}"
            )
    for path in within_limit(drawn, MOST_MEGABYTES, report):
        report.add(svg_problems(path))
