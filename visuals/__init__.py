"""Traces as pictures and words. Only the names in `__all__` are public."""

from visuals.notebook import show

__all__ = ["show"]
