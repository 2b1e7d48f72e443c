"""Finds the ways in which enemies could be spawned without end."""

from collections.abc import Collection, Iterable, Iterator

from game.content.checks.graphs import EntryGraph
from game.content.definitions.enemies import EnemyKind
from game.content.problems import quote
from game.content.reading.report import Entry, LoadReport, Reference
from game.content.reading.spelling import as_key

_SHOOTERS = ("towers", "perks", "upgrades")


def check_spawn_loops(report: LoadReport, is_recorded: bool) -> None:
    """Reports each loop of summons: as an error if it must run, and as a warning if it may.

    A recording has been played, so only the plainest kind of loop keeps it from opening.
    """
    links = triggers(report)
    direct = (
        link
        for link in links
        if (link.holder[0], link.table)
        in (("enemies", "enemies"), ("enemies", "pools"), ("pools", "enemies"))
    )
    reported = set()
    for link, circle in EntryGraph(direct).circles():
        report.error(
            link.node, f"this enemy spawns itself without end ({circle}); spawn another kind"
        )
        reported.add(link.node)
    if is_recorded or reported:
        return
    named = (*report.references_to("enemies"), *report.references_to("statuses"))
    sent = [each.target for each in named if each.holder[0] == "waves"]
    certain = list(_loops(_set_off_by(sent, links)))
    for link, circle in certain:
        message = f"a wave sets off this loop, which spawns enemies without end ({circle})"
        report.error(link.node, f"{message}; drop one of its steps")
    for link, circle in () if certain else _loops(links):
        message = f"this loop spawns enemies without end ({circle}) once anything sets it off"
        report.warn(link.node, f"{message}; drop one of its steps")
    _warn_of_summoning_shots(links, report)


def triggers(report: LoadReport) -> list[Reference]:
    """Returns each reference by which one entry sets off an enemy, pool, status, hit or event."""
    return [reference for reference in report.references if _is_trigger(reference)]


def _is_trigger(reference: Reference) -> bool:
    holder, key = reference.key_path[0], reference.key_path[-1]
    if holder == "waves":
        return False
    if reference.table == "damage":  # A status's or a damage kind's own damage is not a hit.
        return key == "damage" and holder not in ("statuses", "damage")
    if reference.table == "statuses":
        return key not in ("immune", "removes") and reference.key_path[-2] != "react"
    return reference.table in ("enemies", "pools", "raised")


def _conditions(link: Reference) -> set[str]:
    """Returns the statuses that an enemy must have for a link to fire."""
    outer = link.owner.lineage() if link.owner else ()
    return {each.values.get("status", "") for each in outer if each.key_path[-1] == "react"}


def _set_off_by(starts: Collection[Entry], links: list[Reference]) -> list[Reference]:
    """Returns the links that these entries can fire, with no help from any other."""
    statuses = {key for table, key in EntryGraph(links).descendants(starts) if table == "statuses"}
    possible = [link for link in links if _conditions(link) <= statuses]
    reached = EntryGraph(possible).descendants(starts)
    return [link for link in possible if link.holder in reached]


def _loops(links: list[Reference]) -> Iterator[tuple[Reference, str]]:
    """Yields the circles that lead to a summon. Others, such as a spreading fire, are harmless."""
    spawners = EntryGraph(links).ancestors(link.holder for link in _summons(links))
    return EntryGraph(link for link in links if link.target in spawners).circles()


def _summons(links: Iterable[Reference]) -> list[Reference]:
    return [link for link in links if link.table == "enemies"]


def _warn_of_summoning_shots(links: list[Reference], report: LoadReport) -> None:
    """Warns of a summon that a shot sets off, since the towers shoot what it summons too."""
    if all(link.holder[0] == "enemies" for link in _summons(links)):
        return
    shooters = {link.holder for link in links if link.holder[0] in _SHOOTERS}
    enemies = {link.holder for link in links if link.holder[0] == "enemies"}
    possible = _set_off_by(shooters | enemies, links)
    shot = EntryGraph(link for link in possible if link.table != "enemies").descendants(shooters)
    immunities = {
        as_key(enemy.key_path[1]): enemy.values.get("immune", ())
        for enemy in report.definitions_of(EnemyKind)
    }
    for link in _summons(possible):
        if link.holder in shot and _conditions(link).isdisjoint(immunities.get(link.name, ())):
            report.warn(
                link.node,
                f"a tower's shot sets this off, and so can each shot at the new "
                f"{quote(link.name)}, without end; put it under a `react` to a status that this "
                "enemy is `immune` to",
            )
