"""The homework: its starter, and the marking of solutions. Only the names are here."""

FUNCTIONS = ("select", "ucb1", "expand", "simulate", "backpropagate")  # that a student writes
