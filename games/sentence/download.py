"""The model's files. Only `download` uses the network, and only its command calls it."""

import logging
import sys
from importlib.util import find_spec
from pathlib import Path

from games.support.browser import IN_BROWSER
from games.support.validation import InputError

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac"  # a branch could move
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
MEGABYTES = 271

NO_EXTRA = (
    "the language model needs the optional extra 'sentence': "
    'install it with python3 bootstrap.py download, or pip install ".[sentence]".'
)
NOT_DOWNLOADED = (
    f"the language model is not downloaded yet ({MEGABYTES} MB): "
    "whoever runs the program can fetch it with mcts-explainer download."
)
NOT_ON_THE_SITE = "the live language model needs the installed program: see the page Labs."
REPAIR = 'run pip install ".[sentence]" and mcts-explainer download --again.'


def has_extra() -> bool:
    return all(map(find_spec, ("torch", "transformers", "huggingface_hub")))


def cached_files() -> list[Path]:
    from huggingface_hub import try_to_load_from_cache

    found = (try_to_load_from_cache(MODEL, name, revision=REVISION) for name in FILES)
    return [Path(path) for path in found if isinstance(path, str)]


def obstacle() -> str:
    """Why the model cannot be asked and what to do about it, or nothing if it can."""
    if not has_extra():
        return NOT_ON_THE_SITE if IN_BROWSER else NO_EXTRA
    return "" if len(cached_files()) == len(FILES) else NOT_DOWNLOADED


def model_folder() -> Path:
    return cached_files()[0].parent


def cause(error: BaseException) -> str:
    """The first sentence of the error that began it all."""
    while error.__cause__:
        error = error.__cause__
    return str(error).strip().split("\n")[0].split(". ")[0].rstrip(".") or type(error).__name__


def download(*, again: bool = False) -> None:
    """Fetch the missing files, or all of them `again`."""
    from huggingface_hub import snapshot_download, utils

    if not sys.stderr.isatty():
        utils.disable_progress_bars()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it warns of every retry
    try:
        snapshot_download(MODEL, revision=REVISION, allow_patterns=[*FILES], force_download=again)
        if len(cached_files()) < len(FILES):
            raise OSError("Some of its files are missing")
    except Exception as error:  # of the network, the server or the disk: they share no class
        raise InputError(
            f"The download of the language model failed ({cause(error)}): "
            "check the connection and the free disk space, and try again."
        ) from error
