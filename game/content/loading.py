"""Loads the config: the shipped files, with a user's mods and wave file laid over them."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.content import paths
from game.content.campaign import still_to_come
from game.content.catalog import (
    CAMPAIGN_TABLES,
    DEVICES,
    FIRST_LEVEL,
    FOLDERS,
    JOINT_TABLES,
    KINDS,
    TABLES,
    Content,
)
from game.content.checks.campaign import check_campaign, skip_idle_upgrades
from game.content.checks.common_mistakes import check_common_mistakes
from game.content.checks.conditions import check_conditions
from game.content.checks.events import check_events
from game.content.checks.idle_effects import check_idle_effects
from game.content.checks.legend import check_legends
from game.content.checks.links import check_links
from game.content.checks.maps import check_maps
from game.content.checks.partial_entries import check_partial_entries
from game.content.checks.pictures import check_pictures
from game.content.checks.sounds import as_warning, sound_problems
from game.content.checks.spawn_loops import check_spawn_loops
from game.content.checks.waves import check_waves
from game.content.definitions.fields import Key, Vocabulary
from game.content.definitions.rules import Rules
from game.content.group_sources import locate_groups
from game.content.mods.layer import ConfigPaths, as_stack, short_name
from game.content.mods.pictures import own_pictures, tinted
from game.content.problems import Problem, quote
from game.content.reading.config_files import ConfigFiles
from game.content.reading.dangling import report_what_dangles, skip_what_dangles
from game.content.reading.later_files import excused
from game.content.reading.later_levels import drop_level, spoiled_levels
from game.content.reading.nodes import Node, ScalarNode, SourceFile, from_plain
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from game.content.reading.spelling import as_key, fold
from game.content.reading.versions import CONFIG_VERSION


class LoadResult(NamedTuple):
    """Content that can be played, and the warnings that its files gave."""

    content: Content
    warnings: tuple[Problem, ...]


def load_content(
    vocabulary: Vocabulary,
    config: ConfigPaths = None,
    waves: Path | None = None,
    level: str | None = None,
) -> Content:
    """Loads the shipped config, with the folder or zip `config` laid over it.

    `config` may also be a list of them, each laid over the ones before. The file `waves` replaces
    the waves of `level`. Raises `ContentError`, with every problem of every file.
    """
    return load_with_warnings(vocabulary, config, waves, level).content


def load_with_warnings(
    vocabulary: Vocabulary,
    config: ConfigPaths = None,
    waves: Path | None = None,
    level: str | None = None,
) -> LoadResult:
    """Loads the config as `load_content` does, and returns its warnings too."""
    return finish_loading(gather_files(config, vocabulary), vocabulary, config, waves, level)


def finish_loading(
    config_files: ConfigFiles,
    vocabulary: Vocabulary,
    config: ConfigPaths,
    waves: Path | None = None,
    level: str | None = None,
) -> LoadResult:
    """Does the rest of `load_with_warnings`, for a caller that has gathered the files itself."""
    if waves is not None:
        config_files.add_file(waves, "waves", config_files.own_waves_key(level or FIRST_LEVEL))
    pictures = own_pictures(config_files.folders[1:], config_files.report)
    loaded = _finish(config_files, vocabulary, level)
    if level is not None:
        loaded.content.level_key(level)
    sounds = tuple(map(as_warning, sound_problems(config_files)))
    content = _named(
        replace(loaded.content, pictures=pictures), config, waves, level or FIRST_LEVEL
    )
    return LoadResult(content, loaded.warnings + sounds)


def _named(content: Content, config: ConfigPaths, waves: Path | None, level: str) -> Content:
    """Notes the name under which each level's records are kept, if the user's files change it."""
    mods, stack = {}, as_stack(config)
    for key in content.levels:
        files = (*stack, waves if fold(key) == fold(level) else None)
        if names := [short_name(file) for file in files if file]:
            mods[key] = " + ".join(names)
    return replace(content, mods=mods)


def gather_files(
    config: ConfigPaths, vocabulary: Vocabulary, without: Path | None = None
) -> ConfigFiles:
    """Parses the shipped folder and then each mod, leaving out the file `without`.

    A faulty file that release 1.0.0 passed over is set aside with warnings, unless that would
    bring errors to light in the others.
    """
    config_files = _laid(config, ConfigFiles(without))
    if not config_files.doubtful:
        return config_files
    errors = _errors(config, vocabulary, frozenset())
    faulty = frozenset(error.file for error in errors) & config_files.doubtful
    if faulty and set(_errors(config, vocabulary, faulty)) <= set(errors):
        config_files = _laid(config, ConfigFiles(without, set_aside=faulty))
        config_files.report.add([excused(error) for error in errors if error.file in faulty])
    return config_files


def _errors(config: ConfigPaths, vocabulary: Vocabulary, aside: frozenset[str]) -> list[Problem]:
    trial = _laid(config, ConfigFiles(set_aside=aside))
    read_tables(trial, vocabulary)
    return trial.report.errors


def _laid(config: ConfigPaths, config_files: ConfigFiles) -> ConfigFiles:
    mods = {os.path.realpath(mod): mod for mod in as_stack(config)}
    config_files.add_folder(mods.pop(os.path.realpath(paths.CONFIG), paths.CONFIG))
    for mod in mods.values():
        config_files.add_folder(mod)
    return config_files


def read_playable(
    config_files: ConfigFiles, vocabulary: Vocabulary, level: str | None = None
) -> dict[str, Any]:
    """Does `read_tables`, but skips the later levels that a mod spoils if that ends every error.

    It never skips `level`, which has been asked for.
    """
    without = config_files.copy()
    without.report.add(config_files.report.problems)
    tables = read_tables(config_files, vocabulary)
    spoiled = spoiled_levels(config_files)
    if not spoiled or fold(level or "") in spoiled:
        return tables
    for word, (error, *_) in spoiled.items():
        drop_level(without, word)
        message = f"the game skips the level {quote(word)}: {error.message}"
        without.report.add([replace(error, severity="warning", message=message)])
    fewer = read_tables(without, vocabulary)
    if without.report.failed:
        return tables
    config_files.report, config_files.entries = without.report, without.entries
    return fewer


def read_tables(config_files: ConfigFiles, vocabulary: Vocabulary) -> dict[str, Any]:
    """Reads every definition, and adds its problems to `config_files.report`."""
    report = config_files.report
    while report.removed:
        _read(config_files, vocabulary, trial := LoadReport(removed=report.removed))
        if not skip_what_dangles(config_files, trial):
            break
    tables = _read(config_files, vocabulary, report)
    report_what_dangles(report)
    skip_idle_upgrades(tables, report)
    _check(config_files, vocabulary)
    return tables


def _read(config_files: ConfigFiles, vocabulary: Vocabulary, report: LoadReport) -> dict[str, Any]:
    names = {
        kind: {word: as_key(pair.key.text) for word, pair in entries.items()}
        for kind, entries in config_files.entries.items()
        if kind not in config_files.unreadable
    }
    names[DEVICES] = {DEVICES: DEVICES}
    for joint, kinds in JOINT_TABLES.items():
        if all(kind in names for kind in kinds):
            names[joint] = {word: key for kind in kinds for word, key in names[kind].items()}
    reader = Reader(report, vocabulary, names)
    tables: dict[str, Any] = {}
    if "rules" not in config_files.unreadable:
        rules = replace(
            config_files.rules_file, pairs=[*config_files.entries["rules"].values()], bases=[]
        )
        tables["rules"] = reader.read(Rules, rules, ("rules",))
    for kind, model in (TABLES | FOLDERS).items():
        tables[kind] = {}
        for name, node in config_files.entries[kind].values():
            key = as_key(name.text)
            if kind in TABLES:
                reader.read(Key, name, (kind,))
            if type(node) is not Node:
                tables[kind][key] = _with_tint(key, reader.read(model, node, (kind, key)))
    return tables


def _with_tint(key: str, entry: Any) -> Any:
    """Writes an entry's tint into the name of its picture, so that it is drawn so everywhere."""
    if tint := getattr(entry, "tint", None):
        return entry.model_copy(update={paths.ART: tinted(entry.art or key, tint)})
    return entry


