"""The clock that limits go by, so that a busy machine does not use them up."""

import time

# Python in a browser has one thread, and no clock for it.
thread_time = getattr(time, "thread_time", time.perf_counter)
