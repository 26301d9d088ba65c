"""The record of a search, and the ways to read it."""
