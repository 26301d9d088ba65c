"""Speed and memory. `python -m benchmarks` prints every figure; see docs/performance.md."""

Row = tuple[str, str, str, bool]  # what, measured, target, whether the target is met
