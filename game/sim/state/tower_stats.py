"""A tower's numbers, with the perks and auras that feed them."""

from collections.abc import Sequence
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
from game.sim.units import TICKS_PER_SECOND, Floats, Ids, lengths


class TowerStats(NamedTuple):
    """A tower's numbers after perks and auras, each with the terms of its sum."""

    rank: Rank
    range: Sum
    rate: Sum
    damage: DamageMap
    modifiers: tuple[Modifier, ...]
    helpers: Ids
    """The towers whose auras it stands in."""


class Placement(NamedTuple):
    """All of a tower that its numbers, or its neighbours', depend on."""

    id: int
    kind: str
    rank: str
    cell: Cell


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


def tower_stats(
    content: Content,
    perks: Sequence[str],
    kind: str,
    rank_key: str,
    helpers: Sequence[Placement] = (),
) -> TowerStats:
    """The numbers of a tower on which the auras of `helpers` count."""
    rank = content.towers[kind].rank(rank_key)
    modifiers = perk_modifiers(content, perks, kind)
    for giver in dict.fromkeys(each.kind for each in helpers):
        auras = (content.towers[giver].rank(h.rank).aura for h in helpers if h.kind == giver)
        modifiers += _best_of([[m for m in aura if m.tower in (None, kind)] for aura in auras])
    # An aura never widens another, so that its ring on the board is its true reach.
    for_range = perk_modifiers(content, perks, kind) if rank.aura else modifiers
    return TowerStats(
        rank=rank,
        range=stat_sum(rank.range, "range", for_range),
        rate=_once_a_tick_at_most(stat_sum(rank.rate, "rate", modifiers)),
        damage=shot_damage(rank.damage, modifiers),
        modifiers=tuple(modifiers),
        helpers=tuple(each.id for each in helpers),
    )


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