def _check(config_files: ConfigFiles, vocabulary: Vocabulary) -> None:
    report, is_whole = config_files.report, config_files.is_whole
    is_recorded = not config_files.folders
    check_legends(report)
    check_maps(report)
    check_links(config_files)
    check_common_mistakes(report)
    if is_whole:
        check_events(report)
    check_spawn_loops(report, is_recorded)
    if is_recorded:  # The rest only warn, and nobody can edit a recording.
        return
    check_waves(report)
    check_conditions(report)
    check_idle_effects(report)
    check_campaign(report)
    check_partial_entries(config_files, vocabulary)
    check_pictures(report, config_files.folders, is_whole)


def _finish(
    config_files: ConfigFiles, vocabulary: Vocabulary, level: str | None = None
) -> LoadResult:
    tables = read_playable(config_files, vocabulary, level)
    report = config_files.report
    report.raise_errors()
    locate_groups(report)
    levels = sorted(tables["levels"].items(), key=lambda e: (e[1].order is None, e[1].order or 0))
    tables["levels"] = dict(levels)
    return LoadResult(Content(**tables, vocabulary=vocabulary), report.problems)


def content_to_plain(content: Content, level: str | None = None) -> dict[str, Any]:
    """Returns content as JSON-ready data, with every default filled in.

    With `level`, it holds no other level or wave file. The order of its keys is the order of the
    tables, so store it without sorting them.
    """
    content = content.as_written
    to_come = sorted(content.to_come if level is None else still_to_come(content, level))
    if level is not None:
        waves = {content.waves_key(level): content.waves_of(level)}
        content = replace(content, levels={level: content.levels[level]}, waves=waves)
    dump = content.vocabulary.to_plain
    tables = {
        kind: {key: dump(entry) for key, entry in getattr(content, kind).items()}
        for kind in (*TABLES, *FOLDERS)
    }
    return {"version": CONFIG_VERSION, "rules": dump(content.rules), **tables, "to_come": to_come}


def content_from_plain(data: object, vocabulary: Vocabulary) -> Content:
    """Reads what `content_to_plain` wrote, and checks it like files. Raises `ContentError`."""
    place = Node(SourceFile("recorded content"))
    if isinstance(data, dict):
        data = {kind: {} for kind in CAMPAIGN_TABLES} | data
    if not isinstance(data, dict) or not all(isinstance(data.get(kind), dict) for kind in KINDS):
        raise place.refusal(f"this is not content, which is a map of {', '.join(KINDS)}")
    config_files = ConfigFiles()
    documents = [
        ("rules", "", data["rules"]),
        *((kind, "", {kind: data[kind]}) for kind in TABLES),
        *((kind, str(key), entry) for kind in FOLDERS for key, entry in data[kind].items()),
    ]
    for kind, key, plain in documents:
        if isinstance(plain, dict):
            plain = {**plain, "version": data.get("version", 1)}
        config_files.add_document(
            from_plain(plain, place), kind, ScalarNode(place.source, text=key)
        )
    to_come = data.get("to_come", [])
    if not isinstance(to_come, list) or not all(isinstance(name, str) for name in to_come):
        raise place.refusal("`to_come` is not a list of towers and abilities")
    return replace(_finish(config_files, vocabulary).content, to_come=tuple(to_come))
