"""The command line. Each sub-command is a file here that exposes `command`."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from game import __version__
from game.app.signals import on_stop_signal
from game.app.suggested_commands import game_command
from game.cli.expansion import expand_arguments
from game.cli.output import drop_unwritable_output, print_json, print_problems, tolerate_any_text
from game.content.problems import ContentError, UnknownLevelError, printable
from game.recording.errors import RecordingError

COMMANDS = (
    "play",
    "simulate",
    "check",
    "report",
    "new",
    "edit",
    "pack",
    "replay",
    "query",
    "diff",
    "bench",
    "capture",
)


class _LazyGroup(click.Group):
    """Imports only the sub-command that runs, so that `check` never waits for pygame."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="slimeline %(version)s")
@click.pass_context
def slimeline(context: click.Context) -> None:
    """A tower defense with a physical crowd. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from game.cli.launching import run_with_shipped_config

        run_with_shipped_config()


def main(arguments: Sequence[str] | None = None) -> None:
    """Exits with 0 when done, 1 for a bad file or failed check, 2 for bad usage, 130 on Ctrl-C."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The game's matrices are tiny, and BLAS threads would only spin beside the physics.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A busy tick makes thousands of short-lived objects. At the default of 700 that alone would
    # start the collector, in the very frames that have no time for it.
    gc.set_threshold(10_000, 5, 5)
    # The physics' thread needs the interpreter for a moment between its calls into C. By default
    # it would wait 5 ms for that, and the next tick would wait for it.
    sys.setswitchinterval(0.0002)
    tolerate_any_text()
    try:
        # A signal unwinds the stack, so that no half-written file is left behind.
        with on_stop_signal(lambda number: sys.exit(128 + number)):
            sys.exit(_run(expand_arguments(sys.argv[1:] if arguments is None else arguments)))
    except OSError:  # Not even the error could be printed.
        sys.exit(1)
    finally:
        drop_unwritable_output()


def _run(arguments: list[str]) -> int:
    try:
        status = slimeline.main(arguments, "slimeline", standalone_mode=False)
    except UnknownLevelError as error:
        return _fail(click.UsageError(error.problems[0].message), arguments)
    except ContentError as error:
        print_problems(error.problems, to_stderr=True)
        if "--json" in arguments:
            print_json({"problems": [p.to_plain() for p in error.problems]}, ok=False)
        return 1
    except click.ClickException as error:
        return _fail(error, arguments)
    except RecordingError as error:
        return _fail(click.ClickException(str(error)), arguments)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(click.ClickException(f"{place}{error.strerror or error}"), arguments)
    except click.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _fail(error: click.ClickException, arguments: list[str]) -> int:
    text = f"Error: {error.format_message()}"
    if isinstance(error, click.UsageError) and error.ctx:
        # click's own hint names a bare `main.py`, which no shell would find.
        asking = game_command(*error.ctx.command_path.split()[1:], "--help")
        text = f"{error.ctx.get_usage()}\nFor help, run: {asking}\n\n{text}"
    # A message may hold a path as it was typed, escapes and all.
    click.echo("\n".join(map(printable, text.split("\n"))), err=True)
    if "--json" in arguments:
        print_json({"error": error.format_message()}, ok=False)
    return error.exit_code
