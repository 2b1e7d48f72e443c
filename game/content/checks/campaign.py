"""Checks the campaign's keys, and skips the upgrades that a mod has left nothing to act on."""

from pathlib import Path
from typing import Any

from game.content import paths
from game.content.definitions.levels import Level
from game.content.definitions.match_rules import MatchRules
from game.content.definitions.player import StarUpgrade
from game.content.definitions.towers import TowerKind
from game.content.problems import quote
from game.content.reading.report import LoadReport, LocatedDefinition
from game.content.reading.spelling import as_key


def check_campaign(report: LoadReport) -> None:
    """Warns of match rules that leave nothing to build, and of a `brings` that has no effect."""
    for rules in report.definitions_of(MatchRules):
        towers, without = rules.values.get("towers"), rules.values.get("without", ())
        if towers and set(towers) <= set(without):
            message = "`without` takes away all of `towers`, so nothing can be built; drop one"
            report.warn(rules.nodes["without"], message)
    for level in report.definitions_of(Level):
        if "order" not in level.nodes and level.values.get("brings"):
            message = "`brings` has no effect: only a level with an `order` is in the campaign"
            report.warn(level.nodes["brings"], message)


def skip_idle_upgrades(tables: dict[str, Any], report: LoadReport) -> None:
    """Drops each upgrade that arms a tower with no weapon, and the upgrades that require it.

    It warns of each, unless the upgrade is shipped and the tower is a mod's: that mod may be older
    than the upgrade, and its author has nothing to mend.
    """
    upgrades = tables["upgrades"]
    written = report.definitions_of(StarUpgrade)
    shipped = {as_key(each.key_path[1]) for each in written if _is_shipped(each)}
    for tower in report.definitions_of(TowerKind):
        key = as_key(tower.key_path[1])
        kind: TowerKind | None = tables["towers"].get(key)
        if not kind or any(kind.rank(rank).weapon for rank in kind.ranks()):
            continue
        idle = [k for k, each in upgrades.items() if each and each.effects and each.tower == key]
        for gone in idle:  # The list grows as it is read.
            if upgrades.pop(gone, None):
                message = f"this tower has no weapon, so the game skips the upgrade {quote(gone)}"
                if gone not in shipped or _is_shipped(tower):
                    report.warn(tower.node, message)
                idle += [k for k, each in upgrades.items() if each and gone in each.requires]


def _is_shipped(entry: LocatedDefinition) -> bool:
    return Path(entry.node.source.name).parent == paths.CONFIG
