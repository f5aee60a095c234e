"""The command: arguments, messages and exit codes."""

import os
import signal
import sys
from threading import Timer
from types import FrameType
from typing import NoReturn

import click

from puzzlebook.builder.workers import own_the_process
from puzzlebook.cli.commands import commands
from puzzlebook.cli.terminal import complain
from puzzlebook.errors import PuzzlebookError, UsageError


def main() -> NoReturn:
    own_the_process()
    signal.signal(signal.SIGTERM, _interrupt)
    sys.unraisablehook = _interrupt_again
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):  # a path may not fit the terminal's encoding
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run the command, and return its exit code."""
    try:
        code = commands.main(arguments, "puzzlebook", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message(), err=True)
        return 2
    except click.UsageError as error:
        complain(error.format_message())
        return 2
    except PuzzlebookError as error:
        complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except MemoryError:
        complain("there is not enough memory; use a smaller size or count, or --jobs 1")
        return 1
    except click.Abort:
        complain("interrupted; any earlier book is as it was")
        return 1
    except OSError as error:  # standard output is full or gone
        complain(error.strerror or str(error))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code if isinstance(code, int) else 0


def _interrupt(_signal: int, _frame: FrameType | None) -> NoReturn:
    raise KeyboardInterrupt


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops an interrupt that comes while a finalizer runs, as one does in each import."""
    if lost.exc_type is KeyboardInterrupt:
        again = Timer(0.05, signal.raise_signal, [signal.SIGTERM])
        again.daemon = True
        again.start()
    else:
        sys.__unraisablehook__(lost)
