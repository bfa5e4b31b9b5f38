#!/usr/bin/env python3
"""Compares optfuzz with its peers: edges reached and distinct failures, on one core each.

Each run leaves WORK/<tool>-<seed>/ behind and is not repeated, so a long comparison can be resumed.
Edges are counted by replaying a run's cases in `opt`. Every tool's failures are counted by one rule:
the distinct signatures that `optfuzz check` gives them. `known` says when each run met two known bugs.
"""

import argparse
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT.parent / "shared/tools"
OPTFUZZ = Path(os.environ.get("OPTFUZZ_BINARY", ROOT / "target/release/optfuzz"))
KNOWN = ["stale-memoryssa.ll", "newgvn-cycle.ll"]
TRIPLE = "x86_64-unknown-linux-gnu"
O2 = ["-passes=default<O2>", f"-mtriple={TRIPLE}"]


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True).strip()


@cache
def llvm() -> Path:
    return Path(output(TOOLS / "llvm19"))


def llvm_tests(_work: Path) -> Path:
    return Path(output(TOOLS / "llvm-source", 19), "llvm/test/Transforms")


def stress_files(work: Path) -> Path:
    folder = work / "inputs/stress"
    if not folder.exists():
        folder.mkdir(parents=True)
        for seed in range(600):
            output("llvm-stress-19", f"-seed={seed}", "-size=100", "-o", folder / f"{seed}.ll")
    return folder


def csmith_programs(work: Path) -> Path:
    folder = work / "inputs/csmith"
    folder.mkdir(parents=True, exist_ok=True)
    seed = 0
    while len(list(folder.glob("*.ll"))) < 103:
        seed += 1
        source, module = folder / "program.c", folder / f"{seed}.ll"
        subprocess.check_call(["csmith", "--seed", str(seed), "--max-funcs", "3", "-o", source], cwd=folder)
        output("clang-19", "-w", "-I/usr/include/csmith", "-O1", "-Xclang", "-disable-llvm-passes",
               "-S", "-emit-llvm", source, "-o", module)
        if module.stat().st_size >= 65536:  # shuffle-tests would skip it
            module.unlink()
    return folder


@dataclass(frozen=True)
class Run:
    folder: Path
    seed: int
    seconds: int


@dataclass(frozen=True)
class Tool:
    command: Callable[[Run], list[object]]
    cases: str
    failures: str
    opt_arguments: tuple[str, ...] = ()
    until: str | None = None
    """A known bug, at which the run ends early."""


def optfuzz(*flags: str, seeds: Callable[[Path], Path] | None = None, build: str | None = None) -> Tool:
    def command(run: Run) -> list[object]:
        return [OPTFUZZ, "run", "--llvm", build or llvm(), "--dir", run.folder, "--jobs", 1, "--seed", run.seed,
                "--time", f"{run.seconds}s", "--no-seed-corpus", *flags, *([seeds(run.folder.parent)] if seeds else [])]

    return Tool(command, "corpus", "crashes/*/reduced.ll")


def shuffle(inputs: Callable[[Path], Path]) -> Tool:
    def command(run: Run) -> list[object]:
        return [TOOLS / "shuffle-tests", llvm() / "bin/opt", inputs(run.folder.parent), run.folder,
                "--seconds", run.seconds, "--seed", run.seed]

    return Tool(command, "cases", "failures/*.ll")


def opt_fuzzer(run: Run) -> list[object]:
    (run.folder / "cases").mkdir(exist_ok=True)
    return [llvm() / "bin/llvm-opt-fuzzer", "cases", "-max_len=16384", "-len_control=0", f"-seed={run.seed}",
            f"-max_total_time={run.seconds}", "-ignore_remaining_args=1", "-mtriple", TRIPLE, "-passes", "default<O2>"]


