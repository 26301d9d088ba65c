"""Download the language model that writes sentences with any words. It is kept for later runs."""

from argparse import ArgumentParser, Namespace

from games.sentence.download import MEGABYTES, MODEL, download, has_extra, model_folder, obstacle
from games.support.validation import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--again", action="store_true", help="replace files that are damaged")


def run(arguments: Namespace) -> None:
    if not has_extra():
        raise InputError(f"Nothing was downloaded, because {obstacle()}")
    if arguments.again or obstacle():
        print(f"Downloading {MODEL}, {MEGABYTES} MB, from Hugging Face.", flush=True)
        download(again=arguments.again)
    print(f"The language model is ready, in {model_folder()}.")
