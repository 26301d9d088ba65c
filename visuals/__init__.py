"""Traces as pictures and words."""
