"""Everything that a key can be bound to. The settings screen lists this table."""

from typing import NamedTuple


class Action(NamedTuple):
    """One thing that a key can do, as the settings screen lists it."""

    label: str
    group: str
    key: str
    """The usual key, by pygame's name. A digit means that key of the top row on any layout.

    It is that key alone, unless the name starts with modifiers, as `ctrl+z` does.
    """
    repeats: bool = False
    """Whether holding the key down does it again."""


ACTIONS = {
    "pause": Action("Pause or resume", "Match", "space"),
    "call_wave": Action("Call the next wave", "Match", "n"),
    "auto_wave": Action("Automatic next wave", "Match", "a"),
    "faster": Action("Faster", "Match", "f"),
    "slower": Action("Slower", "Match", "d"),
    "perks": Action("Perks", "Match", "p"),
    **{f"tower_{n}": Action(f"Build tower {n}", "Towers", str(n)) for n in range(1, 10)},
    **{
        f"device_{n}": Action(f"Build device {n}", "Towers", key)
        for n, key in enumerate("zhbm", start=1)
    },
    "wall_1": Action("Build walls", "Towers", "0"),
    "upgrade": Action("Upgrade, or first specialisation", "Towers", "u"),
    "upgrade_other": Action("Second specialisation", "Towers", "i"),
    "targeting": Action("Change targeting, or turn a device", "Towers", "t"),
    "lock": Action("Lock on to targets", "Towers", "k"),
    "open_dam": Action("Open a dam", "Towers", "y"),
    "sell": Action("Sell", "Towers", "s"),
    "undo_sale": Action("Undo a sale, while paused", "Towers", "ctrl+z"),
    "next_tower": Action("Select the next tower", "Towers", "c", repeats=True),
    "previous_tower": Action("Select the tower before", "Towers", "x", repeats=True),
    "ability_1": Action("First ability", "Abilities", "q"),
    "ability_2": Action("Second ability", "Abilities", "w"),
    "ability_3": Action("Third ability", "Abilities", "e"),
    "shove": Action("Shove", "Abilities", "v"),
    "previous_wave": Action("Back a wave", "Replays", "j"),
    "next_wave": Action("On a wave", "Replays", "l"),
    "take_over": Action("Take over", "Replays", "o"),
    "inspector": Action("Inspector", "Inspector", "f3"),
    "step_back": Action("Go back a tick", "Inspector", "f5", repeats=True),
    "step_tick": Action("Step a tick", "Inspector", "f6", repeats=True),
    "step_phase": Action("Step a phase", "Inspector", "f7", repeats=True),
    "step_pass": Action("Step a pass", "Inspector", "f8", repeats=True),
    "step_wave": Action("Step an event wave", "Inspector", "f9", repeats=True),
    "step_stage": Action("Step a commit stage", "Inspector", "f10", repeats=True),
    "replay_wave": Action("Replay this wave, as edited", "Workshop", "r"),
    "wave_graph": Action("Wave graph", "Workshop", "g"),
    "test_level": Action("Test, or back to the editor", "Workshop", "f2"),
    "full_screen": Action("Full screen", "Window", "f11"),
}
