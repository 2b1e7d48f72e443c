"""Checks what one file says about another: gates, tiers, events, wave files and circles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from game.content.catalog import waves_key
from game.content.definitions.levels import GATE_LETTERS, Level
from game.content.definitions.rules import Rules
from game.content.problems import quote
from game.content.reading.drafts import Draft
from game.content.reading.findings import Findings, Mention
from game.content.reading.nodes import Node
from game.content.reading.spelling import as_key

MOST_CIRCLES = 20


def check_links(draft: Draft) -> None:
    findings = draft.findings
    _check_wave_files(draft)
    _check_gates(findings)
    _check_tiers(findings)
    if not draft.unreadable:
        _check_events(findings)
    for mention, circle in _circles(_spawns(findings)):
        message = f"this enemy spawns itself without end ({circle}); spawn another kind"
        findings.error(mention.node, message)
    requirements = (m for m in findings.mentions_of("perks") if m.trail[0] == "perks")
    for mention, circle in _circles(requirements):
        message = f"these perks require each other in a circle ({circle}); drop one requirement"
        findings.error(mention.node, message)
    changes = (
        m for m in findings.mentions_of("statuses") if m.trail[::2] == ("statuses", "becomes")
    )
    for mention, circle in _circles(changes):
        message = f"this status turns into itself without end ({circle}); drop one `becomes`"
        findings.error(mention.node, message)


def _spawns(findings: Findings) -> Iterator[Mention]:
    """Each enemy that an enemy brings forth, by itself or through a pool that it leaves."""
    summoned: defaultdict[str, dict[str, Mention]] = defaultdict(dict)
    for mention in findings.mentions_of("enemies"):
        if mention.trail[0] == "enemies":
            yield mention
        elif mention.trail[0] == "pools":
            summoned[mention.trail[1]].setdefault(mention.name, mention)
    for mention in findings.mentions_of("pools"):
        if mention.trail[0] == "enemies":
            yield from (m._replace(trail=mention.trail) for m in summoned[mention.name].values())


def _check_wave_files(draft: Draft) -> None:
    files = {as_key(key.text): node for key, node in draft.entries["waves"].values()}
    levels = list(draft.findings.of(Level))
    unplayed = dict(files)
    for level in levels:
        key = waves_key(level.trail[1], level.values.get("waves"))
        unplayed.pop(key, None)
        if key in files or ("waves" in level.nodes and "waves" not in level.values):
            continue
        if "waves" in level.nodes:
            draft.findings.missing(level.nodes["waves"], "wave file", key, files)
        else:
            own = quote(f"waves/{key}.yaml")
            message = f"this level has no waves; write {own}, or borrow some with `waves: meadow`"
            draft.findings.error(level.node, message)
    if len(levels) == len(draft.entries["levels"]):
        for key, node in unplayed.items():
            message = f"no level plays this file; give one {quote(f'waves: {key}')}"
            draft.findings.warn(Node(node.source), message)


def _check_gates(findings: Findings) -> None:
    gates_by_file: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for level in findings.of(Level):
        if gates := [letter for letter in GATE_LETTERS if letter in level.values.get("map", "")]:
            key = level.trail[1]
            gates_by_file[waves_key(key, level.values.get("waves"))][key] = gates
    for mention in findings.mentions_of("gates"):
        for key, gates in gates_by_file[mention.trail[1]].items():
            if mention.name not in gates:
                findings.error(
                    mention.node,
                    f"the level {quote(key)} has no gate {quote(mention.name)}; "
                    f"choose from {', '.join(map(quote, gates))}",
                )
                break


def _check_tiers(findings: Findings) -> None:
    for rules in findings.of(Rules):
        if "difficulties" in rules.values and "normal" not in rules.values["difficulties"]:
            message = "`difficulties` needs one called `normal`, which is the default"
            findings.error(rules.nodes["difficulties"], message)
        highest = len(rules.values.get("tiers", ()))
        for mention in findings.mentions_of("tiers"):
            if mention.name > highest > 0:
                message = f"there is no tier {mention.name}; the rules have tiers 1 to {highest}"
                findings.error(mention.node, message)


def _check_events(findings: Findings) -> None:
    """An enemy's or a tower's event reaches every wave file; a wave's only its own."""

    def scope(mention: Mention) -> str | None:
        return mention.trail[1] if mention.trail[0] == "waves" else None

    raised: defaultdict[str | None, dict[str, None]] = defaultdict(dict)
    for mention in findings.mentions_of("raised"):
        raised[scope(mention)][mention.name] = None
    for file in raised.keys() - {None}:
        raised[file].update(raised.get(None, {}))
    awaited = set()
    for mention in findings.mentions_of("awaited"):
        awaited.add((scope(mention), mention.name))
        known = raised.get(scope(mention)) or raised[None]
        if mention.name not in known:
            advice = findings.suggest(mention.name, known) or "; give a group that `signal:`"
            findings.error(mention.node, f"nothing raises the event {quote(mention.name)}{advice}")
    for mention in findings.mentions_of("raised"):
        if scope(mention) and not awaited & {(scope(mention), mention.name), (None, mention.name)}:
            waiting = quote(f"when: {mention.name}")
            findings.warn(mention.node, f"this signal has no effect: no group has {waiting}")


def _circles(mentions: Iterable[Mention]) -> Iterator[tuple[Mention, str]]:
    """For each circle of entries that name one another: one mention on it, and the way round."""
    edges: defaultdict[str, dict[str, Mention]] = defaultdict(dict)
    for mention in mentions:
        edges[mention.trail[1]].setdefault(mention.name, mention)
    for _ in range(MOST_CIRCLES):
        try:
            TopologicalSorter(edges).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            yield edges[circle[-2]].pop(circle[-1]), " > ".join(map(quote, circle[:12]))
        else:
            return
