"""Checks a file or a folder the way the game would read it."""

from pathlib import Path
from typing import NamedTuple

from game.content.catalog import FIRST_LEVEL, FOLDERS, TABLES
from game.content.checks.pictures import ART
from game.content.definitions.fields import Vocabulary
from game.content.definitions.rules import Rules
from game.content.definitions.sounds import SOUNDS, recipes_in
from game.content.definitions.waves import WaveFile
from game.content.loading import draft_of, own_waves_key, read_draft
from game.content.problems import ContentError, Problem, quote
from game.content.reading.drafts import KINDS, Draft, is_config_file
from game.content.reading.findings import Findings
from game.content.reading.nodes import Node, Pair, Scalar, Source, top_level
from game.content.reading.parsing import parse_file
from game.content.reading.spelling import as_key, fold


class Checked(NamedTuple):
    problems: tuple[Problem, ...]
    waves: WaveFile | None = None
    """What was understood, if the path is one sound wave file."""


def check_path(path: Path, vocabulary: Vocabulary, level: str | None = None) -> Checked:
    """`level` says whose gates a lone wave file must fit."""
    if not path.is_dir():
        return _check_file(path, vocabulary, level)
    inside = sorted(path.iterdir())
    if fold(path.resolve().name) not in FOLDERS and any(map(_belongs_in_a_config, inside)):
        draft = draft_of(path)
        read_draft(draft, vocabulary)
        sounds = _check_each(path / SOUNDS, vocabulary, level) or ()
        return Checked(draft.findings.problems + sounds)
    problems = _check_each(path, vocabulary, level)
    if problems is None:
        return Checked((Node(Source(str(path))).problem("this folder holds no `.yaml` file"),))
    return Checked(problems)


def _check_each(
    folder: Path, vocabulary: Vocabulary, level: str | None
) -> tuple[Problem, ...] | None:
    """The problems of a folder's YAML files, each alone, or None if it has none."""
    inside = sorted(folder.iterdir()) if folder.is_dir() else []
    files = [file for file in inside if is_config_file(file) and not file.is_dir()]
    if not files:
        return None
    return tuple(p for file in files for p in _check_file(file, vocabulary, level).problems)


def _check_file(path: Path, vocabulary: Vocabulary, level: str | None) -> Checked:
    try:
        document = parse_file(path)
    except ContentError as error:
        return Checked(error.problems)
    located = path.parent.resolve() / path.name
    if located.parent.name == SOUNDS or SOUNDS in top_level(document):
        findings = Findings()
        recipes_in(document, findings)
        return Checked(findings.problems)
    kind, config = _kind_and_config(located, document)
    draft = draft_of(config, without=located)
    key = as_key(path.stem)
    if kind == "waves" and (level or key not in draft.wave_files_by_level().values()):
        key = own_waves_key(draft, level or FIRST_LEVEL)
    draft.add_document(document, kind, Scalar(document.source, text=key))
    if kind == "levels" and config is None:
        _excuse_missing_waves(draft, key, document)
    tables = read_draft(draft, vocabulary)
    problems = tuple(
        problem
        for problem in draft.findings.problems
        if problem.file == str(path) or _matters(problem, kind, config, draft)
    )
    waves = tables["waves"].get(key) if kind == "waves" else None
    is_sound = isinstance(waves, WaveFile) and all(p.severity != "error" for p in problems)
    return Checked(problems, waves if is_sound else None)


def _kind_and_config(path: Path, document: Node) -> tuple[str, Path | None]:
    """What the file holds, by its folder, name or content, and the config that it is a part of."""
    if fold(path.parent.name) in FOLDERS:
        return fold(path.parent.name), path.parent.parent
    if _belongs_in_a_config(path):
        return fold(path.stem), path.parent
    keys = top_level(document)
    if "map" in keys or "theme" in keys:
        return "levels", None
    if "waves" not in keys:
        if table := next((table for table in TABLES if table in keys), None):
            return table, None
        if any(key in Rules.model_fields for key in keys):
            return "rules", None
    return "waves", None


def _matters(problem: Problem, kind: str, config: Path | None, draft: Draft) -> bool:
    """Whether a problem in another file may come from this one, or keep it from being checked."""
    if problem.severity != "error":
        return False
    if config is None or not Path(problem.file).is_relative_to(config):
        return kind != "waves" or bool(draft.unreadable)
    return fold(Path(problem.file).stem) in draft.unreadable


def _excuse_missing_waves(draft: Draft, key: str, document: Node) -> None:
    """A level outside any config folder has no `waves/` beside it yet."""
    wanted = draft.wave_files_by_level()[key]
    if wanted == key and fold(key) not in draft.entries["waves"]:
        name = Scalar(document.source, text=key)
        draft.entries["waves"][fold(key)] = Pair(name, Node(document.source))
        message = f"to be played, this goes in `levels/`, with {quote(f'waves/{key}.yaml')}"
        draft.findings.warn(document, message)


def _belongs_in_a_config(path: Path) -> bool:
    if path.is_dir():
        return fold(path.name) in FOLDERS or path.name in (SOUNDS, ART)
    return is_config_file(path) and fold(path.stem) in KINDS and fold(path.stem) not in FOLDERS
