#!/usr/bin/env python3
"""Puts one-line faults into a copy of LLVM 19.1.7, one at a time, and times `optfuzz run --focus DIFF --baseline`.

The checkout is edited and restored. `optfuzz llvm build` builds it into BUILD, which takes long the first time.
"""

import argparse
import difflib
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hunt import OPTFUZZ, output

LIMIT = "5m"


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    right: str
    wrong: str


FAULTS = {
    "stale-access": Fault("Scalar/LICM.cpp", 1918, "MSSAU.removeMemoryAccess(I)", ""),
    "stale-phi": Fault("Scalar/JumpThreading.cpp", 1191, "RemoveSucc->removePredecessor(BB)", ""),
    "unequal-types": Fault("InstCombine/InstCombineMulDivRem.cpp", 1480, "== Y->getType()", ""),
    "unchecked-cast": Fault("Vectorize/VectorCombine.cpp", 1069, "dyn_cast", "cast"),
    "no-dominance": Fault("Scalar/MemCpyOptimizer.cpp", 1056, "!DT->dominates(cpyDest, C)", "false"),
}


@contextmanager
def planted(fault: Fault, checkout: Path, diff: Path) -> Iterator[None]:
    name = f"llvm/lib/Transforms/{fault.file}"
    before = (checkout / name).read_text().splitlines(keepends=True)
    after = before.copy()
    if fault.right not in before[fault.line - 1]:
        raise SystemExit(f"{name}:{fault.line} lacks `{fault.right}`: is this LLVM 19.1.7?")
    after[fault.line - 1] = before[fault.line - 1].replace(fault.right, fault.wrong)
    diff.write_text("".join(difflib.unified_diff(before, after, f"a/{name}", f"b/{name}")))
    try:
        (checkout / name).write_text("".join(after))
        yield
    finally:
        (checkout / name).write_text("".join(before))


def hunt(build: Path, baseline: Path, diffs: list[Path], folder: Path) -> None:
    """Ends at the first finding. The time includes linking the libraries and listing their passes."""
    command = [OPTFUZZ, "run", "--llvm", build, "--baseline", baseline, "--focus", ",".join(map(str, diffs)),
               "--dir", folder, "--jobs", 1, "--seed", 1, "--time", LIMIT, "--fail-on-new", "--no-seed-corpus"]
    folder.mkdir()
    start = time.monotonic()
    with (folder / "log").open("w") as log, subprocess.Popen(list(map(str, command)), stdout=log, stderr=log) as it:
        while it.poll() is None and not any(folder.glob("crashes/[!.]*")):
            time.sleep(1)
        seconds = time.monotonic() - start
        it.terminate()
    found = [path.name for path in folder.glob("crashes/[!.]*")]
    print(folder.name, f"{seconds:.0f} s", f"exit {it.returncode}", *found, sep="\t", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("checkout", "build", "work"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    checkout, build, work = options.checkout, options.build, options.work

    def rebuild() -> None:
        output(OPTFUZZ, "llvm", "build", checkout, "--out", build, "--targets", "X86")

    rebuild()
    baseline = work / "baseline"
    shutil.copytree(build, baseline, ignore=shutil.ignore_patterns("CMakeFiles", "include", "tools", "utils"))
    for name, fault in FAULTS.items():
        with planted(fault, checkout, work / f"{name}.diff"):
            rebuild()
            hunt(build, baseline, [work / f"{name}.diff"], work / name)
    rebuild()
    hunt(build, baseline, sorted(work.glob("*.diff")), work / "unchanged")


if __name__ == "__main__":
    main()
