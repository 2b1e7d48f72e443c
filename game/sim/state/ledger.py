"""What the player has, and the count of what became of every enemy."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.definitions.rules import Rules

TOP_LEVEL = 99


class Leakers(NamedTuple):
    """The enemies of one kind, and from one gate, that have reached the crystal."""

    bodies: int = 0
    lives: int = 0
    hp_left: float = 0
    """The sum of the shares of their HP that they still had."""


class Victory(NamedTuple):
    """What a match was worth at the moment that it was won."""

    stars: int
    """The stars for the lives kept, with what the difficulty adds or takes."""
    score: int


@dataclass(slots=True)
class Ledger:
    """The player's lives, resources, score and perks, and the counts of the enemies' fates."""

    lives: int
    starting_lives: int
    tp: int
    wp: int = 0
    sp: int = 0
    level: int = 1
    score: int = 0
    perks: list[str] = field(default_factory=list)
    spawned: int = 0
    killed: int = 0
    leaked: int = 0
    removed: int = 0
    leaks: dict[int, int] = field(default_factory=dict)
    """The lives lost in each wave."""
    kills: dict[str, int] = field(default_factory=dict)
    """The kills, by the delivery of the lethal blow."""
    score_parts: dict[str, int] = field(default_factory=dict)
    """The score, by what it was for."""
    leakers: dict[str, dict[str, Leakers]] = field(default_factory=dict)
    """What has leaked, by kind and then by gate."""
    victory: Victory | None = None
    """The victory from which the match has gone on into endless play."""

    def count_leaker(self, enemy: str, gate: str, lives: int, hp_left: float) -> None:
        by_gate = self.leakers.setdefault(enemy, {})
        old = by_gate.get(gate, Leakers())
        by_gate[gate] = Leakers(old.bodies + 1, old.lives + lives, old.hp_left + hp_left)


def wp_for_level(rules: Rules, level: int) -> int:
    """The WP, in all, at which a level is reached."""
    gained = level - 1
    return gained * rules.level_xp + gained * (gained - 1) // 2 * rules.level_xp_step


def stars(rules: Rules, ledger: Ledger) -> int:
    """The stars for the starting lives that are kept. Bought ones do not count."""
    kept = max(0, min(ledger.lives, ledger.starting_lives - sum(ledger.leaks.values())))
    return sum(kept >= lives_for(share, ledger.starting_lives) for share in rules.stars)


def lives_for(share: float, starting_lives: int) -> int:
    """The fewest lives that make up a share of the starting lives, and so earn its star."""
    return math.ceil(share * starting_lives)
