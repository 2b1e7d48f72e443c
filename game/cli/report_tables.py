"""A report as text. It reads the same plain data that `--json` prints."""

from collections.abc import Sequence
from statistics import fmean, median_high
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.content.problems import printable

Report = dict[str, Any]
_PIPE_WIDTH = 400
_CONTROLS = ("steadfast", "devices", "circle", "order")
_KILL_SHARES = {"push_kills": "expert's kills by push", "circle_kills": "in one circle"}


def conditions(report: Report) -> str:
    """Names the difficulty, the mode and the seeds of a report."""
    first, last = report["first_seed"], report["first_seed"] + report["seeds"] - 1
    seeds = f"seeds {first} to {last}" if last > first else f"seed {first}"
    special = [f"{key} {report[key]}" for key in ("challenge", "daily") if report.get(key)]
    mode = special or ["campaign"] * report.get("campaign", False)
    return ", ".join((report["difficulty"], *mode, seeds))


def print_campaign(report: Report) -> None:
    """Prints the campaign's report: wins, targets and winning builds."""
    levels, console = report["levels"], _console()
    console.print(_text(f"Wins on {conditions(report)}", "bold"))
    wins = _table("bot", *levels)
    for bot in next(iter(levels.values())):
        wins.add_row(_text(bot), *(str(row[bot]["wins"]) for row in levels.values()))
    controls = report.get("controls")
    for name in _CONTROLS if controls else ():
        won = report["controls"][name]
        wins.add_row(f"control: {name}", *(str(won.get(level, "-")) for level in levels))
    wins.add_row("minutes to win", *(_minutes(list(row.values())) for row in levels.values()))
    if experts := [row["expert"] for row in levels.values() if "expert" in row]:
        for share, title in _KILL_SHARES.items():
            wins.add_row(title, *(f"{record[share]:.0%}" for record in experts))
    console.print(wins)
    if controls and controls["order_from"]:
        console.print(_text(_orders_tried(report)))
    console.print(_targets(report))

    builds, counts = _table("tower", "winning builds", "specialised"), report["winning_builds"]
    for tower in (name for name in counts if "/" not in name):
        ranks = (name for name in counts if name.startswith(f"{tower}/"))
        forks = ", ".join(f"{name.partition('/')[2]} {counts[name]}" for name in ranks)
        builds.add_row(_text(tower), str(counts[tower]), _text(forks))
    console.print(builds)


def print_level(report: Report) -> None:
    """Prints one level's report: each bot's outcome, and each wave's leaks."""
    bots, console = report["bots"], _console()
    console.print(_text(f"{report['name']} ({conditions(report)})", "bold"))
    outcomes = _table("bot", "wins", "lives lost", "reaches wave", "minutes to win")
    for bot, record in bots.items():
        wins = f"{record['wins']} of {report['seeds']} ({record['win_rate']:.0%})"
        reached = str(median_high(record["last_waves"]))
        outcomes.add_row(
            _text(bot), wins, f"{record['lives_lost']:.1f}", reached, _minutes([record])
        )
    console.print(outcomes)

    console.print("Lives lost to each wave, and TP in the purse and in towers as it starts")
    waves = _table("wave", "HP", *(f"{bot}\nleaks / TP" for bot in bots))
    spiked = {spike["wave"] for spike in report["spikes"]}
    for index, wave in enumerate(report["waves"]):
        mark = "!" if index + 1 in spiked else " "
        title = _text(f"{index + 1:>2}{mark} {wave['name'][:24]}", "red" if mark == "!" else "")
        waves.add_row(title, f"{wave['hp']:,}", *(_at_wave(r, index) for r in bots.values()))
    console.print(waves)
    for spike in report["spikes"]:
        console.print(_text(f"Spike: wave {spike['wave']} {spike['why']}.", "red"))
    if not spiked:
        console.print("No spikes.")
    if "targets" in report:
        console.print(_targets(report))


def _targets(report: Report) -> Table:
    targets = _table("target", "measured", "result")
    for target in report["targets"]:
        verdict = _text("met", "green") if target["met"] else _text("MISSED", "bold red")
        targets.add_row(_text(target["name"]), _text(target["measured"]), verdict)
    return targets


def _orders_tried(report: Report) -> str:
    controls = report["controls"]
    tried = ", ".join(f"{level} {wins}" for level, wins in controls["orders_tried"].items())
    return (
        f"Every order of purchases played seed {report['first_seed']} (other levels won: {tried})."
        f" Only the best, that of {controls['order_from']}, played any further seeds."
    )


def _at_wave(record: Report, index: int) -> str:
    if index >= len(record["leaks"]):
        return ""
    leaks = f"{record['leaks'][index]:.1f}" if record["leaks"][index] else "-"
    return f"{leaks} / {record['tp'][index]:>5,.0f}"


def _minutes(records: Sequence[Report]) -> str:
    minutes = [each for record in records for each in record["winning_minutes"]]
    return f"{fmean(minutes):.1f}" if minutes else "-"


def _console() -> Console:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _PIPE_WIDTH
    return console


def _table(first: str, *others: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(_text(first), overflow="fold")
    for heading in others:
        lines = Text("\n").join(map(_text, heading.split("\n")))
        table.add_column(lines, justify="right", overflow="fold")
    return table


def _text(words: str, style: str = "") -> Text:
    """Wraps a user's words so that they are read neither as markup nor as terminal escapes."""
    return Text(printable(words), style)
