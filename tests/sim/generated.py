"""Random maps, waves, inputs and content, each from a seed."""

import math

from game.content.definitions.towers import Targeting
from game.sim.commands import Build, BuyPerk, CallWave, Cast, Sell, SetTargeting, UndoSale, Upgrade
from game.sim.managers.lifecycle import BEGIN, KEYFRAME

ENEMIES = ("drip", "helm", "rock", "wisp", "zip", "blob", "popper", "bead", "oozer")


def random_map(rng):
    """A winding way from each gate to the crystal, through noise of every other tile."""
    width, height = rng.randint(4, 10), rng.randint(1, 7)
    noise = rng.choice([".#", ",,,^", "..#o", "#_o.", ",,,,o_", ".#,=_o~t^", "oo."])
    paving = rng.choice(["#", ",", "_", "#,=_"])
    tiles = {(x, y): rng.choice(noise) for x in range(width) for y in range(height)}
    crystal = (width - 1, rng.randrange(height))
    gates = {letter: (0, rng.randrange(height)) for letter in "AB"[: rng.randint(1, 2)]}
    for x, y in gates.values():
        while (x, y) != crystal:
            goal = crystal[1] if x == width - 1 else rng.randrange(height)
            for row in range(min(y, goal), max(y, goal) + 1):
                tiles[x, row] = rng.choice(paving)
            y = goal
            for _ in range(min(2, width - 1 - x)):
                x += 1
                tiles[x, y] = rng.choice(paving)
    tiles |= {cell: letter for letter, cell in gates.items()} | {crystal: "*"}
    return "\n".join("".join(tiles[x, y] for x in range(width)) for y in range(height))


def random_waves(rng):
    def group():
        return {
            "enemy": rng.choice(ENEMIES),
            "count": rng.randint(1, 8),
            "interval": rng.choice([0, 0.1, 0.5]),
            "delay": rng.choice([0, 1]),
            "burst": rng.choice([1, 4]),
            "tier": rng.choice([1, 1, 2]),
            "hp": rng.choice([0.1, 0.3, 1]),
            "speed": rng.choice([2, 4]),
        }

    waves = [[group() for _ in range(rng.randint(1, 3))] for _ in range(rng.randint(1, 2))]
    start = rng.choice(["countdown", "clear"])
    return {"first_countdown": 0.5, "countdown": rng.choice([0, 1]), "start": start, "waves": waves}


def random_input(rng, world):
    """Anything that a player can ask, sensible or not."""
    content, board = world.content, world.board
    cell = rng.randint(-1, board.width), rng.randint(-1, board.height)
    tower = rng.choice([*world.towers, rng.randint(-1, 50)])
    point = rng.choice([complex(*cell) + rng.random() * (1 + 1j)] * 8 + [math.nan, 1e300j])
    return rng.choice(
        [
            *[Build(rng.choice([*content.towers, "nothing"]), cell)] * 6,
            *[Cast(rng.choice([*content.abilities, "nothing"]), complex(point))] * 3,
            Upgrade(tower, rng.choice(["1", "2", "2", "3", "long", "quick", "0", ""])),
            Sell(tower),
            UndoSale(world.sales[-1].tower.id if world.sales else tower),
            SetTargeting(tower, rng.choice([*Targeting.__args__, "nothing"])),
            BuyPerk(rng.choice([*content.perks, "nothing"])),
            CallWave(rng.choice([None, None, -1, 2])),
            rng.choice([KEYFRAME, BEGIN]),
        ]
    )


