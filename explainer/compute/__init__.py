"""Where searches and experiments are run, and kept for all browsers."""
