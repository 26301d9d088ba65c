"""A compiler outlives the program that started it, so tests must end their own."""

from contextlib import suppress

import psutil

from explainer.server.worker import is_compiler


def compilers(**variables):
    """Those that run with these environment variables."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if is_compiler(process) and variables.items() <= process.environ().items():
                found.append(process)
    return found


def end_compilers(**variables):
    for process in compilers(**variables):
        with suppress(psutil.NoSuchProcess):
            process.kill()
