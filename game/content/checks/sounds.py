"""Warns of sounds that are broken, of the wrong type or never played."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.catalog import TABLES
from game.content.checks.asset_files import SET_ASIDE, asset_files, within_limit
from game.content.definitions.sounds import SOUNDS
from game.content.mods.packed_path import (
    ModPath,
)
from game.content.paths import ART, ASSETS
from game.content.problems import ContentError, Problem, quote
from game.content.reading.config_files import ConfigFiles, is_config_file, yaml_files
from game.content.reading.nodes import top_level
from game.content.reading.parsing import parse_file
from game.content.reading.recipes import recipes_in
from game.content.reading.report import LoadReport
from game.content.reading.spelling import as_key

MOST_MEGABYTES = 2
_AUDIO = (".wav", ".ogg", ".mp3", ".flac", ".opus", ".m4a", ".aif", ".aiff", ".mid", ".midi")
_PREFIXES = {"towers": "shot_", "abilities": "cast_"}


def sound_problems(config_files: ConfigFiles) -> tuple[Problem, ...]:
    """Returns the problems of the sounds in a config's folders, once its tables have been read."""
    report = LoadReport()
    for folder in (config / SOUNDS for config in config_files.folders):
        for path in asset_files(folder):
            if path.suffix.lower() in _AUDIO:
                message = "this file is not played: a sound is a recipe of notes in a `.yaml` file"
                report.warn_of_file(path, f"{message}; write one, or {SET_ASIDE}")
            elif (is_config_file(path) and path.parent != folder) or ".yaml." in path.name:
                message = f"this file is not read: recipes are `{SOUNDS}/NAME.yaml`"
                report.warn_of_file(path, f"{message}; move or rename it, or {SET_ASIDE}")
        files = yaml_files(folder)
        played = played_cues(config_files) if files else {}
        for path in within_limit(files, MOST_MEGABYTES, report):
            report.add(recipe_problems(path, played))
    return report.problems


def as_warning(problem: Problem) -> Problem:
    """Returns a sound's problem as a match reports it, which plays on without a broken file."""
    if problem.severity == "warning":
        return problem
    message = f"this file's sounds are not played: {problem.message}"
    return replace(problem, severity="warning", message=message)


def played_cues(config_files: ConfigFiles) -> dict[str, str]:
    """Returns the cue that is played for each name that a modder may expect one to have.

    It is empty if a file could not be parsed, since the towers are then not all known.
    """
    if config_files.unreadable:
        return {}
    cues = {
        cue: cue
        for path in yaml_files(ASSETS / SOUNDS)
        for cue in top_level(top_level(parse_file(path)).get(SOUNDS))
    }
    own = {}
    for kind, prefix in _PREFIXES.items():
        for entry in config_files.report.definitions_of(TABLES[kind]):
            key = as_key(entry.key_path[1])
            own[prefix + key] = prefix + (entry.values.get(ART) or key)
    return cues | own | {cue: cue for cue in own.values()}


def recipe_problems(path: ModPath, played: Mapping[str, str]) -> tuple[Problem, ...]:
    """Returns the problems of a file of recipes. `played` is from `played_cues`."""
    report = LoadReport()
    try:
        recipes_in(parse_file(path), report)
    except ContentError as error:
        return error.problems
    if report.failed or not played:
        return report.problems
    for cue in report.references_to("new"):
        if (meant := played.get(cue.name)) != cue.name:
            advice = (
                "; `art` borrows a sound as well as a picture, so drop it from the entry, "
                f"or name this {quote(meant)}"
                if meant
                else report.suggest(cue.name, dict.fromkeys(played.values()))
            )
            report.warn(cue.node, f"nothing plays the sound {quote(cue.name)}{advice}")
    return report.problems
