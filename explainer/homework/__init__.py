"""The homework kit, which docs/homework.md describes."""