def extreme_content(rng):
    """Entries whose every number is the least or the most allowed, or an ordinary one."""

    def pick(*values):
        return rng.choice(values)

    def tiles():
        return pick(0, 1, 100)

    def seconds():
        return pick(0, 1e-9, 1, "86400s")

    def lasting():
        return pick(1e-9, 1, "86400s")

    def factor(most=1e6):
        return pick(1e-300, 1, most)

    def share():
        return pick(0, 0.5, 1)

    def hurts():
        return {pick("plain", "odd", "cold"): pick(0, 1e-300, 5, 1e9)}

    def effects(depth=0):
        inner = effects(depth + 1) if depth < 2 else [{"hurt": {}}]
        every = {
            "area": {"radius": tiles(), "effects": inner, "most": pick(1, None)},
            "crush": {"each": factor()},
            "dash": {"tiles": pick(0, 3)},
            "devour": {"heal": share()},
            "drag": {"force": tiles()},
            "execute": {"below": share()},
            "heal": {"share": share()},
            "hurt": {"damage": pick({}, hurts()), "times": factor()},
            "inflict": {"status": "odd", "stacks": pick(1, 100)},
            "jam": {"radius": tiles(), "seconds": seconds()},
            "knockback": {"force": tiles(), "along_shot": pick(True, False)},
            "leave_pool": {"pool": "odd", "power": factor(), "size": factor(10)},
            "lure": {"seconds": seconds(), "toward": pick("centre", "back")},
            "react": {"status": "odd", "effects": inner},
            "shield": {"share": share()},
            "show": {"name": "stomp", "radius": tiles(), "seconds": pick(0, 10)},
            "signal": {"name": "odd"},
            "summon": {"enemy": "zip", "count": pick(1, 3)},
        }
        return [{name: every[name]} for name in rng.sample(sorted(every), 2)]

    def modifiers():
        stats = ("damage", "range", "rate", "push", "cost", "bounty", "xp", "cooldown", "pool_time")
        return [
            {
                "stat": stat,
                "flat": pick(-1e6, 0, 1e6),
                "increased": pick(-1, 0, 1000),
                "more": pick(-1, 0, 1000),
            }
            for stat in rng.sample(stats, 3)
        ]

    weapon = pick(
        {"beam": {"width": tiles(), "most": pick(1, 1000), "ramp": pick(0, 10)}},
        {"chain": {"jumps": pick(0, 50), "reach": tiles(), "keeps": share()}},
        {"pulse": {"radius": pick(None, 0, 100)}},
        {"projectile": {"speed": pick(1, 200), "splash": tiles(), "lobbed": True}},
        {"projectile": {"speed": pick(1, 200), "pierce": pick(0, 100), "volley": pick(1, 12)}},
    )
    behaviors = [
        {"every": {"seconds": pick(0.1, 1), "warning": seconds(), "effects": effects()}},
        {"merge": {"bonus": pick(0, 10), "largest": pick(0, 1.5), "after": seconds()}},
        {"on_death": {"effects": effects()}},
        {"on_hit": {"rest": seconds(), "times": pick(1, 100), "effects": effects()}},
        {"on_spawn": {"effects": effects()}},
        {"phase": {"below": share(), "effects": effects()}},
        {"split_on_death": {"children": pick(1, 8), "size": factor(1), "hp": factor(10)}},
    ]
    enemy = {
        "hp": pick(1e-300, 50, 1e9),
        "speed": pick(0.1, 2, 10),
        "radius": pick(0.02, 0.3, 1.5),
        "mass": pick(0.01, 1000),
        "steadfast": pick(0, 0, 1),
        "tp": pick(0, 1e9),
        "xp": pick(0, 1e9),
        "lives": pick(0, 10**9),
        "resist": {"plain": pick(-10, 1)},
        "flying": pick(False, False, True),
        "behaviors": rng.sample(behaviors, 3),
    }
    status = {
        "seconds": lasting(),
        "stacking": pick("refresh", "stack", "extend", "ignore"),
        "max_stacks": pick(1, 100),
        "slow": pick(-5, 1),
        "weaken": pick(-1, 1),
        "damage": hurts(),
        "becomes": pick(None, "frozen"),
        "removes": pick([], ["odd"]),
        "immunity": seconds(),
    }
    rank = {"cost": 0, "range": pick(0, 5, 100), "rate": pick(0.01, 2, 30), "damage": hurts()}
    rank |= {"weapon": weapon, "effects": effects(), "aura": modifiers()}
    circle = {"radius": pick(1e-9, 100), "damage": hurts()}
    odd = {
        "damage": {"effects": effects()},
        "statuses": status,
        "pools": circle | {"seconds": lasting(), "effects": effects()},
        "enemies": enemy,
        "towers": {"levels": [rank]},
        "abilities": circle | {"cooldown": lasting(), "effects": effects()},
        "perks": {"cost": 0, "modifiers": modifiers(), "effects": effects()},
    }
    tier = {"hp": factor(), "size": factor(4), "speed": factor(10), "reward": factor()}
    rules = {"tiers": [{}, tier], "max_enemies": pick(1, 20), "patience": lasting()}
    groups = [
        {"enemy": "odd", "count": 6, "interval": pick(0, 1e-300), "tier": 2, "hp": factor()},
        {"mix": {"odd": 1, "drip": 1}, "count": 6, "interval": 0.1, "speed": factor(10)},
    ]
    return {table: {"odd": {"name": "Odd", **entry}} for table, entry in odd.items()} | {
        "rules": rules,
        "waves": {"first_countdown": 0, "waves": [groups]},
    }