CONTESTANTS = {
    "optfuzz": optfuzz(),
    "optfuzz-tests": optfuzz(seeds=llvm_tests),
    "optfuzz-no-feedback": optfuzz("--no-feedback"),
    "optfuzz-breakpoints": optfuzz(build="19"),
    "optfuzz-licm": replace(optfuzz("--focus", "licm,function-attrs"), until=KNOWN[0]),
    "optfuzz-newgvn": replace(optfuzz("--focus", "newgvn"), until=KNOWN[1]),
    "shuffle-tests": shuffle(llvm_tests),
    "shuffle-csmith": shuffle(csmith_programs),
    "shuffle-stress": shuffle(stress_files),
    "llvm-opt-fuzzer": Tool(opt_fuzzer, "cases", "crash-*", tuple(O2)),
}


def hunt(tool: Tool, run: Run, core: int) -> None:
    if (run.folder / "finished").exists():
        return
    run.folder.mkdir(parents=True, exist_ok=True)
    command = [str(word) for word in ["taskset", "-c", core, *tool.command(run)]]
    ending = tool.until and known_id(tool.until)
    (run.folder / "started").touch()
    with (run.folder / "log").open("w") as log, subprocess.Popen(command, cwd=run.folder, stdout=log, stderr=log) as it:
        # Any exit code will do: llvm-opt-fuzzer ends its run with an error at its first crash.
        while it.poll() is None and not (ending and any(run.folder.glob(f"crashes/*{ending}"))):
            time.sleep(1)
        it.terminate()
    (run.folder / "finished").touch()


def failure_id(case: Path, *opt_arguments: str) -> str | None:
    command = [OPTFUZZ, "check", "--llvm", llvm(), "--json", case, "--", *opt_arguments]
    verdict = subprocess.run([str(word) for word in command], capture_output=True, check=False)
    return str(json.loads(verdict.stdout)["id"]) if verdict.returncode == 1 else None


def known_id(name: str) -> str | None:
    return failure_id(TOOLS.parent / "cases" / name)


def when_found(name: str, folder: Path) -> str:
    for path in folder.glob(f"crashes/*{known_id(name)}/finding.json"):
        finding = json.loads(path.read_text())
        seconds = datetime.fromisoformat(finding["found"]).timestamp() - (folder / "started").stat().st_mtime
        return f"{seconds:.0f} s\t{finding['command']}"
    return "not found"


def edges(tool: Tool, folder: Path) -> int:
    counted = folder / "edges"
    if not counted.exists():
        arguments = [f"--args={' '.join(tool.opt_arguments)}"] if tool.opt_arguments else []
        counted.write_text(output(TOOLS / "edges", folder / tool.cases, *arguments))
    return int(counted.read_text().split("; ")[1].split()[0])


def failures(tool: Tool, folder: Path) -> int:
    return len({failure_id(case, *tool.opt_arguments) for case in folder.glob(tool.failures)} - {None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["run", "edges", "failures", "score", "known"])
    parser.add_argument("work", type=Path)
    parser.add_argument("--tools", nargs="+", choices=CONTESTANTS, default=list(CONTESTANTS))
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--core", type=int, default=min(os.sched_getaffinity(0)))
    options = parser.parse_args()

    for name in options.tools:
        tool = CONTESTANTS[name]
        runs = [Run(options.work.resolve() / f"{name}-{seed}", seed, options.seconds) for seed in options.seeds]
        if options.step == "run":
            for run in runs:
                hunt(tool, run, options.core)
        elif options.step == "known":
            for folder in (run.folder for run in runs if (run.folder / "crashes").exists()):
                print(*(f"{folder.name}\t{bug}\t{when_found(bug, folder)}" for bug in KNOWN), sep="\n")
        elif finished := [run.folder for run in runs if (run.folder / "finished").exists()]:
            for measure in (it for it in (edges, failures) if options.step in (it.__name__, "score")):
                counts = [measure(tool, folder) for folder in finished]
                print(f"{name}\t{measure.__name__}\tmedian {statistics.median(counts):g} of {counts}", flush=True)


if __name__ == "__main__":
    main()
