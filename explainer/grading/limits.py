"""What a student's code may use, in one function's tests or while its file is loaded."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import psutil

LOOK = 0.1  # seconds between looks at a process
MEGABYTES = 1000
FUNCTION_SECONDS, LOADING_SECONDS = 5, 15  # a right function needs about 0.1
CLOCK_SECONDS = 60  # for systems that do not tell whether a process is asleep
AT_WORK = {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP}


@dataclass
class Meter:
    """It counts time on the processor and asleep. Waiting for a busy machine costs nothing."""

    seconds: float  # that are allowed
    before: float | None = None  # the processor's seconds at the first look
    looks: int = 0  # unlike a clock, they stand still while the computer is suspended
    asleep: int = 0

    def excess(self, family: Iterable[psutil.Process]) -> str:
        """Take a look, and name the limit that is passed, if any."""
        memory, processor, statuses = 0, 0.0, set()
        for process in family:
            with suppress(psutil.Error):  # it has ended
                memory += process.memory_info().rss
                processor += sum(process.cpu_times()[:4])
                statuses.add(process.status())
        self.before = processor if self.before is None else self.before
        self.looks += 1
        self.asleep += statuses.isdisjoint(AT_WORK)
        if memory > MEGABYTES * 10**6:
            return f"{MEGABYTES:,} MB of memory"
        if processor - self.before + self.asleep * LOOK > self.seconds:
            return f"{self.seconds:g} s"
        return f"{CLOCK_SECONDS} s by the clock" if self.looks * LOOK > CLOCK_SECONDS else ""
