"""A tower's numbers in words: its sums, what it does, and what an upgrade would change."""

from collections.abc import Iterator

from game.app.bonus_text import describe_modifier
from game.app.device_facts import push_figures, strikes
from game.app.match.model import MatchInfo
from game.app.wording import for_the_player, sentences
from game.content.definitions.combat import Modifier
from game.content.definitions.towers import FIRST_RANK
from game.sim.behaviors.impact import Weapon, describe_effects
from game.sim.orders import kind_refusal
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import TowerStats, tower_stats
from game.sim.sums import Sum
from game.widgets import Fact, Tip, compact, sentence, theme

TARGETING = {
    "first": "The slime nearest to the crystal",
    "last": "The slime farthest from the crystal",
    "strongest": "The slime with the most HP",
    "weakest": "The slime with the least HP",
    "closest": "The slime nearest to this tower",
    "densest": "The thickest part of the crowd",
}


def figure(number: float) -> str:
    """Writes a number with as few decimals as a player needs.

    >>> figure(36.42), figure(0.55), figure(7.0)
    ('36.4', '0.55', '7')
    """
    return f"{round(number, 2 if number < 10 else 1):g}" if number < 1000 else compact(number)


def written_out(part: Sum) -> str:
    """Writes a sum with all its terms.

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


def stat_facts(info: MatchInfo, stats: TowerStats, *, device: bool = False) -> list[Fact]:
    """A tower's damage, rate and range, and a device's push, each written out as its sum."""
    return [
        Fact(name, written_out(part) + unit, icon=info.picture(icon))
        for name, part, unit, icon in _stats(info, stats, device)
    ]


def what_it_does(info: MatchInfo, kind: str, rank_key: str, stats: TowerStats) -> str:
    """Says in sentences what a rank's weapon, effects and aura do, under its perks and auras."""
    content = info.content
    rank = content.towers[kind].rank(rank_key)
    parts = []
    if isinstance(rank.weapon, Weapon):
        effects = info.world.effects_of(kind, rank_key)
        parts += [
            rank.weapon.describe(content),
            describe_effects(content, effects, stats.modifiers),
        ]
        parts.append("sees hidden slimes" if rank.sees_hidden else "")
        parts.append("" if rank.hits_air else "cannot hit flyers")
    if rank.aura:
        gifts = ", ".join(describe_modifier(content, each) for each in rank.aura)
        parts.append(f"towers in range get {gifts}")
    if counted := " and ".join(_brought_for(info, kind)):
        parts.append(f"these figures count {counted}")
    return sentences(*parts)


def _brought_for(info: MatchInfo, kind: str) -> Iterator[str]:
    """The names of the upgrades and the match's rules that change a kind of tower's figures."""
    tower = info.content.towers[kind]
    stats = {"range", "rate", "cost", *["push"] * tower.aimed}
    dealt = tower.rank(FIRST_RANK).damage

    def counts(term: Modifier) -> bool:
        hurts = term.stat == "damage" and bool(dealt) and term.kind in (None, *dealt)
        return term.tower in (None, kind) and (hurts or term.stat in stats)

    for bonus in info.content.bonuses:
        if any(map(counts, bonus.modifiers)) or (bonus.effects and bonus.arms(kind)):
            yield bonus.name


def new_stats(info: MatchInfo, kind: str) -> TowerStats:
    """The stats of a tower that is not yet placed, and so is under no aura."""
    return tower_stats(info.content, info.world.ledger.perks, kind, FIRST_RANK)


def build_tip(info: MatchInfo, kind: str) -> Tip:
    """Describes a tower that can be built."""
    tower = info.content.towers[kind]
    stats = new_stats(info, kind)
    text = "\n".join(filter(None, [tower.blurb, what_it_does(info, kind, FIRST_RANK, stats)]))
    facts, short = stat_facts(info, stats, device=tower.aimed), info.shortfall(kind)
    dear = for_the_player(f"needs {short:,} more TP") if short else ""
    warning = sentence(kind_refusal(info.world, kind) or dear)
    return Tip(tower.name, text, facts, warning=warning, icon=info.tower_picture(kind))


def changes(info: MatchInfo, tower: Tower, rank: str) -> list[Fact]:
    """The numbers that an upgrade moves, before and after."""
    now, then = info.world.stats[tower.id], info.world.stats_for(tower.kind, rank, tower.cell)
    device = info.content.towers[tower.kind].aimed
    before, after = (
        {name: part.total for name, part, *_ in _stats(info, stats, device)}
        for stats in (now, then)
    )
    facts = []
    for name in sorted(before | after, key=lambda name: name in ("Rate", "Range")):
        old, new = before.get(name, 0), after.get(name, 0)
        if figure(old) != figure(new):
            color = theme.GOOD if new > old else theme.BAD
            facts.append(Fact(name, f"{figure(old)} › {figure(new)}", color))
    return facts


def upgrade_tip(info: MatchInfo, tower: Tower, rank: str) -> Tip:
    """Describes an upgrade, with the numbers that it changes."""
    kind = info.content.towers[tower.kind]
    does = what_it_does(info, tower.kind, rank, info.world.stats_for(tower.kind, rank, tower.cell))
    text = "\n".join(filter(None, [kind.rank(rank).blurb, does]))
    icon = info.tower_picture(tower.kind, rank)
    return Tip(kind.title(rank), text, changes(info, tower, rank), icon=icon)


def _stats(info: MatchInfo, stats: TowerStats, device: bool) -> Iterator[tuple[str, Sum, str, str]]:
    """Gives the name, sum, unit and icon of each of a tower's numbers."""
    for damage, part in stats.damage:
        yield info.content.damage[damage].name, part, "", f"damage/{damage}"
    if device:
        yield from push_figures(info.content, stats.rank, stats.modifiers)
    if strikes(stats.rank) if device else stats.rank.weapon:
        yield "Rate", stats.rate, " / s", "icons/clock"
    if stats.range.total:
        yield "Range", stats.range, " tiles", "icons/target"
