#!/usr/bin/env python3
"""Runs `optfuzz run --jobs 1 ARGUMENTS…` under perf, and says where its CPU time went and how much memory it took.

The corpus and the findings are kept only if the arguments have a `--dir`.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hunt import OPTFUZZ, llvm, output


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(it for path in lists for child in path.read_text().split() for it in family(int(child)))]


def mebibytes(pids: list[int]) -> int:
    """Proportional memory, so that the pages which a fork shares count once."""
    rollups = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
    return sum(map(int, re.findall(r"^Pss: +(\d+)", rollups, re.MULTILINE))) // 1024


def place(process: str, file: str) -> str:
    if process not in ("optfuzz-worker", "opt") or file == OPTFUZZ.name:
        return "optfuzz, with its share of libc and the kernel"
    return "the kernel, for a worker" if "kernel" in file else "LLVM, with its calls of libc"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        samples, peak = Path(folder, "perf.data"), 0
        command = ["perf", "record", "-q", "-F", "199", "-o", samples,
                   OPTFUZZ, "run", "--llvm", llvm(), "--jobs", 1, "--no-seed-corpus", *sys.argv[1:]]
        perf = subprocess.Popen([str(word) for word in command], env={**os.environ, "OPTFUZZ_DIR": folder})
        while perf.poll() is None:
            with suppress(OSError):  # A worker has just ended.
                peak = max(peak, mebibytes(family(perf.pid)[1:]))
            time.sleep(1)
        report = output("perf", "report", "-q", "-i", samples, "-t", "\t", "-F", "sample,comm,dso")
    places: Counter[str] = Counter()
    for count, process, file in (map(str.strip, line.split("\t")) for line in report.splitlines()):
        places[place(process, file)] += int(count)
    for name, share in places.most_common():
        print(f"{share / places.total():.1%}\t{name}")
    print(f"{peak} MiB at the most, in all processes")


if __name__ == "__main__":
    main()
