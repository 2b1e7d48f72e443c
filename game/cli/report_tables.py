"""A report as text. It reads the same plain data that `--json` prints."""

from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean, median_high
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.content.plurals import counted
from game.content.problems import printable

Report = dict[str, Any]
_PIPE_WIDTH = 400
_CONTROLS = ("steadfast", "devices", "circle", "order")
_CHANGE_STYLES = {"harder": "bold red", "easier": "bold green", "same": "dim"}
_KILL_SHARES = {"push_kills": "expert's kills by push", "circle_kills": "in one circle"}


class Figure(NamedTuple):
    """One figure, wave by wave, in a report and in the version that it is set against."""

    title: str
    form: str
    """The format of a value."""
    before: list[float]
    after: list[float]


def figures(report: Report) -> list[Figure]:
    """The figures by which two versions of a level are compared."""
    sides = report.get("against", {}), report

    def of_waves(title: str, key: str, form: str = ",") -> Figure:
        return Figure(title, form, *([w[key] for w in side.get("waves", ())] for side in sides))

    hp = of_waves("HP", "hp")
    if "layout" in report:
        lost = of_waves("leaks", "leaks"), of_waves("lives lost", "lives")
        return [hp, *lost, of_waves("reach", "reach", ".0%")]
    return [hp] + [
        Figure(f"{bot}: lives lost", ".1f", *(side["bots"][bot]["leaks"] for side in sides))
        for bot in report["bots"]
    ]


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


def print_layout(report: Report) -> None:
    """Prints what a layout is and, unless a comparison is to follow, each wave's result."""
    layout, console = report["layout"], _console()
    console.print(_text(f"{report['name']} ({conditions(report)})", "bold"))
    defence = f"{counted(layout['towers'], 'tower')} and {counted(len(layout['perks']), 'perk')}"
    how = "Each wave is played alone, and nobody shoves or casts."
    console.print(_text(f"Against the {defence} of {layout['path']}. {how}"))
    for side in (report, report.get("against", {})):
        where, waves = f" in {side['path']}" if "path" in side else "", side.get("waves", ())
        if left_out := max((wave["left_out"] for wave in waves), default=0):
            console.print(_text(f"{counted(left_out, 'tower')} cannot stand{where}.", "yellow"))
        for number in (n for n, wave in enumerate(waves, 1) if wave["cut_short"]):
            words = f"Wave {number}{where} was too long or too large to finish, and may leak more."
            console.print(_text(words, "yellow"))
    if "against" not in report:
        console.print(_by_wave(report))


def print_comparison(report: Report) -> None:
    """Prints each wave's figures in the other version, and then in this one."""
    other, console = report["against"], _console()
    console.print(_text(f"Before ({other['path']}) -> after", "bold"))
    for bot, record in report.get("bots", {}).items():
        old = other["bots"][bot]
        lives = _from_to(old["lives_lost"], record["lives_lost"], ".1f")
        wins = f"{_from_to(old['wins'], record['wins'], 'd')} of {report['seeds']}"
        console.print(_text(f"{bot}: wins {wins}, lives lost {lives}"))
    console.print(_by_wave(report))


def _by_wave(report: Report) -> Table:
    columns, changes = figures(report), report.get("changes", ())
    table = _table("wave", *(each.title.replace(": ", "\n") for each in columns))
    if changes:
        table.add_column("the wave is")
    before = report.get("against", {}).get("waves", ())
    for index, (wave, old) in enumerate(zip_longest(report["waves"], before)):
        cells = [
            _from_to(
                _at(each.before if before else each.after, index), _at(each.after, index), each.form
            )
            for each in columns
        ]
        said = [_text(word, _CHANGE_STYLES.get(word, "")) for word in changes[index : index + 1]]
        table.add_row(_text(f"{index + 1:>2}  {(wave or old)['name'][:24]}"), *cells, *said)
    return table


def _at(values: Sequence[float], index: int) -> float | None:
    return values[index] if index < len(values) else None


def _from_to(old: float | None, new: float | None, form: str) -> str:
    """One value if the two read the same, or else both. A wave that was not played is a dash."""
    return " -> ".join(dict.fromkeys("-" if v is None else format(v, form) for v in (old, new)))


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
