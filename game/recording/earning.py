"""Decides what a match counts for: the campaign, a mod's own records, or nothing."""

from pathlib import Path
from typing import NamedTuple

from game.content.reading.config_files import is_config_file
from game.recording.errors import RecordingError
from game.recording.recording import Origin, RecordedContent, Recording
from game.recording.shipped.comparison import ContentParts
from game.sim.commands import PlayerCommand
from game.sim.setup import Setup

_MOST_COMPARED = 20
"""The most editions of a 1.0.0 recording that are unpacked and compared. More count as changed."""
_LARGEST_COMPARED = 200_000
"""The bytes of the largest edition that is compared. What 1.0.0 shipped takes a fifth of that."""
_UNKNOWN = Origin(None, "config")


class Standing(NamedTuple):
    """What a match counts for. With neither field set, that is the campaign."""

    why_no_stars: str = ""
    """A sentence that tells the player why it earns no campaign stars."""
    mod: str | None = None
    """The name of the mod whose own records it counts for instead."""


def standing_of(recording: Recording, barred: str = "") -> Standing:
    """What a recorded match counts for. `barred` is a further reason to count it for nothing."""
    standing = _by_play_and_config(recording)
    if standing.why_no_stars and standing.mod is None:
        return standing
    if _has_every_tower(recording):
        return no_stars("it is outside the campaign, with every tower")
    return no_stars(barred) if barred else standing


def _by_play_and_config(recording: Recording) -> Standing:
    setup = recording.setup
    for applies, why in (
        (setup.sandbox, "this is a sandbox"),
        (recording.bot_played, "a bot has played"),
        (recording.practice, "this match is practice"),
        (setup.wave > 1, "it began at a later wave"),
        (setup.lives is not None, "it was given other lives"),
    ):
        if applies:
            return no_stars(why)
    origins = [
        each.origin or (_compared(each, setup) if number < _MOST_COMPARED else _UNKNOWN)
        for number, each in enumerate(recording.editions)
    ]
    if not (change := next((origin.change for origin in origins if origin.change), "")):
        return Standing()
    mods = {origin.mod for origin in origins}
    return no_stars(f"changed {change}", mods.pop() if len(mods) == 1 else None)


def begun_in_1_0_0(recording: Recording) -> bool:
    """Whether release 1.0.0 began a recording. No later one leaves the name of its mod unknown."""
    origin = recording.editions[0].origin
    return origin is None or origin.mod is None


def _has_every_tower(recording: Recording) -> bool:
    """Whether a match that can be won goes without the limits of its place in the campaign."""
    setup = recording.setup
    if setup.campaign or setup.unending or begun_in_1_0_0(recording):
        return False
    try:
        return recording.editions[0].content.levels[setup.level].brings is not None
    except (RecordingError, KeyError):  # It is damaged, or lacks the match's level.
        return True


def no_stars(why: str, mod: str | None = None) -> Standing:
    """The standing of a match that earns no campaign stars, for that reason."""
    return Standing(f"No campaign stars: {why}.", mod)


def is_throwaway(recording: Recording) -> bool:
    """Whether a match counts for nothing, only tries out a wave file, or has not really begun."""
    why_no_stars, mod = _by_play_and_config(recording)
    if why_no_stars and (mod is None or is_config_file(Path(mod))):
        return True
    orders = (isinstance(each.command, PlayerCommand) for each in recording.inputs)
    return not (recording.wave_keyframes() or any(orders))


def _compared(edition: RecordedContent, setup: Setup) -> Origin:
    """Works out the origin that release 1.0.0 did not store. The mod's name stays unknown."""
    if edition.block.size > _LARGEST_COMPARED:
        return _UNKNOWN
    try:
        edition.origin = Origin(None, ContentParts(edition.content).change(setup))
    except (RecordingError, KeyError):  # It is damaged, or lacks the match's level.
        edition.origin = _UNKNOWN
    return edition.origin
