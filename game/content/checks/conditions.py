"""Warns of a wave or a group that waits for what cannot happen, or is left out of a difficulty."""

from collections import defaultdict

from game.content.checks.graphs import EntryGraph
from game.content.checks.spawn_loops import triggers
from game.content.definitions.conditions import Condition
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.groups import Group
from game.content.definitions.rules import Rules
from game.content.definitions.waves import Wave
from game.content.problems import quote
from game.content.reading.report import LoadReport
from game.content.reading.spelling import as_key


def check_conditions(report: LoadReport) -> None:
    """Warns of each of those, and of a group's status that its enemy is immune to."""
    kinds = {as_key(kind.key_path[1]): kind.values for kind in report.definitions_of(EnemyKind)}
    _warn_of_missing_bosses({key for key, kind in kinds.items() if kind.get("boss")}, report)
    _warn_of_idle_waves(report)
    for group in report.definitions_of(Group):
        enemy = group.values.get("enemy", "")
        for status in group.values.get("status", ()):
            if status in kinds.get(enemy, {}).get("immune", ()):
                message = f"`status` has no effect: {quote(enemy)} is immune to {quote(status)}"
                report.warn(group.nodes["status"], message)


def _warn_of_missing_bosses(bosses: set[str], report: LoadReport) -> None:
    waiting = [each for each in report.definitions_of(Condition) if "boss_hp" in each.values]
    if not waiting or report.failed:
        return
    bring_one = EntryGraph(triggers(report)).ancestors(("enemies", boss) for boss in bosses)
    files = {sent.holder for sent in report.references_to("enemies") if sent.target in bring_one}
    for condition in waiting:
        if ("waves", as_key(condition.key_path[1])) not in files:
            message = (
                "this never happens: no enemy of this file has `boss: true`; send one that has"
            )
            report.warn(condition.nodes["boss_hp"], message)


def _warn_of_idle_waves(report: LoadReport) -> None:
    """Warns of a first wave that waits, and of a wave that is empty on some difficulty."""
    rules = next(report.definitions_of(Rules), None)
    difficulties = rules.values.get("difficulties", ()) if rules else ()
    numbers: defaultdict[str, int] = defaultdict(int)
    for wave in report.definitions_of(Wave):
        numbers[wave.key_path[1]] += 1
        for key in filter(wave.values.get, ("when", "condition")):
            if numbers[wave.key_path[1]] == 1:
                message = "`when` has no effect: nothing happens before the first wave; delete it"
                report.warn(wave.nodes[key], message)
        groups = wave.values.get("groups", ())
        empty = [name for name in difficulties if not any(g.plays_on(name) for g in groups)]
        if groups and empty:
            names = " and ".join(map(quote, empty))
            message = f"on {names} this wave sends nothing; add a group with no `difficulty`"
            report.warn(wave.node, message)
