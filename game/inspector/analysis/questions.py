"""Chooses the "why not?" questions that fit the selection, and has the rules answer them."""

from game.engine import Ticket
from game.inspector.analysis.entity_details import EntityDetails
from game.inspector.tracing.journal_index import JournalIndex
from game.sim import why_not
from game.sim.commands import ClearWave
from game.sim.match import Match
from game.sim.queries import living_enemies, position_of

Answers = dict[str, why_not.Answer]
"""Answers by a key that stays the same while their numbers change."""
_WAVES_REMEMBERED = 2


def about_entities(
    match: Match, journal: JournalIndex, tower: int, slime: EntityDetails | None
) -> Answers:
    """The answers on a tower and a slime. If one of them is not chosen, the nearest stands in."""
    ctx, name, answers = match.ctx, journal.names, {}
    target = slime.entity if slime else _nearest_slime(match, tower)
    if target and (tower := tower or _nearest_tower(match, target)):
        answers["firing"] = why_not.why_not_firing(ctx, tower, target, name)
    if slime:
        history, kind = slime.history, name.kind(target)
        answers["thrown"] = why_not.why_not_thrown(ctx, target, history, name)
        answers["split"] = why_not.why_not_split(ctx, target, kind, history, name)
        answers["healed"] = why_not.why_not_healed(ctx, target, name)
    return answers


def about_waves(match: Match, journal: JournalIndex) -> Answers:
    """The answers on the waves under way, on their groups, and on groups that lately lapsed."""
    ctx = match.ctx
    answers = [
        why_not.why_not_ended(ctx, wave, journal.names) for wave in ctx.world.waves.active.values()
    ]
    answers += why_not.why_not_spawned(ctx)
    cleared = [ticket for ticket in journal.by_id.values() if type(ticket.message) is ClearWave]
    for ticket in cleared[-_WAVES_REMEMBERED:]:
        answers += why_not.why_lapsed(ticket)
    keyed: Answers = {}
    for answer in answers:
        twins = sum(each.question == answer.question for each in keyed.values())
        keyed[f"{answer.question}{twins or ''}"] = answer
    return keyed


def about_gated_commands(match: Match, selected: Ticket | None) -> Answers:
    """The answers on the selected command, if it has a gate, and on all that timers hold."""
    tickets = [each for held in match.ctx.timers.held.values() for each in held]
    if selected and hasattr(selected.message, "gate_timer"):
        tickets.insert(0, selected)
    return {f"gate:{each.id}": why_not.why_not_run(match.ctx, each) for each in tickets}


def _nearest_slime(match: Match, tower: int) -> int:
    enemies, standing = living_enemies(match.world), match.world.towers.get(tower)
    if not standing or not (ids := enemies.ids()):
        return 0
    return ids[abs(enemies.position - standing.at).argmin()]


def _nearest_tower(match: Match, slime: int) -> int:
    if (at := position_of(match.world, slime)) is None or not match.world.towers:
        return 0
    return min(match.world.towers.values(), key=lambda tower: abs(tower.at - at)).id
