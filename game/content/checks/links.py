"""Checks what one file says about another: gates, tiers, wave files and circles."""

from collections import defaultdict

from game.content.catalog import waves_key
from game.content.checks.graphs import EntryGraph
from game.content.definitions.levels import GATE_LETTERS, Level
from game.content.definitions.rules import Rules
from game.content.problems import quote
from game.content.reading.config_files import ConfigFiles
from game.content.reading.nodes import Node
from game.content.reading.report import LoadReport
from game.content.reading.spelling import as_key


def check_links(config_files: ConfigFiles) -> None:
    """Reports each name that leads nowhere, and each circle of entries that never ends."""
    report = config_files.report
    _check_wave_files(config_files)
    _check_gates(report)
    _check_tiers(report)
    _check_difficulties(report)
    requirements = (m for m in report.references_to("perks") if m.key_path[0] == "perks")
    upgrades = (m for m in report.references_to("upgrades") if m.key_path[0] == "upgrades")
    changes = (
        m for m in report.references_to("statuses") if m.key_path[::2] == ("statuses", "becomes")
    )
    for references, message in (
        (requirements, "these perks require each other in a circle ({}); drop one requirement"),
        (upgrades, "these upgrades require each other in a circle ({}); drop one requirement"),
        (changes, "this status turns into itself without end ({}); drop one `becomes`"),
    ):
        for reference, circle in EntryGraph(references).circles():
            report.error(reference.node, message.format(circle))


def _check_wave_files(config_files: ConfigFiles) -> None:
    files = {as_key(key.text): node for key, node in config_files.entries["waves"].values()}
    levels = list(config_files.report.definitions_of(Level))
    played = [waves_key(level.key_path[1], level.values.get("waves")) for level in levels]
    for level, key in zip(levels, played, strict=True):
        if key in files or ("waves" in level.nodes and "waves" not in level.values):
            continue
        if "waves" in level.nodes:
            config_files.report.missing(level.nodes["waves"], "wave file", key, files)
        else:
            own = quote(f"waves/{key}.yaml")
            message = f"this level has no waves; write {own}, or borrow some with `waves: meadow`"
            config_files.report.error(level.node, message)
    if len(levels) == len(config_files.entries["levels"]):
        for key in files.keys() - played:
            message = f"no level plays this file; give one {quote(f'waves: {key}')}"
            config_files.report.warn(Node(files[key].source), message)


def _check_gates(report: LoadReport) -> None:
    gates_by_file: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for level in report.definitions_of(Level):
        if gates := [letter for letter in GATE_LETTERS if letter in level.values.get("map", "")]:
            key = level.key_path[1]
            gates_by_file[waves_key(key, level.values.get("waves"))][key] = gates
    for reference in report.references_to("gates"):
        for key, gates in gates_by_file[reference.key_path[1]].items():
            if reference.name not in gates:
                report.error(
                    reference.node,
                    f"the level {quote(key)} has no gate {quote(reference.name)}; "
                    f"choose from {', '.join(map(quote, gates))}",
                )
                break


def _check_difficulties(report: LoadReport) -> None:
    for rules in report.definitions_of(Rules):
        known = rules.values.get("difficulties", ())
        for reference in report.references_to("difficulties") if known else ():
            if reference.name not in known:
                report.missing(reference.node, "difficulty", reference.name, known)


def _check_tiers(report: LoadReport) -> None:
    for rules in report.definitions_of(Rules):
        if "difficulties" in rules.values and "normal" not in rules.values["difficulties"]:
            message = (
                "`difficulties` needs one called `normal`, which is the default; "
                "this list replaces the shipped one whole, so copy the ones to keep"
            )
            report.error(rules.nodes["difficulties"], message)
        highest = len(rules.values.get("tiers", ()))
        for reference in report.references_to("tiers"):
            if reference.name > highest > 0:
                message = f"there is no tier {reference.name}; the rules have tiers 1 to {highest}"
                report.error(reference.node, message)
