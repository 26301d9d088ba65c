"""Additions to plain UCT. Each hooks into the phases at a named place."""
