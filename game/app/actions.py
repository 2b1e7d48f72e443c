"""Everything that a key can be bound to. The settings screen lists this table."""

from typing import NamedTuple


class Action(NamedTuple):
    label: str
    group: str
    key: str
    """The default, by pygame's name for it. A digit means that key of the top row on any layout."""
    repeats: bool = False
    """Whether holding the key down does it again."""


ACTIONS = {
    "pause": Action("Pause or resume", "Match", "space"),
    "call_wave": Action("Call the next wave", "Match", "n"),
    "faster": Action("Faster", "Match", "f"),
    "slower": Action("Slower", "Match", "d"),
    "perks": Action("Perks", "Match", "p"),
    **{f"tower_{n}": Action(f"Build tower {n}", "Towers", str(n)) for n in range(1, 10)},
    "upgrade": Action("Upgrade, or first specialisation", "Towers", "u"),
    "upgrade_other": Action("Second specialisation", "Towers", "i"),
    "targeting": Action("Change targeting", "Towers", "t"),
    "sell": Action("Sell", "Towers", "s"),
    "ability_1": Action("First ability", "Abilities", "q"),
    "ability_2": Action("Second ability", "Abilities", "w"),
    "ability_3": Action("Third ability", "Abilities", "e"),
    "inspector": Action("Inspector", "Inspector", "f3"),
    "full_screen": Action("Full screen", "Window", "f11"),
}
