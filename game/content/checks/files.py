"""Checks a file or a folder the way the game would read it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.catalog import FIRST_LEVEL, FOLDERS, KINDS, TABLES
from game.content.checks.sounds import played_cues, recipe_problems, sound_problems
from game.content.checks.svg import svg_problems
from game.content.definitions.fields import Vocabulary, fields_of
from game.content.definitions.manifest import Manifest
from game.content.definitions.rules import Rules
from game.content.definitions.sounds import SOUNDS
from game.content.definitions.waves import WaveFile
from game.content.loading import gather_files, read_playable, read_tables
from game.content.mods.layer import ConfigPaths, as_stack
from game.content.mods.packed_path import is_file
from game.content.mods.pictures import own_pictures
from game.content.paths import ART, MANIFEST
from game.content.problems import ContentError, Problem, quote
from game.content.reading.config_files import ConfigFiles, is_config_file, yaml_files
from game.content.reading.later_files import may_be_unrelated
from game.content.reading.nodes import Node, Pair, ScalarNode, SourceFile, top_level
from game.content.reading.parsing import parse_file
from game.content.reading.spelling import as_key, fold


class CheckResult(NamedTuple):
    """The problems of a checked path, and its waves if it is one wave file."""

    problems: tuple[Problem, ...]
    waves: WaveFile | None = None
    """The waves as they were understood, if the path is one wave file with no error."""


def check_path(
    path: Path, vocabulary: Vocabulary, level: str | None = None, under: ConfigPaths = None
) -> CheckResult:
    """Checks a file, a folder or a zip, over the mods `under` it.

    `level` names the level whose gates a wave file must fit.
    """
    stack = as_stack(under)
    if path.suffix.lower() == ".zip" and is_file(path):
        return CheckResult(check_mod(path, vocabulary, stack))
    if not path.is_dir():
        return _check_file(path, vocabulary, level, stack)
    if fold(path.resolve().name) not in FOLDERS and any(map(_belongs_in_a_config, path.iterdir())):
        return CheckResult(check_mod(path, vocabulary, stack))
    if files := [path / file.name for file in yaml_files(path)]:
        results = (_check_file(file, vocabulary, level, stack) for file in files)
        return CheckResult(tuple(problem for result in results for problem in result.problems))
    return CheckResult((Node(SourceFile(str(path))).problem("this folder holds no `.yaml` file"),))


def check_mod(mod: Path, vocabulary: Vocabulary, under: ConfigPaths = None) -> tuple[Problem, ...]:
    """Returns the problems of a config folder or a zip, and of the mods `under` it."""
    config_files = gather_files([*as_stack(under), mod], vocabulary)
    own_pictures(config_files.folders[1:], config_files.report)
    read_playable(config_files, vocabulary)
    return config_files.report.problems + sound_problems(config_files)


def _check_file(
    path: Path, vocabulary: Vocabulary, level: str | None, under: tuple[Path, ...]
) -> CheckResult:
    if path.suffix == ".svg" and path.is_file():
        return CheckResult(tuple(svg_problems(path)))
    try:
        document = parse_file(path)
    except ContentError as error:
        return CheckResult(error.problems)
    located = path.parent.resolve() / path.name
    if fold(path.stem) == MANIFEST and _is_as_named(located, document):
        of_mod = check_mod(path.parent, vocabulary, under)
        return CheckResult(tuple(p for p in of_mod if Path(p.file) == path))
    if located.parent.name == SOUNDS or SOUNDS in top_level(document):
        own = [located.parents[1]] if located.parent.name == SOUNDS else []
        config_files = gather_files([*under, *own], vocabulary)
        read_tables(config_files, vocabulary)
        return CheckResult(recipe_problems(path, played_cues(config_files)))
    kind, config = _kind_and_config(located, document)
    config_files = gather_files([*under, *as_stack(config)], vocabulary, without=located)
    key = as_key(path.stem)
    if kind == "waves" and (level or key not in config_files.wave_files_by_level().values()):
        key = config_files.own_waves_key(level or FIRST_LEVEL)
    config_files.add_document(document, kind, ScalarNode(document.source, text=key))
    if kind == "levels" and config is None:
        _excuse_missing_waves(config_files, key, document)
    tables = read_playable(config_files, vocabulary, level if config else level or key)
    problems = tuple(
        problem
        for problem in config_files.report.problems
        if problem.file == str(path) or _matters(problem, kind, config, config_files)
    )
    waves = tables["waves"].get(key) if kind == "waves" else None
    is_sound = isinstance(waves, WaveFile) and all(p.severity != "error" for p in problems)
    return CheckResult(problems, waves if is_sound else None)


def _kind_and_config(path: Path, document: Node) -> tuple[str, Path | None]:
    """Returns what a file holds, by its folder, name or content, and its config folder."""
    if fold(path.parent.name) in FOLDERS:
        return fold(path.parent.name), path.parent.parent
    if _belongs_in_a_config(path):
        return fold(path.stem), path.parent
    keys = top_level(document)
    if "map" in keys or "theme" in keys:
        return "levels", None
    if "waves" in keys:
        return "waves", None
    otherwise = "rules" if keys.keys() & Rules.model_fields else "waves"
    return next((table for table in TABLES if table in keys), otherwise), None


def _matters(problem: Problem, kind: str, config: Path | None, config_files: ConfigFiles) -> bool:
    """Tells whether a problem in another file may come from this one, or block its check."""
    if problem.severity != "error":
        return False
    if config is None or not Path(problem.file).is_relative_to(config):
        return kind != "waves" or bool(config_files.unreadable)
    return fold(Path(problem.file).stem) in (*config_files.unreadable, MANIFEST)


def _excuse_missing_waves(config_files: ConfigFiles, key: str, document: Node) -> None:
    """Warns, in place of an error, that a level outside any config folder has no waves yet."""
    wanted = config_files.wave_files_by_level()[key]
    if wanted == key and fold(key) not in config_files.entries["waves"]:
        name = ScalarNode(document.source, text=key)
        config_files.entries["waves"][fold(key)] = Pair(name, Node(document.source))
        message = f"to be played, this goes in `levels/`, with {quote(f'waves/{key}.yaml')}"
        config_files.report.warn(document, message)


def _belongs_in_a_config(path: Path) -> bool:
    if path.is_dir():
        return fold(path.name) in FOLDERS or path.name in (SOUNDS, ART)
    if is_config_file(path) and may_be_unrelated(path):
        with suppress(ContentError):
            return _is_as_named(path, parse_file(path))
        return False
    return is_config_file(path) and fold(path.stem) in KINDS and fold(path.stem) not in FOLDERS


def _is_as_named(path: Path, document: Node) -> bool:
    """Tells `mod.yaml` or a campaign's table from a file of another kind that has its name."""
    kind, keys = fold(path.stem), top_level(document).keys()
    own = fields_of(Manifest).keys() if kind == MANIFEST else {kind}
    others = {*KINDS, *Rules.model_fields, SOUNDS, "map", "1"} - {kind}
    is_at_the_top = fold(path.parent.name) not in (*FOLDERS, SOUNDS)
    return is_at_the_top and bool(keys & own) and not keys & others
