"""What the player has, and the count of what became of every enemy."""

from dataclasses import dataclass, field

from game.content.definitions.rules import Rules

TOP_LEVEL = 99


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


def wp_for_level(rules: Rules, level: int) -> int:
    """The WP, in all, at which a level is reached."""
    gained = level - 1
    return gained * rules.level_xp + gained * (gained - 1) // 2 * rules.level_xp_step


def stars(rules: Rules, ledger: Ledger) -> int:
    """The stars that a victory is worth, by the starting lives kept. Bought ones do not count."""
    kept = max(0, min(ledger.lives, ledger.starting_lives - sum(ledger.leaks.values())))
    return sum(kept >= share * ledger.starting_lives for share in rules.stars)
