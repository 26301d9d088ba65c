"""Rules, notation and board geometry. Only the names in `__all__` are public."""

from games.catalogue import position
from games.support.validation import InputError

__all__ = ["InputError", "position"]
