"""Waiting for a condition, and never for a fixed time."""

import time

import psutil

PATIENCE = 180  # seconds, on a busy machine


def until(condition, pause=time.sleep):
    """The first true value that `condition` returns."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        pause(0.05)
    return value


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
