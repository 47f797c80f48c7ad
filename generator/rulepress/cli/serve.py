"""`rulepress serve`."""

import argparse
import sys
import threading
import time
import traceback
from contextlib import ExitStack, suppress
from functools import partial
from importlib import import_module

from rulepress.check.run import Report
from rulepress.cli.arguments import add_languages, add_paths, game_paths
from rulepress.cli.build import interruptible
from rulepress.cli.build_options import add_printing, build_options
from rulepress.cli.report import print_findings, summary
from rulepress.cli.terminal import printable, styled
from rulepress.model.finding import RulepressError
from rulepress.publish.cache import open_cache


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("--port", type=int, metavar="N", help="default: 8000, or the next that is free")
    parser.add_argument("--open", action="store_true", help="open the preview in your browser")
    add_languages(parser, "only this translated edition, beside the source")
    add_printing(parser)


def run(args: argparse.Namespace) -> int:
    options, paths = build_options(args), game_paths(args)
    import webbrowser

    from rulepress.publish.serve.preview import Preview
    from rulepress.publish.serve.server import open_server

    stopping = threading.Event()
    with interruptible(), open_cache() as cache, ExitStack() as leaving:
        leaving.callback(stopping.set)
        preview = Preview(paths, options, cache, _announce, partial(_complain, stopping))
        with open_server(preview, args.port) as server, suppress(KeyboardInterrupt):
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                print(f"Serving at {server.address} and rebuilding on every save. Ctrl-C stops.", flush=True)
                if args.open:
                    webbrowser.open(server.address)
                import_module("rulepress.paper.raster")  # now, and not when the first save waits for its picture
                preview.follow(stopping)
            finally:
                stopping.set()
                server.shutdown()
    return 0


def _announce(report: Report) -> None:
    print_findings(report)
    print(styled(time.strftime("%H:%M:%S"), "dim"), summary(report), flush=True)


def _complain(stopping: threading.Event, error: Exception) -> None:
    if stopping.is_set():  # which ends the worker that is printing
        return
    if isinstance(error, RulepressError | OSError):
        print(printable(f"rulepress: {error}"), file=sys.stderr, flush=True)
    else:
        traceback.print_exception(error)
