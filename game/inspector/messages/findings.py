"""What a search or a comparison has found, in words. The pages and the terminal share them."""

from collections.abc import Callable

from game.inspector.messages.wording import figure, summary
from game.recording.analysis.comparison import Comparison
from game.recording.analysis.runs import Row
from game.recording.analysis.wave_totals import WaveTotals
from game.sim.units import TICKS_PER_SECOND

MEASURES: dict[str, Callable[[WaveTotals], float]] = {
    "kills": lambda totals: totals.kills,
    "leaks": lambda totals: totals.leaks,
    "lives lost": lambda totals: totals.lives,
    "coins": lambda totals: totals.coins,
    "damage": lambda totals: sum(totals.damage.values()),
}
"""The columns of a table of waves."""


def row_words(row: Row) -> str:
    """Says in a few words what a row is about. A leak adds the damage that its enemy took."""
    words = summary(row.ticket, row.names)
    if row.hurt_by is None:
        return words
    total = sum(hp for _, hp in row.hurt_by)
    return f"{words}, hurt by {figure(round(total, 1))} HP" if total else f"{words}, unhurt"


def time_of(tick: int) -> str:
    """Writes a tick with its time on the match's clock.

    >>> time_of(1900)
    'tick 1,900 (1:03)'
    """
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"tick {tick:,} ({minutes}:{seconds:02})"


def verdict(comparison: Comparison) -> str:
    """Says in a sentence or two where two runs first differ."""
    a, b, tick, state_tick = comparison.a, comparison.b, comparison.tick, comparison.state_tick
    if tick is None:
        return f"The two runs are the same, in all {a.ticks:,} ticks."
    parts = ", ".join(comparison.parts)
    if state_tick is not None and state_tick < tick:
        before = f"The state differs from {time_of(state_tick)}, in: {parts}."
        return f"{before} The first command that differs is at {time_of(tick)}."
    if state_tick is None and min(a.ticks, b.ticks) <= tick and a.ticks != b.ticks:
        shorter = "A" if a.ticks < b.ticks else "B"
        return f"The runs are the same until {shorter} ends, at {time_of(min(a.ticks, b.ticks))}."
    if a.first or b.first or state_tick != tick:
        return f"The first command that differs is at {time_of(tick)}."
    return f"The state differs from {time_of(tick)}, in: {parts}."


def tower_changes(a: WaveTotals | None, b: WaveTotals | None) -> list[tuple[str, float, float]]:
    """Each tower with the HP that it removed in two runs of a wave, the largest change first."""
    before, after = a.damage if a else {}, b.damage if b else {}
    towers = [(tower, before.get(tower, 0), after.get(tower, 0)) for tower in before | after]
    return sorted(towers, key=lambda each: (-abs(each[1] - each[2]), -each[1]))
