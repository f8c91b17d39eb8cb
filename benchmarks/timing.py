"""The best of a few runs, of a process or of a function."""

import subprocess
import sys
import time

RUNS = 3

# A child's peak memory starts at its parent's, so a small go-between starts it and reports.
_GO_BETWEEN = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_UNITS_A_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


def process(*command, stdin="", runs=RUNS):
    """Seconds, and the megabytes of its largest process."""
    arguments = [sys.executable, "-c", _GO_BETWEEN, *map(str, command)]
    reports = (
        subprocess.run(arguments, input=stdin, capture_output=True, text=True, check=True).stdout
        for _ in range(runs)
    )
    seconds, peak = min(tuple(map(float, report.split())) for report in reports)
    return seconds, peak / _UNITS_A_MEGABYTE


def function(job, runs=RUNS):
    def once():
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return min(once() for _ in range(runs))
