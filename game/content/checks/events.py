"""Checks that each event that a group waits for is raised, and in time."""

from collections import ChainMap, defaultdict
from collections.abc import Iterator
from itertools import islice

from game.content.checks.graphs import EntryGraph
from game.content.checks.spawn_loops import triggers
from game.content.definitions.groups import Group
from game.content.definitions.waves import Wave
from game.content.problems import quote
from game.content.reading.report import Entry, LoadReport, LocatedDefinition, Reference
from game.content.reading.scalars import CONDITION_ADVICE
from game.content.reading.spelling import nearest

MOST_TRACED = 200
"""The most events that are traced back to the enemies that raise them."""
_PLAYERS = ("towers", "abilities", "perks", "upgrades")


def check_events(report: LoadReport) -> None:
    """Reports events that nothing raises, or not in time, and signals that nothing waits for.

    An enemy's or a tower's event reaches every wave file, but a wave's reaches only its own.
    """
    raised: defaultdict[str | None, dict[str, None]] = defaultdict(dict)
    for reference in report.references_to("raised"):
        raised[_file(reference)][reference.name] = None
    awaited = {(_file(each), each.name): None for each in report.references_to("awaited")}
    for reference in report.references_to("awaited"):
        known = ChainMap(raised[None], raised[_file(reference)])
        if reference.name not in known:
            advice = report.suggest(reference.name, known) or "; give a group that `signal:`"
            if reference.name.startswith(("lives", "boss")) and not nearest(reference.name, known):
                advice = f"; {CONDITION_ADVICE}"
            report.error(
                reference.node, f"nothing raises the event {quote(reference.name)}{advice}"
            )
    for reference in report.references_to("raised"):
        file = _file(reference)
        if file and (file, reference.name) not in awaited and (None, reference.name) not in awaited:
            waiting = quote(f"when: {reference.name}")
            report.warn(reference.node, f"this signal has no effect: no group has {waiting}")
    if awaited and not report.failed:
        events = islice(dict.fromkeys(name for _, name in awaited), MOST_TRACED)
        graph = EntryGraph(triggers(report))
        traced = {event: graph.ancestors([("raised", event)]) for event in events}
        raisers = {  # The player can raise an event at any time.
            event: entries
            for event, entries in traced.items()
            if not any(table in _PLAYERS for table, _ in entries)
        }
        for stretch in _stretches(report):
            _warn_of_missed_events(stretch, raisers, report)


def _file(reference: Reference) -> str | None:
    return reference.key_path[1] if reference.key_path[0] == "waves" else None


def _waits(written: LocatedDefinition | None) -> bool:
    return bool(written and (written.values.get("when") or written.values.get("condition")))


def _stretches(report: LoadReport) -> Iterator[list[list[LocatedDefinition]]]:
    """Yields each run of waves that can share the field. Each wave is the list of its groups."""
    groups = defaultdict(list)
    for group in report.definitions_of(Group):
        groups[id(group.parent)].append(group)
    stretch: list[list[LocatedDefinition]] = []
    file = None
    for wave in report.definitions_of(Wave):
        assert wave.parent
        start = wave.values.get("start") or wave.parent.values.get("start")
        if (start == "clear" and not _waits(wave)) or wave.parent is not file:
            yield stretch
            stretch, file = [], wave.parent
        stretch.append(groups[id(wave)])
    yield stretch


def _warn_of_missed_events(
    stretch: list[list[LocatedDefinition]], raisers: dict[str, set[Entry]], report: LoadReport
) -> None:
    sent: set[Entry] = set()
    signalled_until: defaultdict[str | None, int] = defaultdict(lambda: -1)
    for number, groups in enumerate(stretch):
        # The next wave starts after this one's last spawn, unless it or a group here waits too.
        next_wave = [
            each.parent for later in stretch[number + 1 : number + 2] for each in later[:1]
        ]
        last = len(stretch) if any(map(_waits, (*groups, *next_wave))) else number
        for value in (group.values for group in groups):
            sent |= {("enemies", kind) for kind in (value.get("enemy", ""), *value.get("mix", ()))}
            if (signal := value.get("signal")) != value.get("when"):
                signalled_until[signal] = max(last, signalled_until[signal])
    for number, groups in enumerate(stretch):
        waiting = [group for group in groups if group.values.get("when") in raisers]
        for group in waiting:
            event = group.values["when"]
            if len(waiting) == len(groups):
                reason = (
                    "all of this wave's groups wait, so it is cleared at once; add one that doesn't"
                )
            elif signalled_until[event] < number and raisers[event].isdisjoint(sent):
                reason = (
                    f"nothing raises {quote(event)} while this wave is on the field, and an "
                    "earlier signal is not remembered; give a group of this wave "
                    f"{quote(f'signal: {event}')}, or use `delay`"
                )
            else:
                continue
            report.warn(group.nodes["when"], f"this group never comes: {reason}")
        wave = groups[0].parent if groups and number else None
        if wave and (event := wave.values.get("when", "")) in raisers:
            _warn_of_missed_start(wave, event, stretch[:number], raisers[event], report)


def _warn_of_missed_start(
    wave: LocatedDefinition,
    event: str,
    earlier: list[list[LocatedDefinition]],
    raisers: set[Entry],
    report: LoadReport,
) -> None:
    """Warns of a wave whose event can only come once it has started."""
    for value in (group.values for groups in earlier for group in groups):
        kinds = (value.get("enemy", ""), value.get("leader", ""), *value.get("mix", ()))
        if value.get("signal") == event or any(("enemies", kind) in raisers for kind in kinds):
            return
    report.warn(
        wave.nodes["when"],
        f"nothing raises {quote(event)} before this wave, so it waits for a clear field; "
        f"give a group of the wave before {quote(f'signal: {event}')}",
    )
