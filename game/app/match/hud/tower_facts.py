"""A tower's numbers in words: its sums, what it does, and what an upgrade would change."""

from collections.abc import Iterator

from game.app.match.interaction.selection import Selection
from game.app.wording import sentences
from game.content.catalog import Content
from game.content.definitions.combat import Modifier
from game.content.definitions.towers import FIRST_RANK
from game.sim.behaviors.impact import Weapon, describe_effects
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import TowerStats, tower_stats
from game.sim.sums import Sum
from game.widgets import Fact, Tip, compact, theme

TARGETING = {
    "first": "The slime nearest to the crystal",
    "last": "The slime farthest from the crystal",
    "strongest": "The slime with the most HP",
    "weakest": "The slime with the least HP",
    "closest": "The slime nearest to this tower",
    "densest": "The thickest part of the crowd",
}


def figure(number: float) -> str:
    """
    >>> figure(36.42), figure(0.55), figure(7.0)
    ('36.4', '0.55', '7')
    """
    return f"{round(number, 2 if number < 10 else 1):g}" if number < 1000 else compact(number)


def written_out(part: Sum) -> str:
    """
    >>> written_out(Sum(24, flat=4, increased=0.3)), written_out(Sum(7))
    ('(24 + 4) × 1.3 = 36.4', '7')
    """
    factors = [f" × {figure(each)}" for each in (1 + part.increased, part.more) if each != 1]
    if not (factors or part.flat):
        return figure(part.total)
    start = figure(part.base)
    if part.flat:
        start = f"{start} {'+' if part.flat > 0 else '−'} {figure(abs(part.flat))}"
        start = f"({start})" if factors else start
    return f"{start}{''.join(factors)} = {figure(part.total)}"


def stat_facts(hand: Selection, stats: TowerStats) -> list[Fact]:
    facts = [
        Fact(hand.content.damage[kind].name, written_out(part), icon=hand.picture(f"damage/{kind}"))
        for kind, part in stats.damage
    ]
    if stats.rank.weapon:
        facts.append(
            Fact("Rate", f"{written_out(stats.rate)} / s", icon=hand.picture("icons/clock"))
        )
    reach = f"{written_out(stats.range)} tiles"
    return [*facts, Fact("Range", reach, icon=hand.picture("icons/target"))]


def what_it_does(hand: Selection, kind: str, rank_key: str) -> str:
    content = hand.content
    rank = content.towers[kind].rank(rank_key)
    parts = []
    if isinstance(rank.weapon, Weapon):
        effects = hand.world.effects_of(kind, rank_key)
        parts += [rank.weapon.describe(content), describe_effects(content, effects)]
        parts.append("" if rank.hits_air else "cannot hit flyers")
    if rank.aura:
        gifts = ", ".join(describe_modifier(content, each) for each in rank.aura)
        parts.append(f"towers in range get {gifts}")
    return sentences(*parts)


def describe_modifier(content: Content, modifier: Modifier) -> str:
    terms = []
    if modifier.flat:
        terms.append(f"{modifier.flat:+g}")
    if modifier.increased:
        terms.append(f"{modifier.increased:+.0%}")
    if modifier.more:
        terms.append(f"×{1 + modifier.more:g}")
    stat = modifier.stat.replace("_", " ").replace("xp", "XP")
    if modifier.kind:
        stat = f"{content.damage[modifier.kind].name.lower()} {stat}"
    whose = f" for {content.towers[modifier.tower].name}" if modifier.tower else ""
    return f"{' and '.join(terms)} {stat}{whose}"


def new_stats(hand: Selection, kind: str) -> TowerStats:
    """Of a tower not yet placed, and so under no aura."""
    return tower_stats(hand.content, hand.world.ledger.perks, (), kind, FIRST_RANK, (0, 0))


def build_tip(hand: Selection, kind: str) -> Tip:
    tower = hand.content.towers[kind]
    text = "\n".join(filter(None, [tower.blurb, what_it_does(hand, kind, FIRST_RANK)]))
    facts = stat_facts(hand, new_stats(hand, kind))
    return Tip(tower.name, text, facts, icon=hand.tower_picture(kind))


def changes(hand: Selection, tower: Tower, rank: str) -> list[Fact]:
    """The numbers that an upgrade moves, before and after."""
    now, then = hand.world.stats[tower.id], hand.world.stats_for(tower.kind, rank, tower.cell)
    before, after = dict(_totals(hand, now)), dict(_totals(hand, then))
    facts = []
    for name in sorted(before | after, key=lambda name: name in ("Rate", "Range")):
        old, new = before.get(name, 0), after.get(name, 0)
        if figure(old) != figure(new):
            color = theme.GOOD if new > old else theme.BAD
            facts.append(Fact(name, f"{figure(old)} › {figure(new)}", color))
    return facts


def upgrade_tip(hand: Selection, tower: Tower, rank: str) -> Tip:
    kind = hand.content.towers[tower.kind]
    text = "\n".join(filter(None, [kind.rank(rank).blurb, what_it_does(hand, tower.kind, rank)]))
    icon = hand.tower_picture(tower.kind, rank)
    return Tip(kind.title(rank), text, changes(hand, tower, rank), icon=icon)


def _totals(hand: Selection, stats: TowerStats) -> Iterator[tuple[str, float]]:
    for kind, part in stats.damage:
        yield hand.content.damage[kind].name, part.total
    if stats.rank.weapon:
        yield "Rate", stats.rate.total
    yield "Range", stats.range.total
