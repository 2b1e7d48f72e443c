"""Warns of an entry that looks like a change to the one underneath, but replaces it whole."""

import json
from collections.abc import Sequence

from game.content.catalog import KINDS, TABLES
from game.content.checks.pictures import names_of_pictures
from game.content.definitions.fields import Vocabulary, defaults_of, fields_of
from game.content.mods.packed_path import (
    ModPath,
)
from game.content.paths import ART
from game.content.problems import quote
from game.content.reading.config_files import ConfigFiles
from game.content.reading.nodes import MapNode, ScalarNode
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport, LocatedDefinition
from game.content.reading.spelling import as_key, fold, spellings_of

_LOOKS = ("name", "blurb", "color", "art", "theme")
"""The keys whose loss changes no rule."""
_OF_THE_CAMPAIGN = ("region", "brings", "challenges", "needs")
"""The keys that a full copy from release 1.0.0 lacks, and plays without."""


def check_partial_entries(config_files: ConfigFiles, vocabulary: Vocabulary) -> None:
    """Warns of each such entry, with the keys that it loses and how to keep or drop them."""
    report = config_files.report
    # A wave file is always written whole, and the rules are replaced key by key.
    for kind in (kind for kind in config_files.underneath if kind not in ("waves", "rules")):
        for entry in report.definitions_of(KINDS[kind]):
            key = fold(entry.key_path[1])
            below = config_files.underneath[kind].get(key)
            if entry.unknown or not isinstance(below, MapNode) or not _omits_keys(entry, below):
                continue
            scratch = LoadReport()
            Reader(scratch, vocabulary).read(entry.model, below, entry.key_path)
            shipped = next(scratch.definitions_of(entry.model))
            if _is_a_namesake(entry, shipped, config_files.folders[1:]):
                continue
            if message := _losses(entry, shipped):
                name = config_files.entries[kind][key].key
                report.warn(name if name.source.lines else entry.node, message)


def _omits_keys(entry: LocatedDefinition, below: MapNode) -> bool:
    spellings = spellings_of(entry.model)
    return any(spellings.get(fold(key.text)) not in entry.nodes for key, _ in below.flattened())


def _is_a_namesake(
    entry: LocatedDefinition, below: LocatedDefinition, mods: Sequence[ModPath]
) -> bool:
    """Whether it is a thing of its own, with its own picture or, if it can have none, its own name.

    A mod may have had that key before the game did.
    """
    kind, key = entry.key_path[0], as_key(entry.key_path[1])
    if ART not in fields_of(entry.model):
        return kind in TABLES and entry.values.get("name") != below.values.get("name")
    borrowed = entry.values.get(ART) not in (None, key, below.values.get(ART))
    return borrowed or key in names_of_pictures([mod / ART for mod in mods], kind)


def _losses(entry: LocatedDefinition, below: LocatedDefinition) -> str | None:
    """Words the warning. A full copy that lacks a few keys is meant so, and gets none."""
    defaults = defaults_of(entry.model)
    lost = [k for k, value in below.values.items() if k not in entry.nodes and value != defaults[k]]
    lost = [key for key in lost if key not in _OF_THE_CAMPAIGN]
    rules = [key for key in lost if key not in _LOOKS]
    is_copy = len(lost) * 3 < len(below.values) and (len(rules) == 1 or lost == rules)
    if not rules or is_copy:
        return None
    had = (
        quote(f"{key}: {node.text}")
        if isinstance(node := below.nodes[key], ScalarNode) and key in rules and key != "map"
        else quote(key)
        for key in lost
    )
    fields = fields_of(entry.model)
    dropped = [
        f"`{key}: {json.dumps(defaults[key])}`" for key in rules if not fields[key].is_required()
    ]
    return (
        f"this replaces the whole of the {quote(entry.key_path[1])} underneath, so it loses "
        f"{', '.join(had)}; add {quote(f'extends: {entry.key_path[1]}')} to keep them"
        + (f", or write {', '.join(dropped)} if you mean it" if dropped else "")
    )
