"""Marking a class: whose files are whose, a process for each solution, and the files of marks."""
