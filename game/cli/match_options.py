"""The options that `play` and `simulate` share, and the session that they describe."""

import functools
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from game.app.suggested_commands import shell_word
from game.bots.bot import Bot
from game.bots.roster import make_bot
from game.cli.output import print_problems
from game.content.catalog import FIRST_LEVEL, Content
from game.content.loading import LoadResult, load_with_warnings
from game.content.mods.layer import ConfigPaths
from game.content.problems import printable
from game.content.reading.config_files import is_config_file
from game.content.reading.spelling import fold
from game.engine import Journal
from game.recording.container import looks_like_recording
from game.recording.file import read_recording
from game.recording.session import Session
from game.sim.behaviors import VOCABULARY
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup, SetupError, campaign_setup, daily_setup

# Whether a file can be read is not a matter of usage, so click is not asked to check.
FILE = click.Path(path_type=Path, readable=False)
_Default = TypeVar("_Default")
_MOST_LIVES = 10**9
waves_option = click.option(
    "--waves", type=FILE, metavar="FILE", help="Play these waves on the level."
)
config_option = click.option(
    "--config",
    type=FILE,
    multiple=True,
    metavar="PATH",
    help="Lay this folder or zip over the shipped config. Repeat it to lay one over another.",
)
difficulty_option = click.option(
    "--difficulty", metavar="NAME", help="One from rules.yaml. Default: normal."
)
campaign_option = click.option(
    "--campaign",
    is_flag=True,
    help="Have what a player has on reaching the level: its towers, and the usual upgrades.",
)
challenge_option = click.option(
    "--challenge", metavar="NAME", help="Play this challenge of the level. It implies --campaign."
)
daily_option = click.option(
    "--daily", metavar="YYYY-MM-DD", help="Play that day's match: its level, seed and rules."
)
_OPTIONS = (
    click.argument("level", required=False),
    waves_option,
    config_option,
    click.option("--seed", type=int, metavar="N", help="The same seed gives the same match."),
    difficulty_option,
    click.option("--wave", type=click.IntRange(1), metavar="N", help="Start at this wave."),
    click.option(
        "--lives", type=click.IntRange(1, _MOST_LIVES), metavar="N", help="Default: the level's."
    ),
    campaign_option,
    challenge_option,
    daily_option,
    click.option("--endless", is_flag=True, help="Go on past the last wave."),
    click.option("--bot", metavar="NAME", help="Who plays: idle, novice, expert or only:TOWER."),
    click.option("--load", type=FILE, metavar="FILE", help="Go on from a save or a recording."),
)


class MatchOptions(NamedTuple):
    """The shared options as they were typed. None stands for one that was left out."""

    level: str | None = None
    waves: Path | None = None
    config: ConfigPaths = None
    seed: int | None = None
    difficulty: str | None = None
    wave: int | None = None
    lives: int | None = None
    endless: bool = False
    sandbox: bool = False
    campaign: bool = False
    challenge: str | None = None
    daily: str | None = None
    bot: str | None = None
    load: Path | None = None

    def content(self) -> Content:
        return self.loaded().content

    def loaded(self, level: str | None = None) -> LoadResult:
        """Loads the user's config, and prints its warnings. Raises `ContentError`."""
        if self.level and is_config_file(Path(self.level)):
            raise click.UsageError(
                f"a wave file is no level; write `--waves {shell_word(self.level)}`"
            )
        loaded = load_with_warnings(VOCABULARY, self.config, self.waves, level or self.level)
        print_problems(loaded.warnings, to_stderr=True)
        return loaded

    def session(
        self,
        content: Content | None = None,
        *,
        seed: int = 1,
        bot: str | None = None,
        journal: Journal | None = None,
    ) -> Session:
        """Makes or loads a match with its bot. `seed` and `bot` stand in for those not typed."""
        try:
            if self.load:
                session = self._resume(self.load)
                session.match.ctx.journal = journal
            else:
                content = content or self.content()
                session = Session.start(content, self._setup(content, seed), journal)
        except SetupError as error:
            raise click.UsageError(printable(str(error))) from None
        except StateError as error:
            raise click.ClickException(printable(str(error))) from None
        if (name := bot if self.bot is None else self.bot) is not None:
            session.hand_to(named_bot(name, session.match.content))
        return session

    def _setup(self, content: Content, seed: int) -> Setup:
        if self.daily is None:
            level = content.level_key(FIRST_LEVEL if self.level is None else self.level)
            setup = Setup(level, seed if self.seed is None else self.seed)
        elif self.level is not None or self.seed is not None or self.waves:
            raise click.UsageError(
                "the date picks the match, so --daily takes no LEVEL, --seed or --waves"
            )
        else:
            setup = daily_setup(content, self.daily.strip())
        setup = setup._replace(
            difficulty=_known(self.difficulty, content.rules.difficulties, setup.difficulty),
            wave=self.wave or 1,
            lives=self.lives,
            endless=self.endless,
            sandbox=self.sandbox,
            challenge=_known(self.challenge, content.levels[setup.level].challenges, None),
        )
        return campaign_setup(content, setup) if self.campaign or setup.challenge else setup

    def _resume(self, path: Path) -> Session:
        recording = read_recording(path)
        for name in Setup._fields:
            typed, recorded = getattr(self, name, None), getattr(recording.setup, name)
            if typed is not None and typed is not False and not _same(typed, recorded):
                own = "not set" if recorded is None or recorded is False else recorded
                raise click.UsageError(
                    f"{name} is {own} in {path}, and a loaded match keeps its own"
                )
        session = Session.resume(recording)
        level = recording.setup.level
        if (self.config or self.waves) and session.reload(self.loaded(level).content):
            session.notify("The match goes on under the config given, which differs from its own.")
        return session


def match_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the shared options to a command, which gets them as `options`."""

    @functools.wraps(command)
    def gathered(**arguments: Any) -> None:
        shared = {name: arguments.pop(name) for name in MatchOptions._fields if name in arguments}
        command(options=MatchOptions(**shared), **arguments)

    for option in reversed(_OPTIONS):
        option(gathered)
    return gathered


def named_bot(name: str, content: Content) -> Bot:
    """Makes the bot of that name. An unknown name is a usage error."""
    try:
        return make_bot(name, content)
    except ValueError as error:
        raise click.BadParameter(printable(str(error)), param_hint="--bot") from None


def check_output(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    """The callback of an option that writes a file. It refuses to overwrite one of the user's."""
    if path and str(path) == "-":
        raise click.BadParameter("name a file")
    if path and (looks_like_recording(path) or (is_config_file(path) and path.is_file())):
        raise click.BadParameter(f"{path} would be lost; it needs a file of its own")
    if path and path.is_file() and not os.access(path, os.W_OK):
        raise click.ClickException(f"{path} is read-only")
    return path


def _known(typed: str | None, keys: Iterable[str], default: _Default) -> str | _Default:
    """The key that a typed name stands for. An unknown name is left for the setup to refuse."""
    return default if typed is None else next((k for k in keys if _same(typed, k)), typed)


def _same(typed: object, recorded: object) -> bool:
    if isinstance(typed, str) and isinstance(recorded, str):
        return fold(typed) == fold(recorded)
    return typed == recorded
