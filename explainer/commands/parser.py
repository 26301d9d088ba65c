"""Which command the words name, and their arguments."""

import argparse
import re
from importlib import import_module
from typing import Any, NoReturn

from games.support.validation import InputError

# Each is a module in explainer.commands, imported only when named.
COMMANDS = {
    "serve": "open the app (the default)",
    "search": "search a position and print the result",
    "view": "step through a recording of your own program",
    "check": "find the mistakes in such a recording",
    "grade": "mark solutions of the homework, by running them",
    "experiment": "run a lab",
    "train": "train a network by self-play",
    "export": "write a search or a lesson to files",
    "site": "write the live explainer as a folder for any web host",
    "download": "download the language model for the game sentence",
    "record": "record the language model's answers for the named sentences",
}


class Parser(argparse.ArgumentParser):
    def _parse_optional(self, arg_string: str) -> Any:
        """`-1,5` and `-inf` are values, so that the message can say what is wrong with them."""
        is_value = re.match(r"-([\d.,]|inf|nan)", arg_string)
        return None if is_value else super()._parse_optional(arg_string)

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def parse(words: list[str]) -> argparse.Namespace:
    """Without a command's name the app is served. The result's `run` is the command."""
    name = "serve" if not words or words[0].startswith("-") else words.pop(0)
    if name not in COMMANDS:
        raise InputError(f"There is no command {name!r}. There are {', '.join(COMMANDS)}.")
    command = import_module(f"explainer.commands.{name}")
    others = "\n".join(f"  {other:12}{purpose}" for other, purpose in COMMANDS.items())
    parser = Parser(
        prog="mcts-explainer" if name == "serve" else f"mcts-explainer {name}",
        description=command.__doc__,
        epilog=f"commands:\n{others}" if name == "serve" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(run=command.run)
    command.configure(parser)
    return parser.parse_args(words)
