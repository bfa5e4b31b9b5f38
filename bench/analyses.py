#!/usr/bin/env python3
"""Measures the checks of analyses.

`sweep FOLDER [TESTS…]` checks LLVM 19's tests of analyses and transforms, lists the alarms, and counts the claims.
`plant FOLDER` makes a copy of Debian's LLVM 19 with two stale analyses and two wrong transfer functions.
"""

import argparse
import collections
import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from hunt import OPTFUZZ, TOOLS, llvm, output

DEBIAN = Path("/usr/lib/llvm-19")


@dataclass(frozen=True)
class Fault:
    library: str
    file: str
    right: str
    wrong: str
    header: str = "llvm/IR/Function.h"


FAULTS = [
    Fault("ScalarOpts", "Transforms/Scalar/BDCE.cpp", "PA.preserveSet<CFGAnalyses>();",
          "PA.preserveSet<CFGAnalyses>(); PA.preserve<ScalarEvolutionAnalysis>(); PA.preserve<AssumptionAnalysis>();",
          "llvm/Analysis/ScalarEvolution.h"),
    Fault("ScalarOpts", "Transforms/Scalar/TailRecursionElimination.cpp", "PA.preserve<DominatorTreeAnalysis>();",
          "PA.preserve<DominatorTreeAnalysis>(); PA.preserve<LoopAnalysis>();", "llvm/Analysis/LoopInfo.h"),
    Fault("Support", "Support/KnownBits.cpp", "Known.Zero.setHighBits(Leaders);",
          "Known.Zero.setHighBits(Leaders && Leaders + 4 < Known.getBitWidth() ? Leaders + 1 : Leaders);"),
    Fault("Analysis", "Analysis/DemandedBits.cpp", "(AOut & APInt::getHighBitsSet(BitWidth, ShiftAmt))",
          "(AOut & APInt::getHighBitsSet(BitWidth, ShiftAmt / 2))"),
]


def plant(folder: Path, _tests: list[str]) -> None:
    config = DEBIAN / "bin/llvm-config"
    libraries = folder / "lib"
    libraries.mkdir()
    for archive in output(config, "--link-static", "--libfiles", "passes", "irreader", "x86codegen").split():
        shutil.copy(archive, libraries)
    for fault in FAULTS:
        source = Path(output(TOOLS / "llvm-source", 19), "llvm/lib", fault.file).read_text()
        if source.count(fault.right) != 1:
            raise SystemExit(f"{fault.file} does not have `{fault.right}` once: is this LLVM 19.1.7?")
        faulty = folder / Path(fault.file).name
        faulty.write_text(source.replace(fault.right, fault.wrong))
        output("clang++-19", *output(config, "--cxxflags").split(), "-DNDEBUG", "-O1", "-fPIC", "-c", faulty,
               "-include", fault.header, "-include", "llvm/Analysis/AssumptionCache.h", "-o", f"{faulty}.o")
        output("ar", "r", libraries / f"libLLVM{fault.library}.a", f"{faulty}.o")


def sweep(folder: Path, tests: list[str]) -> None:
    root = Path(output(TOOLS / "llvm-source", 19), "llvm/test")
    command = [OPTFUZZ, "check", "--json", "--oracle", "stale,facts", "--timeout", "2s", "--llvm", llvm(),
               *(tests or ["Analysis", "Transforms"])]
    with (folder / "verdicts.jsonl").open("w") as verdicts, (folder / "log").open("w") as log:
        subprocess.run(list(map(str, command)), cwd=root, stdout=verdicts, stderr=log, check=False)
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for verdict in map(json.loads, (folder / "verdicts.jsonl").read_text().splitlines()):
        counts["files"][verdict["verdict"]] += 1
        if "evidence" in verdict.get("failure", {}):
            print(verdict["file"], verdict["failure"]["pass"], verdict["failure"]["signature"]["text"], sep="\t")
        for analysis, tally in verdict.get("claims", {}).items():
            counts[analysis].update(tally)
        for analysis, compared in verdict.get("caches", {}).items():
            counts[analysis]["caches"] += compared
    for name, count in sorted(counts.items()):
        print(name, dict(count))


def main() -> None:
    makers = {"plant": plant, "sweep": sweep}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=makers)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tests", nargs="*", help="files or folders under llvm/test")
    options = parser.parse_args()
    options.folder.mkdir(parents=True)
    makers[options.what](options.folder.resolve(), options.tests)


if __name__ == "__main__":
    main()
