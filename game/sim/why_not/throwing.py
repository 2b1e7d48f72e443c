"""Why a slime was not thrown."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.content.definitions.throwing import Throwing
from game.engine import Outcome, Ticket
from game.sim.commands import Move, PassThrow
from game.sim.events import EnemiesPushed, EnemyKilled
from game.sim.physics.throws import far_enough
from game.sim.units import NEVER, in_tiles, ticks
from game.sim.why_not.answers import Answer, Check, Names, answer, in_seconds, rehearsal
from game.sim.world import Ctx


def why_not_thrown(ctx: Ctx, enemy: int, history: Sequence[Ticket], name: Names) -> Answer:
    """Reads what the latest push in an enemy's `history` made of it."""
    pushes = (each for each in reversed(history) if _pushes(each, enemy))
    question, push = f"Why was {name(enemy)} not thrown?", next(pushes, None)
    if push and isinstance(bump := push.message, PassThrow):
        striker = name(bump.strikers[bump.targets.index(enemy)])
        return Answer(question, (), f"It was thrown: {striker} ran into it at tick {push.tick:,}.")
    checks = _checks(rehearsal(ctx), enemy, push, history, name)
    return answer(question, checks, "Its latest push did throw it.")


def _pushes(ticket: Ticket, enemy: int) -> bool:
    move = ticket.message
    if isinstance(move, PassThrow):
        return ticket.outcome is Outcome.APPLIED and enemy in move.targets
    settled = bool(ticket.result or ticket.reason)
    return isinstance(move, Move) and not move.willing and enemy in move.targets and settled


def _checks(
    ctx: Ctx, enemy: int, push: Ticket | None, history: Sequence[Ticket], name: Names
) -> Iterator[Check]:
    if not (rules := ctx.world.content.rules.throwing):
        yield Check("Throwing", False, "These rules have no throwing.")
        return
    if (row := ctx.world.enemies.living_row(enemy)) is not None:
        yield _movable(ctx, rules, row)
    if push is None or not isinstance(move := push.message, Move):
        yield Check("Pushed", False, "The journal has no push of it. Wind alone throws nobody.")
        return
    force = in_tiles(abs(move.pushes[move.targets.index(enemy)]))
    yield Check("Pushed", True, f"By {name(move.source)} at tick {push.tick:,}, with {force}.")
    notes = push.result or {}
    if enemy in notes.get("unthrown", ()):
        braced = enemy in notes["braced"]
        brace = f"a brace of {in_seconds(ticks(rules.brace))} takes {rules.braced:.0%} of a push"
        figures = f"It had just landed, and {brace}." if braced else "It had not just landed."
        yield Check("Not braced", not braced, figures)
        slid = notes["slid"][notes["unthrown"].index(enemy)]
        figures = f"It slid {slid:.2f} tiles, and a throw takes {rules.from_push:g}."
        yield Check("Far enough", bool(far_enough(rules, np.array([slid]))[0]), figures)
    elif not any(isinstance(t.message, EnemiesPushed) and t.cause == push.id for t in history):
        deaths = (each.tick for each in history if isinstance(each.message, EnemyKilled))
        if min(deaths, default=NEVER) <= push.tick:
            yield Check("Alive", False, "It died in the tick of the push, before that could act.")
        else:
            yield Check("Moved", False, "When the push came, it gave way by 0 tiles.")


def _movable(ctx: Ctx, rules: Throwing, row: int) -> Check:
    enemies = ctx.world.enemies
    give = enemies.give(np.array([row])).item()
    body = f"mass {enemies.mass.item(row):.3g} and {enemies.steadfast.item(row):.0%} steadfast"
    if give > 0:
        least = in_tiles(rules.from_push / give)
        return Check("Movable", True, f"At {body}, it takes a push of {least}.")
    if enemies.restless[row]:
        return Check("Movable", False, "It was held up so long that it ignores all pushes.")
    if not enemies.solid_of[enemies.kind[row]]:
        return Check("Movable", False, "Its kind has wind_only: true.")
    return Check("Movable", False, f"It has {body}.")
