"""Whose reward each node holds, and whether each result goes to the right player."""
