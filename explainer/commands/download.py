"""Download the language model that writes sentences with any words. It is kept for later runs."""

import sys
from argparse import ArgumentParser, Namespace

from games.sentence.download import MEGABYTES, MODEL, download, has_extra, model_folder, obstacle


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--again", action="store_true", help="replace files that are damaged")


def run(arguments: Namespace) -> None:
    if arguments.again or obstacle():
        if has_extra():
            print(f"Downloading {MODEL}, {MEGABYTES} MB, from Hugging Face.", flush=True)
        download(show_progress, again=arguments.again)
    print(f"The language model is ready, in {model_folder()}.")


def show_progress(megabytes: int) -> None:
    if sys.stdout.isatty():
        print(f"{megabytes} of {MEGABYTES} MB", end="\r", flush=True)
