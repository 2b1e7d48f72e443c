"""What a balanced campaign is, as checks on the bots' records."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from game.bots.controls import CIRCLES, Controls, Wins
from game.bots.kill_map import RADIUS
from game.bots.records import LevelRecord, Records
from game.bots.roster import ONLY
from game.content.catalog import Content

IDLE_LOSES_BY = 5
EXPERT_WINS = 0.8
EXPERT_WINS_EACH = 0.4
MOST_FOR_ONE_TOWER = 3
EARLY_LEVELS = LATE_LEVELS = 3
MINUTES = (4, 12)
PUSH_KILLS = (0.25, 0.6)
LEAST_PUSH_KILLS = 0.15
MOST_CIRCLE_KILLS = 0.6
SCORE_RATIO = 1.5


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
        targets += [_lengths(records), _variety(content, records), *judge_play(records)]
    return targets


def judge_play(records: Records) -> list[Target]:
    """Checks how and where `expert` kills and, if `novice` played too, how their scores compare."""
    experts = [row["expert"] for row in records.values()]
    pushed = [record.push_kills for record in experts]
    clumped = median(record.circle_kills for record in experts)
    low, high = PUSH_KILLS
    targets = [
        Target(
            f"slams, pressure and falls make {low:.0%} to {high:.0%} of the kills,"
            f" and {LEAST_PUSH_KILLS:.0%} on each level",
            low <= median(pushed) <= high and min(pushed) >= LEAST_PUSH_KILLS,
            f"{median(pushed):.1%} on the median level, {min(pushed):.1%} at least",
        ),
        Target(
            f"at most {MOST_CIRCLE_KILLS:.0%} of the kills lie in one circle of radius {RADIUS}",
            clumped <= MOST_CIRCLE_KILLS,
            f"{clumped:.1%} on the median level",
        ),
    ]
    if all("novice" in row for row in records.values()):
        targets.append(_scores(records))
    return targets


def judge_controls(controls: Controls) -> list[Target]:
    """Checks that `expert` wins at most a third of the matches under each handicap."""

    def target(who: str, wins: Wins, note: str = "") -> Target:
        name, won, played = f"{who} wins at most a third", sum(wins.values()), len(wins)
        if not played:
            return Target(name, False, "expert won no level")
        played *= controls.seeds
        return Target(name, 3 * won <= played, f"{won} of {played}{note}")

    targets = [
        target("expert against steadfast slimes", controls.steadfast),
        target("expert with devices alone", controls.devices),
        target(f"expert within the best of {CIRCLES} circles of radius {RADIUS}", controls.circle),
    ]
    if len(controls.steadfast) > 1:
        source = f", with that of {controls.order_from}"
        targets.append(target("one level's order of purchases, elsewhere,", controls.order, source))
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
    early, late = records[:EARLY_LEVELS], records[-LATE_LEVELS:]
    if bot == "idle":
        latest = max(result.last_wave for record in records for result in record.results)
        met = latest <= IDLE_LOSES_BY and not any(record.wins for record in records)
        yield Target(f"idle loses every level by wave {IDLE_LOSES_BY}", met, f"by wave {latest}")
    elif bot == "novice":
        met = all(record.wins * 2 > record.played for record in early)
        yield Target("novice mostly wins the first three", met, _wins(*early))
        met = all(record.wins * 2 < record.played for record in late)
        yield Target("novice mostly loses the last three", met, _wins(*late))
    elif bot == "expert":
        worst = min(records, key=lambda record: record.wins)
        won, played = sum(r.wins for r in records), sum(r.played for r in records)
        met = won / played >= EXPERT_WINS and worst.wins / worst.played >= EXPERT_WINS_EACH
        measured = f"{won} of {played}, and {worst.wins} of {worst.played} at worst"
        yield Target("expert wins 4 matches in 5, and 2 in 5 on each level", met, measured)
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


def _scores(records: Records) -> Target:
    """Compares scores on the same level and seed. It leaves out the score for early calls."""
    name = f"expert scores {SCORE_RATIO} times as much as novice, where both win"
    ratios = [
        (expert.score - expert.early_score) / max(novice.score - novice.early_score, 1)
        for row in records.values()
        for expert, novice in zip(row["expert"].results, row["novice"].results, strict=True)
        if expert.won and novice.won
    ]
    if not ratios:
        return Target(name, False, "they never both won")
    measured = f"{median(ratios):.2f} times, the median of {len(ratios)}"
    return Target(name, median(ratios) >= SCORE_RATIO, measured)


def _variety(content: Content, records: Records) -> Target:
    counts = winning_builds(content, records)
    unused = [name for name, wins in counts.items() if not wins]
    measured = f"not {', '.join(unused)}" if unused else f"all {len(counts)}"
    return Target("every tower and specialisation is in a winning build", not unused, measured)
