"""The player. js/ is its source, and these modules send it a trace and put it on a page."""
