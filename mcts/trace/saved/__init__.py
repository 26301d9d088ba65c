"""The format of a saved search, and the checks that a file passes before it is trusted."""
