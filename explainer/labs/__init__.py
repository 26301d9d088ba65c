"""A folder for each lab, with its experiment, its chart and its page. Start at lab.py."""
