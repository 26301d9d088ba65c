"""The model's files. Only `download` uses the network."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from games.support.validation import InputError

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
MEGABYTES = 271

NO_EXTRA = (
    "the language model's libraries are not installed: run python3 bootstrap.py download, "
    'or pip install ".[sentence]".'
)
NOT_DOWNLOADED = (
    f"the language model is not downloaded yet ({MEGABYTES} MB): "
    "press Download in the Game menu, or run mcts-explainer download."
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
