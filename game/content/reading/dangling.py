"""Deals with the names that lead nowhere once a mod has removed an entry.

What was written before the removal could not know of it. If that can do without the entry, it
is skipped with a warning. Otherwise the error stands at the removal, where it can be mended.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from game.content.catalog import NOUNS
from game.content.problems import quote
from game.content.reading.config_files import ConfigFiles
from game.content.reading.nodes import ListNode, MapNode, Node, Pair
from game.content.reading.report import LoadReport, Reference, Removal
from game.content.reading.spelling import fold

_SKIPPABLE = ("perks", "upgrades", "daily")
_MENTIONS = ("requires", "immune", "resist", "region")
"""The keys that only mention an entry, and mean as much without it."""
_SUBJECTS = ("brings", "needs", "towers", "without")
"""The lists that say what a perk, an upgrade or a challenge is about, so one must be left."""
_MOST_LISTED = 6


def skip_what_dangles(config_files: ConfigFiles, found: LoadReport) -> bool:
    """Cuts out what `found` shows to be left without a subject, and tells if there was any."""
    gone = {use.node for use, _ in found.dangling}
    cuts: defaultdict[tuple[str, str], set[Node]] = defaultdict(set)
    skipped: defaultdict[Removal, dict[str, None]] = defaultdict(dict)
    for use, removal in found.dangling:
        kind, key = use.key_path[:2]
        if use.node.source.name not in removal.earlier_files or not use.owner:
            continue
        challenge = [d for d in use.owner.lineage() if d.key_path[2:-1] == ("challenges",)]
        if _can_go_alone(use, gone):
            cuts[kind, fold(key)].add(use.node)
        elif challenge:
            cuts[kind, fold(key)].add(challenge[0].node)
            name = quote(challenge[0].key_path[-1])
            skipped[removal][f"the challenge {name} of {quote(key)}"] = None
        elif kind in _SKIPPABLE:
            config_files.entries[kind].pop(fold(key), None)
            config_files.report.removed[kind, fold(key)] = removal
            skipped[removal][f"the {NOUNS[kind]} {quote(key)}"] = None
    for (kind, word), nodes in cuts.items():
        if entry := config_files.entries[kind].get(word):
            config_files.entries[kind][word] = Pair(entry.key, _without(entry.value, nodes))
    for removal, names in skipped.items():
        message = f"without {removal.what}, the game skips {_listed(names)}"
        config_files.report.warn(removal.node, message)
    return bool(cuts or skipped)


def report_what_dangles(report: LoadReport) -> None:
    """Reports each use of a removed entry: at the use, or at the removal if that came later."""
    users: defaultdict[Removal, dict[str, str]] = defaultdict(dict)
    for use, removal in report.dangling:
        if use.node.source.name in removal.earlier_files:
            kind, key = use.key_path[:2]
            user = f"the {NOUNS.get(kind, 'rule')} {quote(key)}"
            users[removal].setdefault(user, f"{user} (line {use.node.line})")
        else:
            place = f"{removal.node.source.name}:{removal.node.line}"
            report.error(use.node, f"{quote(use.name)} was removed at {place}; name another")
    for removal, places in users.items():
        report.error(
            removal.node,
            f"{removal.what} is still used by {_listed(places.values())}; "
            "change or remove those too, or keep it",
        )


def _can_go_alone(use: Reference, gone: set[Node]) -> bool:
    """Tells whether what holds a name still makes sense once only that name is taken out."""
    assert use.owner
    key = use.key_path[len(use.owner.key_path)]
    if key not in _SUBJECTS:
        return key in _MENTIONS
    is_a_levels_own = use.key_path[0] == "levels" and use.owner.parent is None
    names = use.owner.nodes[key]
    return is_a_levels_own or (isinstance(names, ListNode) and not gone.issuperset(names.items))


def _without(node: Node, cut: set[Node]) -> Node:
    """Returns a copy of a node without the list items, keys and values that are in `cut`."""
    if isinstance(node, ListNode):
        return replace(node, items=[_without(item, cut) for item in node.items if item not in cut])
    if not isinstance(node, MapNode):
        return node
    pairs = [Pair(key, _without(value, cut)) for key, value in node.pairs if not cut & {key, value}]
    bases = [base for old in node.bases if isinstance(base := _without(old, cut), MapNode)]
    return replace(node, pairs=pairs, bases=bases)


def _listed(names: Iterable[str]) -> str:
    every = list(names)
    more = len(every) - _MOST_LISTED
    *first, last = [*every[:_MOST_LISTED], f"{more} more"] if more > 0 else every
    return f"{', '.join(first)} and {last}" if first else last
