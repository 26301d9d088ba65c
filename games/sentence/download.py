"""The model's files. Only `download` uses the network."""

import logging
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from games.support.validation import InputError

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
MEGABYTES = 271

NO_EXTRA = (
    "the language model needs the optional extra 'sentence': "
    'install it with python3 bootstrap.py download, or pip install ".[sentence]".'
)
NOT_DOWNLOADED = (
    f"the language model is not downloaded yet ({MEGABYTES} MB): "
    "download it in the Game menu under Sentence, or run mcts-explainer download."
)
REPAIR = 'run pip install ".[sentence]" and mcts-explainer download --again.'


def has_extra() -> bool:
    return all(map(find_spec, ("torch", "transformers", "huggingface_hub")))


def cached_files() -> list[Path]:
    from huggingface_hub import try_to_load_from_cache

    found = (try_to_load_from_cache(MODEL, name) for name in FILES)
    return [Path(path) for path in found if isinstance(path, str)]


def obstacle() -> str:
    """Why the model cannot be asked and what to do about it, or nothing if it can."""
    if not has_extra():
        return NO_EXTRA
    return "" if len(cached_files()) == len(FILES) else NOT_DOWNLOADED


def model_folder() -> Path:
    return cached_files()[0].parent


def cause(error: BaseException) -> str:
    """The first sentence of the error that began it all."""
    while error.__cause__:
        error = error.__cause__
    return str(error).strip().split("\n")[0].split(". ")[0].rstrip(".") or type(error).__name__


def download(report: Callable[[int], None], *, again: bool = False) -> None:
    """Fetch the missing files, or all of them `again`. `report` is told the megabytes so far."""
    if not has_extra():
        raise InputError(f"Nothing was downloaded, because {NO_EXTRA}")
    from huggingface_hub import snapshot_download
    from tqdm import tqdm

    furthest = 0

    class Progress(tqdm):  # type: ignore[misc]
        """The library counts files, bytes received and bytes written, each on a bar of its own."""

        def __init__(self, *iterable: Any, **look: Any) -> None:
            super().__init__(*iterable, **look | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            nonlocal furthest
            self.n += n or 0
            if self.n // 1_000_000 > furthest:
                furthest = int(self.n // 1_000_000)
                report(min(furthest, MEGABYTES))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it warns of every retry
    try:
        snapshot_download(
            MODEL, allow_patterns=list(FILES), force_download=again, tqdm_class=Progress
        )
        if len(cached_files()) < len(FILES):
            raise OSError("Some of its files are missing")
    except Exception as error:  # of the network, the server or the disk: they share no class
        raise InputError(
            f"The download of the language model failed ({cause(error)}): "
            "check the connection and the free disk space, and try again."
        ) from error
