"""With owners in its schedule, an engine lets only managers change what nobody owns."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pytest

from game.engine import (
    Emit,
    Engine,
    Manager,
    OwnershipError,
    Pass,
    Phase,
    Shared,
    StateMachine,
    TimerControl,
    TimerState,
    advance_timers,
)


@dataclass(slots=True)
class Oven:
    heat: int = 0
    loaves: list = field(default_factory=list)


class Bakery:
    def __init__(self):
        self.coins = 0
        self.ovens = {1: Oven(), 2: Oven(loaves=["rye"])}
        self.shelves = [Oven()]
        self.flour = np.zeros(3)
        self.regulars = {"cat"}
        self.special = None

    @cached_property
    def prices(self):
        return [1, 2]

    def earn(self):
        self.coins += 1


class SharedBakery(Bakery, Shared):
    pass


class Restock(NamedTuple):
    pass


class Opened(NamedTuple):
    pass


class Stocker(Manager):
    def init(self, engine):
        self.handle(engine, Restock, self.restock)

    def restock(self, ctx, _):
        world = ctx.world
        world.flour, world.ovens[1], world.special = np.ones(5), Oven(heat=9), ["bun"]
        world.earn()


def bakery(system=None, handler=None, when=None, owns=(), world=Bakery, **settings):
    code = [each for each in (system, handler) if each]
    engine = Engine(
        world(),
        commands=[Restock, Emit, TimerControl],
        schedule={Phase.PRE: [Pass("work", advance_timers, *filter(None, [system]), when=when)]},
        managers=[Stocker()],
        events={Opened: [handler] if handler else []},
        machines=[StateMachine("door", "shut", {})],
        snapshot=lambda world: world,
        **{"owners": dict.fromkeys(code, owns)} | settings,
    )
    engine.ctx.queue(Emit(Opened()))
    return engine


WRITES = [
    "ctx.world.coins += 1",
    "ctx.world.earn()",
    "ctx.world.invented = 1",
    "del ctx.world.coins",
    "ctx.world.ovens[1].heat = 1",
    "ctx.world.ovens.get(1).loaves.append('rye')",
    "next(iter(ctx.world.ovens.values())).heat = 1",
    "next(iter(ctx.world.ovens.items()))[1].heat = 1",
    "ctx.world.ovens[3] = None",
    "del ctx.world.ovens[1]",
    "ctx.world.ovens.clear()",
    "ctx.world.shelves[0].heat = 1",
    "ctx.world.shelves[:][0].heat = 1",
    "[*ctx.world.shelves][0].heat = 1",
    "ctx.world.shelves += [None]",
    "ctx.world.flour[0] = 1",
    "ctx.world.flour[1:] += 1",
    "ctx.world.flour.fill(1)",
    "ctx.world.regulars.add('dog')",
    "ctx.world.prices.pop()",
    "ctx.snapshot.coins = 1",
    "ctx.machines['door'].state = 'open'",
    "ctx.timers.by_name.clear()",
    "ctx.resources[Stocker].batch.clear()",
]


@pytest.mark.parametrize("kind", [Bakery, SharedBakery])
@pytest.mark.parametrize("role", ["system", "handler", "when"])
@pytest.mark.parametrize("write", WRITES)
def test_a_write_to_what_is_not_owned_raises_and_changes_nothing(write, role, kind):
    def trespass(ctx, event=None):
        exec(write)

    engine = bakery(world=kind, **{role: trespass})
    with pytest.raises(OwnershipError, match="work" if role == "when" else "trespass"):
        engine.tick()
    world, fresh = engine.ctx.world, Bakery()
    assert type(world) is kind
    assert (world.coins, world.ovens, world.shelves) == (0, fresh.ovens, fresh.shelves)
    assert (world.flour.sum(), world.regulars, world.prices) == (0, {"cat"}, [1, 2])


@pytest.mark.parametrize("write", WRITES)
def test_with_no_owners_named_every_write_is_allowed(write):
    done = []

    def trespass(ctx):
        exec(write)
        done.append(type(ctx.world))

    bakery(trespass, owners=None).tick()
    assert done == [Bakery]


def test_an_owner_changes_its_own_paths_and_no_others():
    def heat(ctx):
        ctx.world.flour[0] += 1
        for oven in ctx.world.ovens.values():
            oven.heat += 10
        if ctx.tick:
            oven.loaves.clear()

    engine = bakery(heat, owns=("ovens.*.heat", "flour"))
    engine.tick()
    world = engine.ctx.world
    assert ([oven.heat for oven in world.ovens.values()], world.flour[0]) == ([10, 10], 1)
    with pytest.raises(OwnershipError, match=r"heat tried to change world\.ovens\.\*\.loaves"):
        engine.tick()


@pytest.mark.parametrize("kind", [Bakery, SharedBakery])
def test_a_view_shows_what_the_managers_have_changed_or_replaced(kind):
    seen = []

    def look(ctx):
        w = ctx.world
        seen.append((w.coins, w.flour.sum(), w.ovens[1].heat, w.special and list(w.special)))
        assert (len(w.ovens), 2 in w.ovens, w.ovens[2].loaves) == (2, True, ["rye"])
        assert w.regulars | {"dog"} == {"cat", "dog"}
        ctx.queue(Restock())
        if w.special:
            w.special.clear()

    engine = bakery(look, world=kind)
    engine.tick()
    with pytest.raises(OwnershipError):
        engine.tick()
    assert seen == [(0, 0, 0, None), (1, 5, 9, ["bun"])]


def test_timers_run_under_owners():
    engine = bakery()
    engine.submit(TimerControl("egg", "start", 2))
    engine.tick()
    engine.tick()
    assert engine.ctx.timers.state("egg") is TimerState.FINISHED


def test_another_value_error_stays_what_it_is():
    with pytest.raises(ValueError, match="invalid literal"):
        bakery(lambda ctx: int("x")).tick()
