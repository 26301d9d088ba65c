"""One module for each function of the homework. Its `check` raises the first Mistake."""
