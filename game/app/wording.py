"""Phrases that several screens share."""

import re
from collections.abc import Mapping

from game.content.catalog import Content
from game.recording.recording import Summary
from game.sim.match_rules import special_rules
from game.sim.setup import Setup
from game.sim.units import TICKS_PER_SECOND
from game.widgets import compact, sentence

_RESOURCES = {"TP": "coin", "SP": "perk point"}
_AMOUNT = re.compile(r"(?:(?<![\d.,])(1(?: more)?) )?\b([TS]P)\b")


def coins(amount: float) -> str:
    """Writes an amount of TP as the player reads it.

    >>> coins(1), coins(2.4), coins(12_480)
    ('1 coin', '2.4 coins', '12.5k coins')
    """
    return f"{compact(amount)} coin{'s' * (amount != 1)}"


def perk_points(count: int) -> str:
    """Writes a number of SP as the player reads it."""
    return f"{count:,} perk point{'s' * (count != 1)}"


def stars(count: int, adjective: str = "") -> str:
    """Writes a number of stars.

    >>> stars(3), stars(1, "more")
    ('3 stars', '1 more star')
    """
    return f"{count:,} {adjective} star{'s' * (count != 1)}".replace("  ", " ")


def lives(count: int) -> str:
    return "1 life" if count == 1 else f"{count:,} lives"


def for_the_player(words: str) -> str:
    """Rewords a sentence of the rules, which say TP, WP and SP as traces and YAML do.

    >>> for_the_player("needs 21 more TP"), for_the_player("needs 1 more SP")
    ('needs 21 more coins', 'needs 1 more perk point')
    """

    def named(found: re.Match[str]) -> str:
        one, name = found[1], _RESOURCES[found[2]]
        return f"{one} {name}" if one else f"{name}s"

    return re.sub(r"\bWP\b", "XP", _AMOUNT.sub(named, words))


def sentences(*phrases: str) -> str:
    """Makes a sentence of each phrase that is not empty.

    >>> sentences("slows", "", "cannot hit flyers.", "Run!")
    'Slows. Cannot hit flyers. Run!'
    """
    bare = (sentence(each.rstrip(".")) for each in phrases if each)
    return " ".join(each if each.endswith(("!", "?")) else f"{each}." for each in bare)


def applicable(phrases: Mapping[str, object]) -> list[str]:
    """Gives the phrases whose condition holds, in their order.

    >>> applicable({"endless": True, "tier 1": False, "gate A": "A"})
    ['endless', 'gate A']
    """
    return [phrase for phrase, applies in phrases.items() if applies]


def clock(ticks: int) -> str:
    """Writes a number of ticks as minutes and seconds.

    >>> clock(1890)
    '1:03'
    """
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def describe_wave(summary: Summary) -> str:
    """Says which wave a recording has reached, such as `Wave 3 / 10`."""
    return f"Wave {max(1, summary.wave)}" + (f" / {summary.last_wave}" if summary.last_wave else "")


def describe_setup(content: Content, setup: Setup) -> str:
    """Names a match's level, its difficulty, and its challenge or its day's rules."""
    names = content.levels[setup.level].name, content.rules.difficulties[setup.difficulty].name
    return " · ".join((*names, *(each.name for each in special_rules(content, setup))))


def describe_mode(setup: Setup) -> str:
    """Names a match's seed, and its mode unless that is the usual one.

    >>> describe_mode(Setup(seed=7, endless=True))
    'Endless · seed 7'
    """
    parts = {
        "Endless": setup.endless,
        "Sandbox": setup.sandbox,
        f"Daily {setup.daily}": setup.daily,
        f"seed {setup.seed}": not setup.daily,
    }
    return " · ".join(applicable(parts))
