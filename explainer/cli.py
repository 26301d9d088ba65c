"""The `mcts-explainer` command. It imports late, so that Ctrl-C never gives a traceback."""

import io  # Python has loaded these two before it gets here
import sys

from explainer.interrupt import interrupted


def main(argv: list[str] | None = None) -> int:
    try:
        print_in_utf8()
        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return interrupted()


def run(words: list[str]) -> int:
    from explainer.commands.terminal import exit_at_interrupt

    with exit_at_interrupt():
        from explainer.commands.parser import parse
        from games.support.validation import InputError

    try:
        with exit_at_interrupt():
            arguments = parse(words)
        return arguments.run(arguments) or 0
    except BrokenPipeError:  # as in `| head`
        return 0
    except (InputError, OSError) as error:
        print("mcts-explainer:", *str(error).splitlines(), file=sys.stderr)
        return 2


def print_in_utf8() -> None:
    """Windows gives a pipe or a file a local encoding, such as cp1252, which lacks most symbols."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
