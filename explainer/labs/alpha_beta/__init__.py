"""The lab “Why not alpha-beta?”."""
