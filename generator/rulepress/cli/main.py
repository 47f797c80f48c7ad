"""The `rulepress` command. Only the command that is called gets imported, so `--help` stays instant."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rulepress.cli.progress import progress_shown
from rulepress.cli.terminal import printable
from rulepress.model.finding import RulepressError, UsageError, did_you_mean
from rulepress.model.version import VERSION

COMMANDS = {
    "new": "start a game from the starter or an example, or copy out a layout",
    "build": "check, then write cards, tokens, sheets and the site",
    "check": "hold the words to the rules, run the examples, and preflight the print",
    "serve": "preview the site, rebuilding on every save",
    "pull": "refresh decks' files from their shared sheets",
    "translate": "write or update the catalogue for an edition in another language",
    "odds": "work out the exact odds of an action",
    "simulate": "play legal games, at random or with bots, and report on them",
    "balance": "measure how fair a game is, and what each pick is worth",
    "diff": "show what changed between two versions, and what to reprint",
    "accept": "record that unchecked prose has been read against its rules",
    "explain": "describe a finding's code",
    "schema": "print the JSON Schema of a game file, for editors",
}
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit 0 when clean, 1 for errors, 2 for a wrong call."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    _tune_memory(only_checking=arguments[:1] == ["check"])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe its old code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `rulepress check | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (RulepressError, OSError) as error:
        print(printable(f"rulepress: {error}"), file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print("rulepress: interrupted", file=sys.stderr)
        return INTERRUPTED
    return status


def _tune_memory(only_checking: bool) -> None:
    """All of the tuning, and for the command alone. docs/performance.md has what each part saves."""
    # A game is many small objects that all stay alive, so neither collect while it grows nor free them on the way out.
    # Drawing and playing do leave garbage.
    gc.set_threshold(3_000_000 if only_checking else 500_000, 30, 100)
    atexit.register(_leave_memory)
    # After freeing one large block, glibc reuses picture-sized ones instead of mapping fresh pages for every card.
    bytes(30_000_000)


def _leave_memory() -> None:
    """Python frees what each module holds as it exits, but not what a cycle holds that it may no longer collect."""
    cycle: list[object] = [list(getattr(module, "__dict__", {}).values()) for module in list(sys.modules.values())]
    cycle.append(cycle)
    gc.freeze()


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        name = arguments[0]
        command = import_module(f"rulepress.cli.{name}")
        parser = argparse.ArgumentParser(f"rulepress {name}", description=COMMANDS[name].capitalize() + ".")
        command.add_arguments(parser)
        with progress_shown():
            return int(command.run(parser.parse_intermixed_args(arguments[1:])))
    if arguments and not arguments[0].startswith("-"):
        raise UsageError(f'there is no command "{arguments[0]}"; {did_you_mean(arguments[0], COMMANDS)}')
    parser = argparse.ArgumentParser(
        "rulepress",
        usage="rulepress COMMAND [options]",
        description="Print-and-play kits and rules sites from rules stated once.\n\ncommands:\n"
        + "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items()),
        epilog="`rulepress COMMAND --help` lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"rulepress {VERSION}")
    parser.parse_args(arguments)
    parser.print_help()
    return 2
