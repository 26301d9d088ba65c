"""Someone else's search: reading its recording or its tree, checking it, and showing it."""
