"""Random layouts of devices, orders for them, and extreme rules of throwing, each from a seed."""

import cmath
import math

from game.sim.commands import Build, Cast, Focus, OpenDam, Sell, SetLock, Turn
from game.sim.orders import site_refusal
from tests.sim.crowd.scene import scene
from tests.sim.generated import ENEMIES, random_input, random_map, random_waves

DEVICES = ("piston", "fan", "bumper", "dam", "dam", "block", "cannon")


def any_way(rng):
    return cmath.rect(1, rng.choice([rng.uniform(0, math.tau), rng.randrange(4) * math.pi / 2]))


def random_layout(rng, setup):
    """A random map with spikes, waves with formations, and devices that are aimed anywhere."""
    tiles = "".join("x" if c in "^t~." and rng.random() < 0.3 else c for c in random_map(rng))
    waves = random_waves(rng)
    for group in (group for wave in waves["waves"] for group in wave):
        group["enemy"] = rng.choice([group["enemy"], "ball", "kite", "tank", "glass"])
        if formation := rng.choice([None, "wall", "wedge", "ring"]):
            leader = rng.choice([None, "king", *ENEMIES])
            group |= {"formation": formation, "leader": leader, "abreast": rng.choice([1, 3, 20])}
    throwing = {"brace": rng.choice([0, 1]), "grip": rng.choice([0.02, 0.08])}
    match = scene(tiles, setup, waves=waves, tp=10**5, rules={"patience": 5}, throwing=throwing)
    board = match.world.board
    for _ in range(8):
        kind = rng.choice(DEVICES)
        cells = [(x, y) for x in range(board.width) for y in range(board.height)]
        rng.shuffle(cells)
        if cell := next((c for c in cells if not site_refusal(match.world, c, kind)), None):
            match.give(Build(kind, cell, any_way(rng)))
    return match


def random_crowd_input(rng, world):
    """Mostly the orders that push slimes about, sensible or not."""
    board, tower = world.board, rng.choice([*world.towers, 0])
    slimes = sorted(world.enemies.row_of)
    cell = rng.randrange(board.width), rng.randrange(board.height)
    way = rng.choice([any_way(rng)] * 8 + [0j, complex(math.nan), 1e300j])
    return rng.choice(
        [
            *[Cast("shove", complex(*cell), way)] * 3,
            *[Build(rng.choice(DEVICES), cell, way)] * 2,
            *[Turn(tower, way), OpenDam(tower), random_input(rng, world)] * 2,
            Sell(tower),
            SetLock(tower, rng.random() < 0.5),
            Focus(rng.choice([*slimes, 0, -1])),
        ]
    )


def extreme_crowd(rng):
    """Content whose every number of throwing is the least or the most allowed, or ordinary."""

    def pick(*values):
        return rng.choice(values)

    def factor():
        return pick(1e-300, 1, 1e6)

    def share():
        return pick(0, 0.5, 1)

    def switch():
        return pick(False, True)

    def harm():
        return {"hp": pick(0.01, 5, 1e9), "share": share()}

    def hazard():
        return {"takes": pick(0.01, 2, 1e6), "recovery": pick(0.1, "86400s")}

    def effects():
        push = {"force": pick(0, 4, 100), "along_shot": switch(), "spread": share()}
        every = [
            *[{"knockback": push | {"power": factor()}}] * 2,
            {"blow": {"speed": pick(0.1, 200), "seconds": pick(0, 10)}},
            {"press": {"power": factor()}},
            {"inflict": "odd"},
            {"jam": {"radius": pick(0, 100), "seconds": pick(0, 0.2), "jumps": True}},
        ]
        return rng.sample(every, 3)

    def device(weapon, **kind):
        rank = {"cost": 0, "range": pick(0, 3, 100), "rate": pick(0.01, 2, 30), "weapon": weapon}
        rank |= {"effects": effects(), "sees_hidden": switch()}
        return {"name": "Odd", "aimed": switch(), "levels": [rank], **kind}

    throwing = {
        "from_push": pick(0.5, 1.5, 100),
        "grip": pick(0.01, 0.15),
        "brace": pick(0, "86400s"),
        "braced": share(),
        "slam": harm(),
        "pressure": harm(),
        "passed_on": share(),
        "pit": hazard(),
        "spikes": hazard(),
        "spike_factor": factor(),
        "combo_tp": share(),
        "combo_score": pick(0, 100),
        "combo_most": pick(0, 1000),
    }
    enemy = {
        "name": "Odd",
        "hp": pick(1e-300, 50, 1e9),
        "speed": pick(0.1, 2, 10),
        "radius": pick(0.02, 0.3, 1.5),
        "mass": pick(0.01, 1, 1000),
        "bounce": share(),
        "sail": pick(0, 20),
        "wind_only": pick(False, False, True),
        "flying": pick(False, False, True),
        "tp": pick(0, 1e9),
        "xp": pick(0, 1e9),
        "behaviors": [
            {"on_push": {"by": pick("any", "slam"), "rest": 0, "times": 100, "effects": effects()}},
            {"under_fire": {"heat": share(), "effects": effects()}},
        ],
    }
    status = {"name": "Odd", "seconds": pick(1e-9, 1), "slide": pick(0.1, 4)}
    status |= {"steadfast": share(), "hidden": switch(), "invulnerable": switch()}
    lane = {"width": pick(1e-300, 2, 100), "windup": pick(0, 5)}
    dam = {"strength": pick(1, 1e6), "longest": pick(0.5, 60), "holding": effects()}
    shape = {"formation": pick("wall", "wedge", "ring"), "abreast": pick(1, 20), "leader": "odd"}
    groups = [
        {"enemy": "odd", "count": 6, "interval": 0, "hp": factor()},
        {"enemy": "drip", "count": 9, "burst": pick(1, 2, 100), "interval": pick(0, 1e-300)}
        | shape,
    ]
    return {
        "throwing": throwing,
        "rules": {"turn_cost": pick(0, 10**9), "spare_shots": switch()},
        "damage": {"impact": {"name": "Impact", "effects": pick([], effects())}},
        "statuses": {"odd": status},
        "enemies": {"odd": enemy},
        "towers": {
            "piston": device({"lane": lane}),
            "dam": device({"dam": dam}, site="road", body=pick("barrier", "post", None)),
        },
        "abilities": {
            "shove": {"name": "Odd", "cooldown": 0.1, "radius": 100, "effects": effects()}
            | {"aimed": switch()}
        },
        "waves": {"first_countdown": 0, "waves": [groups]},
    }
