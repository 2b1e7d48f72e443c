"""Tries the player's mods out: which can be played together, and what each one does."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.checks.asset_files import asset_files
from game.content.definitions.sounds import SOUNDS
from game.content.loading import finish_loading, gather_files
from game.content.mods.layer import Layer, Override
from game.content.mods.packed_path import children, name_within
from game.content.mods.zips import open_mod
from game.content.paths import ART, ASSETS, MANIFEST
from game.content.problems import ContentError, Problem
from game.content.reading.config_files import is_config_file, yaml_files
from game.content.reading.nodes import Node, SourceFile, top_level
from game.content.reading.parsing import parse_file
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold
from game.sim.behaviors import VOCABULARY


class Review(NamedTuple):
    """What a mod does in its place in a stack, and what is wrong with it there."""

    overrides: tuple[Override, ...]
    problems: tuple[Problem, ...]

    @property
    def is_playable(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def described(mod: Path) -> Layer:
    """Returns a mod with its name and needs. Nothing but its `mod.yaml` is looked at."""
    try:
        layer = Layer(mod, open_mod(mod))
    except ContentError:
        return Layer(mod, mod)
    for file in children(layer.folder):
        if is_config_file(file) and fold(file.stem) == MANIFEST:
            layer.read_manifest(file, LoadReport())
    return layer


def with_needs(mod: Layer, on: Sequence[Path], installed: Sequence[Layer]) -> list[Path]:
    """Returns the stack `on` with a mod on top, over the installed mods that it needs."""
    stack = list(on)

    def add(layer: Layer, wanted_by: tuple[Path, ...]) -> None:
        for name in layer.manifest.needs:
            fitting = [other for other in installed if other.answers_to(name)]
            if fitting and not any(other.path in (*stack, *wanted_by) for other in fitting):
                add(fitting[0], (*wanted_by, fitting[0].path))
        if layer.path not in stack:
            stack.append(layer.path)

    add(mod, (mod.path,))
    return stack


def review_stack(mods: Sequence[Path]) -> dict[Path, Review]:
    """Reviews the mods that are on. If they cannot all be played, each is tried over the playable
    ones under it, so that a broken mod takes no other with it."""
    reviews = review_together(mods) if mods else {}
    if len(mods) > 1 and not all(review.is_playable for review in reviews.values()):
        reviews = {}
        for mod in mods:
            reviews[mod] = review_together([*playable(reviews), mod])[mod]
    return reviews


def playable(reviews: dict[Path, Review]) -> tuple[Path, ...]:
    """Returns those of the reviewed mods that have no error, in their order."""
    return tuple(mod for mod, review in reviews.items() if review.is_playable)


def review_together(mods: Sequence[Path]) -> dict[Path, Review]:
    """Loads a stack once. Each mod gets the warnings of its own files, and every error."""
    config_files = gather_files(mods, VOCABULARY)
    try:
        problems = finish_loading(config_files, VOCABULARY, mods).warnings
    except ContentError as error:
        problems = error.problems
    overrides = {
        layer.path: (*layer.overrides, *_asset_overrides(layer, config_files.layers[1:at]))
        for at, layer in enumerate(config_files.layers)
        if at
    }
    reviews = {}
    for mod in mods:
        own = [p for p in problems if p.severity == "error" or Path(p.file).is_relative_to(mod)]
        if not own and not overrides.get(mod):
            message = "this mod changes nothing; such files as `enemies.yaml` go straight in it"
            own = [Node(SourceFile(str(mod))).problem(message, "warning")]
        reviews[mod] = Review(overrides.get(mod, ()), tuple(own))
    return reviews


def _asset_overrides(layer: Layer, under: Sequence[Layer]) -> list[Override]:
    owners = dict.fromkeys(_assets(Layer(ASSETS, ASSETS)), "")
    owners |= {asset: other.name for other in under for asset in _assets(other)}
    return [
        Override("replaces" if asset in owners else "adds", *asset, owners.get(asset, ""))
        for asset in _assets(layer)
    ]


def _assets(layer: Layer) -> list[tuple[str, str]]:
    """Returns the kind and the name of each picture and sound in a mod."""
    art = layer.folder / ART
    svgs = (path for path in asset_files(art) if path.suffix == ".svg")
    assets = [(ART, name_within(path, art).removesuffix(".svg")) for path in svgs]
    for file in yaml_files(layer.folder / SOUNDS):
        with suppress(ContentError):
            assets += ((SOUNDS, cue) for cue in top_level(top_level(parse_file(file)).get(SOUNDS)))
    return assets
