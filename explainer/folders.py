"""Where the app keeps what people made. Unlike the cache, it is not safe to delete."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    # Without `roaming`, Windows would put the cache inside this folder.
    usual = user_data_path("mcts-explainer", roaming=True)
    return Path(os.environ.get("MCTS_EXPLAINER_DATA") or usual)
