"""Why a slime has not split."""

from collections.abc import Iterator, Sequence

from game.content.plurals import counted
from game.engine import Outcome, Ticket
from game.sim.behaviors.enemies.split_on_death import SplitOnDeath, SplitOnDeathSettings
from game.sim.commands import Replicate
from game.sim.events import EnemyKilled
from game.sim.why_not.answers import Answer, Check, Names, answer, rehearsal
from game.sim.world import Ctx


def why_not_split(
    ctx: Ctx, enemy: int, kind: str, history: Sequence[Ticket], name: Names
) -> Answer:
    """Asks a living enemy's `SplitOnDeath`, or reads in a dead one's `history` what it said."""
    children = [each for each in history if _copies(each, enemy)]
    made = ", ".join(
        name(each.result["entity"]) for each in children if _born(each) and each.result
    )
    checks = _checks(rehearsal(ctx), enemy, kind, history, children)
    return answer(
        f"Why has {name(enemy)} not split?",
        checks,
        f"It has split, into {made}." if made else "It is splitting in this commit.",
    )


def _copies(ticket: Ticket, enemy: int) -> bool:
    return isinstance(ticket.message, Replicate) and ticket.message.source == enemy


def _born(ticket: Ticket) -> bool:
    return "entity" in (ticket.result or {})


def _checks(
    ctx: Ctx, enemy: int, kind: str, history: Sequence[Ticket], children: list[Ticket]
) -> Iterator[Check]:
    enemies, known = ctx.world.enemies, ctx.world.content.enemies.get(kind)
    if not known or not any(isinstance(each, SplitOnDeathSettings) for each in known.behaviors):
        yield Check("Splits", False, f"The kind {kind} has no split_on_death.")
        return
    yield Check("Splits", True, f"The kind {kind} has split_on_death.")
    if (row := enemies.living_row(enemy)) is not None:
        for each in enemies.behaviors.get(enemy, ()):
            if isinstance(each, SplitOnDeath):
                left = f"{each.splits_left} of {counted(each.settings.generations, 'split')}"
                yield Check("May split", not each.refusal(), f"Its line has {left} left.")
        yield Check("Killed", False, f"It is alive, with {enemies.hp.item(row):,.1f} HP.")
        return
    death = next((each for each in history if isinstance(each.message, EnemyKilled)), None)
    if death is None:
        yield Check("Killed", False, "The journal has no death of it: it leaked or was removed.")
        return
    yield Check("Killed", True, "It has been killed.")
    if not children and (refusal := (death.result or {}).get("no_split")):
        yield Check("May split", False, f"At its death, {refusal}.")
    if dropped := [each for each in children if each.outcome is Outcome.DROPPED]:
        yield Check(
            "Room", False, f"{len(dropped)} of {len(children)} failed: {dropped[0].reason}."
        )
    elif waiting := [each.result for each in children if each.result and not _born(each)]:
        line = f"from place {waiting[0]['place_in_line']} in line"
        yield Check("Room", False, f"{len(waiting)} had to wait for free ground, {line}.")
