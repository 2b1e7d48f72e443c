"""A tower's numbers, with the perks and auras that feed them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.content.catalog import Content
from game.content.definitions.combat import Modifier
from game.content.definitions.fields import EffectSettings
from game.content.definitions.levels import Cell
from game.content.definitions.player import Bonus
from game.content.definitions.towers import Rank
from game.sim.navigation.board import Board
from game.sim.state.entities import Tower
from game.sim.sums import DamageMap, Sum, add_up, shot_damage, stat_sum
from game.sim.units import TICKS_PER_SECOND, Floats, Ids, centre, lengths


class TowerStats(NamedTuple):
    """A tower's numbers after perks and auras, each with the terms of its sum."""

    rank: Rank
    range: Sum
    rate: Sum
    damage: DamageMap
    modifiers: tuple[Modifier, ...]
    helpers: Ids
    """The towers whose auras it stands in."""


def bonuses_in_force(content: Content, perks: Sequence[str]) -> list[Bonus]:
    """The match's upgrades and the modifiers of its rules, and then the perks that were bought."""
    return [*content.bonuses, *(content.perks[key] for key in perks)]


def perk_modifiers(content: Content, perks: Sequence[str], tower: str | None) -> list[Modifier]:
    """The terms for one tower kind or, with None, those that name no tower."""
    terms = (modifier for each in bonuses_in_force(content, perks) for modifier in each.modifiers)
    return [modifier for modifier in terms if modifier.tower in (None, tower)]


def shot_effects(
    content: Content, perks: Sequence[str], kind: str, rank: str
) -> tuple[EffectSettings, ...]:
    effects = content.towers[kind].rank(rank).effects
    for bonus in bonuses_in_force(content, perks):
        if bonus.arms(kind):
            effects += bonus.effects
    return effects


def cast_effects(content: Content, perks: Sequence[str], key: str) -> tuple[EffectSettings, ...]:
    """What an ability does where it lands, with the perks and upgrades that add to it."""
    added = (bonus.effects for bonus in bonuses_in_force(content, perks) if bonus.ability == key)
    return sum(added, content.abilities[key].effects)


def aura_towers(content: Content, towers: Iterable[Tower]) -> list[Tower]:
    """The towers that have an aura, highest rank first."""
    givers = (tower for tower in towers if content.towers[tower.kind].rank(tower.rank).aura)
    return sorted(givers, key=lambda tower: -content.towers[tower.kind].height(tower.rank))


def tower_stats(
    content: Content,
    perks: Sequence[str],
    givers: Sequence[Tower],
    kind: str,
    rank_key: str,
    cell: Cell,
) -> TowerStats:
    """The numbers of a tower that stands, or would stand, on `cell` among `aura_towers`."""
    rank = content.towers[kind].rank(rank_key)
    modifiers = perk_modifiers(content, perks, kind)
    helpers = _helpers(content, perks, givers, cell)
    for towers in helpers.values():
        auras = (content.towers[other.kind].rank(other.rank).aura for other in towers)
        modifiers += _best_of([[m for m in aura if m.tower in (None, kind)] for aura in auras])
    # An aura never widens another, so that its ring on the board is its true reach.
    for_range = perk_modifiers(content, perks, kind) if rank.aura else modifiers
    return TowerStats(
        rank=rank,
        range=stat_sum(rank.range, "range", for_range),
        rate=_once_a_tick_at_most(stat_sum(rank.rate, "rate", modifiers)),
        damage=shot_damage(rank.damage, modifiers),
        modifiers=tuple(modifiers),
        helpers=tuple(other.id for towers in helpers.values() for other in towers),
    )


def _helpers(
    content: Content, perks: Sequence[str], givers: Sequence[Tower], cell: Cell
) -> dict[str, list[Tower]]:
    """By kind, the towers whose auras count on a cell: one of each of the highest ranks in reach.

    If lower ranks or equal towers added up, a row of cheap ones would beat an upgrade.
    """
    helpers: dict[str, list[Tower]] = {}
    for other in givers:
        theirs = content.towers[other.kind].rank(other.rank)
        reach = stat_sum(theirs.range, "range", perk_modifiers(content, perks, other.kind))
        if other.cell == cell or abs(other.at - centre(cell)) > reach.total:
            continue
        chosen = helpers.setdefault(other.kind, [other])
        height = content.towers[other.kind].height
        as_high = height(other.rank) == height(chosen[0].rank)
        if as_high and all(other.rank != each.rank for each in chosen):
            chosen.append(other)
    return helpers


def _best_of(auras: Sequence[Sequence[Modifier]]) -> Sequence[Modifier]:
    """Merges auras by taking the best of each term, so that a second one never does harm."""
    if len(auras) == 1:
        return auras[0]
    best = []
    for stat, kind in dict.fromkeys((m.stat, m.kind) for aura in auras for m in aura):
        sums = [add_up(0, (m for m in aura if (m.stat, m.kind) == (stat, kind))) for aura in auras]
        _, flat, increased, more = map(max, zip(*sums, strict=True))
        terms = {"flat": flat, "increased": increased, "more": more - 1}
        best.append(Modifier(stat=stat, kind=kind).model_copy(update=terms))
    return best


def _once_a_tick_at_most(rate: Sum) -> Sum:
    if rate.total <= TICKS_PER_SECOND:
        return rate
    return rate._replace(more=rate.more * TICKS_PER_SECOND / rate.total)


def heat_map(board: Board, guns: Sequence[tuple[Tower, TowerStats]]) -> Floats:
    """By row and column, the TP spent on the towers that cover a tile, as a share of the most."""
    heat = np.zeros((board.height, board.width))
    if guns:
        xs, ys = np.array(sorted(board.open_cells)).T
        places, reach, spent = map(
            np.array, zip(*((t.at, s.range.total, max(t.spent, 1)) for t, s in guns), strict=True)
        )
        covered = lengths((xs + 0.5 + (ys + 0.5) * 1j)[:, None] - places) <= reach
        heat[ys, xs] = (covered * spent).sum(axis=1)
    return heat / max(heat.max(), 1)
