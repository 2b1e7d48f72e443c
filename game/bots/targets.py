"""What a balanced campaign is, as checks on the bots' records."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.records import LevelRecord, Records
from game.bots.roster import ONLY
from game.content.catalog import Content

IDLE_LOSES_BY = 5
EXPERT_WINS = 0.8
MOST_FOR_ONE_TOWER = 3
LATE_LEVELS = 3
MINUTES = (6, 15)


class Target(NamedTuple):
    """One aim of the campaign's balance, and what was measured for it."""

    name: str
    met: bool
    measured: str


def judge(content: Content, records: Records) -> list[Target]:
    """Checks the targets of the bots that played. The levels must be in campaign order."""
    bots = next(iter(records.values()))
    targets = [each for bot in bots for each in _of_bot(bot, [r[bot] for r in records.values()])]
    if "expert" in bots:
        targets += [_lengths(records), _variety(content, records)]
    return targets


def winning_builds(content: Content, records: Records) -> dict[str, int]:
    """Counts the won matches that ended with each `tower` and `tower/specialisation`."""
    results = [r for row in records.values() for record in row.values() for r in record.results]
    builds = [set(result.build) for result in results if result.won]
    counts = {}
    for key, tower in content.towers.items():
        counts[key] = sum(any(kind == key for kind, _ in build) for build in builds)
        for rank in tower.specialisations:
            counts[f"{key}/{rank}"] = sum((key, rank) in build for build in builds)
    return counts


def _of_bot(bot: str, records: list[LevelRecord]) -> Iterator[Target]:
    """The targets of one bot, from its record on each level."""
    first, late = records[0], records[-LATE_LEVELS:]
    if bot == "idle":
        latest = max(result.last_wave for record in records for result in record.results)
        met = latest <= IDLE_LOSES_BY and not any(record.wins for record in records)
        yield Target(f"idle loses every level by wave {IDLE_LOSES_BY}", met, f"by wave {latest}")
    elif bot == "novice":
        yield Target(
            "novice mostly wins the first level", first.wins * 2 > first.played, _wins(first)
        )
        met = all(record.wins * 2 < record.played for record in late)
        yield Target("novice mostly loses the last three", met, _wins(*late))
    elif bot == "expert":
        worst = min(records, key=lambda record: record.wins)
        met = worst.wins >= EXPERT_WINS * worst.played
        yield Target("expert wins every level on 4 seeds in 5", met, f"{_wins(worst)} at worst")
        lost = ", ".join(f"{record.lives_lost:.1f}" for record in late)
        met = all(record.lives_lost for record in late)
        yield Target("expert loses some lives on the last three", met, f"{lost} a match")
    elif bot.startswith(ONLY):
        # The strict reading: one lucky seed is enough to count a level as won.
        won = sum(record.wins > 0 for record in records)
        name = f"{bot} wins at most {MOST_FOR_ONE_TOWER} levels"
        yield Target(name, won <= MOST_FOR_ONE_TOWER, f"{won}, on any seed")


def _wins(*records: LevelRecord) -> str:
    return f"wins {', '.join(str(record.wins) for record in records)} of {records[0].played}"


def _lengths(records: Records) -> Target:
    name = "a level takes {} to {} minutes".format(*MINUTES)
    minutes = [m for row in records.values() for each in row.values() for m in each.winning_minutes]
    if not minutes:
        return Target(name, False, "no match was won")
    met = MINUTES[0] <= min(minutes) and max(minutes) <= MINUTES[1]
    return Target(name, met, f"{min(minutes):.1f} to {max(minutes):.1f}")


def _variety(content: Content, records: Records) -> Target:
    counts = winning_builds(content, records)
    unused = [name for name, wins in counts.items() if not wins]
    measured = f"not {', '.join(unused)}" if unused else f"all {len(counts)}"
    return Target("every tower and specialisation is in a winning build", not unused, measured)
