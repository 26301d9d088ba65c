"""The arena: a match between two players."""
