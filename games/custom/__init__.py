"""Games that users bring: a Python file, or the tree from a slide."""
